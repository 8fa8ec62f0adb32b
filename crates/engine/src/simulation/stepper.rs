//! A fixed step, whatever the frame rate.

use std::fmt::Debug;

use super::{Process, Replay, SeekError};
use crate::debug::debug_fields;
use crate::error::require;
use crate::{MotionError, Ticks};

/// The shortest and the longest step, and limit on a frame, in seconds.
const SPANS: (f64, f64) = (1e-5, 3600.0);
const DEFAULT_FRAME_LIMIT: f64 = 0.25;
/// A clock that reads this far behind itself, a quarter of a second, may have been restarted.
const SETBACK: Ticks = Ticks(Ticks::PER_SECOND / 4);

/// A state that moves on in equal steps.
pub trait Simulation: Clone {
    /// An outside event.
    type Input;

    /// Moves on by one step.
    fn step(&mut self, step: Step);

    /// Takes in an input. It acts on the state of the last completed step.
    fn apply(&mut self, input: &Self::Input);

    /// Whether steps would change nothing until the next input. They are then skipped, which
    /// makes a seek of any distance quick.
    fn is_at_rest(&self) -> bool {
        false
    }

    /// As [`Process::supersedes`].
    fn supersedes(newer: &Self::Input, older: &Self::Input) -> bool {
        let _ = (newer, older);
        false
    }
}

/// One step of a [`Simulation`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// Its length in seconds, the same for every step.
    pub dt: f64,
    /// The time at which it ends.
    pub end: Ticks,
}

fn span(what: &'static str, seconds: f64) -> Result<Ticks, MotionError> {
    let is_valid = (SPANS.0..=SPANS.1).contains(&seconds);
    require(what, "from 0.00001 to 3600 s", seconds, is_valid).map(Ticks::from_seconds)
}

/// A simulation with its accumulator: the time since `completed` is waiting to become a step.
struct Stepped<S> {
    state: S,
    length: Ticks,
    completed: Ticks,
}

impl<S: Clone> Clone for Stepped<S> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            ..*self
        }
    }

    /// Every frame copies the state, so one on the heap gets to reuse its memory.
    fn clone_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        (self.length, self.completed) = (source.length, source.completed);
    }
}

impl<S> Stepped<S> {
    fn next_step(&self) -> Step {
        Step {
            dt: self.length.seconds(),
            end: self.completed + self.length,
        }
    }
}

impl<S: Simulation> Process for Stepped<S> {
    type Input = S::Input;

    fn step(&mut self, until: Ticks) -> Option<Ticks> {
        let accumulated = until.reach() - self.completed;
        if accumulated < self.length {
            return None;
        }
        if self.state.is_at_rest() {
            self.completed = until.reach() - Ticks(accumulated.0 % self.length.0);
            return None;
        }
        let step = self.next_step();
        self.state.step(step);
        self.completed = step.end;
        Some(step.end)
    }

    fn apply(&mut self, input: &S::Input, _now: Ticks) {
        self.state.apply(input);
    }

    fn supersedes(newer: &S::Input, older: &S::Input) -> bool {
        S::supersedes(newer, older)
    }
}

/// Runs a [`Simulation`] at a fixed step, so that its state at a time is the same to the last
/// bit at any frame rate. It logs inputs and keeps checkpoints as a [`Replay`] does.
pub struct Stepper<S: Simulation> {
    replay: Replay<Stepped<S>>,
    /// The state one step on, for the display to move toward.
    upcoming: Box<S>,
    frame_limit: Ticks,
    latest_timestamp: Option<Ticks>,
    /// The reading before, if it was far behind the latest.
    setback: Option<Ticks>,
}

impl<S: Simulation> Stepper<S> {
    /// A run at time zero in the state `start`, with steps of `step` seconds.
    ///
    /// # Errors
    /// If the step is not from 10 µs to one hour.
    pub fn new(start: S, step: f64) -> Result<Self, MotionError> {
        let mut stepper = Self {
            upcoming: Box::new(start.clone()),
            replay: Replay::new(Stepped {
                state: start,
                length: span("a step", step)?,
                completed: Ticks::ZERO,
            }),
            frame_limit: Ticks::from_seconds(DEFAULT_FRAME_LIMIT),
            latest_timestamp: None,
            setback: None,
        };
        stepper.look_ahead();
        Ok(stepper)
    }

