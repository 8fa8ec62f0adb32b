//! The chaos game: jump half way to a corner chosen at random, leave a dot, and repeat.

use super::{
    lens::{Bounds, Lens},
    program::program,
    room::{Room, Shot},
    settings::Look,
    walk::{POINTS, Walk},
};
use crate::frame::{Draw, Format, Frame, Primitive, Shader, Stream, Uniform, View};

/// The length of the game in seconds.
pub const DURATION: f64 = 20.0;
/// The seconds that each of the first jumps takes.
const SLOW_JUMP: f64 = 1.25;
/// How far the tetrahedron turns during the game, in degrees. The motion shows its depth.
const TURN: f64 = 34.0;
/// A dot stands for the later ones in its cell while that is at most this many pixels wide: for
/// flat dots, for beads, and for their shadows.
const FLAT_CELL: f32 = 1.25;
const BEAD_CELL: f32 = 2.2;
const SHADOW_CELL: f32 = 7.0;
/// How much wider they may be while playback is running late.
const ROUGH: f32 = 1.5;

const FLAT: Shader = program!(["gasket_dot.vert"], ["gasket_dot.frag"]);
const SHADOW: Shader = program!(["gasket_bead.vert"], ["gasket_depth.frag"]);
const SEEN: Shader = program!(
    ["gasket_bead.vert"],
    ["gasket_light.glsl", "gasket_bead.frag"]
);

/// The jumps made after `seconds`, with the share of the one under way.
pub fn jumps(seconds: f64) -> f64 {
    let rush = POINTS as f64 - DURATION / SLOW_JUMP;
    seconds / SLOW_JUMP + rush * (seconds / DURATION).powi(10)
}

pub struct Chaos {
    pub walk: Walk,
    room: Room,
}

impl Chaos {
    pub fn new(walk: Walk) -> Self {
        let room = Room::new();
        Self { walk, room }
    }

    pub fn draw(&self, seconds: f64, look: &Look, view: &View, frame: &mut dyn Frame) -> Lens {
        let (count, flat) = (jumps(seconds), look.is_flat());
        // The dots shrink as they crowd.
        let natural = 0.036 * (1.0 + count as f32 / 80.0).powf(if flat { -0.36 } else { -0.28 });
        let side = look.whole[0].distance(look.whole[1]);
        let streams = &[Stream {
            bytes: self.walk.path.bytes(),
            offset: 0,
            layout: &[("position", Format::Floats(3))],
        }];
        let widest_dot = frame.widest_point() - 1.0;
        let coarseness = if frame.is_rough() { ROUGH } else { 1.0 };
        // A draw at `scale` pixels to a unit, and the width of its dots in pixels.
        let dots = |shader, scale: f32, widest_cell: f32| {
            let level = ((side * scale / (widest_cell * coarseness)) as u32 + 1)
                .next_power_of_two()
                .ilog2();
            let cell = side * scale / (1u64 << level) as f32;
            let draw = Draw {
                primitive: Primitive::Points,
                indices: Some(&self.walk.firsts),
                streams,
                translucent: flat,
                solid: !flat,
                ..Draw::new(shader, self.walk.showing(count as usize, level))
            };
            (
                draw,
                (natural * scale)
                    .max(cell * if flat { 1.5 } else { 1.0 })
                    .min(widest_dot),
            )
        };
        let corners = look.whole.iter().copied();
        if flat {
            let lens = Lens::fit(Bounds::around(corners), look.fill, view);
            let (draw, width) = dots(&FLAT, lens.scale, FLAT_CELL);
            let uniforms = &[
                ("toClip", Uniform::Mat4(lens.to_clip)),
                ("palette", Uniform::Mat4(look.palette.mixer)),
                ("width", Uniform::Float(width)),
            ];
            frame.draw(&Draw { uniforms, ..draw });
            return lens;
        }
        let turned = Look {
            turn: look.turn + TURN * (1.0 - seconds / DURATION),
            ..*look
        };
        let shot = Shot::of(corners, &turned, view);
        let (shadow, shadow_width) = dots(&SHADOW, shot.shadow_scale, SHADOW_CELL);
        let (seen, width) = dots(&SEEN, shot.lens.scale, BEAD_CELL);
        let shadow_uniforms = &[("width", Uniform::Float(0.8 * shadow_width))];
        let uniforms = &[
            ("width", Uniform::Float(width)),
            (
                "clearance",
                Uniform::Float(shadow_width / shot.shadow_scale),
            ),
        ];
        let draws = [
            Draw {
                uniforms: shadow_uniforms,
                ..shadow
            },
            Draw { uniforms, ..seen },
        ];
        self.room.draw(draws, &shot, look, view, frame);
        shot.lens
    }
}
