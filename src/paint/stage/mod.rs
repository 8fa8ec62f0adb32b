//! Lit 3D made of rigid parts, standing on a ground, with soft shadows. The y axis is up.
//!
//! A [`Mesh`] is uploaded once. Each vertex names its part, and a frame sends only the parts'
//! transforms, in a table, and only when one has moved.

mod camera;
mod cells;
#[cfg(feature = "_solids")]
mod fading;
mod geometry;
mod ground;
mod light;
mod mesh;
#[cfg(test)]
mod tests;

use std::ops::Range;

use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};

use crate::{
    frame::{Buffer, Draw, Frame, Shader, Stream, Target, Texels, Texture, Uniform, View, glsl},
    motion::Transform,
};
pub use camera::{Camera, Volume};
pub use cells::{Bounds, ShadedCells};
pub use geometry::Geometry;
pub use ground::{Ground, GroundMesh};
pub use light::Light;
pub use mesh::{Mesh, Paint};

const CASTERS: Shader = Shader {
    name: "stage_depth",
    vertex: glsl!("stage_part.glsl", "stage_depth.vert"),
    fragment: glsl!("stage_depth.frag"),
};
const BARE: Shader = Shader {
    name: "stage",
    vertex: glsl!("stage_part.glsl", "stage_lift.glsl", "stage.vert"),
    fragment: glsl!("stage_shadow.glsl", "stage_light.glsl", "stage.frag"),
};
const DECALS: Shader = Shader {
    name: "stage with decals",
    vertex: glsl!(define "DECALS"; "stage_part.glsl", "stage_lift.glsl", "stage.vert"),
    fragment: glsl!(define "DECALS"; "stage_shadow.glsl", "stage_light.glsl", "stage.frag"),
};
const FLOORS: Shader = Shader {
    name: "stage_floor",
    vertex: glsl!(
        "stage_part.glsl",
        "stage_lift.glsl",
        "stage_light.glsl",
        "stage_floor.vert"
    ),
    fragment: glsl!("stage_shadow.glsl", "stage_floor.frag"),
};

/// A part's row in the table at first: its rotation, translation and scale, stretch, and tint.
const FIRST_ROW: [Vec4; 4] = [Vec4::W, Vec4::W, Vec4::ONE, Vec4::ONE];

/// How one picture is taken.
#[derive(Clone, Copy)]
pub struct Shot {
    pub camera: Camera,
    pub light: Light,
    pub ground: Ground,
}

impl Shot {
    /// Sends the draws that follow to the shadow map, and gives their `toClip`.
    pub fn begin_shadows(&self, frame: &mut dyn Frame) -> (&'static str, Uniform<'static>) {
        let side = self.light.side();
        frame.target(Target::ShadowMap { side });
        ("toClip", Uniform::Mat4(self.light.projection()))
    }

    /// The uniforms of whatever is seen: those of `shaders/stage_*.glsl`, `toClip` and `eye`.
    pub fn lighting<'a>(
        &self,
        shaded: &'a ShadedCells,
        view: &View,
        frame: &dyn Frame,
    ) -> [(&'static str, Uniform<'a>); 10] {
        let (light, half) = (&self.light, Vec3::splat(0.5));
        let (eye, to_screen) = self.camera.eye_and_projection(view.size);
        let to_texture = Mat4::from_scale_rotation_translation(half, Quat::IDENTITY, half);
        let step = f32::from(light.side()).recip();
        [
            ("toClip", Uniform::Mat4(to_screen)),
            ("eye", Uniform::Vec3(eye)),
            ("toLight", Uniform::Vec3(light.direction.normalize())),
            (
                "toShadowMap",
                Uniform::Mat4(to_texture * light.projection()),
            ),
            ("shadowMap", Uniform::ShadowMap),
            ("shadowTexel", Uniform::Float(light.texel())),
            ("shadowStep", Uniform::Float(step)),
            ("rough", Uniform::Float(frame.is_rough().into())),
            ("toCells", Uniform::Mat4(shaded.projection())),
            ("shadedCells", Uniform::Words(shaded.bits())),
        ]
    }
}

/// A mesh and where its parts are.
pub struct Stage {
    vertices: Buffer<mesh::Vertex>,
    indices: Buffer<u32>,
    /// The runs of `indices`.
    decal_run: Range<usize>,
    bare_run: Range<usize>,
    rough_run: Range<usize>,
    floor_run: Range<usize>,
    caster_run: Range<usize>,
    /// Each shape that casts a shadow, by its part.
    casters: Vec<(usize, Bounds)>,
    ground: GroundMesh,
    placements: Texture,
    /// Whether any part has been stretched or tinted.
    restyled: bool,
    decals: Texture,
}

