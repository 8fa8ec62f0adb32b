//! The rule for boundaries, the playhead and the input log.
//!
//! They are shared with the lab's player and scenes. This module is not a public interface, and
//! may change.

use std::collections::VecDeque;
use std::ops::Index;

use crate::error::require;
use crate::{INSTANT, MotionError, Ticks};

/// The latest boundary that counts as reached at `time`.
#[inline]
#[must_use]
pub fn reach(time: f64) -> f64 {
    time + INSTANT
}

/// Whether `time` is at or past `boundary`, give or take an [`INSTANT`].
#[inline]
#[must_use]
pub fn reached(time: f64, boundary: f64) -> bool {
    time >= boundary - INSTANT
}

impl Ticks {
    /// The latest boundary that counts as reached at this time.
    #[doc(hidden)]
    #[must_use]
    pub fn reach(self) -> Self {
        self + Self::from_seconds(reach(0.0))
    }
}

/// A place in a timeline, and the rate at which it plays. It stops at both ends.
///
/// A move gives a new playhead, which the caller keeps once the move has proved possible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    time: Ticks,
    rate: f64,
}

impl Playhead {
    /// At zero, with a rate of 1.
    pub const START: Self = Self {
        time: Ticks::ZERO,
        rate: 1.0,
    };

    /// The time since the start.
    #[must_use]
    pub fn time(self) -> Ticks {
        self.time
    }

    /// The time in seconds, in a timeline of `duration` seconds.
    #[must_use]
    pub fn seconds(self, duration: f64) -> f64 {
        // The last tick stands for the duration, which need not be a whole number of them.
        if self.time == Ticks::from_seconds(duration) && duration < Ticks(i64::MAX).seconds() {
            return duration;
        }
        // After months an `f64` cannot name every tick. Rounding up keeps a seek to this time from
        // landing before an input that was given at it.
        let mut seconds = self.time.seconds();
        while Ticks::from_seconds(seconds) < self.time {
            seconds = seconds.next_up();
        }
        seconds
    }

    /// Timeline seconds per second played. A negative rate plays backwards.
    #[must_use]
    pub fn rate(self) -> f64 {
        self.rate
    }

    /// Changes the rate.
    ///
    /// # Errors
    /// If `rate` is not finite.
    pub fn set_rate(&mut self, rate: f64) -> Result<(), MotionError> {
        self.rate = require("a rate", "finite", rate, true)?;
        Ok(())
    }

    /// The playhead at `time`, or at the nearer end of a timeline of `duration` seconds.
    #[must_use]
    pub fn at(self, time: Ticks, duration: f64) -> Self {
        let time = time.min(Ticks::from_seconds(duration)).max(Ticks::ZERO);
        Self { time, ..self }
    }

    /// The playhead `seconds` further on, whatever the rate.
    #[must_use]
    pub fn moved(self, seconds: f64, duration: f64) -> Self {
        self.at(self.time + Ticks::from_seconds(seconds), duration)
    }

    /// The playhead after `elapsed` seconds of playing at its rate.
    #[must_use]
    pub fn played(self, elapsed: f64, duration: f64) -> Self {
        self.moved(elapsed * self.rate, duration)
    }

    /// Whether playing backwards has reached the start.
    #[must_use]
    pub fn is_at_start(self) -> bool {
        reached(0.0, self.time.seconds())
    }

    /// Whether the end of a timeline of `duration` seconds has been reached.
    #[must_use]
    pub fn is_at_end(self, duration: f64) -> bool {
        reached(self.time.seconds(), duration)
    }
}

/// Outside events in order of time. Giving one in the past discards those after it.
#[derive(Clone, Debug, PartialEq)]
pub struct InputLog<I, Time = Ticks>(VecDeque<(Time, I)>);

impl<I, Time: Copy + PartialOrd> InputLog<I, Time> {
    /// Logs `input` after every other up to `time`, and discards the later ones.
    pub fn record(&mut self, time: Time, input: I) {
        self.truncate(self.count_through(time));
        self.0.push_back((time, input));
    }

    /// How many inputs are at or before `time`.
    #[must_use]
    pub fn count_through(&self, time: Time) -> usize {
        self.0.partition_point(|(logged, _)| *logged <= time)
    }

    /// How many inputs are before `time`.
    #[must_use]
    pub fn count_before(&self, time: Time) -> usize {
        self.0.partition_point(|(logged, _)| *logged < time)
    }

    /// The last input at or before `time`.
    #[must_use]
    pub fn latest(&self, time: Time) -> Option<&(Time, I)> {
        self.get(self.count_through(time).checked_sub(1)?)
    }

    /// The input at `index`, counted from the oldest that is kept.
    #[must_use]
    pub fn get(&self, index: usize) -> Option<&(Time, I)> {
        self.0.get(index)
    }

    /// The newest input with its time, for putting another in its place.
    pub fn last_mut(&mut self) -> Option<(Time, &mut I)> {
        self.0.back_mut().map(|(time, input)| (*time, input))
    }

    /// The inputs from the oldest to the newest.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &(Time, I)> + DoubleEndedIterator {
        self.0.iter()
    }

    /// The number of inputs.
    #[must_use]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps only the oldest `count` inputs.
    pub fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Frees the oldest `count` inputs, or all if there are fewer.
    pub fn forget_oldest(&mut self, count: usize) {
        self.0.drain(..count.min(self.0.len()));
    }
}

impl<I, Time> Default for InputLog<I, Time> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<I, Time> Index<usize> for InputLog<I, Time> {
    type Output = (Time, I);

    fn index(&self, index: usize) -> &(Time, I) {
        &self.0[index]
    }
}
