//! The gasket's vertices, built once per change of parameters.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::{
    geometry::{Mapping, WHOLE, subdivide},
    palette::Palette,
};
use crate::frame::{Buffer, Format};

/// The Oklab lightness added at each triangle's outer corner, and taken from its inner
/// vertices. It tells overlapping triangles apart.
const SHEEN: [f32; 3] = [0.07, -0.02, -0.09];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub start: Vec2,
    pub end: Vec2,
    /// In Oklab.
    colour: Vec3,
    /// Its place in the cascade: it moves while percent × levels goes from `level` − 1 to `level`.
    level: f32,
}

pub const LAYOUT: &[(&str, Format)] = &[
    ("start", Format::Floats(2)),
    ("end", Format::Floats(2)),
    ("colour", Format::Floats(3)),
    ("level", Format::Floats(1)),
];

pub struct Mesh {
    pub vertices: Buffer<Vertex>,
    /// The corners of a box around the whole motion.
    pub bounds: [Vec2; 2],
    /// How many generations move, one after another.
    pub levels: u32,
    pub cascade: bool,
}

impl Mesh {
    /// The last generation alone or, for a cascade, every generation in order.
    pub fn new(depth: u32, mapping: Mapping, palette: &Palette, cascade: bool) -> Self {
        let generations = if cascade { 0..=depth } else { depth..=depth };
        let mut vertices = Vec::with_capacity(
            generations
                .clone()
                .map(|generation| 3 * 3usize.pow(generation))
                .sum(),
        );
        let mut bounds = [Vec2::ZERO; 2];
        for generation in generations {
            let level = if cascade { generation as f32 } else { 1.0 };
            subdivide(WHOLE, generation, &mut |triangle| {
                for (index, end) in triangle.into_iter().enumerate() {
                    let moves = index > 0 && generation > 0;
                    let start = if moves {
                        mapping.start(triangle[0], end)
                    } else {
                        end
                    };
                    let colour = palette.at(end) + Vec3::X * SHEEN[index];
                    bounds = [bounds[0].min(start.min(end)), bounds[1].max(start.max(end))];
                    vertices.push(Vertex {
                        start,
                        end,
                        colour,
                        level,
                    });
                }
            });
        }
        let levels = if cascade { depth } else { 1 };
        Self {
            vertices: Buffer::new(vertices),
            bounds,
            levels,
            cascade,
        }
    }

    /// The vertices that show at `percent`. In a cascade those are the generation that is
    /// moving and the one before, which fades out behind it.
    pub fn visible(&self, percent: f32) -> Range<usize> {
        if !self.cascade {
            return 0..self.vertices.len();
        }
        let first_of = |generation: u32| 3 * (3usize.pow(generation) - 1) / 2;
        let moving = ((percent * self.levels as f32).ceil() as u32).clamp(1, self.levels);
        first_of(moving - 1)..first_of(moving + 1)
    }
}
