//! When the tiles fly. A *leg* is the flight from one formation to the next, and the rest after it.

use super::formation::NAMES;
use crate::motion::Ticks;

/// The seconds that each tile is in the air.
pub const FLIGHT: f64 = 2.0;
/// The seconds between the first tile's start and the last one's.
pub const STAGGER: f64 = 1.75;
const LEG: i64 = 5 * Ticks::PER_SECOND;
pub const PERIOD: Ticks = Ticks(LEG * NAMES.len() as i64);

/// A place in the round of formations.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    /// The formation that the tiles set off from.
    pub leg: usize,
    /// Seconds into the leg. It stands still once every tile has landed.
    pub time: f64,
}

impl Moment {
    pub fn at(time: Ticks) -> Self {
        Self {
            leg: (time.0 % PERIOD.0 / LEG) as usize,
            time: Ticks(time.0 % LEG).seconds().min(STAGGER + FLIGHT),
        }
    }
}
