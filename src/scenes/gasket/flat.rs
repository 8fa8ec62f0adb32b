//! The gasket of triangles, in one draw.

use super::{
    geometry::TRIANGLE,
    lens::{Bounds, Lens},
    mapping::Mapping,
    mesh::Mesh,
    morph::Morph,
    program::program,
    settings::Look,
};
use crate::frame::{Draw, Frame, Shader, Uniform, View};

const SHADER: Shader = program!(["gasket_morph.glsl", "gasket.vert"], ["gasket.frag"]);
/// The view holds still for a motion whose bounds are at most this many times the figure's.
const SLIGHT: f32 = 1.2;

pub struct Flat {
    pub mesh: Mesh,
    /// Around the whole motion, unless the view follows it.
    still: Option<Bounds>,
}

impl Flat {
    pub fn new(morph: Morph) -> Self {
        let mut mesh = Mesh::new(morph);
        let moving = morph.depth + 1 - morph.turns()..=morph.depth;
        let starts = moving.flat_map(|generation| mesh.outline(generation, 0.0));
        let motion = Bounds::around(starts.chain(TRIANGLE));
        let slight = (motion.size() / Bounds::around(TRIANGLE).size()).max_element() <= SLIGHT;
        // A view that switched between the two would jump while a start point is dragged.
        let still = (slight && !matches!(morph.mapping, Mapping::Custom(_))).then_some(motion);
        // So would a view that followed a generation which appears far out.
        mesh.flies_out = morph.cascade && still.is_none();
        Self { mesh, still }
    }

    pub fn draw(&self, percent: f64, look: &Look, view: &View, frame: &mut dyn Frame) -> Lens {
        let (mesh, pose) = (&self.mesh, self.mesh.pose(percent));
        let followed = || Bounds::around(mesh.outline(pose.generation, pose.progress));
        let lens = Lens::fit(self.still.unwrap_or_else(followed), look.fill, view);
        // Under letters that name a level, nothing of the next one shows yet.
        let fades_in = mesh.morph.cascade && (mesh.flies_out || look.annotated);
        frame.draw(&Draw {
            streams: &[mesh.stream()],
            common: &mesh.uniforms(&pose),
            uniforms: &[
                ("fadesIn", Uniform::Float(fades_in.into())),
                ("toClip", Uniform::Mat4(lens.to_clip)),
                ("palette", Uniform::Mat4(look.palette.mixer)),
            ],
            translucent: mesh.morph.cascade,
            ..Draw::new(&SHADER, pose.vertices)
        });
        lens
    }
}
