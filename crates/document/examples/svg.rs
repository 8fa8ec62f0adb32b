//! Writes one frame of a saved document as SVG.
//!
//! `cargo run -p gasket-motion-document --example svg -- FILE SECONDS [dark] > frame.svg`

use std::error::Error;
use std::process::ExitCode;

use gasket_motion_document::{Document, Playback, Theme, Viewport, svg};

fn frame(path: &str, seconds: &str, theme: Theme) -> Result<String, Box<dyn Error>> {
    let time = seconds
        .parse::<f64>()
        .map_err(|_| format!("{seconds} is not a number of seconds"))?;
    let mut playback = Playback::new(Document::from_json(&std::fs::read_to_string(path)?)?);
    playback.seek(time);
    let list = playback.display_list(&Viewport {
        theme,
        ..Viewport::new(1920.0, 1080.0)
    });
    if list.solids.is_some() {
        eprintln!("The solids are left out, as only a browser draws them.");
    }
    let document = playback.document();
    let options = svg::Options {
        images: document.images(),
        title: &document.name,
        ..Default::default()
    };
    Ok(svg::write(&list, &options))
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let written = match &arguments[..] {
        [path, seconds] => frame(path, seconds, Theme::Light),
        [path, seconds, theme] if theme == "dark" => frame(path, seconds, Theme::Dark),
        _ => Err("usage: svg FILE SECONDS [dark]".into()),
    };
    match written {
        Ok(svg) => print!("{svg}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
