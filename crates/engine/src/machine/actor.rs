//! One object that a machine drives.

use std::{fmt::Debug, mem};

use super::progress::Progress;
use super::{Event, Machine, MachineError, Transition};
use crate::debug::debug_fields;
use crate::error::non_negative;
use crate::simulation::{Budget, Process};
use crate::{Animatable, Crossing, Crossings, Ticks};

/// One object's own state, clock and data in a [`Machine`], from [`Machine::spawn`].
pub struct Actor<T, D = ()> {
    machine: Machine<T, D>,
    progress: Progress<T, D>,
}

impl<T: Animatable, D: Clone> Machine<T, D> {
    /// A new actor at time zero, which has entered the first state.
    ///
    /// # Errors
    /// If `data` leads into a cycle that takes no time.
    pub fn spawn(&self, data: D) -> Result<Actor<T, D>, MachineError> {
        let mut actor = Actor {
            machine: self.clone(),
            progress: Progress::new(&self.0, data),
        };
        actor.run(Ticks::ZERO)?;
        Ok(actor)
    }
}

impl<T: Animatable, D: Clone> Actor<T, D> {
    /// Moves on by `step` seconds. Each transition on the way happens at its own instant, and the
    /// time left over is spent in the next state.
    ///
    /// # Errors
    /// If the step is negative or not finite, takes more than
    /// [`MAX_STEPS`](crate::simulation::MAX_STEPS) transitions, or meets a cycle that
    /// takes no time.
    pub fn advance(&mut self, step: f64) -> Result<(), MachineError> {
        let until = self.progress.now + Ticks::from_seconds(non_negative("a step", step)?);
        if self.is_due(until) {
            self.attempt(|_| (), until)?;
        }
        (self.progress.now, self.progress.is_new) = (until, false);
        Ok(())
    }

    /// As [`advance`](Self::advance), and gives the markers crossed on the way, in order, with
    /// their times on the actor's clock.
    ///
    /// They are those of each state for as long as it is current: a state that is fading out
    /// reports none, and a [blend](super::State::blend) reports those of its heaviest clip.
    ///
    /// # Errors
    /// As for `advance`, and if the step crosses more than
    /// [`MAX_CROSSINGS`](crate::limits::MAX_CROSSINGS) markers.
    pub fn advance_with_markers(&mut self, step: f64) -> Result<Vec<Crossing>, MachineError> {
        let Progress {
            now,
            mut visit,
            is_new,
            ..
        } = self.progress;
        let until = now + Ticks::from_seconds(non_negative("a step", step)?);
        let mut from = Some(now).filter(|_| !is_new || visit.since < now);
        let mut found = Crossings::default();
        let mut draft = self.is_due(until).then(|| self.clone());
        let mut budget = Budget::new(now, until);
        while let Some(draft) = &mut draft
            && let Some(time) = draft.step(until)
        {
            budget.spend(time)?;
            visit.markers(&self.machine.0, from.take(), time, &mut found);
            visit = draft.progress.visit;
        }
        visit.markers(&self.machine.0, from, until, &mut found);
        let crossings = found.into_list()?;
        if let Some(draft) = draft {
            *self = draft;
        }
        (self.progress.now, self.progress.is_new) = (until, false);
        Ok(crossings)
    }

    /// Sends an event, and returns whether a row took it. One that has no row here is ignored.
    ///
    /// # Errors
    /// If the machine has no such event, or it leads into a cycle that takes no time.
    pub fn send(&mut self, event: &str) -> Result<bool, MachineError> {
        let (event, now) = (self.machine.event(event)?, self.progress.now);
        let accepted = self.accepts(event);
        self.attempt(|actor| actor.apply(&event, now), now)?;
        Ok(accepted)
    }

