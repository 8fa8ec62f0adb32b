//! Time that adds up exactly.

use std::ops::{Add, AddAssign, Sub, SubAssign};

/// A time within this many seconds of a boundary has reached it.
pub const INSTANT: f64 = 1e-6;

/// The latest boundary that counts as reached at `time`.
#[inline]
#[must_use]
pub fn reach(time: f64) -> f64 {
    time + INSTANT
}

/// Whether `time` is at or past `boundary`, give or take an [`INSTANT`].
#[inline]
#[must_use]
pub(crate) fn reached(time: f64, boundary: f64) -> bool {
    time >= boundary - INSTANT
}

/// A time or a step, counted in whole 1/705,600,000ths of a second.
///
/// Thirty float additions of 1/30 fall short of 1. A tick divides every common frame rate, so
/// the same sum in ticks is exact. Sums saturate, at about 414 years either side of zero.
///
/// ```
/// use gasket_motion_engine::Ticks;
///
/// let frame = Ticks::from_seconds(1.0 / 30.0);
/// let second = (0..30).fold(Ticks::ZERO, |sum, _| sum + frame);
/// assert_eq!(second.seconds(), 1.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticks(pub i64);

impl Ticks {
    /// The start of time, or no step at all.
    pub const ZERO: Self = Self(0);
    /// The number of ticks in one second.
    pub const PER_SECOND: i64 = 705_600_000;

    /// The nearest whole tick. An infinite time saturates, and NaN is zero.
    #[must_use]
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * Self::PER_SECOND as f64).round() as i64)
    }

    /// This time in seconds.
    #[must_use]
    pub fn seconds(self) -> f64 {
        self.0 as f64 / Self::PER_SECOND as f64
    }

    /// The latest boundary that counts as reached at this time.
    #[doc(hidden)]
    #[must_use]
    pub fn reach(self) -> Self {
        self + Self::from_seconds(INSTANT)
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self(self.0.saturating_add(step.0))
    }
}

impl Sub for Ticks {
    type Output = Self;

    fn sub(self, step: Self) -> Self {
        Self(self.0.saturating_sub(step.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl SubAssign for Ticks {
    fn sub_assign(&mut self, step: Self) {
        *self = *self - step;
    }
}
