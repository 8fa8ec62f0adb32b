//! The morph's vertices, built once per change of parameters, and where they are at a percent.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use super::{
    geometry::{TETRAHEDRON, TRIANGLE, middle, subdivide, subdivide_solid},
    morph::Morph,
};
use crate::{
    frame::{Buffer, Format, Stream, Uniform},
    scenes::WHOLE_MODULE,
};

/// The Oklab lightness added at each triangle's outer corner, and taken from its inner
/// vertices. It tells overlapping triangles apart.
const SHEEN: [f32; 4] = [0.07, -0.02, -0.09, 0.0];
/// The share of its turn that a generation takes to fly out to its start, if it does.
const ENTRANCE: f32 = 0.35;
/// The smallest cell that can be seen, as a share of the figure's side: about two pixels. Those of
/// the deepest levels are drawn this large, or the figure would fade away.
const SMALLEST_SIDE: f32 = 1.0 / 380.0;
/// So that those still move, they may shrink to this share of it.
const LEAST_GROWTH: f32 = 0.7;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub start: Vec3,
    pub end: Vec3,
    sheen: f32,
    /// Its place in the cascade: it moves while percent × turns goes from `turn` − 1 to `turn`.
    turn: f32,
}

const LAYOUT: &[(&str, Format)] = &[
    ("start", Format::Floats(3)),
    ("end", Format::Floats(3)),
    ("sheen", Format::Floats(1)),
    ("turn", Format::Floats(1)),
];

/// The mesh at one percent.
pub struct Pose {
    percent: f32,
    /// The generation on the move, and how much of its turn has passed.
    pub generation: u32,
    pub progress: f32,
    /// The vertices on show: that generation and, in a cascade, the one that it replaces.
    pub vertices: Range<usize>,
}

pub struct Mesh {
    pub morph: Morph,
    pub vertices: Buffer<Vertex>,
    /// Whether each generation first flies out of the one before, instead of appearing at its start.
    pub flies_out: bool,
}

impl Mesh {
    pub fn new(morph: Morph) -> Self {
        let cells: usize = morph.generations().map(|level| morph.cells(level)).sum();
        let mut vertices = Vec::with_capacity(cells * morph.corners);
        for generation in morph.generations() {
            let turn = if morph.cascade { generation } else { 1 } as f32;
            let swelling = (SMALLEST_SIDE * (1 << generation) as f32 - 1.0).max(0.0);
            let mut add = |cell: &[Vec3]| {
                let middle = middle(cell);
                vertices.extend(cell.iter().enumerate().map(|(index, &end)| {
                    let outward = (end - middle) * swelling;
                    let start = match generation {
                        0 => end,
                        _ => morph.mapping.start(cell, index),
                    };
                    Vertex {
                        start: start + outward * f32::from(morph.mapping.moves_all_alike()),
                        end: end + outward,
                        sheen: SHEEN[index],
                        turn,
                    }
                }));
            };
            if WHOLE_MODULE && morph.corners == 4 {
                subdivide_solid(TETRAHEDRON, generation, &mut |cell| add(&cell));
            } else {
                subdivide(TRIANGLE, generation, &mut |cell| add(&cell));
            }
        }
        Self {
            morph,
            vertices: Buffer::new(vertices),
            flies_out: false,
        }
    }

    pub fn stream(&self) -> Stream<'_> {
        Stream {
            bytes: self.vertices.bytes(),
            offset: 0,
            layout: LAYOUT,
        }
    }

    /// For `gasket_morph.glsl`.
    pub fn uniforms(&self, pose: &Pose) -> [(&'static str, Uniform<'static>); 3] {
        [
            ("percent", Uniform::Float(pose.percent)),
            ("turns", Uniform::Float(self.morph.turns() as f32)),
            (
                "entrance",
                Uniform::Float(ENTRANCE * f32::from(self.flies_out)),
            ),
        ]
    }

    pub fn pose(&self, percent: f64) -> Pose {
        let (cascade, turns) = (self.morph.cascade, self.morph.turns() as f32);
        let generation = self.morph.level(percent).max(cascade.into());
        let due = self.morph.turn(percent).1 as f32;
        let progress = self.visible_from(generation, due);
        let first = self.generation(generation - u32::from(cascade)).start;
        Pose {
            percent: percent as f32 + (progress - due) / turns,
            generation,
            progress,
            vertices: first..self.generation(generation).end,
        }
    }

    /// The vertices of one generation.
    pub fn generation(&self, generation: u32) -> Range<usize> {
        let Morph { corners, .. } = self.morph;
        let count = corners * self.morph.cells(generation);
        let earlier = (count - corners) / (corners - 1);
        let first = if self.morph.cascade { earlier } else { 0 };
        first..first + count
    }

    /// A few points whose convex hull is that of `generation` at `progress`. The parents are copies
    /// of one another, so the children that reach farthest belong to those in the figure's corners.
    pub fn outline(&self, generation: u32, progress: f32) -> impl Iterator<Item = Vec3> + Clone {
        let (corners, arrived) = (self.morph.corners, self.arrived(progress));
        let vertices = &self.vertices[self.generation(generation)];
        vertices
            .chunks(vertices.len() / corners)
            .flat_map(move |part| part.iter().take(corners * corners))
            .map(move |vertex| vertex.start.lerp(vertex.end, arrived))
    }

    /// Where the corners of a generation's first cell are at `progress`.
    pub fn first_cell<const N: usize>(&self, generation: u32, progress: f32) -> [Vec3; N] {
        let (cell, arrived) = (
            &self.vertices[self.generation(generation)],
            self.arrived(progress),
        );
        std::array::from_fn(|at| cell[at].start.lerp(cell[at].end, arrived))
    }

    /// How far a vertex is from its start to its end, as in `gasket_morph.glsl`.
    fn arrived(&self, progress: f32) -> f32 {
        if !self.flies_out {
            return progress;
        }
        let out = (progress / ENTRANCE).min(1.0);
        1.0 - (1.0 - progress) * out * out * (3.0 - 2.0 * out)
    }

    /// The first progress from `due` on at which the cells are large enough to see.
    fn visible_from(&self, generation: u32, due: f32) -> f32 {
        const STEPS: f32 = 512.0;
        if !self.morph.mapping.moves_all_alike() {
            return due;
        }
        let area = |progress: f32| {
            let [a, b, c] = self.first_cell(generation, progress);
            (b - a).cross(c - a).length()
        };
        let least_side = (SMALLEST_SIDE * (1 << generation) as f32).min(LEAST_GROWTH);
        let least_area = area(1.0) * least_side * least_side;
        let mut progress = due;
        while progress < 1.0 && area(progress) < least_area {
            progress = ((progress * STEPS).floor() + 1.0) / STEPS;
        }
        progress
    }
}
