//! The one playhead, which clips, scores, the JavaScript show and the lab's player all move.

use crate::error::require;
use crate::time::{reach, reached};
use crate::{MotionError, Ticks};

/// A position in something that plays, and the rate at which it plays. It stops at both ends.
///
/// A playhead that stands on a marker is past it. So going forwards a marker is crossed on
/// arriving, and going backwards on leaving. The start lies before the markers at zero.
///
/// A move gives a new playhead, which the caller keeps once the move has proved possible. A
/// [`Playback`](crate::Playback) moves one through a clip, and a
/// [`Course`](crate::choreography::Course) through a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    time: Ticks,
    rate: f64,
    pub(crate) passed: Passed,
}

/// Which markers are behind a playhead. Its time cannot say, since markers can share an instant
/// with each other and with either end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Passed {
    Nothing,
    /// Those that its time has reached.
    Reached,
    /// Those of a score up to and including the pause with this index.
    Pause(usize),
    Everything,
}

impl Default for Playhead {
    fn default() -> Self {
        Self::START
    }
}

impl Playhead {
    /// At zero, with a rate of 1.
    pub const START: Self = Self {
        time: Ticks::ZERO,
        rate: 1.0,
        passed: Passed::Nothing,
    };

    /// The time since the start.
    #[must_use]
    pub fn time(self) -> Ticks {
        self.time
    }

    /// The time in seconds, in something that lasts `duration` seconds.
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

    /// Its own seconds for each second played. A negative rate plays backwards.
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

    /// The playhead after a jump to `time`, or to the nearer end of `duration` seconds.
    #[must_use]
    pub fn at(self, time: Ticks, duration: f64) -> Self {
        let next = self.within(time, duration);
        match time {
            _ if time <= Ticks::ZERO => next.having_passed(Passed::Nothing),
            _ if next.has_reached(duration) => next.having_passed(Passed::Everything),
            _ => next,
        }
    }

    /// Whether it has run or jumped to the end of `duration` seconds.
    #[must_use]
    pub fn is_at_end(self, duration: f64) -> bool {
        self.passed == Passed::Everything && self.has_reached(duration)
    }

    /// The playhead `seconds` further on, whatever the rate.
    pub(crate) fn moved(self, seconds: f64, duration: f64) -> Self {
        let next = self.within(self.time + Ticks::from_seconds(seconds), duration);
        next.having_passed(match seconds {
            0.0 => self.passed,
            ..0.0 if reached(0.0, next.time.seconds()) => Passed::Nothing,
            0.0.. if next.has_reached(duration) => Passed::Everything,
            _ => Passed::Reached,
        })
    }

    /// The time up to which markers are behind it, which is infinite at either end.
    pub(crate) fn passed_until(self, duration: f64) -> f64 {
        match self.passed {
            Passed::Nothing => f64::NEG_INFINITY,
            // A clip can grow after the playhead has come to its end.
            _ if self.is_at_end(duration) => f64::INFINITY,
            _ => reach(self.time.seconds()),
        }
    }

    /// The playhead at `time` or at the nearer end, past all that this time has reached.
    pub(crate) fn within(self, time: Ticks, duration: f64) -> Self {
        let time = time.min(Ticks::from_seconds(duration)).max(Ticks::ZERO);
        Self { time, ..self }.having_passed(Passed::Reached)
    }

    pub(crate) fn having_passed(self, passed: Passed) -> Self {
        Self { passed, ..self }
    }

    fn has_reached(self, duration: f64) -> bool {
        reached(self.time.seconds(), duration)
    }
}
