//! Draws a posed character on the lit stage. The GPU does the morphing and the skinning.

use glam::{Affine3A, Mat4, Vec2, Vec3, Vec4};

use super::{
    character::{Character, Piece},
    palette::{Palette, active_morphs},
    skeleton::Skeleton,
    vertices::LAYOUT,
};
use crate::{
    frame::{Buffer, Draw, Frame, Shader, Stream, Target, Texels, Texture, Uniform, View, glsl},
    motion::gltf::RigPose,
    paint::stage::{Bounds, GroundMesh, ShadedCells, Shot},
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
const TABLE_WIDTH: usize = 1024;
/// A blended surface casts a shadow where it is at least this opaque.
const SHADOW_CUTOFF: f32 = 0.5;
/// From this opacity on, what lies behind a pixel would not change its eight bits.
const OPAQUE: f32 = 0.999;

pub struct Painter {
    palette: Palette,
    /// For the GPU: the palette on the stage, and then each piece's active morph targets.
    table: Texture,
    white: Texture,
    ground: GroundMesh,
    /// The index of each blended piece, after its depth.
    blended: Vec<(f32, usize)>,
    skeleton: Skeleton,
}

/// What is to be drawn.
#[derive(Clone, Copy)]
pub struct Posed<'a> {
    pub character: &'a Character,
    pub pose: &'a RigPose,
    pub to_stage: Mat4,
    pub shows_skeleton: bool,
}

impl Painter {
    pub fn new(character: &Character) -> Self {
        let palette = Palette::new(character.model.rig());
        let texels = TEXELS_PER_MATRIX * palette.matrices.len() + character.morph_count;
        let width = texels.clamp(1, TABLE_WIDTH);
        Self {
            palette,
            table: Texture {
                width,
                texels: Texels::Table(Buffer::new(vec![
                    Vec4::ZERO;
                    texels.next_multiple_of(width)
                ])),
            },
            white: Texture {
                width: 1,
                texels: Texels::Image(Buffer::new(vec![[u8::MAX; 4]])),
            },
            ground: GroundMesh::new(),
            skeleton: Skeleton::new(character),
            blended: Vec::with_capacity(character.pieces.len()),
        }
    }

    pub fn draw(&mut self, posed: Posed, shot: &Shot, view: &View, frame: &mut dyn Frame) {
        let character = posed.character;
        self.palette.follow(character.model.rig(), posed.pose);
        self.fill_table(posed);

        let to_shadow_map = [shot.begin_shadows(frame)];
        for piece in &character.pieces {
            self.draw_piece(posed, piece, Pass::Shadow, &to_shadow_map, frame);
        }

        let (mut shaded, casters) = (ShadedCells::new(&shot.light), shot.light.casters);
        let corner = Vec3::new(casters.radius, 0.0, casters.radius);
        let bounds = Bounds::around([-corner, corner.with_y(casters.height)]);
        shaded.add(bounds, Affine3A::IDENTITY);
        let lighting = shot.lighting(&shaded, view, frame);
        frame.target(Target::Screen);
        for piece in &character.pieces {
            self.draw_piece(posed, piece, Pass::Opaque, &lighting, frame);
        }
        self.ground.draw(&shot.ground, &lighting, view, frame);
        let to_clip = shot.camera.eye_and_projection(view.size).1 * posed.to_stage;
        self.sort_blended(posed, to_clip);
        for &(_, index) in &self.blended {
            self.draw_piece(
                posed,
                &character.pieces[index],
                Pass::Translucent,
                &lighting,
                frame,
            );
        }
        if posed.shows_skeleton {
            self.skeleton
                .draw(character, &self.palette.matrices, to_clip, view, frame);
        }
    }

    /// From the furthest middle to the nearest.
    fn sort_blended(&mut self, posed: Posed, to_clip: Mat4) {
        self.blended.clear();
        for (index, piece) in posed.character.pieces.iter().enumerate() {
            let surface = &posed.character.surfaces[piece.surface];
            if surface.material.is_translucent {
                let outermost = (self.palette).positions(
                    posed.character,
                    piece,
                    posed.pose,
                    &surface.outermost,
                );
                let Bounds { low, high } = Bounds::around(outermost);
                self.blended
                    .push(((to_clip * low.midpoint(high).extend(1.0)).w, index));
            }
        }
        self.blended
            .sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    }

