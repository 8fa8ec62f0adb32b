//! The shapes of the tiles, the dice and the table.

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::atlas::{self, NAME, NAME_INK, Region};
use super::faces::{FACE, IVORY};
use super::layout::{self, DIE_SIZE, FELT_REACH, TILE};
use super::rules::SEATS;
use super::tile::{TILE_COUNT, Tile};
use crate::paint::stage::{Mesh, Paint, Shape, Stage};

/// The parts are the tiles by id, then the two dice, then the table.
pub(super) const TABLE_PART: usize = TILE_COUNT + 2;
/// From the floor up to the felt.
pub(super) const FELT_HEIGHT: f32 = 0.55;
pub(super) const RIM_WIDTH: f32 = 0.7;

const FRONT: Paint = Paint::new(IVORY, 0.35);
const BACK: Paint = Paint::new(0xe08a2b, 0.6);
const FELT: Paint = Paint::new(0x1d6652, 0.0);
const INLAY: Paint = Paint::new(NAME_INK, 0.0);
const WOOD: Paint = Paint::new(0x6b3d26, 0.5);
const PIP_COLOURS: [u32; 2] = [0x14182b, 0xc4161c];

const BEVEL: f32 = 0.075;
/// The part of a tile's thickness that is its coloured back.
const BACK_SHARE: f32 = 0.36;
/// How far a decal floats over its surface: enough for the depth buffer to tell them apart.
const HAIR: f32 = 0.01;

/// Facets in a quarter turn.
const FINE_STEPS: u32 = 3;
const ROUGH_STEPS: u32 = 1;

pub(super) fn build() -> Stage {
    let (mut mesh, mut rough) = (Mesh::default(), Mesh::default());
    // A gap between neighbours stands for their bevels.
    let block = Shape::cuboid(TILE - vec3(BEVEL, 0.0, BEVEL));
    for tile in Tile::all() {
        add_tile(&mut mesh, tile.id(), tile.face_index());
        add_body(&mut rough, tile.id(), block.clone());
    }
    for (mesh, steps) in [(&mut mesh, FINE_STEPS), (&mut rough, ROUGH_STEPS)] {
        add_die(mesh, TILE_COUNT, steps);
        add_die(mesh, TILE_COUNT + 1, steps);
        add_table(mesh, steps);
    }
    mesh.add_rough(&rough);
    Stage::new(mesh, Some(atlas::paint()))
}

/// A tile that lies face up, with the stand-in that casts its shadow.
pub(in crate::scenes) fn add_tile(mesh: &mut Mesh, part: usize, face_index: usize) {
    let block = Shape::cuboid(TILE - BEVEL / 2.0);
    let face_size = FACE * (TILE.x - 2.0 * BEVEL) / FACE.x;
    let face = decal(face_size, Region::of_face(face_index));
    mesh.add(part, FRONT, &face.moved(Vec3::Y * TILE.y / 2.0));
    add_body(mesh, part, Shape::rounded_box(TILE, BEVEL, 1));
    mesh.add_stand_in(part, &block);
}

fn add_body(mesh: &mut Mesh, part: usize, body: Shape) {
    let seam = (BACK_SHARE - 0.5) * TILE.y;
    mesh.add(part, FRONT, &body.clone().above(seam));
    let back = body.above(-seam).turned(Quat::from_rotation_x(PI));
    mesh.add(part, BACK, &back);
}

fn add_die(mesh: &mut Mesh, part: usize, steps: u32) {
    /// Which cells of a 3 × 3 grid have a pip, as bits.
    const PATTERNS: [u16; 6] = [0o020, 0o401, 0o421, 0o505, 0o525, 0o707];
    mesh.add(
        part,
        FRONT,
        &Shape::rounded_box(Vec3::splat(DIE_SIZE), 0.12 * DIE_SIZE, steps.min(2)),
    );
    mesh.add_stand_in(
        part,
        &Shape::rounded_box(Vec3::splat(DIE_SIZE), 0.18 * DIE_SIZE, 1),
    );
    for (pips, pattern) in (1..).zip(PATTERNS) {
        // On Chinese dice the one is large, and the one and the four are red.
        let paint = Paint::new(
            PIP_COLOURS[usize::from(pips == 1 || pips == 4)],
            FRONT.gloss,
        );
        let radius = DIE_SIZE * if pips == 1 { 0.2 } else { 0.1 };
        for cell in (0..9_u8).filter(|cell| pattern >> cell & 1 == 1) {
            let spot = (vec2(f32::from(cell % 3), f32::from(cell / 3)) - 1.0) * 0.25 * DIE_SIZE;
            let pip = Shape::disc(radius, steps).moved(vec3(spot.x, DIE_SIZE / 2.0 + HAIR, spot.y));
            mesh.add(part, paint, &pip.turned(layout::die_side(pips)));
        }
    }
}

fn add_table(mesh: &mut Mesh, steps: u32) {
    const RIM_RISE: f32 = 0.3;
    /// Squares on the felt: around the dice, and where the box will stand.
    const INLAY_REACHES: [f32; 2] = [2.15, 9.2];
    const INLAY_WIDTH: f32 = 0.05;
    /// Enough vertices for the light to change smoothly across the felt.
    const FELT_CELLS: u32 = 4;
    let side = 2.0 * (FELT_REACH + RIM_WIDTH);
    let rim =
        Shape::rounded_box(vec3(side, FELT_HEIGHT + RIM_RISE, RIM_WIDTH), 0.22, steps).moved(vec3(
            0.0,
            (RIM_RISE - FELT_HEIGHT) / 2.0,
            FELT_REACH + RIM_WIDTH / 2.0,
        ));
    for seat in SEATS {
        let name = decal(NAME * 0.0135, Region::of_name(seat)).moved(layout::SEAT_NAME);
        mesh.add(TABLE_PART, FELT, &name.turned(layout::facing(seat)));
        for reach in INLAY_REACHES {
            let size = vec2(2.0 * reach + INLAY_WIDTH, INLAY_WIDTH);
            let line = Shape::rectangle(size).moved(vec3(0.0, HAIR, reach));
            mesh.add(TABLE_PART, INLAY, &line.turned(layout::facing(seat)));
        }
        let rim = rim.clone().turned(layout::facing(seat));
        mesh.add(TABLE_PART, WOOD, &rim);
        mesh.add_stand_in(TABLE_PART, &rim);
    }
    let felt = Shape::grid(Vec2::splat(side - RIM_WIDTH), FELT_CELLS);
    mesh.add_floor(TABLE_PART, FELT.colour, &felt);
}

fn decal(size: Vec2, region: Region) -> Shape {
    Shape::decal(size, region.coordinates()).moved(Vec3::Y * HAIR)
}
