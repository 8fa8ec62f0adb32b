//! Ticks as JavaScript's numbers.

use gasket_motion_engine::Ticks;

pub fn ticks(number: f64) -> Ticks {
    Ticks(number as i64)
}

/// Infinity stands for never.
pub fn number_of(time: Option<Ticks>) -> f64 {
    time.map_or(f64::INFINITY, |time| time.0 as f64)
}
