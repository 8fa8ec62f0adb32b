//! The ground that everything stands on.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::frame::{Buffer, Draw, Format, Frame, Shader, Stream, Uniform, View, glsl};

const PLAIN: Shader = Shader {
    name: "ground",
    vertex: glsl!("ground.vert"),
    fragment: glsl!("stage_shadow.glsl", "ground.frag"),
};
/// A program of its own, since a software renderer works through both sides of a branch.
const CHEQUERED: Shader = Shader {
    name: "chequered ground",
    fragment: glsl!(define "CHEQUER"; "stage_shadow.glsl", "ground.frag"),
    ..PLAIN
};
/// The sides of the polygon that stands for the disc. The colour has faded before its edge.
const SIDES: u8 = 16;

/// A disc at y = 0, around the origin, that takes shadows and fades into the backdrop.
#[derive(Clone, Copy)]
pub struct Ground {
    /// In sRGB, as it shows in full light.
    pub colour: Vec3,
    pub radius: f32,
    /// The radius of the dim patch under whatever stands at the origin, or 0.
    pub footprint: f32,
    /// The side of a square of its chequer, or 0 for a plain ground.
    pub square: f32,
    /// How far the chequer has slid towards −z. It repeats every two squares.
    pub travelled: f32,
}

/// Triangles, as (x, z), that face up and make a disc of radius 1.
pub struct GroundMesh(Buffer<Vec2>);

impl GroundMesh {
    pub fn new() -> Self {
        let corner = |index: u8| Vec2::from_angle(-TAU * f32::from(index) / f32::from(SIDES));
        let fan = (1..SIDES - 1).flat_map(|index| [0, index, index + 1].map(corner));
        Self(Buffer::new(fan.collect()))
    }

    /// Draw it after what stands on it, so that hidden pixels are not shaded. `lighting` is from
    /// [`Shot::lighting`](super::Shot::lighting).
    pub fn draw(
        &self,
        ground: &Ground,
        lighting: &[(&'static str, Uniform)],
        view: &View,
        frame: &mut dyn Frame,
    ) {
        let markings = Vec2::new(ground.square, ground.travelled);
        let opacity = frame.backdrop().opacity();
        let shader = if ground.square > 0.0 {
            &CHEQUERED
        } else {
            &PLAIN
        };
        frame.draw(&Draw {
            streams: &[Stream {
                bytes: self.0.bytes(),
                offset: 0,
                layout: &[("corner", Format::Floats(2))],
            }],
            common: lighting,
            uniforms: &[
                ("backdrop", Uniform::Vec3(view.theme.backdrop())),
                ("backdropOpacity", Uniform::Float(opacity)),
                ("groundColour", Uniform::Vec3(ground.colour)),
                ("groundRadius", Uniform::Float(ground.radius)),
                ("footprint", Uniform::Float(ground.footprint)),
                ("markings", Uniform::Vec2(markings)),
            ],
            solid: true,
            ..Draw::new(shader, 0..self.0.len())
        });
    }
}
