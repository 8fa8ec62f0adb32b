//! Colours to and from premultiplied Oklab, in which a score holds them.

use color::{AlphaColor, ColorSpaceTag, DynamicColor, HueDirection, LinearSrgb, Oklab};
use gasket_motion_engine::Color;
use gasket_motion_engine::choreography::Value;
use wasm_bindgen::prelude::*;

/// How deep one `color-mix()` may lie in others.
const MAX_NESTING: u32 = 32;

/// Gives nothing if the text is not a CSS colour.
#[wasm_bindgen(js_name = parseColor)]
pub fn parse_color(text: &str) -> Option<Vec<f64>> {
    let color = text.parse().ok().or_else(|| {
        let mixed = mix(text.trim().to_ascii_lowercase().as_str(), 0)?.to_alpha_color::<Oklab>();
        let is_finite = mixed.components.iter().all(|part| part.is_finite());
        is_finite.then(|| Color::from(mixed))
    })?;
    Some(Value::from(color).0.into())
}

/// As sRGB, or as linear sRGB, with straight alpha. A linear colour may be brighter than white.
#[wasm_bindgen(js_name = toRgb)]
pub fn to_rgb(oklab: &[f64], is_linear: bool) -> Vec<f32> {
    let color = Value::from_slice(oklab).color();
    if is_linear {
        let linear = AlphaColor::<LinearSrgb>::from(color).components;
        linear.map(|part| part.max(0.0)).into()
    } else {
        color.to_srgba().into()
    }
}

/// CSS's `color-mix()` of two colours, which the `color` crate works out but does not read.
fn mix(text: &str, depth: u32) -> Option<DynamicColor> {
    if depth > MAX_NESTING {
        return None;
    }
    let inside = text.strip_prefix("color-mix(")?.strip_suffix(')')?;
    let (method, first, second) = match arguments(inside)[..] {
        [first, second] => ("in oklab", first, second),
        [method, first, second] => (method, first, second),
        _ => return None,
    };
    let (space, direction) = interpolation(method)?;
    let (first, first_share) = ingredient(first, depth)?;
    let (second, second_share) = ingredient(second, depth)?;
    let first_share = first_share.unwrap_or(1.0 - second_share.unwrap_or(0.5));
    let second_share = second_share.unwrap_or(1.0 - first_share);
    let total = first_share + second_share;
    let way = first.interpolate(second, space, direction);
    Some(
        way.eval(second_share / total)
            .multiply_alpha(total.min(1.0)),
    )
}

/// Splits at the commas that are in no parentheses.
fn arguments(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    };
    text.split(is_separator).map(str::trim).collect()
}

/// Such as `in oklch longer hue`.
fn interpolation(text: &str) -> Option<(ColorSpaceTag, HueDirection)> {
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    let ["in", space, hue @ ..] = &words[..] else {
        return None;
    };
    let space = match *space {
        "hsl" => ColorSpaceTag::Hsl,
        "hwb" => ColorSpaceTag::Hwb,
        "rec2020" => ColorSpaceTag::Rec2020,
        other => other.parse().ok()?,
    };
    let direction = match hue {
        [] | ["shorter", "hue"] => HueDirection::Shorter,
        ["longer", "hue"] => HueDirection::Longer,
        ["increasing", "hue"] => HueDirection::Increasing,
        ["decreasing", "hue"] => HueDirection::Decreasing,
        _ => return None,
    };
    Some((space, direction))
}

/// A colour, and the share that a percentage before or after it gives.
fn ingredient(text: &str, depth: u32) -> Option<(DynamicColor, Option<f32>)> {
    let share = |word: &str| {
        let percent: f64 = word.strip_suffix('%')?.parse().ok()?;
        (0.0..=100.0)
            .contains(&percent)
            .then_some(percent as f32 / 100.0)
    };
    let before = (text.split_once(' ')).and_then(|(word, rest)| Some((rest, share(word)?)));
    let after = (text.rsplit_once(' ')).and_then(|(rest, word)| Some((rest, share(word)?)));
    let (text, share) = before
        .or(after)
        .map_or((text, None), |(rest, share)| (rest.trim(), Some(share)));
    let nested = || mix(text, depth + 1);
    let plain = color::parse_color(&text.replace("grey", "gray"));
    Some((plain.ok().or_else(nested)?, share))
}
