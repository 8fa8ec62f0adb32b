//! How the gasket is made: the first cut, and what is left at a level.

use glam::Vec3;

use super::{
    morph::Morph,
    notes::{CORNERS, Count, Page, Side},
};
use crate::paint::sketch::Ink;

/// Each is opposite the corner of its letter.
const MIDPOINTS: [&str; 3] = ["A'", "B'", "C'"];

pub fn write(page: &mut Page, whole: &[Vec3], morph: &Morph, level: u32) {
    let (theme, flat) = (page.theme(), whole.len() == 3);
    if flat {
        let midpoint =
            |opposite: usize| whole[(opposite + 1) % 3].midpoint(whole[(opposite + 2) % 3]);
        for index in 0..3 {
            page.dashes(
                midpoint(index),
                midpoint(index + 1),
                Ink::new(theme.ink(), 0.75),
            );
        }
        for (index, name) in MIDPOINTS.into_iter().enumerate() {
            page.landmark(midpoint(index), name, theme.accent(), 1.0, 1.0);
        }
    }
    for (index, &corner) in whole.iter().enumerate() {
        page.landmark(
            corner,
            CORNERS[index],
            theme.ink(),
            1.0,
            page.in_sight(whole, index),
        );
    }

    let (names, kept, measure) = if flat {
        (["triangle", "triangles"], "(3/4)", "area")
    } else {
        (["tetrahedron", "tetrahedra"], "(1/2)", "volume")
    };
    let (count, name) = (Count(morph.cells(level)), names[usize::from(level > 0)]);
    let power = format_args!("{level}");
    page.headline(Side::Left, format_args!("Level {level}"));
    page.caption(
        Side::Left,
        [
            format_args!("{}", whole.len()),
            power,
            format_args!(" = {count} {name}"),
        ],
    );
    let tenths = (morph.share(level) * 1000.0).round() as u32;
    match (tenths / 10, tenths % 10) {
        (percent, 0) => page.headline(Side::Right, format_args!("{percent}%")),
        (percent, tenth) => page.headline(Side::Right, format_args!("{percent}.{tenth}%")),
    }
    page.caption(
        Side::Right,
        [
            format_args!("{kept}"),
            power,
            format_args!(" of the {measure}"),
        ],
    );
}
