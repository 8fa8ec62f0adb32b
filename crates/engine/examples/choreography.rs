//! Quicksort as a choreography: it branches on the data, loops, and sorts both halves at once.
//!
//! `cargo run -p gasket-motion-engine --example choreography` prints its spans.
//! `cargo run -p gasket-motion-engine --example choreography -- DIRECTORY` also writes its frames there, as SVG.

use std::cell::Cell;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use gasket_motion_engine::Easing;
use gasket_motion_engine::choreography::{Cast, Moment, Score, Stage, Track};

const HEIGHTS: [u32; 12] = [7, 2, 11, 4, 9, 1, 12, 5, 10, 3, 8, 6];
const SWAP_SECONDS: f64 = 0.4;
const FRAMES_PER_SECOND: f64 = 30.0;

#[derive(Clone, Copy)]
struct Bar {
    height: u32,
    /// Counted from the left, and fractional while the bar moves.
    slot: Track<f64>,
    opacity: Track<f64>,
}

async fn sort(stage: &Stage, row: &[Cell<Bar>]) {
    let Some(pivot) = row.last().map(Cell::get) else {
        return;
    };
    let name = format!("split {} at {}", row.len(), pivot.height);
    let place = stage.span(name, split(stage, row, pivot)).await;
    let halves = [&row[..place], &row[place + 1..]];
    stage
        .all(halves.map(|half| Box::pin(sort(stage, half))))
        .await;
}

/// Moves the shorter bars to the left of the pivot, and gives the pivot's place.
async fn split(stage: &Stage, row: &[Cell<Bar>], pivot: Bar) -> usize {
    stage.tween(pivot.opacity, 1.0, 0.25).await;
    let mut place = 0;
    for (index, bar) in row.iter().enumerate() {
        if bar.get().height <= pivot.height {
            if index != place {
                swap(stage, bar, &row[place]).await;
            }
            place += 1;
        }
    }
    place - 1
}

async fn swap(stage: &Stage, a: &Cell<Bar>, b: &Cell<Bar>) {
    let glide = |bar: Bar, other: Bar| {
        let slot = stage.value(other.slot);
        stage
            .tween(bar.slot, slot, SWAP_SECONDS)
            .ease(Easing::EASE_IN_OUT)
    };
    stage
        .join(glide(a.get(), b.get()), glide(b.get(), a.get()))
        .await;
    a.swap(b);
}

fn print_spans(score: &Score) {
    const COLUMNS: f64 = 50.0;
    let column = |time: f64| (time / score.duration() * COLUMNS).round() as usize;
    for span in score.spans() {
        let (start, end) = (column(span.start()), column(span.end()));
        println!("{:16}{:start$}{}", span.name(), "", "#".repeat(end - start));
    }
    println!("Sorted in {} s", score.duration());
}

fn svg(bars: &[Bar], moment: Moment) -> String {
    let mut picture = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 13" fill="#c2410c">"##,
    );
    for bar in bars {
        let (x, opacity) = (moment.value(bar.slot) + 0.1, moment.value(bar.opacity));
        let (y, height) = (13 - bar.height, bar.height);
        picture += &format!(
            r#"<rect x="{x:.3}" y="{y}" width="0.8" height="{height}" opacity="{opacity:.3}"/>"#
        );
    }
    picture + "</svg>\n"
}

fn write_frames(score: &Score, bars: &[Bar], directory: &Path) -> std::io::Result<()> {
    fs::create_dir_all(directory)?;
    let last = (score.duration() * FRAMES_PER_SECOND).ceil() as u32;
    for frame in 0..=last {
        let moment = score.at(f64::from(frame) / FRAMES_PER_SECOND);
        fs::write(
            directory.join(format!("frame-{frame:04}.svg")),
            svg(bars, moment),
        )?;
    }
    println!("Wrote {} frames to {}", last + 1, directory.display());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut cast = Cast::new();
    let bars: Vec<Bar> = (0_u32..)
        .zip(HEIGHTS)
        .map(|(slot, height)| Bar {
            height,
            slot: cast.track(f64::from(slot)),
            opacity: cast.track(0.35),
        })
        .collect();

    let row: Vec<_> = bars.iter().copied().map(Cell::new).collect();
    let score = cast.record(async |stage| sort(stage, &row).await)?;

    print_spans(&score);
    if let Some(directory) = env::args_os().nth(1) {
        write_frames(&score, &bars, directory.as_ref())?;
    }
    Ok(())
}
