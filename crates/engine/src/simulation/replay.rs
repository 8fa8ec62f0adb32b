//! A process made seekable by its input log.

use std::fmt::Debug;
use std::mem::swap;

use super::checkpoints::{Checkpoints, Place, Snapshot};
use super::{Budget, MAX_INPUTS, Process, SeekError};
use crate::Ticks;
use crate::debug::debug_fields;
use crate::input_log::InputLog;

/// The fewest steps and inputs between two checkpoints.
const CHECKPOINT_SPACING: u32 = 120;

/// A [`Process`] as a function of time: its inputs are logged, so that any time can be revisited.
///
/// ```
/// use gasket_motion_engine::Ticks;
/// use gasket_motion_engine::simulation::{Process, Replay};
///
/// #[derive(Clone)]
/// struct Score(u32);
///
/// impl Process for Score {
///     type Input = u32;
///     fn apply(&mut self, points: &u32, _now: Ticks) {
///         self.0 += points;
///     }
/// }
///
/// let mut game = Replay::new(Score(0));
/// game.seek(Ticks::from_seconds(2.0))?;
/// game.input(5)?;
/// game.seek(Ticks::from_seconds(1.0))?;
/// assert_eq!(game.state().0, 0);
/// game.seek(Ticks::from_seconds(3.0))?;
/// assert_eq!(game.state().0, 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Replay<P: Process> {
    /// The inputs after the first checkpoint, in order.
    log: InputLog<P::Input>,
    checkpoints: Checkpoints<P>,
    current: Box<Snapshot<P>>,
    /// Work is done here and swapped in when it succeeds, so a refusal changes nothing.
    draft: Box<Snapshot<P>>,
    work_since_checkpoint: u32,
    /// The latest time that this run has been to. Going there again is never too far.
    furthest: Ticks,
}

impl<P: Process> Replay<P> {
    /// A run from the state `start`, with no inputs. It is at time zero, and has taken the steps
    /// that are due then.
    #[must_use]
    pub fn new(start: P) -> Self {
        let mut replay = Self::resume(start, Place::default(), InputLog::default());
        // A cycle at zero changes nothing here, and the next seek meets it again and reports it.
        let _ = replay.seek(Ticks::ZERO);
        replay
    }

    fn resume(process: P, place: Place, log: InputLog<P::Input>) -> Self {
        let origin = Snapshot { place, process };
        Self {
            log,
            current: Box::new(origin.clone()),
            draft: Box::new(origin.clone()),
            checkpoints: Checkpoints::new(origin),
            work_since_checkpoint: 0,
            furthest: place.time,
        }
    }

    /// The process at the current time.
    #[must_use]
    pub fn state(&self) -> &P {
        &self.current.process
    }

    /// The current time.
    #[must_use]
    pub fn time(&self) -> Ticks {
        self.current.place.time
    }

    /// The earliest time that can be reached: zero, until inputs are forgotten.
    #[must_use]
    pub fn earliest(&self) -> Ticks {
        self.checkpoints.origin().time
    }

    /// Whether any input has been forgotten, so that [`inputs`](Self::inputs) is not the whole run.
    #[must_use]
    pub fn is_trimmed(&self) -> bool {
        self.checkpoints.origin().inputs > 0
    }

    /// The logged inputs in order, those after the current time included.
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = (Ticks, &P::Input)> {
        self.log.iter().map(|(time, input)| (*time, input))
    }

    /// Goes to `time`, in either direction. Inputs logged at that very time have happened.
    /// A negative time is taken as zero.
    ///
    /// # Errors
    /// If the time is too far off or has been forgotten, or the process is caught in a cycle.
    pub fn seek(&mut self, time: Ticks) -> Result<(), SeekError> {
        let time = time.max(Ticks::ZERO);
        if time < self.earliest() {
            return Err(SeekError::Forgotten {
                target: time.seconds(),
                earliest: self.earliest().seconds(),
            });
        }
        let due = self.log.count_through(time);
        let inputs = self.checkpoints.origin().inputs + due as u64;
        self.draft_at(Place { time, inputs })?;
        swap(&mut self.current, &mut self.draft);
        self.furthest = self.furthest.max(time);
        Ok(())
    }

