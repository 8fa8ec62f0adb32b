//! Keeps flying tiles clear of one another. Each flight takes the lowest arc that is still free.

use glam::{Mat3A, Vec3A};

use super::flight::{self, Flight};
use super::layout::TILE;
use super::tile::{TILE_COUNT, Tile};
use crate::motion::{Clip, Transform};

/// The instants of a flight at which it is checked.
const CHECKS: usize = 48;
/// The arcs that a flight chooses from, and the height between two.
const LEVELS: usize = 32;
const LEVEL_GAP: f32 = 0.35;
/// The room kept around a tile at full speed, which covers its way between two checks.
const MARGIN: f32 = 0.2;
/// Boxes that share less than this only touch.
const TOUCH: f32 = 1e-3;
/// The top of a loose tile, which is the highest that anything rests.
const SKYLINE: f32 = 3.0 * TILE.y;

/// An upright box around a tile.
#[derive(Clone, Copy)]
struct Bounds {
    centre: Vec3A,
    reach: Vec3A,
}

impl Bounds {
    fn around(place: &Transform, margin: f32) -> Self {
        Self {
            centre: place.translation.into(),
            reach: Mat3A::from_quat(place.rotation).abs() * Vec3A::from(TILE / 2.0) + margin,
        }
    }
}

/// The tiles that are in the air at one instant.
#[derive(Clone, Default)]
struct Check {
    time: f64,
    flying: Vec<Bounds>,
}

pub(super) struct Airspace {
    /// Where each tile rests, and from when.
    resting: [(f64, Bounds); TILE_COUNT],
    /// A ring of the instants ahead. Flights of one length are checked at the same instants.
    checks: Vec<Check>,
}

impl Airspace {
    pub fn new(places: [Transform; TILE_COUNT]) -> Self {
        Self {
            resting: places.map(|place| (0.0, Bounds::around(&place, 0.0))),
            checks: vec![Check::default(); CHECKS],
        }
    }

    pub fn put(&mut self, tile: Tile, place: &Transform, time: f64) {
        self.resting[tile.id()] = (time, Bounds::around(place, 0.0));
    }

    /// Raises a flight's arc until it meets no tile, resting or booked earlier, and books it.
    /// Flights are booked in order of `start`. If no arc is free, it takes the least crowded.
    pub fn book(&mut self, tile: Tile, from: Transform, flight: &mut Flight, start: f64) {
        self.put(tile, &flight.to, start + flight.seconds);
        let gap = flight.seconds / CHECKS as f64;
        let first = (start / gap) as usize + 1;
        let mut crowding = [0.0; LEVELS];
        let mut path = Vec::with_capacity(CHECKS);
        for number in first..first + CHECKS - 1 {
            let (time, check) = (number as f64 * gap, &mut self.checks[number % CHECKS]);
            if check.time != time {
                check.time = time;
                check.flying.clear();
            }
            let progress = ((time - start) / flight.seconds) as f32;
            let (travel, rise) = (flight::travel(progress), flight::rise(progress));
            let mut place = from;
            flight.sample(time - start, &mut place);
            let own = Bounds::around(&place, 4.0 * MARGIN * travel * (1.0 - travel));
            let mut avoid = |other: &Bounds| add_crowding(&mut crowding, &own, rise, other);
            check.flying.iter().for_each(&mut avoid);
            if own.centre.y - own.reach.y < SKYLINE {
                let landed = self.resting.iter().filter(|rest| rest.0 <= time);
                landed.for_each(|rest| avoid(&rest.1));
            }
            path.push((own, rise));
        }

        let level = (0..LEVELS).min_by(|&a, &b| crowding[a].total_cmp(&crowding[b]));
        let raised = level.unwrap_or(0) as f32 * LEVEL_GAP;
        flight.arc += raised;
        for (number, (mut own, rise)) in (first..).zip(path) {
            own.centre.y += raised * rise;
            self.checks[number % CHECKS].flying.push(own);
        }
    }
}

/// Adds how deep `own` would be in `other` at each level. It has `rise` of its arc's height.
#[inline(always)]
fn add_crowding(crowding: &mut [f32; LEVELS], own: &Bounds, rise: f32, other: &Bounds) {
    let (apart, reach) = (own.centre - other.centre, own.reach + other.reach);
    let shared = reach - apart.abs();
    if shared.x > TOUCH && shared.z > TOUCH {
        let mut above = apart.y;
        for depth in crowding {
            let shared = (reach.y - above.abs()).min(shared.x).min(shared.z);
            if shared > TOUCH {
                *depth += shared;
            }
            above += LEVEL_GAP * rise;
        }
    }
}
