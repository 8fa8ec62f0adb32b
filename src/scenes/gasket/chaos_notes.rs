//! The chaos game's corners, its count, and while they are slow its latest jumps.

use super::{
    notes::{CORNERS, Count, Page, Side, ramp},
    settings::Look,
    walk::Walk,
};
use crate::paint::sketch::Ink;

/// How many earlier jumps keep their lines.
const TRAIL: usize = 5;
/// The lines fade away between these counts, when the jumps become too quick to follow.
const LINES_FADE: [f32; 2] = [14.0, 60.0];
/// Between these the dots come to hide a corner at the back.
const BACK_FADES: [f32; 2] = [300.0, 1500.0];

/// `jumps` includes the share of the one under way.
pub fn write(page: &mut Page, walk: &Walk, look: &Look, jumps: f64) {
    let (made, under_way, jumps) = (jumps as usize, jumps.fract() as f32, jumps as f32);
    let shown = 1.0 - ramp(LINES_FADE, jumps);
    let target = (shown > 0.0).then(|| usize::from(walk.targets[made]));
    if shown > 0.0 {
        for (index, &corner) in look.whole.iter().enumerate() {
            for &other in &look.whole[..index] {
                page.line(
                    corner,
                    other,
                    0.15,
                    Ink::new(page.theme().ink(), 0.25 * shown),
                );
            }
        }
        for index in made.saturating_sub(TRAIL)..=made {
            jump(
                page,
                walk,
                look,
                index,
                (made - index) as f32 + under_way,
                shown,
            );
        }
    }
    let pulse = shown * (ramp([0.0, 0.15], under_way) - ramp([0.7, 1.0], under_way));
    for (index, &corner) in look.whole.iter().enumerate() {
        let radius = 1.3 + 0.7 * pulse * f32::from(target == Some(index));
        let opacity = page
            .in_sight(look.whole, index)
            .max(1.0 - ramp(BACK_FADES, jumps));
        page.landmark(
            corner,
            CORNERS[index],
            look.palette.corners[index],
            radius,
            opacity,
        );
    }

    let nothing = format_args!("");
    let points = if made == 1 { "point" } else { "points" };
    page.headline(Side::Left, format_args!("{}", Count(made)));
    page.caption(Side::Left, [format_args!("{points}"), nothing, nothing]);
    if let Some(target) = target.filter(|_| jumps < LINES_FADE[0]) {
        page.headline(Side::Right, format_args!("To {}", CORNERS[target]));
        page.caption(
            Side::Right,
            [format_args!("but only half way"), nothing, nothing],
        );
    }
}

/// A jump that began `age` jumps ago: a line reaches for the corner, then the point goes half of it.
fn jump(page: &mut Page, walk: &Walk, look: &Look, index: usize, age: f32, opacity: f32) {
    let (from, to, target) = (
        walk.path[index],
        walk.path[index + 1],
        usize::from(walk.targets[index]),
    );
    let ink = |fading: f32| Ink::new(look.palette.corners[target], opacity * fading);
    let at = from.lerp(to, ramp([0.4, 0.9], age));
    let reach = from.lerp(look.whole[target], ramp([0.0, 0.35], age));
    page.dashes(reach, at, ink(1.0 - ramp([1.0, 1.6], age)));
    page.line(
        from,
        at,
        0.5,
        ink(1.0 - ramp([0.0, TRAIL as f32 + 1.0], age)),
    );
    if age < 1.0 {
        let marker = Ink::new(page.theme().ink(), opacity);
        page.disc(at, 0.85, marker);
        page.disc(at, 1.7, marker.outlined(0.25));
    }
}
