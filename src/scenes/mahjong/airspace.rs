//! Keeps carried tiles clear of one another. Each takes the most direct route that is still free.

use glam::{Mat3A, Vec3, Vec3A};

use super::flight::{Detour, Flight, Shares};
use super::layout::TILE;
use crate::motion::Transform;

/// The instants of a flight at which it is checked.
const CHECKS: usize = 48;
/// The ways round that a tile tries, in order: how much higher it flies, how far to one side, and
/// how many steps it takes out of its row.
const CLIMBS: [f32; 6] = [0.0, 1.0, -1.0, 2.0, -2.5, 3.5];
const SWERVES: [f32; 7] = [0.0, 1.2, -1.2, 2.4, -2.4, 4.0, -4.0];
const STEPS_OUT: [f32; 5] = [1.0, -1.0, 0.0, 2.0, -2.0];
/// The lowest arc that lifts a tile over a loose tile before it moves off.
const LOWEST_ARC: f32 = 3.0;
/// The room kept around a tile at full speed, which covers its way between two checks.
const MARGIN: f32 = 0.15;
/// Boxes that share less than this only touch.
const TOUCH: f32 = 1e-3;

/// An upright box around a tile.
#[derive(Clone, Copy)]
struct Bounds {
    centre: Vec3A,
    reach: Vec3A,
}

impl Bounds {
    fn depth_in(&self, other: &Self) -> f32 {
        let shared = self.reach + other.reach - (self.centre - other.centre).abs();
        (shared.min_element() - TOUCH).max(0.0)
    }
}

/// The tiles that are in the air at one instant.
#[derive(Clone, Default)]
struct Check {
    time: f64,
    flying: Vec<Bounds>,
}

/// Where a tile is at one check, before any detour.
struct Waypoint {
    check: usize,
    centre: Vec3,
    reach: Vec3A,
    shares: Shares,
}

impl Waypoint {
    fn bounds(&self, detour: &Detour) -> Bounds {
        Bounds {
            centre: (self.centre + detour.offset(self.shares)).into(),
            reach: self.reach,
        }
    }
}

/// A ring of the instants ahead. Flights of one length are checked at the same instants.
pub(super) struct Airspace(Vec<Check>);

impl Airspace {
    pub fn new() -> Self {
        Self(vec![Check::default(); CHECKS])
    }

    /// Bends a flight until it meets none that was booked earlier, and books it. If no route is
    /// free, it takes the least crowded. Flights are booked in order of `start`.
    pub fn book(&mut self, from: Transform, flight: &mut Flight, start: f64) {
        let path = self.path(from, flight, start);
        let way = flight.to.translation - from.translation;
        let aside = way.cross(Vec3::Y).normalize_or_zero();
        let (mut best, mut least) = (flight.detour, f32::INFINITY);
        'search: for climb in CLIMBS {
            for swerve in SWERVES {
                for side in STEPS_OUT {
                    let mut detour = flight.detour;
                    detour.bend += Vec3::Y * climb + aside * swerve;
                    detour.bend.y = detour.bend.y.max(LOWEST_ARC);
                    detour.step_out *= side;
                    let crowding = self.crowding(&path, &detour, least);
                    if crowding < least {
                        (best, least) = (detour, crowding);
                    }
                    if least == 0.0 {
                        break 'search;
                    }
                }
            }
        }
        flight.detour = best;
        for point in path {
            self.0[point.check].flying.push(point.bounds(&best));
        }
    }

    fn path(&mut self, from: Transform, flight: &Flight, start: f64) -> Vec<Waypoint> {
        let gap = flight.seconds / CHECKS as f64;
        let first = (start / gap) as usize + 1;
        let waypoint = |number: usize| {
            let (time, check) = (number as f64 * gap, number % CHECKS);
            if self.0[check].time != time {
                self.0[check].time = time;
                self.0[check].flying.clear();
            }
            let progress = ((time - start) / flight.seconds) as f32;
            let (place, shares) = (flight.direct(from, progress), Shares::at(progress));
            let turned = Mat3A::from_quat(place.rotation).abs() * Vec3A::from(TILE / 2.0);
            Waypoint {
                check,
                centre: place.translation,
                reach: turned + MARGIN * shares.bend.x,
                shares,
            }
        };
        (first..first + CHECKS - 1).map(waypoint).collect()
    }

    /// How deep a route goes into others, summed over the checks until it reaches `enough`.
    fn crowding(&self, path: &[Waypoint], detour: &Detour, enough: f32) -> f32 {
        let mut sum = 0.0;
        for point in path {
            let own = point.bounds(detour);
            for other in &self.0[point.check].flying {
                sum += own.depth_in(other);
            }
            if sum >= enough {
                break;
            }
        }
        sum
    }
}
