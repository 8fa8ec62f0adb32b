//! Shapes gathered into one mesh.

use bytemuck::{Pod, Zeroable};

use super::shape::{Point, Shape};
use crate::frame::Format;

/// How a surface takes the light.
#[derive(Clone, Copy)]
pub struct Paint {
    /// In sRGB, as `0xRRGGBB`.
    pub colour: u32,
    /// From 0 for cloth to 1 for lacquer.
    pub gloss: f32,
    /// Whether it shows as its colour in light and in shade.
    pub glows: bool,
}

impl Paint {
    pub const fn new(colour: u32, gloss: f32) -> Self {
        Self {
            colour,
            gloss,
            glows: false,
        }
    }

    pub const fn glowing(colour: u32) -> Self {
        Self {
            glows: true,
            ..Self::new(colour, 0.0)
        }
    }

    /// The gloss, short of the largest byte, which tells the shader of a glow.
    fn finish(self) -> u8 {
        if self.glows {
            u8::MAX
        } else {
            (self.gloss.min(1.0) * 254.0) as u8
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Vertex {
    point: Point,
    part: f32,
    paint: [u8; 4],
}

pub(super) const LAYOUT: &[(&str, Format)] = &[
    ("position", Format::Floats(3)),
    ("normal", Format::Floats(3)),
    ("decalAt", Format::Floats(2)),
    ("part", Format::Floats(1)),
    ("paint", Format::Rgba8),
];

/// Painted shapes, each fixed to a numbered part.
#[derive(Default)]
pub struct Mesh {
    pub(super) vertices: Vec<Vertex>,
    pub(super) indices: Vec<u32>,
    pub(super) stand_ins: Vec<u32>,
    pub(super) parts: usize,
}

impl Mesh {
    /// Fixes a copy of `shape`, given in the part's own space, to `part`.
    pub fn add(&mut self, part: usize, paint: Paint, shape: &Shape) {
        let first = self.vertices.len() as u32;
        let [_, red, green, blue] = paint.colour.to_be_bytes();
        let paint = [red, green, blue, paint.finish()];
        self.parts = self.parts.max(part + 1);
        self.indices
            .extend(shape.indices.iter().map(|index| first + index));
        self.vertices
            .extend(shape.points.iter().map(|&point| Vertex {
                point,
                part: part as f32,
                paint,
            }));
    }

    /// Fixes an unseen shape to `part`. If a mesh has any, they alone cast its shadows, which is
    /// quicker when they are plainer than what is seen.
    pub fn add_stand_in(&mut self, part: usize, shape: &Shape) {
        let seen = self.indices.len();
        self.add(part, Paint::new(0, 0.0), shape);
        self.stand_ins.extend(self.indices.drain(seen..));
    }
}
