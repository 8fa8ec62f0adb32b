//! Draws a posed character on the lit stage. The GPU does the morphing and the skinning.

use glam::{Affine3A, Mat4, Vec2, Vec3, Vec4};

use super::{
    character::{Character, Piece},
    palette::{Palette, active_morphs},
    surface::LAYOUT,
};
use crate::{
    frame::{Buffer, Draw, Frame, Shader, Stream, Target, Texels, Texture, Uniform, View, glsl},
    motion::gltf::RigPose,
    paint::{
        sketch::{Ink, Placement, Sketch},
        stage::{Bounds, GroundMesh, ShadedCells, Shot},
    },
};

/// Each has a twin that can leave pixels out, which costs a GPU its early test of depth.
const CASTERS: [Shader; 2] = [
    Shader {
        name: "model_depth",
        vertex: glsl!("model.vert"),
        fragment: glsl!("model_paint.glsl", "model_depth.frag"),
    },
    Shader {
        name: "model_depth with cut-outs",
        vertex: glsl!("model.vert"),
        fragment: glsl!(define "CUT_OUT"; "model_paint.glsl", "model_depth.frag"),
    },
];
const SURFACES: [Shader; 2] = [
    Shader {
        name: "model",
        vertex: glsl!("model.vert"),
        fragment: glsl!(
            "stage_shadow.glsl",
            "stage_lift.glsl",
            "stage_light.glsl",
            "model_paint.glsl",
            "model.frag"
        ),
    },
    Shader {
        name: "model with cut-outs",
        vertex: glsl!("model.vert"),
        fragment: glsl!(
            define "CUT_OUT";
            "stage_shadow.glsl", "stage_lift.glsl", "stage_light.glsl", "model_paint.glsl", "model.frag"
        ),
    },
];

/// A matrix is three texels of the table, its rows.
const TEXELS_PER_MATRIX: usize = 3;
const MATRICES_PER_ROW: usize = 256;
/// A blended surface casts a shadow where it is at least this opaque.
const SHADOW_CUTOFF: f32 = 0.5;
/// The most bones that are drawn, and the width of one as a share of the picture's shorter side.
const MOST_BONES: usize = 2000;
const BONE_WIDTH: f32 = 0.004;

pub struct Painter {
    palette: Palette,
    /// The palette on the stage, for the GPU.
    table: Texture,
    white: Texture,
    ground: GroundMesh,
    skeleton: Sketch,
}

/// What is to be drawn.
#[derive(Clone, Copy)]
pub struct Sitter<'a> {
    pub character: &'a Character,
    pub pose: &'a RigPose,
    pub to_stage: Mat4,
    pub shows_skeleton: bool,
}

impl Painter {
    pub fn new(character: &Character) -> Self {
        let palette = Palette::new(character.model.rig());
        let across = palette.matrices.len().clamp(1, MATRICES_PER_ROW);
        let texels = TEXELS_PER_MATRIX * palette.matrices.len().next_multiple_of(across);
        Self {
            palette,
            table: Texture {
                width: TEXELS_PER_MATRIX * across,
                texels: Texels::Table(Buffer::new(vec![Vec4::ZERO; texels])),
            },
            white: Texture {
                width: 1,
                texels: Texels::Image(Buffer::new(vec![[u8::MAX; 4]])),
            },
            ground: GroundMesh::new(),
            skeleton: Sketch::with_capacity(4 * character.bones.len().min(MOST_BONES)),
        }
    }

    pub fn draw(&mut self, sitter: Sitter, shot: &Shot, view: &View, frame: &mut dyn Frame) {
        let character = sitter.character;
        self.palette.follow(character.model.rig(), sitter.pose);
        self.fill_table(sitter.to_stage);

        let to_shadow_map = [shot.begin_shadows(frame)];
        for piece in &character.pieces {
            self.draw_piece(sitter, piece, Pass::Shadow, &to_shadow_map, frame);
        }

        let (mut shaded, casters) = (ShadedCells::new(&shot.light), shot.light.casters);
        let corner = Vec3::new(casters.radius, 0.0, casters.radius);
        let bounds = Bounds::around([-corner, corner.with_y(casters.height)]);
        shaded.add(bounds, Affine3A::IDENTITY);
        let lighting = shot.lighting(&shaded, view, frame);
        frame.target(Target::Screen);
        let pieces = |translucent: bool| {
            let material = |piece: &Piece| character.surfaces[piece.surface].material;
            (character.pieces.iter()).filter(move |it| material(it).is_translucent == translucent)
        };
        for piece in pieces(false) {
            self.draw_piece(sitter, piece, Pass::Picture, &lighting, frame);
        }
        self.ground.draw(&shot.ground, &lighting, view, frame);
        for piece in pieces(true) {
            self.draw_piece(sitter, piece, Pass::Picture, &lighting, frame);
        }
        if sitter.shows_skeleton {
            self.draw_skeleton(sitter, shot, view, frame);
        }
    }

