//! The machine that animates the greeting, and the speech bubble that shows it. Its value is how
//! far a hop has run through the letters, from 0 to 1, then the bubble's size.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use glam::{DVec2, Vec2};

use super::track::{Memory, Table};
use crate::frame::{Theme, rgb};
use crate::motion::machine::{Actor, Guard, MachineError, Row, State, Trigger};
use crate::motion::{EaseFamily, Easing, Tween};
use crate::paint::font;
use crate::paint::sketch::{Ink, Sketch};

const TEXT: &str = "Hello!";
const HOPS: u32 = 3;
/// The part of a hop's run for which each letter is in the air.
const AIRTIME: f32 = 0.45;
/// Lengths, in capital heights.
const HOP_HEIGHT: f32 = 0.36;
const PADDING: Vec2 = Vec2::new(0.7, 0.75);
const CORNER: f32 = 0.8;

pub fn machine() -> Result<Table, MachineError> {
    let (small, before, after) = (DVec2::new(0.0, 0.3), DVec2::Y, DVec2::ONE);
    let overshoot = Easing::ease_out(EaseFamily::Back);
    let states = vec![
        State::new("READY", Tween::new(before, before, 0.0)?),
        State::new("HOP", Tween::new(before, after, 1.2)?)
            .on_entry(|memory: &mut Memory| memory.left -= 1),
        State::new("REST", Tween::new(before, before, 0.8)?),
        State::new("POP", Tween::new(small, before, 0.5)?.ease(overshoot)),
    ];
    let some_left = Guard::new("hops left", |memory: &Memory| memory.left > 0);
    let refill = |memory: &mut Memory| memory.left = HOPS;
    let rows = vec![
        Row::new(&["READY"], Trigger::event("reset"), "HOP").action("refill", refill),
        Row::new(&["HOP"], Trigger::finished(), "REST"),
        Row::new(&["REST"], Trigger::finished(), "HOP").only_if(some_left),
        Row::new(&["HOP", "REST", "POP"], Trigger::event("stop"), "REST")
            .action("empty", |memory: &mut Memory| memory.left = 0)
            .fade(0.5),
        Row::new(&["HOP", "REST", "POP"], Trigger::event("reset"), "POP")
            .action("refill", refill)
            .fade(0.15),
        Row::new(&["POP"], Trigger::finished(), "HOP"),
    ];
    Table::new(before, states, rows)
}

/// Whether it is on the ground, with no hop to come.
pub fn is_over(greeting: &Actor<DVec2, Memory>) -> bool {
    matches!(greeting.state(), "READY" | "REST") && greeting.data().left == 0
}

/// Adds the bubble, in capital heights, to the right of the origin, which it points at.
pub fn sketch(sketch: &mut Sketch, run: f32, theme: Theme) {
    let size = Vec2::new(font::width(TEXT), 1.0) + 2.0 * PADDING;
    let min = Vec2::new(0.4, -size.y / 2.0);
    let paper = rgb(theme.pick(0xffffff, 0x2c3349));
    let shadow = Ink::new(rgb(theme.pick(0x5a4320, 0x000000)), theme.pick(0.2, 0.45)).blurred(0.6);
    let drop = Vec2::Y * 0.16;
    sketch.rounded_box(min + drop, min + size + drop, CORNER, shadow);
    for (grown, colour) in [(0.035, rgb(theme.pick(0xe8dcc6, 0x424b69))), (0.0, paper)] {
        sketch.rounded_box(
            min - grown,
            min + size + grown,
            CORNER + grown,
            colour.into(),
        );
        let (tail, diagonal) = (Vec2::X * 0.58, Vec2::splat(FRAC_1_SQRT_2));
        sketch.shape(
            tail,
            diagonal,
            Vec2::splat(0.42 + grown),
            0.1 + grown,
            colour.into(),
        );
    }

    let mut origin = min + PADDING + Vec2::Y;
    let last = (TEXT.len() - 1) as f32;
    for (index, glyph) in font::glyphs(TEXT).enumerate() {
        let flight = (run - (1.0 - AIRTIME) * index as f32 / last) / AIRTIME;
        let lift = if (0.0..1.0).contains(&flight) {
            (PI * flight).sin().powi(2)
        } else {
            0.0
        };
        let ink = theme.ink().lerp(theme.accent(), lift.sqrt()).into();
        let place = |point: Vec2| origin + Vec2::new(point.x, -point.y - HOP_HEIGHT * lift);
        glyph.trace(&mut |from, to| sketch.stroke(place(from), place(to), 1.15 * font::PEN, ink));
        origin.x += glyph.advance();
    }
}
