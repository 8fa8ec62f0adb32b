//! Shapes gathered into one mesh.

use bytemuck::{Pod, Zeroable};

use super::{
    Bounds,
    geometry::{Geometry, Point},
};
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

impl Vertex {
    #[cfg(feature = "_solids")]
    pub fn part(&self) -> usize {
        self.part as usize
    }
}

pub(super) const LAYOUT: &[(&str, Format)] = &[
    ("position", Format::Floats(3)),
    ("normal", Format::Floats(3)),
    ("decalAt", Format::Floats(2)),
    ("part", Format::Floats(1)),
    ("paint", Format::Rgba8),
];

/// The shapes of a mesh that one draw call covers.
#[derive(Default)]
pub(super) struct Run {
    pub indices: Vec<u32>,
    /// Each one's part, and its bounds in that part's space.
    pub shapes: Vec<(usize, Bounds)>,
}

/// Painted shapes, each fixed to a numbered part.
#[derive(Default)]
pub struct Mesh {
    pub(super) vertices: Vec<Vertex>,
    pub(super) decals: Run,
    pub(super) bare: Run,
    pub(super) floors: Run,
    pub(super) stand_ins: Run,
    pub(super) rough: Run,
    pub(super) parts: usize,
}

impl Mesh {
    /// Fixes a copy of `shape`, given in the part's own space, to `part`.
    pub fn add(&mut self, part: usize, paint: Paint, shape: &Geometry) {
        if shape.has_decal() {
            self.add_to(|mesh| &mut mesh.decals, part, paint, shape);
        } else {
            self.add_to(|mesh| &mut mesh.bare, part, paint, shape);
        }
    }

    /// Fixes a large, flat, matte shape to `part`. It takes shadows but casts none, and is lit at
    /// its vertices, which makes its pixels several times as quick.
    pub fn add_floor(&mut self, part: usize, colour: u32, shape: &Geometry) {
        let paint = Paint::new(colour, 0.0);
        self.add_to(|mesh| &mut mesh.floors, part, paint, shape);
    }

    /// Fixes an unseen shape to `part`. If a mesh has any, they alone cast its shadows, which is
    /// quicker when they are plainer than what is seen.
    pub fn add_stand_in(&mut self, part: usize, shape: &Geometry) {
        self.add_to(|mesh| &mut mesh.stand_ins, part, Paint::new(0, 0.0), shape);
    }

    /// Takes the bare shapes of a plainer mesh of the same parts as stand-ins.
    pub fn add_stand_ins(&mut self, plainer: &Self) {
        self.take_bare(|mesh| &mut mesh.stand_ins, plainer);
    }

    /// Takes the bare shapes of a plainer mesh of the same parts, to show in place of its own in a
    /// rough frame. At a low resolution, a software renderer's work is mostly in the triangles.
    pub fn add_rough(&mut self, plainer: &Self) {
        self.take_bare(|mesh| &mut mesh.rough, plainer);
    }

    fn take_bare(&mut self, run: fn(&mut Self) -> &mut Run, plainer: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&plainer.vertices);
        let run = run(self);
        run.indices
            .extend(plainer.bare.indices.iter().map(|index| first + index));
        run.shapes.extend(&plainer.bare.shapes);
    }

    fn add_to(
        &mut self,
        run: fn(&mut Self) -> &mut Run,
        part: usize,
        paint: Paint,
        shape: &Geometry,
    ) {
        let first = self.vertices.len() as u32;
        let [_, red, green, blue] = paint.colour.to_be_bytes();
        let paint = [red, green, blue, paint.finish()];
        self.parts = self.parts.max(part + 1);
        self.vertices
            .extend(shape.points.iter().map(|&point| Vertex {
                point,
                part: part as f32,
                paint,
            }));
        let (run, positions) = (run(self), shape.points.iter().map(|point| point.position));
        run.indices
            .extend(shape.indices.iter().map(|index| first + index));
        run.shapes.push((part, Bounds::around(positions)));
    }
}