    /// A matrix that has overflowed hides what it moves.
    fn fill_table(&mut self, to_stage: Mat4) {
        let Texels::Table(table) = &mut self.table.texels else {
            return;
        };
        for (index, &matrix) in self.palette.matrices.iter().enumerate() {
            let matrix = Some(to_stage * matrix).filter(Mat4::is_finite);
            let rows = [0, 1, 2].map(|row| matrix.unwrap_or(Mat4::ZERO).row(row));
            let texels = index * TEXELS_PER_MATRIX..(index + 1) * TEXELS_PER_MATRIX;
            if table[texels.clone()] != rows {
                table.edit()[texels].copy_from_slice(&rows);
            }
        }
    }

    fn draw_piece(
        &self,
        sitter: Sitter,
        piece: &Piece,
        pass: Pass,
        common: &[(&'static str, Uniform)],
        frame: &mut dyn Frame,
    ) {
        let surface = &sitter.character.surfaces[piece.surface];
        let (material, first) = (surface.material, self.palette.first(piece));
        let image = material.map.and_then(|map| {
            let texture = sitter.character.images.get(&map.image)?;
            Some(Uniform::Sampled(texture, map.sampling))
        });
        let (shaders, cutoff) = match pass {
            Pass::Shadow if material.is_translucent => (&CASTERS, SHADOW_CUTOFF),
            Pass::Shadow => (&CASTERS, material.cutoff),
            Pass::Picture => (&SURFACES, material.cutoff),
        };
        let morphs = active_morphs(sitter.character, piece, sitter.pose);
        let morphs = morphs.map(|(target, weight)| [target as f32, weight]);
        let number = |number: usize| Uniform::Float(number as f32);
        let flag = |flag: bool| Uniform::Float(flag.into());
        let is_translucent = material.is_translucent && pass == Pass::Picture;
        // A mirror turns triangles inside out.
        let is_mirrored = self.palette.matrices[first].determinant() < 0.0;
        frame.draw(&Draw {
            indices: Some(&surface.indices),
            streams: &[Stream {
                bytes: surface.vertices.bytes(),
                offset: 0,
                layout: LAYOUT,
            }],
            common,
            uniforms: &[
                ("matrices", Uniform::Texture(&self.table)),
                ("firstMatrix", number(first)),
                ("skinned", flag(piece.skin.is_some())),
                ("morphTargets", Uniform::Texture(&surface.morphs)),
                ("vertexCount", number(surface.vertices.len())),
                (
                    "morphs",
                    Uniform::Mat4(Mat4::from_cols_slice(morphs.as_flattened())),
                ),
                ("image", image.unwrap_or(Uniform::Texture(&self.white))),
                ("cutoff", Uniform::Float(cutoff)),
                ("gloss", Uniform::Float(material.gloss)),
                ("unlit", flag(material.is_unlit)),
                ("translucent", flag(is_translucent)),
            ],
            translucent: is_translucent,
            solid: true,
            two_sided: material.is_two_sided || is_mirrored,
            ..Draw::new(
                &shaders[usize::from(cutoff > 0.0)],
                0..surface.indices.len(),
            )
        });
    }

    /// Over the picture, with a rim of the backdrop's colour, so that it shows on any character.
    fn draw_skeleton(&mut self, sitter: Sitter, shot: &Shot, view: &View, frame: &mut dyn Frame) {
        let (rig, bones) = (sitter.character.model.rig(), &sitter.character.bones);
        let to_clip = shot.camera.eye_and_projection(view.size).1 * sitter.to_stage;
        let pixel = |node: usize| {
            let clip = to_clip * self.palette.matrices[node].w_axis;
            let seen = Vec2::new(clip.x, -clip.y) / clip.w;
            let is_near_the_view = clip.w > 0.0 && seen.abs().cmplt(Vec2::splat(100.0)).all();
            is_near_the_view.then(|| (seen + 1.0) / 2.0 * view.size)
        };
        self.skeleton.begin(Placement {
            origin: Vec2::ZERO,
            scale: 1.0,
        });
        let width = BONE_WIDTH * view.size.min_element();
        for (colour, rim) in [(view.theme.backdrop(), 0.5), (view.theme.ink(), 0.0)] {
            let ink = Ink::new(colour, 1.0);
            for &bone in bones.iter().take(MOST_BONES) {
                let Some(at) = pixel(bone) else { continue };
                let parent = rig
                    .parent(bone)
                    .filter(|it| bones.binary_search(it).is_ok());
                if let Some(from) = parent.and_then(pixel) {
                    self.skeleton
                        .stroke(from, at, (1.0 + 2.0 * rim) * width, ink);
                }
                self.skeleton.disc(at, (1.4 + rim) * width, ink);
            }
        }
        self.skeleton.draw(view, frame);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Shadow,
    Picture,
}
