//! Colours to and from premultiplied Oklab. JavaScript reads their text, in a tenth of the space.

use color::{AlphaColor, DisplayP3, Hsl, Hwb, Lab, Lch, LinearSrgb, Oklab, Oklch, Srgb};
use gasket_motion_engine::Color;
use gasket_motion_engine::choreography::Value;

use crate::exchange::reply;

/// `space` counts as in `package/script/color.js`.
#[unsafe(no_mangle)]
extern "C" fn color(space: u32, a: f32, b: f32, c: f32, alpha: f32) -> u32 {
    let parts = [a, b, c, alpha];
    let linear: AlphaColor<LinearSrgb> = match space {
        0 => return replied(AlphaColor::<Oklab>::new(parts)),
        1 => return replied(AlphaColor::<Oklch>::new(parts).convert()),
        2 => AlphaColor::<Srgb>::new(parts).convert(),
        3 => AlphaColor::<Hsl>::new(parts).convert(),
        4 => AlphaColor::<Hwb>::new(parts).convert(),
        5 => AlphaColor::<Lab>::new(parts).convert(),
        6 => AlphaColor::<Lch>::new(parts).convert(),
        7 => AlphaColor::<DisplayP3>::new(parts).convert(),
        _ => AlphaColor::new(parts),
    };
    replied(linear.convert())
}

fn replied(color: AlphaColor<Oklab>) -> u32 {
    reply(&Value::from(Color::from(color)).0)
}

/// As sRGB, or as linear sRGB, with straight alpha.
#[unsafe(no_mangle)]
extern "C" fn rgb(is_linear: u32, lightness: f64, a: f64, b: f64, alpha: f64) -> u32 {
    let color = Value([lightness, a, b, alpha]).color();
    let parts = if is_linear == 0 {
        color.to_srgba()
    } else {
        color.to_linear_rgba()
    };
    reply(&parts.map(f64::from))
}
