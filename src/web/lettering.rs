//! Sets a visitor's text with the system's fonts, which cover every script.

use super::{context_2d, new_canvas};
use crate::scenes::Mask;
#[cfg(feature = "_documents")]
use crate::scenes::document::{Family, Font, Metrics, Printed, Typeset};

const FONT: &str = "800 128px system-ui, sans-serif";
/// In pixels: room for accents above the letters and tails below them.
const HEIGHT: u32 = 224;
const BASELINE: f64 = 160.0;
const MARGIN: f64 = 32.0;
const MAX_WIDTH: f64 = 4000.0;

pub fn letter(text: &str) -> Option<Mask> {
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

#[cfg(feature = "_documents")]
pub const TYPESET: Option<Typeset> = Some(typeset);

#[cfg(feature = "_documents")]
fn typeset(text: &str, font: Font, em: u32, max_width: u32) -> Option<Printed> {
    /// Clear texels on each side, as far as the shader reaches.
    const PADDING: f64 = 3.0;
    /// Accents can be stacked without end. Those past this many ems from the baseline are cut off.
    const MAX_REACH: f64 = 1.5;

    let canvas = new_canvas().ok()?;
    // It is only read, so the GPU is better left out.
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
    canvas
        .get_context_with_context_options("2d", &options)
        .ok()?;
    let context = context_2d(&canvas)?;
    let measure = |em| {
        context.set_font(&css_font(font, em));
        context.measure_text(text).ok()
    };
    let (mut em, room) = (f64::from(em), f64::from(max_width) - 2.0 * PADDING);
    let mut measures = measure(em)?;
    if measures.width() + em > room {
        em *= room / (measures.width() + em);
        measures = measure(em)?;
    }
    let vertical = [
        measures.actual_bounding_box_ascent(),
        measures.actual_bounding_box_descent(),
    ];
    let [above, below] = vertical.map(|reach| reach.clamp(0.0, MAX_REACH * em).ceil() + PADDING);
    let left = measures.actual_bounding_box_left().clamp(0.0, em).ceil() + PADDING;
    let right = measures.actual_bounding_box_right().max(0.0).ceil() + PADDING;
    let (width, height) = ((left + right).min(max_width.into()), above + below);
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    // Resizing has reset the context.
    context.set_font(&css_font(font, em));
    let print = |colour| {
        context.clear_rect(0.0, 0.0, width, height);
        context.set_fill_style_str(colour);
        context.fill_text(text, left, above).ok()?;
        Some(context.get_image_data(0.0, 0.0, width, height).ok()?.data())
    };
    // What comes out the same in both colours, as an emoji does, keeps its own.
    let (black, white) = (print("#000")?, print("#fff")?);
    let texels = black
        .chunks_exact(4)
        .zip(white.chunks_exact(4))
        .map(|(black, white)| {
            let alpha = white[3];
            let weighted =
                |channel: usize| (u16::from(white[channel]) * u16::from(alpha) / 255) as u8;
            match white[0].saturating_sub(black[0]) {
                128.. => [alpha.midpoint(black[3]), 0, 0, 0],
                _ => [weighted(0), weighted(1), weighted(2), alpha],
            }
        });
    Some(Printed {
        metrics: Metrics {
            size: glam::uvec2(width as u32, height as u32),
            pen: glam::vec2(left as f32, above as f32),
            advance: measures.width() as f32,
            em: em as f32,
        },
        texels: texels.collect(),
    })
}

#[cfg(feature = "_documents")]
fn css_font(Font { family, bold }: Font, em: f64) -> String {
    let families = match family {
        Family::Sans => {
            r#"-apple-system, "Segoe UI", Inter, Roboto, "Noto Sans", "Liberation Sans", sans-serif"#
        }
        Family::Serif => r#"ui-serif, Georgia, "Liberation Serif", serif"#,
        Family::Mono => r#"ui-monospace, "SF Mono", Menlo, Consolas, monospace"#,
    };
    format!("{} {em}px {families}", if bold { 700 } else { 400 })
}
