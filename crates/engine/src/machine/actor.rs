//! One object that a machine drives.

use std::fmt;

use super::exit::{Exit, Wait};
use super::visit::{Fade, Visit};
use super::{Event, Machine, MachineError, Transition};
use crate::error::non_negative;
use crate::simulation::{Budget, Process};
use crate::threading::{Local, Shared, Threading};
use crate::{Animatable, Crossing, Crossings, Ticks};

/// Everything about an actor that is plain data.
#[derive(Clone, Copy)]
struct Progress {
    now: Ticks,
    visit: Visit,
    fade: Option<Fade>,
    last: Option<Transition>,
    /// When the data was last changed from outside. No row can be due before then.
    updated: Ticks,
    /// Whether the current state was entered after the last advance, with its markers all ahead.
    is_new: bool,
}

/// One object's own state, clock and data in a [`Machine`], from [`Machine::spawn`].
pub struct Actor<T, D = (), S: Threading = Local> {
    machine: Machine<T, D, S>,
    progress: Progress,
    data: D,
    /// What was showing when one cross-fade interrupted another.
    frozen: T,
}

/// An actor of a [`SyncMachine`](super::SyncMachine). It is `Send + Sync` if its data is.
pub type SyncActor<T, D = ()> = Actor<T, D, Shared>;

impl<T: Animatable, D: Clone, S: Threading> Machine<T, D, S> {
    /// A new actor at time zero, which has entered the first state.
    ///
    /// # Errors
    /// If `data` leads into a cycle that takes no time.
    pub fn spawn(&self, mut data: D) -> Result<Actor<T, D, S>, MachineError> {
        if let Some(entry) = &self.0.states[0].entry {
            entry(&mut data);
        }
        let now = Ticks::ZERO;
        let mut visit = Visit::new(0, now);
        visit.follow(&self.0.states, &data, now);
        let progress = Progress {
            now,
            visit,
            fade: None,
            last: None,
            updated: now,
            is_new: true,
        };
        let mut actor = Actor {
            machine: self.clone(),
            progress,
            data,
            frozen: self.0.base.clone(),
        };
        actor.run(now)?;
        Ok(actor)
    }
}

