//! The shapes of the tiles, the dice and the table.

use glam::{Vec2, Vec3, vec2, vec3};

use super::layout::{self, DIE_SIZE, FELT_REACH};
use super::rules::SEATS;
use super::tile::{TILE_COUNT, Tile};
use crate::paint::stage::{Geometry, Mesh, Paint, Stage};
use crate::paint::tile::atlas::{self, NAME, NAME_INK, Region};
use crate::paint::tile::{BEVEL, FRONT, HAIR, TILE, add_body, add_tile, decal};

/// The parts are the tiles by id, then the two dice, then the table.
pub(super) const TABLE_PART: usize = TILE_COUNT + 2;
/// From the floor up to the felt.
pub(super) const FELT_HEIGHT: f32 = 0.55;
pub(super) const RIM_WIDTH: f32 = 0.7;

const FELT: Paint = Paint::new(0x1d6652, 0.0);
const INLAY: Paint = Paint::new(NAME_INK, 0.0);
const WOOD: Paint = Paint::new(0x6b3d26, 0.5);
const PIP_COLOURS: [u32; 2] = [0x14182b, 0xc4161c];

/// Facets in a quarter turn.
const FINE_STEPS: u32 = 3;
const ROUGH_STEPS: u32 = 1;

pub(super) fn build() -> Stage {
    let (mut mesh, mut rough) = (Mesh::default(), Mesh::default());
    // A gap between neighbours stands for their bevels.
    let block = Geometry::cuboid(TILE - vec3(BEVEL, 0.0, BEVEL));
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

fn add_die(mesh: &mut Mesh, part: usize, steps: u32) {
    /// Which cells of a 3 × 3 grid have a pip, as bits.
    const PATTERNS: [u16; 6] = [0o020, 0o401, 0o421, 0o505, 0o525, 0o707];
    mesh.add(
        part,
        FRONT,
        &Geometry::rounded_box(Vec3::splat(DIE_SIZE), 0.12 * DIE_SIZE, steps.min(2)),
    );
    mesh.add_stand_in(
        part,
        &Geometry::rounded_box(Vec3::splat(DIE_SIZE), 0.18 * DIE_SIZE, 1),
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
            let pip =
                Geometry::disc(radius, steps).moved(vec3(spot.x, DIE_SIZE / 2.0 + HAIR, spot.y));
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
    let rim = Geometry::rounded_box(vec3(side, FELT_HEIGHT + RIM_RISE, RIM_WIDTH), 0.22, steps)
        .moved(vec3(
            0.0,
            (RIM_RISE - FELT_HEIGHT) / 2.0,
            FELT_REACH + RIM_WIDTH / 2.0,
        ));
    for seat in SEATS {
        let name = decal(NAME * 0.0135, Region::of_name(seat.index())).moved(layout::SEAT_NAME);
        mesh.add(TABLE_PART, FELT, &name.turned(layout::facing(seat)));
        for reach in INLAY_REACHES {
            let size = vec2(2.0 * reach + INLAY_WIDTH, INLAY_WIDTH);
            let line = Geometry::rectangle(size).moved(vec3(0.0, HAIR, reach));
            mesh.add(TABLE_PART, INLAY, &line.turned(layout::facing(seat)));
        }
        let rim = rim.clone().turned(layout::facing(seat));
        mesh.add(TABLE_PART, WOOD, &rim);
        mesh.add_stand_in(TABLE_PART, &rim);
    }
    let felt = Geometry::grid(Vec2::splat(side - RIM_WIDTH), FELT_CELLS);
    mesh.add_floor(TABLE_PART, FELT.colour, &felt);
}