    fn fill_table(&mut self, posed: Posed) {
        let Texels::Table(table) = &mut self.table.texels else {
            return;
        };
        let mut write = |index: usize, texel: Vec4| {
            if table[index] != texel {
                table.edit()[index] = texel;
            }
        };
        for (index, &matrix) in self.palette.matrices.iter().enumerate() {
            // A matrix that has overflowed hides what it moves.
            let matrix = Some(posed.to_stage * matrix).filter(Mat4::is_finite);
            for row in 0..TEXELS_PER_MATRIX {
                write(
                    index * TEXELS_PER_MATRIX + row,
                    matrix.unwrap_or(Mat4::ZERO).row(row),
                );
            }
        }
        for piece in &posed.character.pieces {
            let active = active_morphs(posed.character, piece, posed.pose);
            for (index, (target, weight)) in (first_morph(&self.palette, piece)..).zip(active) {
                write(index, Vec4::new(target as f32, weight, 0.0, 0.0));
            }
        }
    }

    fn draw_piece(
        &self,
        posed: Posed,
        piece: &Piece,
        pass: Pass,
        common: &[(&'static str, Uniform)],
        frame: &mut dyn Frame,
    ) {
        let surface = &posed.character.surfaces[piece.surface];
        let (material, first) = (surface.material, self.palette.first(piece));
        let image = material.map.and_then(|map| {
            let texture = posed.character.images.get(&map.image)?;
            Some(Uniform::Sampled(texture, map.sampling))
        });
        // Only pixels whose opacity is from the first of these up to the second are drawn.
        let (shaders, opacities) = match (pass, material.is_translucent) {
            (Pass::Shadow, true) => (&CASTERS, [SHADOW_CUTOFF, f32::MAX]),
            (Pass::Shadow, false) => (&CASTERS, [material.cutoff, f32::MAX]),
            (Pass::Opaque, true) => (&SURFACES, [OPAQUE, f32::MAX]),
            (Pass::Opaque, false) => (&SURFACES, [material.cutoff, f32::MAX]),
            (Pass::Translucent, _) => (&SURFACES, [0.0, OPAQUE]),
        };
        let vertices = &surface.vertices;
        let morph_count = active_morphs(posed.character, piece, posed.pose).count();
        let morph_normals = vertices.morph_normals.as_ref();
        let placement = material.map.map(|map| map.placement).unwrap_or_default();
        let number = |number: usize| Uniform::Float(number as f32);
        let flag = |flag: bool| Uniform::Float(flag.into());
        let is_translucent = pass == Pass::Translucent;
        // A mirror turns triangles inside out.
        let is_mirrored = self.palette.matrices[first].determinant() < 0.0;
        frame.draw(&Draw {
            indices: Some(&surface.indices),
            streams: &[Stream {
                bytes: vertices.list.bytes(),
                offset: 0,
                layout: LAYOUT,
            }],
            common,
            uniforms: &[
                ("table", Uniform::Texture(&self.table)),
                ("firstMatrix", number(first)),
                ("skinned", flag(piece.skin.is_some())),
                ("firstMorph", number(first_morph(&self.palette, piece))),
                ("morphCount", number(morph_count)),
                (
                    "morphPositions",
                    Uniform::Texture(&vertices.morph_positions),
                ),
                (
                    "morphNormals",
                    Uniform::Texture(morph_normals.unwrap_or(&self.white)),
                ),
                ("hasMorphNormals", flag(morph_normals.is_some())),
                ("vertexCount", number(vertices.list.len())),
                ("baseColour", Uniform::Vec3(material.colour.truncate())),
                ("opacity", Uniform::Float(material.colour.w)),
                ("imageX", Uniform::Vec2(placement.x_axis)),
                ("imageY", Uniform::Vec2(placement.y_axis)),
                ("imageOrigin", Uniform::Vec2(placement.translation)),
                ("image", image.unwrap_or(Uniform::Texture(&self.white))),
                ("opacities", Uniform::Vec2(Vec2::from(opacities))),
                ("gloss", Uniform::Float(material.gloss)),
                ("unlit", flag(material.is_unlit)),
                ("translucent", flag(is_translucent)),
            ],
            translucent: is_translucent,
            solid: true,
            see_through: is_translucent,
            two_sided: material.is_two_sided || is_mirrored,
            ..Draw::new(
                &shaders[usize::from(material.cutoff > 0.0 || material.is_translucent)],
                0..surface.indices.len(),
            )
        });
    }
}

/// Where a piece's active morph targets start in the table.
fn first_morph(palette: &Palette, piece: &Piece) -> usize {
    TEXELS_PER_MATRIX * palette.matrices.len() + piece.first_morph
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Shadow,
    /// The pixels that hide what is behind them. A blended surface can have some too.
    Opaque,
    /// The others, which are laid over those.
    Translucent,
}