impl<T: Animatable, D: Clone, S: Threading> Actor<T, D, S> {
    /// Moves on by `step` seconds. Each transition on the way happens at its own instant, and the
    /// time left over is spent in the next state.
    ///
    /// # Errors
    /// If the step is negative or not finite, takes more than
    /// [`MAX_STEPS`](crate::simulation::MAX_STEPS) transitions, or meets a cycle that
    /// takes no time.
    pub fn advance(&mut self, step: f64) -> Result<(), MachineError> {
        let until = self.progress.now + Ticks::from_seconds(non_negative("a step", step)?);
        if self.next_due(until).is_some() {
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
        let mut draft = self.next_due(until).map(|_| self.clone());
        let mut budget = Budget::new(now, until);
        while let Some(draft) = &mut draft
            && let Some(time) = draft.step(until)
        {
            budget.spend(time)?;
            visit.markers(&self.machine.0.states, from.take(), time, &mut found);
            visit = draft.progress.visit;
        }
        visit.markers(&self.machine.0.states, from, until, &mut found);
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
        let now = self.progress.now;
        let change = |actor: &mut Self| {
            change(&mut actor.data);
            actor.progress.updated = now;
            // A state that is about to be left fades out with the mix that it had.
            if actor.next_due(now).is_none() {
                let states = &actor.machine.0.states;
                actor.progress.visit.follow(states, &actor.data, now);
            }
        };
        self.attempt(change, now)
    }

    /// Sets `value` to what the actor shows now.
    pub fn sample(&self, value: &mut T) {
        self.sample_at(self.progress.now, value);
    }

    /// Sets `value` to what the current state's clip gives now, whatever is fading out.
    pub fn sample_state(&self, value: &mut T) {
        self.sample_visit(&self.progress.visit, self.progress.now, value);
    }

    /// The name of the current state. During a cross-fade it is the one fading in.
    #[must_use]
    pub fn state(&self) -> &str {
        &self.machine.0.states[self.progress.visit.state].name
    }

    /// The actor's own data.
    #[must_use]
    pub fn data(&self) -> &D {
        &self.data
    }

    /// The machine that drives it.
    #[must_use]
    pub fn machine(&self) -> &Machine<T, D, S> {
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
        self.exit_on(event).is_some()
    }

    /// Whether it will stand still until it is sent an event or updated.
    #[must_use]
    pub fn is_settled(&self) -> bool {
        let Progress { now, visit, .. } = self.progress;
        let duration = self.machine.0.states[visit.state].duration();
        (now - visit.since).reach().seconds() >= duration
            && self.fade_at(now).is_none()
            && self.next_due(Ticks(i64::MAX)).is_none()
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

    fn open_exits(&self) -> impl Iterator<Item = Exit> {
        let table = &self.machine.0;
        let exits = table.exits[self.progress.visit.state].iter().copied();
        exits.filter(|exit| table.rows[exit.row].allows(&self.data))
    }

    fn exit_on(&self, event: Event) -> Option<Exit> {
        self.open_exits()
            .find(|exit| exit.wait == Wait::Event(event))
    }

    /// The first exit that needs no event, and its time, if that has come by `until`.
    fn next_due(&self, until: Ticks) -> Option<(Exit, Ticks)> {
        let timed = self.open_exits().filter_map(|exit| match exit.wait {
            Wait::Time(delay) => Some((exit, delay)),
            Wait::Event(_) => None,
        });
        let (exit, delay) = timed.min_by_key(|(_, delay)| *delay)?;
        let due = (self.progress.visit.since + delay).max(self.progress.updated);
        (due <= until.reach()).then_some((exit, due))
    }

    fn take(&mut self, exit: Exit, time: Ticks) {
        let table = self.machine.0.clone();
        let (row, left) = (&table.rows[exit.row], self.progress.visit);

        // A row with no fade of its own lets one in progress run on, so neither kind jumps.
        if row.fade > 0.0 {
            let interrupts = self.fade_at(time).is_some();
            if interrupts {
                let mut showing = self.frozen.clone();
                self.sample_at(time, &mut showing);
                self.frozen = showing;
            }
            let end = time + Ticks::from_seconds(row.fade);
            self.progress.fade = Some(Fade {
                from: (!interrupts).then_some(left),
                start: time,
                end,
            });
        }

        if let Some(on_exit) = &table.states[left.state].exit {
            let mut value = table.spare();
            self.sample_visit(&left, time, &mut value);
            on_exit(&mut self.data, &value);
        }
        if let Some((_, action)) = &row.action {
            action(&mut self.data);
        }
        if let Some(on_entry) = &table.states[exit.to].entry {
            on_entry(&mut self.data);
        }
        self.progress.visit = Visit::new(exit.to, time);
        self.progress.visit.follow(&table.states, &self.data, time);
        self.progress.is_new = true;
        self.progress.last = Some(Transition {
            row: exit.row,
            from: left.state,
            time,
        });
    }

    fn fade_at(&self, time: Ticks) -> Option<&Fade> {
        self.progress
            .fade
            .as_ref()
            .filter(|fade| time.reach() < fade.end)
    }

    fn sample_visit(&self, visit: &Visit, time: Ticks, value: &mut T) {
        value.clone_from(&self.machine.0.base);
        visit.sample(&self.machine.0.states, time, value);
    }

    fn sample_at(&self, time: Ticks, value: &mut T) {
        let Some(fade) = self.fade_at(time) else {
            return self.sample_visit(&self.progress.visit, time, value);
        };
        match &fade.from {
            Some(visit) => self.sample_visit(visit, time, value),
            None => value.clone_from(&self.frozen),
        }
        let mut target = self.machine.0.spare();
        self.progress
            .visit
            .sample(&self.machine.0.states, time, &mut target);
        value.interpolate(&target, fade.amount(time));
    }
}

impl<T: Animatable, D: Clone, S: Threading> Process for Actor<T, D, S> {
    type Input = Event;

    fn step(&mut self, until: Ticks) -> Option<Ticks> {
        let Some((exit, time)) = self.next_due(until) else {
            self.progress.now = until;
            return None;
        };
        self.take(exit, time);
        Some(time)
    }

    fn apply(&mut self, event: &Event, now: Ticks) {
        if let Some(exit) = self.exit_on(*event) {
            self.take(exit, now);
        }
    }
}

impl<T: Clone, D: Clone, S: Threading> Clone for Actor<T, D, S> {
    fn clone(&self) -> Self {
        Self {
            machine: self.machine.clone(),
            progress: self.progress,
            data: self.data.clone(),
            frozen: self.frozen.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.machine.clone_from(&source.machine);
        self.progress = source.progress;
        self.data.clone_from(&source.data);
        self.frozen.clone_from(&source.frozen);
    }
}

impl<T: Animatable, D: Clone + fmt::Debug, S: Threading> fmt::Debug for Actor<T, D, S> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Actor")
            .field("state", &self.state())
            .field("time", &self.time())
            .field("data", &self.data)
            .finish_non_exhaustive()
    }
}