impl Stage {
    /// Every part starts at [`Transform::IDENTITY`]. `decals` is an sRGB image with
    /// premultiplied alpha, which [`Geometry::decal`]s show a part of.
    pub fn new(mesh: Mesh, decals: Option<Texture>) -> Self {
        let mut indices = Vec::new();
        let runs = [
            &mesh.decals,
            &mesh.bare,
            &mesh.rough,
            &mesh.stand_ins,
            &mesh.floors,
        ];
        let [decal_run, bare_run, rough_run, stand_in_run, floor_run] = runs.map(|run| {
            indices.extend(&run.indices);
            indices.len() - run.indices.len()..indices.len()
        });
        let (caster_run, casters) = if stand_in_run.is_empty() {
            let seen = [mesh.decals.shapes, mesh.bare.shapes].concat();
            (0..bare_run.end, seen)
        } else {
            (stand_in_run, mesh.stand_ins.shapes)
        };
        Self {
            vertices: Buffer::new(mesh.vertices),
            indices: Buffer::new(indices),
            decal_run,
            bare_run,
            rough_run,
            floor_run,
            caster_run,
            casters,
            ground: GroundMesh::new(),
            placements: Texture {
                width: FIRST_ROW.len(),
                texels: Texels::Table(Buffer::new(FIRST_ROW.repeat(mesh.parts.max(1)))),
            },
            restyled: false,
            decals: decals.unwrap_or_else(|| Texture {
                width: 1,
                texels: Texels::Image(Buffer::new(vec![[0; 4]])),
            }),
        }
    }

    /// Puts a part in the world. A scale of 0 hides it.
    ///
    /// # Panics
    /// If the mesh has no such part.
    pub fn place(&mut self, part: usize, placement: &Transform) {
        self.write(part, 0, placement.rotation.into());
        self.write(part, 1, placement.translation.extend(placement.scale));
    }

    /// Scales a part along its own axes, by factors of 0 or more, before it is placed.
    #[cfg(any(test, feature = "_solids"))]
    pub fn stretch(&mut self, part: usize, by: Vec3) {
        self.restyled |= by != Vec3::ONE;
        self.write(part, 2, by.extend(1.0));
    }

    fn write(&mut self, part: usize, column: usize, texel: Vec4) {
        let at = part * FIRST_ROW.len() + column;
        if let Texels::Table(table) = &mut self.placements.texels
            && table[at] != texel
        {
            table.edit()[at] = texel;
        }
    }

    pub fn shaded_cells(&self, light: &Light) -> ShadedCells {
        let mut shaded = ShadedCells::new(light);
        if let Texels::Table(table) = &self.placements.texels {
            for &(part, bounds) in &self.casters {
                let [rotation, offset, stretch, _] = table.as_chunks().0[part];
                let placement = Affine3A::from_scale_rotation_translation(
                    stretch.truncate() * offset.w,
                    Quat::from_vec4(rotation),
                    offset.truncate(),
                );
                shaded.add(bounds, placement);
            }
        }
        shaded
    }

    /// Draws the shadow map, the parts and the ground.
    pub fn draw(&self, shot: &Shot, view: &View, frame: &mut dyn Frame) {
        self.cast_shadows(&CASTERS, shot, frame);
        let shaded = self.shaded_cells(&shot.light);
        let lighting = shot.lighting(&shaded, view, frame);
        self.draw_parts(&lighting, frame);
        self.ground.draw(&shot.ground, &lighting, view, frame);
    }

    fn cast_shadows(&self, shader: &'static Shader, shot: &Shot, frame: &mut dyn Frame) {
        let mut run = &self.caster_run;
        if let Some(rough) = self
            .rough_run(frame)
            .filter(|rough| rough.len() < run.len())
        {
            run = rough;
        }
        let to_shadow_map = shot.begin_shadows(frame);
        self.draw_run(shader, run, &[to_shadow_map], frame);
        frame.target(Target::Screen);
    }

    pub fn draw_parts(&self, lighting: &[(&'static str, Uniform)], frame: &mut dyn Frame) {
        let bare_run = self.rough_run(frame).unwrap_or(&self.bare_run);
        // What lies on top goes first, so that the pixels under it are never shaded.
        for (shader, run) in [
            (&DECALS, &self.decal_run),
            (&BARE, bare_run),
            (&FLOORS, &self.floor_run),
        ] {
            self.draw_run(shader, run, lighting, frame);
        }
    }

    fn rough_run(&self, frame: &dyn Frame) -> Option<&Range<usize>> {
        Some(&self.rough_run).filter(|run| frame.is_rough() && !run.is_empty())
    }

    fn draw_run(
        &self,
        shader: &'static Shader,
        run: &Range<usize>,
        common: &[(&'static str, Uniform)],
        frame: &mut dyn Frame,
    ) {
        self.submit(
            Draw {
                common,
                ..Draw::new(shader, run.clone())
            },
            frame,
        );
    }

    /// Gives a draw the mesh and the parts' table, and makes it.
    fn submit(&self, draw: Draw, frame: &mut dyn Frame) {
        if draw.range.is_empty() {
            return;
        }
        frame.draw(&Draw {
            indices: Some(&self.indices),
            streams: &[Stream {
                bytes: self.vertices.bytes(),
                offset: 0,
                layout: mesh::LAYOUT,
            }],
            uniforms: &[
                ("placements", Uniform::Texture(&self.placements)),
                ("restyled", Uniform::Float(self.restyled.into())),
                ("decals", Uniform::Texture(&self.decals)),
            ],
            solid: true,
            ..draw
        });
    }
}
