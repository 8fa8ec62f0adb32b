//! Where things rest on the table.
//!
//! The unit is a tile's width. The felt is the plane y = 0, and East sits on the +z side. An
//! unturned tile lies face up and reads from East's seat.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::rules::{HAND_SIZE, SEATS, STACKS_PER_SIDE, Seat};
use crate::motion::Transform;
pub(super) use crate::paint::tile::TILE;

pub(super) const DIE_SIZE: f32 = 0.9;
/// From the centre to the edge of the felt.
pub(super) const FELT_REACH: f32 = 12.5;
/// The middle of the name that is printed on the felt for East. The innermost ring hides it at first.
pub(super) const SEAT_NAME: Vec3 = vec3(0.0, 0.0, 3.1);

/// From one tile to the next in a row: a hair more than its width, so that seams show.
const PITCH: f32 = TILE.x + 0.02;
/// From the centre to the middle of a wall in the closed box.
const BOX_REACH: f32 = STACKS_PER_SIDE as f32 * PITCH / 2.0;
/// From the centre to a wall as it is built, and later to a hand.
const SEAT_REACH: f32 = 11.3;
/// Sliding each wall along by half its depth makes the four interlock.
const WALL_SHIFT: f32 = TILE.z / 2.0 + 0.01;

/// Inside the box, as a seat sees them: the first bonus tile, and the first tile of each kong.
const BONUS_SHELF: Vec2 = vec2(-5.7, 7.2);
const KONG_SHELVES: [Vec2; 4] = [
    vec2(2.7, 7.2),
    vec2(0.7, 5.6),
    vec2(-3.7, 5.6),
    vec2(-1.5, 4.2),
];

/// Whether the walls stand apart or have been pushed together.
#[derive(Clone, Copy)]
pub(super) enum Walls {
    Apart,
    Closed,
}

/// A tile's place before the game, and the place in the wall that it flies to.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub place: Transform,
    /// 0 for the outermost ring.
    pub ring: usize,
    pub stack: usize,
    pub level: usize,
}

/// The shuffled set lies face up in four rings. This is where the tile that leaves as number
/// `order` starts: the seats take turns, and each clears its rows from both ends inwards.
///
/// Every row fans out towards its own wall, so no two paths cross, whatever the deal.
pub(super) fn start(order: usize) -> Start {
    /// For each pair of one seat's tiles, mirrored in the middle of their row: the ring, how many
    /// tiles from that middle they lie, how many stacks from the wall's middle they land, and the level.
    #[rustfmt::skip]
    const PAIRS: [[u8; 4]; STACKS_PER_SIDE] = [
        [0, 5, 5, 0], [0, 4, 4, 0], [0, 3, 3, 0], [0, 2, 2, 0], [0, 1, 1, 0], [0, 0, 0, 0],
        [1, 4, 8, 0], [1, 3, 7, 0], [1, 2, 6, 0], [1, 1, 1, 1], [1, 0, 0, 1],
        [2, 3, 5, 1], [2, 2, 4, 1], [2, 1, 3, 1], [2, 0, 2, 1],
        [3, 2, 8, 1], [3, 1, 7, 1], [3, 0, 6, 1],
    ];
    const OUTER_REACH: f32 = 7.5;
    const RING_PITCH: f32 = TILE.z + 0.1;
    let (seat, is_right) = (SEATS[order % 4], (order / 4).is_multiple_of(2));
    let [ring, lying_at, landing_at, level] = PAIRS[order / 8].map(usize::from);
    let (side, from_right) = if is_right {
        (1.0, STACKS_PER_SIDE / 2 - 1 - landing_at)
    } else {
        (-1.0, STACKS_PER_SIDE / 2 + landing_at)
    };
    let spot = vec2(
        WALL_SHIFT + side * (lying_at as f32 + 0.5) * PITCH,
        OUTER_REACH - ring as f32 * RING_PITCH,
    );
    Start {
        place: lying(seat, spot, 0, Quat::IDENTITY),
        ring,
        stack: seat.first_stack() + from_right,
        level,
    }
}

