//! Drawing the two ghosts.

use glam::{Vec2, Vec3};

use super::physics::{FIELD, RADIUS};
use super::world::{DT, TRAIL_POINTS, World};
use crate::frame::{Theme, rgb};
use crate::paint::font;
use crate::paint::sketch::{Ink, Sketch};

/// Each ghost's frame rate, and the side on which it wears it.
const LABELS: [(&str, f32); 2] = [("30", -1.0), ("144", 1.0)];
const LABEL_HEIGHT: f32 = 7.0;

/// `www/panels/ball.css` gives the legend the same ones.
fn colours(theme: Theme) -> [Vec3; 2] {
    theme
        .pick([0x0f766e, 0x5b4bc4], [0x5eead4, 0xb4a9ff])
        .map(rgb)
}

/// A thin line behind each, which fades into `field` with age.
pub fn trails(sketch: &mut Sketch, world: &World, field: Vec3, theme: Theme) {
    let points = || world.ghost_paths.iter().rev();
    for (age, (newer, older)) in points().zip(points().skip(1)).enumerate() {
        let paleness = (age as f32 / TRAIL_POINTS as f32).powi(2);
        for (ghost, colour) in colours(theme).into_iter().enumerate() {
            let ink = colour.lerp(field, 0.2 + 0.8 * paleness).into();
            sketch.stroke(older[ghost], newer[ghost], 0.9, ink);
        }
    }
}

/// A ring and a label for each, `fraction` of the way through the step in progress.
pub fn outlines(sketch: &mut Sketch, world: &World, fraction: f64, theme: Theme) {
    let radius = RADIUS as f32;
    for ((ghost, (label, side)), colour) in world.ghosts.iter().zip(LABELS).zip(colours(theme)) {
        let centre = ghost.position(world.laws, fraction * DT).as_vec2();
        sketch.disc(centre, radius, Ink::from(colour).outlined(1.4));
        let width = font::width(label) * LABEL_HEIGHT;
        let left = centre.x + side * (radius + 1.0 + width / 2.0) - width / 2.0;
        let origin = Vec2::new(
            left.clamp(0.0, FIELD.x as f32 - width),
            centre.y - radius / 2.0,
        );
        sketch.text(label, origin, LABEL_HEIGHT, colour.into());
    }
}