    /// Changes the data from outside, and takes any row that was only waiting for its guards.
    /// If none is taken, the current state's [blend](super::State::blend) follows the new data.
    ///
    /// # Errors
    /// If the change leads into a cycle that takes no time.
    pub fn update(&mut self, change: impl FnOnce(&mut D)) -> Result<(), MachineError> {
        let (now, mut data) = (self.progress.now, self.progress.data.clone());
        change(&mut data);
        // Most changes take no row. They cannot fail, so they need no copy of the actor's value.
        let before = mem::replace(&mut self.progress.data, data);
        if !self.is_due(now) {
            self.progress.follow_data(&self.machine.0);
            return Ok(());
        }
        let data = mem::replace(&mut self.progress.data, before);
        // The state that is left fades out with the mix that it had.
        self.attempt(|actor| actor.progress.set_data(data), now)
    }

    /// Sets `value` to what the actor shows now.
    pub fn sample(&self, value: &mut T) {
        self.progress
            .sample_at(&self.machine.0, self.progress.now, value);
    }

    /// Sets `value` to what the current state's clip gives now, whatever is fading out.
    pub fn sample_state(&self, value: &mut T) {
        self.progress
            .visit
            .sample(&self.machine.0, self.progress.now, value);
    }

    /// The name of the current state. During a cross-fade it is the one fading in.
    #[must_use]
    pub fn state(&self) -> &str {
        &self.machine.0.states[self.progress.visit.state].name
    }

    /// The actor's own data.
    #[must_use]
    pub fn data(&self) -> &D {
        &self.progress.data
    }

    /// The machine that drives it.
    #[must_use]
    pub fn machine(&self) -> &Machine<T, D> {
        &self.machine
    }

    /// The time since it was spawned.
    #[must_use]
    pub fn time(&self) -> Ticks {
        self.progress.now
    }

    /// The transition into the current state, unless that is still the first.
    #[must_use]
    pub fn last_transition(&self) -> Option<Transition> {
        self.progress.last
    }

    /// Whether a row would take `event` now.
    #[must_use]
    pub fn accepts(&self, event: Event) -> bool {
        self.progress.exit_on(&self.machine.0, event).is_some()
    }

    /// Whether it will stand still until it is sent an event or updated.
    #[must_use]
    pub fn is_settled(&self) -> bool {
        let Progress { now, visit, .. } = self.progress;
        let duration = self.machine.0.states[visit.state].duration();
        (now - visit.since).reach().seconds() >= duration
            && self.progress.fade_at(now).is_none()
            && !self.is_due(Ticks(i64::MAX))
    }

    /// Makes a change and runs on to `until`, on a copy that is kept only if that succeeds.
    fn attempt(
        &mut self,
        change: impl FnOnce(&mut Self),
        until: Ticks,
    ) -> Result<(), MachineError> {
        let mut draft = self.clone();
        change(&mut draft);
        draft.run(until)?;
        *self = draft;
        Ok(())
    }

    fn run(&mut self, until: Ticks) -> Result<(), MachineError> {
        let mut budget = Budget::new(self.progress.now, until);
        while let Some(time) = self.step(until) {
            budget.spend(time)?;
        }
        Ok(())
    }

    fn is_due(&self, until: Ticks) -> bool {
        self.progress.next_due(&self.machine.0, until).is_some()
    }
}

impl<T: Animatable, D: Clone> Process for Actor<T, D> {
    type Input = Event;

    fn step(&mut self, until: Ticks) -> Option<Ticks> {
        let Some((exit, time)) = self.progress.next_due(&self.machine.0, until) else {
            self.progress.now = until;
            return None;
        };
        self.progress.take(&self.machine.0, exit, time);
        Some(time)
    }

    fn apply(&mut self, event: &Event, now: Ticks) {
        if let Some(exit) = self.progress.exit_on(&self.machine.0, *event) {
            self.progress.take(&self.machine.0, exit, now);
        }
    }
}

impl<T: Clone, D: Clone> Clone for Actor<T, D> {
    fn clone(&self) -> Self {
        Self {
            machine: self.machine.clone(),
            progress: self.progress.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.machine.clone_from(&source.machine);
        self.progress.clone_from(&source.progress);
    }
}

debug_fields!(
    [T: Animatable, D: Clone + Debug] Actor<T, D>,
    |it| state: it.state(), time: it.time(), data: it.data()
);
