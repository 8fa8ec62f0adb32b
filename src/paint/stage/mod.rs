//! Lit 3D made of rigid parts, standing on a ground, with soft shadows. The y axis is up.
//!
//! A [`Mesh`] is uploaded once. Each vertex names its part, and a frame sends only the parts'
//! transforms, in a table, and only when one has moved.

mod camera;
mod light;
mod mesh;
mod shape;
#[cfg(test)]
mod tests;

use glam::{Vec2, Vec3, Vec4};

use crate::{
    frame::{
        Buffer, Draw, Format, Frame, Shader, Stream, Target, Texels, Texture, Uniform, View, shader,
    },
    motion::Transform,
};
pub use camera::{Camera, Volume};
pub use light::Light;
pub use mesh::{Mesh, Paint};
pub use shape::Shape;

const CASTERS: Shader = shader!("stage", "stage_depth");
const PARTS: Shader = Shader {
    fragment: concat!(
        include_str!("../../../shaders/stage_shadow.glsl"),
        include_str!("../../../shaders/stage.frag")
    ),
    ..shader!("stage")
};
const GROUND: Shader = Shader {
    fragment: concat!(
        include_str!("../../../shaders/stage_shadow.glsl"),
        include_str!("../../../shaders/ground.frag")
    ),
    ..shader!("ground")
};

/// A part's row in the table: its rotation, then its translation and scale.
const TEXELS_PER_PART: usize = 2;
/// Two triangles on the ground plane, as (x, z), that face up.
const GROUND_CORNERS: [[f32; 2]; 6] = [
    [-1.0, -1.0],
    [-1.0, 1.0],
    [1.0, 1.0],
    [-1.0, -1.0],
    [1.0, 1.0],
    [1.0, -1.0],
];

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

/// How one picture is taken.
#[derive(Clone, Copy)]
pub struct Shot {
    pub camera: Camera,
    pub light: Light,
    pub ground: Ground,
}

/// A mesh and where its parts are.
pub struct Stage {
    vertices: Buffer<mesh::Vertex>,
    /// What is seen, and then any stand-ins.
    indices: Buffer<u32>,
    seen: usize,
    ground: Buffer<[f32; 2]>,
    placements: Texture,
    decals: Texture,
}

impl Stage {
    /// Every part starts at [`Transform::IDENTITY`]. `decals` is an sRGB image with
    /// premultiplied alpha, which [`Shape::decal`]s show a part of.
    pub fn new(mesh: Mesh, decals: Option<Texture>) -> Self {
        let rows = (0..mesh.parts).flat_map(|_| row(&Transform::IDENTITY));
        Self {
            placements: Texture {
                width: TEXELS_PER_PART,
                texels: Texels::Table(Buffer::new(rows.collect())),
            },
            decals: decals.unwrap_or_else(|| Texture {
                width: 1,
                texels: Texels::Image(Buffer::new(vec![[0; 4]])),
            }),
            vertices: Buffer::new(mesh.vertices),
            seen: mesh.indices.len(),
            indices: Buffer::new([mesh.indices, mesh.stand_ins].concat()),
            ground: Buffer::new(GROUND_CORNERS.into()),
        }
    }

    /// Puts a part in the world. A scale of 0 hides it.
    ///
    /// # Panics
    /// If the mesh has no such part.
    pub fn place(&mut self, part: usize, placement: &Transform) {
        let (row, first) = (row(placement), part * TEXELS_PER_PART);
        if let Texels::Table(table) = &mut self.placements.texels
            && table[first..][..TEXELS_PER_PART] != row
        {
            table.edit()[first..][..TEXELS_PER_PART].copy_from_slice(&row);
        }
    }

    /// Draws the shadow map, the parts and the ground.
    pub fn draw(&self, shot: &Shot, view: &View, frame: &mut dyn Frame) {
        let Shot {
            camera,
            light,
            ground,
        } = shot;
        let (eye, to_screen) = camera.eye_and_projection(view.size);
        let to_shadow_map = light.projection();
        let placements = ("placements", Uniform::Texture(&self.placements));
        let parts = Draw {
            indices: Some(&self.indices),
            streams: &[Stream {
                bytes: self.vertices.bytes(),
                offset: 0,
                layout: mesh::LAYOUT,
            }],
            solid: true,
            ..Draw::new(&PARTS, 0..self.seen)
        };
        let stand_ins = self.seen..self.indices.len();
        frame.target(Target::ShadowMap { side: light.side() });
        frame.draw(&Draw {
            shader: &CASTERS,
            range: if stand_ins.is_empty() {
                0..self.seen
            } else {
                stand_ins
            },
            uniforms: &[placements, ("toClip", Uniform::Mat4(to_shadow_map))],
            ..parts
        });

        let markings = Vec2::new(ground.square, ground.travelled);
        let uniforms = &[
            placements,
            ("toClip", Uniform::Mat4(to_screen)),
            ("toShadowMap", Uniform::Mat4(to_shadow_map)),
            ("shadowMap", Uniform::ShadowMap),
            ("shadowTexel", Uniform::Float(light.texel())),
            (
                "shadowStep",
                Uniform::Float(f32::from(light.side()).recip()),
            ),
            ("decals", Uniform::Texture(&self.decals)),
            ("eye", Uniform::Vec3(eye)),
            ("toLight", Uniform::Vec3(light.direction.normalize())),
            ("backdrop", Uniform::Vec3(view.theme.backdrop())),
            ("groundColour", Uniform::Vec3(ground.colour)),
            ("groundRadius", Uniform::Float(ground.radius)),
            ("footprint", Uniform::Float(ground.footprint)),
            ("markings", Uniform::Vec2(markings)),
        ];
        frame.target(Target::Screen);
        frame.draw(&Draw { uniforms, ..parts });
        frame.draw(&Draw {
            streams: &[Stream {
                bytes: self.ground.bytes(),
                offset: 0,
                layout: &[("corner", Format::Floats(2))],
            }],
            uniforms,
            solid: true,
            ..Draw::new(&GROUND, 0..self.ground.len())
        });
    }
}

fn row(placement: &Transform) -> [Vec4; TEXELS_PER_PART] {
    [
        placement.rotation.into(),
        placement.translation.extend(placement.scale),
    ]
}
