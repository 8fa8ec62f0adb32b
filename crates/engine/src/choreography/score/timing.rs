//! When a move runs, and which time of its clip shows.

use crate::Ticks;
use crate::clips::clip::AFTERMATH_SECONDS;
use crate::time::{reach, reached};

/// The last tick that a playhead at `time` has reached.
pub fn reached_by(time: f64) -> Ticks {
    Ticks::from_seconds(reach(time))
}

/// A time at which a score is read.
#[derive(Clone, Copy, Debug)]
pub struct ReadTime {
    pub seconds: f64,
    /// Moves that start by this tick have begun.
    pub reached: Ticks,
}

impl ReadTime {
    /// A playhead's time. Before zero, and for NaN, it is zero.
    pub fn of_playhead(seconds: f64) -> Self {
        let seconds = seconds.max(0.0);
        let reached = reached_by(seconds);
        Self { seconds, reached }
    }

    /// Exactly this tick, as a script sees it.
    pub fn exactly(reached: Ticks) -> Self {
        let seconds = reached.seconds();
        Self { seconds, reached }
    }
}

/// When a move starts, and when it was cancelled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub start: Ticks,
    /// [`NEVER`] for a move that plays out. An `Option` would add a word to every move.
    stop: Ticks,
}

const NEVER: Ticks = Ticks(i64::MAX);

impl Timing {
    pub fn new(start: Ticks, stop: Option<Ticks>) -> Self {
        let stop = stop.unwrap_or(NEVER);
        Self { start, stop }
    }

    pub fn stop(self) -> Option<Ticks> {
        (self.stop != NEVER).then_some(self.stop)
    }

    /// When a move whose clip lasts `duration` seconds ends or is stopped, if ever.
    pub fn end(self, duration: f64) -> Option<Ticks> {
        self.end_after(Ticks::from_seconds(duration))
    }

    #[inline(always)]
    pub fn end_after(self, length: Ticks) -> Option<Ticks> {
        let end = Ticks((self.start + length).0.min(self.stop.0));
        (end != NEVER).then_some(end)
    }

    /// The seconds of the clip that are played.
    pub fn played(self, duration: f64) -> f64 {
        self.stop()
            .map_or(duration, |stop| (stop - self.start).seconds())
    }

    /// The clip's own time. It holds where the move was stopped, or else goes past the clip's end.
    pub fn clip_time(self, time: f64, duration: f64) -> f64 {
        self.clip_time_after(time - self.start.seconds(), duration)
    }

    /// The same, `elapsed` seconds after the start.
    #[inline]
    pub fn clip_time_after(self, elapsed: f64, duration: f64) -> f64 {
        let (elapsed, played) = (elapsed.max(0.0), self.played(duration));
        match self.stop() {
            _ if !reached(elapsed, played) => elapsed,
            Some(_) => played,
            None => duration + AFTERMATH_SECONDS,
        }
    }

    /// The clip's own time, if the move has a velocity. One that is stopped at this very instant
    /// still has, so that a spring can take over from the loser of a race.
    pub fn moving_time(self, time: f64, duration: f64) -> Option<f64> {
        let elapsed = (time - self.start.seconds()).max(0.0);
        let is_moving = !reached(elapsed, duration) && reached(self.played(duration), elapsed);
        is_moving.then_some(elapsed)
    }
}