/// Face down in the wall. Level 0 is on the felt, 1 above it, and 2 is for loose tiles.
pub(super) fn in_wall(stack: usize, level: usize, walls: Walls) -> Transform {
    let seat = SEATS[(4 - stack / STACKS_PER_SIDE) % 4];
    let from_right = (stack % STACKS_PER_SIDE) as f32 + 0.5;
    let reach = match walls {
        Walls::Apart => SEAT_REACH,
        Walls::Closed => BOX_REACH,
    };
    let spot = vec2(BOX_REACH + WALL_SHIFT - from_right * PITCH, reach);
    lying(seat, spot, level, Quat::from_rotation_x(PI))
}

/// Face up, so that the visitor can follow all four hands.
pub(super) fn in_hand(seat: Seat, slot: usize) -> Transform {
    let first = vec2(-((HAND_SIZE - 1) as f32) * PITCH / 2.0, SEAT_REACH);
    in_row(seat, first, slot)
}

pub(super) fn among_bonus(seat: Seat, slot: usize) -> Transform {
    in_row(seat, BONUS_SHELF, slot)
}

pub(super) fn in_kong(seat: Seat, kong: usize, slot: usize) -> Transform {
    in_row(seat, KONG_SHELVES[kong], slot)
}

/// Before the first throw: inside the innermost ring.
pub(super) fn die_at_hand(die: usize) -> Transform {
    let (spot, twist) = [(vec2(-0.7, -0.2), 0.35), (vec2(0.7, 0.3), -0.25)][die];
    die_showing(Seat::East, spot, twist, [1, 5][die])
}

/// After a throw: past the centre, as the thrower sees it.
pub(super) fn die_thrown(seat: Seat, die: usize, pips: usize) -> Transform {
    let spot = [vec2(-0.9, -0.2), vec2(0.9, -0.9)][die];
    die_showing(seat, spot, (pips + 3 * die) as f32, pips)
}

/// The turn that takes a die's top to the side with this many pips. Opposite sides add up to seven.
pub(super) fn die_side(pips: usize) -> Quat {
    let (axis, quarters) = [
        (Vec3::X, 0.0),
        (Vec3::X, 1.0),
        (Vec3::Z, 1.0),
        (Vec3::Z, -1.0),
        (Vec3::X, -1.0),
        (Vec3::X, 2.0),
    ][pips - 1];
    Quat::from_axis_angle(axis, quarters * FRAC_PI_2)
}

/// Where a seat holds a die to throw it.
pub(super) fn die_held(seat: Seat, die: usize) -> Vec3 {
    facing(seat) * vec3(1.7 * die as f32 - 0.85, 3.5, 7.0)
}

fn die_showing(seat: Seat, spot: Vec2, twist: f32, pips: usize) -> Transform {
    let turn = Quat::from_rotation_y(twist) * die_side(pips).inverse();
    placed(seat, vec3(spot.x, DIE_SIZE / 2.0, spot.y), turn)
}

fn in_row(seat: Seat, first: Vec2, slot: usize) -> Transform {
    lying(
        seat,
        first + Vec2::X * slot as f32 * PITCH,
        0,
        Quat::IDENTITY,
    )
}

/// `spot` is to the seat's right, and towards the seat.
fn lying(seat: Seat, spot: Vec2, level: usize, turn: Quat) -> Transform {
    placed(
        seat,
        vec3(spot.x, (level as f32 + 0.5) * TILE.y, spot.y),
        turn,
    )
}

fn placed(seat: Seat, position: Vec3, turn: Quat) -> Transform {
    Transform {
        translation: facing(seat) * position,
        rotation: facing(seat) * turn,
        scale: 1.0,
    }
}

/// Turns East's side of the table into this seat's.
pub(super) fn facing(seat: Seat) -> Quat {
    Quat::from_rotation_y(seat.index() as f32 * FRAC_PI_2)
}
