//! A Mah-Jongg tile, for a lit stage.

pub mod atlas;
mod brush;
mod characters;
mod face;
mod faces;

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3, vec3};

use super::stage::{Geometry, Mesh, Paint};
use atlas::Region;
#[cfg(test)]
pub use face::FACE_COUNT;
pub use face::{Face, REPEATED_FACES};
use faces::{FACE, IVORY};

/// A tile's width, thickness and length.
pub const TILE: Vec3 = vec3(1.0, 0.7, 1.34);
pub const FRONT: Paint = Paint::new(IVORY, 0.35);
const BACK: Paint = Paint::new(0xe08a2b, 0.6);

pub const BEVEL: f32 = 0.075;
/// The part of a tile's thickness that is its coloured back.
const BACK_SHARE: f32 = 0.36;
/// How far a decal floats over its surface: enough for the depth buffer to tell them apart.
pub const HAIR: f32 = 0.01;

/// A tile that lies face up, with the stand-in that casts its shadow.
pub fn add_tile(mesh: &mut Mesh, part: usize, face_index: usize) {
    let block = Geometry::cuboid(TILE - BEVEL / 2.0);
    let face_size = FACE * (TILE.x - 2.0 * BEVEL) / FACE.x;
    let face = decal(face_size, Region::of_face(face_index));
    mesh.add(part, FRONT, &face.moved(Vec3::Y * TILE.y / 2.0));
    add_body(mesh, part, Geometry::rounded_box(TILE, BEVEL, 1));
    mesh.add_stand_in(part, &block);
}

/// Paints a body ivory above and amber below.
pub fn add_body(mesh: &mut Mesh, part: usize, body: Geometry) {
    let seam = (BACK_SHARE - 0.5) * TILE.y;
    mesh.add(part, FRONT, &body.clone().above(seam));
    let back = body.above(-seam).turned(Quat::from_rotation_x(PI));
    mesh.add(part, BACK, &back);
}

/// A part of the atlas, just above the origin.
pub fn decal(size: Vec2, region: Region) -> Geometry {
    Geometry::decal(size, region.coordinates()).moved(Vec3::Y * HAIR)
}