    /// Sets the most seconds by which one [`frame`](Self::frame) moves on. The default is 0.25.
    ///
    /// # Errors
    /// If the limit is not from 10 µs to one hour.
    pub fn with_frame_limit(mut self, seconds: f64) -> Result<Self, MotionError> {
        self.frame_limit = span("the limit on a frame", seconds)?;
        Ok(self)
    }

    /// Moves on by the time since the last frame, given a clock's reading in seconds. The first
    /// reading only starts the count; a repeated, backward or non-finite one does nothing.
    /// A clock that goes far back and then ticks on from there has been restarted, and is followed.
    ///
    /// # Errors
    /// If the frame limit lets one frame take more than [`MAX_STEPS`](super::MAX_STEPS) steps.
    pub fn frame(&mut self, timestamp: f64) -> Result<(), SeekError> {
        if !timestamp.is_finite() {
            return Ok(());
        }
        let timestamp = Ticks::from_seconds(timestamp);
        let mut latest = *self.latest_timestamp.get_or_insert(timestamp);
        let setback = self.setback.take();
        if latest - timestamp > SETBACK {
            match setback {
                Some(restart) if restart < timestamp => latest = restart,
                _ => self.setback = Some(timestamp),
            }
        }
        if timestamp > latest {
            self.seek(self.time() + (timestamp - latest).min(self.frame_limit))?;
            self.latest_timestamp = Some(timestamp);
        }
        Ok(())
    }

    /// Goes to `time`, in either direction. A negative time is taken as zero.
    ///
    /// # Errors
    /// If the time is too far off or has been forgotten.
    pub fn seek(&mut self, time: Ticks) -> Result<(), SeekError> {
        self.replay.seek(time)?;
        self.look_ahead();
        Ok(())
    }

    /// Applies an input now and logs it. Inputs logged later than now are discarded.
    pub fn input(&mut self, input: S::Input) {
        // Only a step that takes no time can make an input fail, and a fixed step always takes some.
        let _ = self.replay.input(input);
        self.look_ahead();
    }

    /// The state after the last completed step.
    #[must_use]
    pub fn state(&self) -> &S {
        &self.replay.state().state
    }

    /// The state that the step in progress will end in, unless an input comes first.
    #[must_use]
    pub fn upcoming(&self) -> &S {
        &self.upcoming
    }

    /// How much of the step in progress has passed, from 0 to 1. Draw this far from
    /// [`state`](Self::state) toward [`upcoming`](Self::upcoming).
    #[must_use]
    pub fn fraction(&self) -> f64 {
        let stepped = self.replay.state();
        (self.time() - stepped.completed).0.max(0) as f64 / stepped.length.0 as f64
    }

    /// The current time.
    #[must_use]
    pub fn time(&self) -> Ticks {
        self.replay.time()
    }

    /// As [`Replay::earliest`].
    #[must_use]
    pub fn earliest(&self) -> Ticks {
        self.replay.earliest()
    }

    /// As [`Replay::is_trimmed`].
    #[must_use]
    pub fn is_trimmed(&self) -> bool {
        self.replay.is_trimmed()
    }

    /// As [`Replay::inputs`].
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = (Ticks, &S::Input)> {
        self.replay.inputs()
    }

    fn look_ahead(&mut self) {
        let stepped = self.replay.state();
        S::clone_from(&mut self.upcoming, &stepped.state);
        if !stepped.state.is_at_rest() {
            self.upcoming.step(stepped.next_step());
        }
    }
}

impl<S: Simulation<Input: Clone>> Clone for Stepper<S> {
    fn clone(&self) -> Self {
        Self {
            replay: self.replay.clone(),
            upcoming: self.upcoming.clone(),
            ..*self
        }
    }
}

debug_fields!([S: Simulation + Debug] Stepper<S>, |it| time: it.time(), state: it.state());
