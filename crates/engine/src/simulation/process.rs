//! What can be replayed, and how much work one seek may ask of it.

use crate::{INSTANT, Ticks};

/// The most steps that one seek may take: over nine hours of unbroken motion at 60 Hz.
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
        /// How far the allowed steps went, in seconds.
        reached: f64,
    },
    /// The time lies before the history that is kept.
    #[error(
        "cannot go back to {target} s: history starts at {earliest} s, and its limit is {} inputs",
        super::MAX_INPUTS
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

/// The latest boundary that counts as reached at `time`.
pub(crate) fn reached(time: Ticks) -> Ticks {
    time + Ticks::from_seconds(INSTANT)
}

/// Counts the steps of one seek against the limits.
pub(crate) struct Budget {
    target: Ticks,
    steps: u32,
    instant: Option<Ticks>,
    steps_at_instant: u32,
}

impl Budget {
    pub(crate) fn new(target: Ticks) -> Self {
        Self {
            target,
            steps: 0,
            instant: None,
            steps_at_instant: 0,
        }
    }

    /// Notes an input: the steps that follow it are not part of a cycle with those before.
    pub(crate) fn interrupt_instant(&mut self) {
        self.instant = None;
    }

    /// Counts one step, which happened at `time`.
    pub(crate) fn spend(&mut self, time: Ticks) -> Result<(), SeekError> {
        if self.instant.replace(time) != Some(time) {
            self.steps_at_instant = 0;
        }
        self.steps += 1;
        self.steps_at_instant += 1;
        if self.steps_at_instant > MAX_STEPS_PER_INSTANT {
            return Err(SeekError::InstantCycle { at: time.seconds() });
        }
        if self.steps > MAX_STEPS {
            return Err(SeekError::TooFar {
                target: self.target.seconds(),
                reached: time.seconds(),
            });
        }
        Ok(())
    }
}
