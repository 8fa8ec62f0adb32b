//! A protractor around the shoulder, which shows the machine's angle. Lengths are in metres.

use glam::Vec2;

use crate::frame::Theme;
use crate::paint::font;
use crate::paint::sketch::{Ink, Sketch};

const RADIUS: f32 = 0.68;
const DEGREES_PER_DOT: f32 = 6.0;
const DIGIT_HEIGHT: f32 = 0.052;

/// Zero degrees is straight down, and 90 is to the left.
fn direction(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).perp()
}

/// Adds a dotted arc over the range of a wave, with a stop at each end.
pub fn scale(sketch: &mut Sketch, [min, max]: [f32; 2], theme: Theme) {
    let ink = Ink::new(theme.ink(), 0.32);
    let gaps = ((max - min) / DEGREES_PER_DOT) as u8;
    for dot in 1..gaps {
        let degrees = min + (max - min) * f32::from(dot) / f32::from(gaps);
        sketch.disc(direction(degrees) * RADIUS, 0.006, ink);
    }
    for end in [min, max].map(direction) {
        sketch.stroke(end * (RADIUS - 0.03), end * (RADIUS + 0.03), 0.01, ink);
    }
}

/// Adds a bead on the arc, and the angle in figures. Both shrink away as `size` goes to zero.
pub fn needle(sketch: &mut Sketch, degrees: f32, size: f32, theme: Theme) {
    if size <= 0.0 {
        return;
    }
    let (outwards, ink) = (direction(degrees), theme.accent().into());
    sketch.disc(outwards * RADIUS, 0.022 * size, ink);

    // Formatting it into a string would allocate.
    let whole = degrees.round() as u8;
    let [hundreds, tens, ones] = [100, 10, 1].map(|place| b'0' + whole / place % 10);
    let mut bytes = [hundreds, tens, ones, 0, 0];
    '°'.encode_utf8(&mut bytes[3..]);
    let zeros = usize::from(whole < 100) + usize::from(whole < 10);
    let label = str::from_utf8(&bytes[zeros..]).unwrap_or_default();
    let height = DIGIT_HEIGHT * size;
    let centre = outwards * (RADIUS + Vec2::new(0.15, 0.1));
    sketch.text(
        label,
        centre + Vec2::new(-font::width(label), 1.0) * height / 2.0,
        height,
        ink,
    );
}