    /// Applies an input now and logs it. Inputs logged later than now are discarded.
    ///
    /// # Errors
    /// If the input sets off a cycle that takes no time. It is then neither applied nor logged.
    pub fn input(&mut self, input: P::Input) -> Result<(), SeekError> {
        let now = self.time();
        self.draft.copy(&self.current);
        self.draft.process.apply(&input, now);
        let mut budget = Budget::new(now, now);
        while let Some(time) = self.draft.process.step(now) {
            budget.spend(time)?;
        }
        swap(&mut self.current, &mut self.draft);

        self.furthest = now;
        self.checkpoints.discard_from(now);
        self.log.truncate(self.log_index(self.current.place));
        match self.log.last_mut() {
            Some((time, older)) if time == now && P::supersedes(&input, older) => *older = input,
            _ => {
                self.log.record(now, input);
                self.current.place.inputs += 1;
                self.work_since_checkpoint = self.work_since_checkpoint.saturating_add(1);
            }
        }
        self.forget_excess()
    }

    /// The same inputs and time, with `start` as the state where history starts. Use it to change
    /// a setting for the whole run.
    ///
    /// # Errors
    /// If the new run cannot reach the current time.
    pub fn with_start(&self, start: P) -> Result<Self, SeekError>
    where
        P::Input: Clone,
    {
        let mut replay = Self::resume(start, self.checkpoints.origin(), self.log.clone());
        replay.seek(self.time())?;
        Ok(replay)
    }

    /// The index in the log of the first input after `place`.
    fn log_index(&self, place: Place) -> usize {
        (place.inputs - self.checkpoints.origin().inputs) as usize
    }

    /// Moves the start of history past the oldest input, if the log has one too many.
    fn forget_excess(&mut self) -> Result<(), SeekError> {
        if let Some(&(time, _)) = self.log.get(0).filter(|_| self.log.len() > MAX_INPUTS) {
            let inputs = self.checkpoints.origin().inputs + 1;
            self.draft_at(Place { time, inputs })?;
            self.checkpoints.start_at(&self.draft);
            self.log.forget_oldest(1);
        }
        Ok(())
    }

    /// Brings the draft to `goal` from the nearest state that is known.
    fn draft_at(&mut self, goal: Place) -> Result<(), SeekError> {
        let checkpoint = self.checkpoints.latest(goal);
        let mut saved_at = checkpoint.place.time;
        if (checkpoint.place..=goal).contains(&self.current.place) {
            self.draft.copy(&self.current);
        } else {
            self.draft.copy(checkpoint);
            self.work_since_checkpoint = 0;
        }

        let mut budget = Budget::new(self.draft.place.time, goal.time).beyond(self.furthest);
        loop {
            let place = self.draft.place;
            let index = self.log_index(place);
            let next = self.log.get(index).filter(|_| place.inputs < goal.inputs);
            let until = next.map_or(goal.time, |(time, _)| *time);
            if let Some(time) = self.draft.process.step(until) {
                self.draft.place.time = time.max(place.time).min(until);
                budget.spend(time)?;
            } else {
                self.draft.place.time = until;
                let Some((_, input)) = next else {
                    return Ok(());
                };
                self.draft.process.apply(input, until);
                self.draft.place.inputs += 1;
                budget.interrupt_instant();
            }

            // Saving at each halfway point makes a long seek leave few checkpoints, yet enough
            // near its end for playing backwards from there to be cheap.
            let time = self.draft.place.time;
            self.work_since_checkpoint = self.work_since_checkpoint.saturating_add(1);
            if self.work_since_checkpoint >= CHECKPOINT_SPACING
                && time - saved_at >= goal.time - time
            {
                self.checkpoints.save(&self.draft);
                self.work_since_checkpoint = 0;
                saved_at = time;
            }
        }
    }
}

debug_fields!([P: Process + Debug] Replay<P>, |it| time: it.time(), state: it.state());
