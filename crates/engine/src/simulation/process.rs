//! What can be replayed, and how much work one seek may ask of it.

use crate::Ticks;

/// The most inputs that a [`Replay`](super::Replay) keeps. One more moves the start of its history forward.
pub const MAX_INPUTS: usize = 10_000;

/// The most steps that one seek may take beyond where the run has been: over nine hours of unbroken motion at 60 Hz.
pub const MAX_STEPS: u32 = 2_000_000;

/// The most steps in a row that may take no time. More are taken for an endless cycle.
pub const MAX_STEPS_PER_INSTANT: u32 = 1_000;

/// Something that changes in steps at instants of its own, and when it is given an input.
///
/// It must be deterministic, and must not depend on how time is cut into frames: store the time
/// at which something began instead of adding up how long it has run.
pub trait Process: Clone {
    /// An outside event.
    type Input;

    /// Takes the next step if it is due by `until`, and returns the time at which it happened.
    /// Returns `None` once the process is up to date. One that only inputs change has no steps.
    fn step(&mut self, until: Ticks) -> Option<Ticks> {
        let _ = until;
        None
    }

    /// Takes in an input. Every step due by `now` has been taken.
    fn apply(&mut self, input: &Self::Input, now: Ticks);

    /// Whether `newer` wholly undoes `older` when it follows at the same instant, as with two
    /// positions of one slider. The log then keeps only `newer`.
    fn supersedes(newer: &Self::Input, older: &Self::Input) -> bool {
        let _ = (newer, older);
        false
    }
}

/// Why a time could not be reached. Whatever was asked to go there is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SeekError {
    /// Getting there would take more than [`MAX_STEPS`] steps.
    #[error(
        "cannot reach {target} s: the limit is {MAX_STEPS} steps at once, which end at {reached} s"
    )]
    TooFar {
        /// The time asked for, in seconds.
        target: f64,
        /// How far the allowed steps went, in seconds. A seek to this time succeeds.
        reached: f64,
    },
    /// The time lies before the history that is kept.
    #[error(
        "cannot go back to {target} s: history starts at {earliest} s, and its limit is {MAX_INPUTS} inputs"
    )]
    Forgotten {
        /// The time asked for, in seconds.
        target: f64,
        /// The earliest time that can be reached, in seconds.
        earliest: f64,
    },
    /// More than [`MAX_STEPS_PER_INSTANT`] steps in a row took no time.
    #[error("a cycle takes no time: over {MAX_STEPS_PER_INSTANT} steps happen at {at} s")]
    InstantCycle {
        /// When the cycle starts, in seconds.
        at: f64,
    },
}

/// Counts the steps of one seek against the limits.
pub(crate) struct Budget {
    target: Ticks,
    /// Steps up to this time have been taken before, and are not counted again.
    known: Option<Ticks>,
    steps: u32,
    /// The time of the latest step, and the latest at which a seek would stop short of it.
    latest: Ticks,
    completed: Ticks,
    steps_at_instant: u32,
}

impl Budget {
    pub(crate) fn new(start: Ticks, target: Ticks) -> Self {
        Self {
            target,
            known: None,
            steps: 0,
            latest: start,
            completed: start,
            steps_at_instant: 0,
        }
    }

    /// The same budget, for a run that has been as far as `known` before.
    pub(crate) fn beyond(self, known: Ticks) -> Self {
        let known = Some(known.reach());
        Self { known, ..self }
    }

    /// Notes an input: the steps that follow it are not part of a cycle with those before.
    pub(crate) fn interrupt_instant(&mut self) {
        self.steps_at_instant = 0;
    }

    /// Counts one step, which happened at `time`.
    pub(crate) fn spend(&mut self, time: Ticks) -> Result<(), SeekError> {
        if time != self.latest {
            if time > self.latest.reach() {
                self.completed = self.latest;
            }
            (self.latest, self.steps_at_instant) = (time, 0);
        }
        self.steps += u32::from(Some(time) > self.known);
        self.steps_at_instant += 1;
        if self.steps_at_instant > MAX_STEPS_PER_INSTANT {
            return Err(SeekError::InstantCycle { at: time.seconds() });
        }
        if self.steps > MAX_STEPS {
            return Err(SeekError::TooFar {
                target: self.target.seconds(),
                reached: self.completed.seconds(),
            });
        }
        Ok(())
    }
}
