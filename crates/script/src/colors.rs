//! Colours to and from premultiplied Oklab, in which a score holds them.

use gasket_motion_engine::Color;
use gasket_motion_engine::choreography::Value;
use wasm_bindgen::prelude::*;

/// Gives nothing if the text is not a CSS colour.
#[wasm_bindgen(js_name = parseColor)]
pub fn parse_color(text: &str) -> Option<Vec<f64>> {
    let color: Color = text.parse().ok()?;
    Some(Value::from(color).0.into())
}

/// As sRGB, or as linear sRGB, with straight alpha.
#[wasm_bindgen(js_name = toRgb)]
pub fn to_rgb(oklab: &[f64], is_linear: bool) -> Vec<f32> {
    let color = Value::from_slice(oklab).color();
    if is_linear {
        color.to_linear_rgba().into()
    } else {
        color.to_srgba().into()
    }
}
