//! Sets a visitor's text with the system's fonts, which cover every script.

use super::{context_2d, new_canvas};
use crate::scenes::{Host, Mask};

/// What a browser lends a scene.
pub const HOST: Host = Host {
    letter: Some(letter),
};

const FONT: &str = "800 128px system-ui, sans-serif";
/// In pixels: room for accents above the letters and tails below them.
const HEIGHT: u32 = 224;
const BASELINE: f64 = 160.0;
const MARGIN: f64 = 32.0;
const MAX_WIDTH: f64 = 4000.0;

fn letter(text: &str) -> Option<Mask> {
    let canvas = new_canvas().ok()?;
    let context = context_2d(&canvas)?;
    context.set_font(FONT);
    let width = (context.measure_text(text).ok()?.width().min(MAX_WIDTH) + 2.0 * MARGIN).ceil();
    canvas.set_width(width as u32);
    canvas.set_height(HEIGHT);
    // Resizing has reset the context.
    context.set_font(FONT);
    context
        .fill_text_with_max_width(text, MARGIN, BASELINE, MAX_WIDTH)
        .ok()?;
    let pixels = context
        .get_image_data(0.0, 0.0, width, HEIGHT.into())
        .ok()?
        .data();
    let coverage = pixels.chunks_exact(4).map(|rgba| rgba[3]).collect();
    Some(Mask {
        width: width as usize,
        coverage,
    })
}
