//! The Sierpinski tetrahedron.

use glam::Vec3;

use super::{
    geometry::{FACES, middle},
    lens::Lens,
    mesh::Mesh,
    morph::Morph,
    program::program,
    room::{Room, Shot},
    settings::Look,
};
use crate::frame::{Buffer, Draw, Format, Frame, Shader, Stream, View};

const SHADOW: Shader = program!(
    ["gasket_morph.glsl", "gasket_solid.vert"],
    ["gasket_depth.frag"]
);
const SEEN: Shader = program!(
    ["gasket_morph.glsl", "gasket_solid.vert"],
    ["gasket_light.glsl", "gasket_solid.frag"]
);
const INDICES_PER_VERTEX: usize = 3;

pub struct Solid {
    pub mesh: Mesh,
    /// For each vertex, the point that its tetrahedron dwindles to when a cascade has replaced it.
    middles: Buffer<Vec3>,
    /// Every face, three times over: as it ends, and then turned over in the even generations and
    /// in the odd ones. Back faces are culled, so tetrahedra that are inside out need the latter.
    indices: Buffer<u32>,
    room: Room,
}

impl Solid {
    pub fn new(morph: Morph) -> Self {
        let mut mesh = Mesh::new(morph);
        mesh.flies_out = morph.cascade;
        let (cells, _) = mesh.vertices.as_chunks::<4>();
        let middles = cells
            .iter()
            .flat_map(|cell| [middle(&cell.map(|vertex| vertex.end)); 4]);
        let mut indices = Vec::with_capacity(3 * INDICES_PER_VERTEX * mesh.vertices.len());
        for turned_over in [None, Some(0), Some(1)] {
            for generation in morph.generations() {
                let order = if turned_over == Some(generation % 2) {
                    [0, 2, 1]
                } else {
                    [0, 1, 2]
                };
                let corners = FACES.map(|face| order.map(|corner| face[corner]));
                for first in mesh.generation(generation).step_by(4) {
                    indices.extend(
                        corners
                            .as_flattened()
                            .iter()
                            .map(|corner| first as u32 + corner),
                    );
                }
            }
        }
        Self {
            middles: Buffer::new(middles.collect()),
            indices: Buffer::new(indices),
            mesh,
            room: Room::new(),
        }
    }

    pub fn draw(&self, percent: f64, look: &Look, view: &View, frame: &mut dyn Frame) -> Lens {
        let (mesh, pose) = (&self.mesh, self.mesh.pose(percent));
        let shot = Shot::of(mesh.outline(pose.generation, pose.progress), look, view);
        let middles = Stream {
            bytes: self.middles.bytes(),
            offset: 0,
            layout: &[("middle", Format::Floats(3))],
        };
        let streams = &[mesh.stream(), middles];
        let [a, b, c, d] = mesh.first_cell(pose.generation, pose.progress);
        let inside_out =
            mesh.morph.mapping.moves_all_alike() && (b - a).cross(c - a).dot(d - a) > 0.0;
        let copy = if inside_out {
            1 + pose.generation as usize % 2
        } else {
            0
        };
        let index = |vertex| INDICES_PER_VERTEX * (copy * mesh.vertices.len() + vertex);
        let uniforms = &mesh.uniforms(&pose);
        let draw = |shader| Draw {
            indices: Some(&self.indices),
            streams,
            uniforms,
            solid: true,
            ..Draw::new(shader, index(pose.vertices.start)..index(pose.vertices.end))
        };
        self.room
            .draw([&SHADOW, &SEEN].map(draw), &shot, look, view, frame);
        shot.lens
    }
}
