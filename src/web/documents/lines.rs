//! Paints a line of text, or the part of it that has been written in.

use gasket_motion_document::display::{Line, Mark};
use gasket_motion_document::kurbo::{Affine, Rect, Shape as _};
use wasm_bindgen::JsValue;

use super::pen::Pen;

/// Chromium moves a level baseline onto a whole pixel, so text would rise in jerks. This is the least
/// slant that it notices: the end of a long line is a sixth of a pixel off.
const LEAST_SLANT: f64 = 0.0005;
/// How far a letter's ink may reach from its place on the baseline.
const REACH: f64 = 2.0 * Line::EM;

pub fn write(pen: &mut Pen, mark: &Mark, line: &Line) -> Result<(), JsValue> {
    pen.write_in(line.font);
    pen.set_direction(line.is_right_to_left);
    let (text, shown) = (&*line.text, line.shown.clone());
    let whole = pen.width_of(text);
    let left = -whole * line.align.share();
    if shown.len() == text.len() {
        return letters(pen, mark, text, left);
    }
    let place_of = |width: f64| match line.is_right_to_left {
        true => left + whole - width,
        false => left + width,
    };
    // Measuring up to its end includes the kerning before its start.
    let reach = pen.width_of(&text[..shown.end]);
    if !line.is_indivisible() {
        let part = &text[shown];
        return letters(pen, mark, part, left + reach - pen.width_of(part));
    }
    // The whole line is painted, through a window on the part.
    let start = match shown.start {
        0 => -REACH,
        start => pen.width_of(&text[..start]),
    };
    let window = Rect::new(place_of(start), -REACH, place_of(reach), REACH);
    let window = mark.transform * window.to_path(0.0);
    pen.clipped(&window, &mut |pen| letters(pen, mark, text, left))
}

fn letters(pen: &mut Pen, mark: &Mark, text: &str, left: f64) -> Result<(), JsValue> {
    let mut place = mark.transform.as_coeffs();
    place[1] = place[1].abs().max(LEAST_SLANT).copysign(place[1]);
    pen.place(Affine::new(place))?;
    if let Some(brush) = &mark.fill {
        pen.fill_with(brush)?;
        pen.context.fill_text(text, left, 0.0)?;
    }
    if let Some(stroke) = &mark.stroke {
        pen.stroke_with(stroke, 1.0)?;
        pen.context.stroke_text(text, left, 0.0)?;
    }
    Ok(())
}
