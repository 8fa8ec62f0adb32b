//! Where an actor has got to in its table, and how it takes a row.

use super::exit::{Event, Exit, Wait};
use super::table::Table;
use super::visit::{Fade, Transition, Visit};
use crate::{Animatable, Ticks};

/// Everything that is an actor's own.
pub(super) struct Progress<T, D> {
    pub(super) now: Ticks,
    pub(super) visit: Visit,
    fade: Option<Fade>,
    pub(super) last: Option<Transition>,
    /// When the data was last changed from outside. No row can be due before then.
    updated: Ticks,
    /// Whether the current state was entered after the last advance, with its markers all ahead.
    pub(super) is_new: bool,
    pub(super) data: D,
    /// What was showing when one cross-fade interrupted another.
    frozen: T,
}

impl<T: Animatable, D> Progress<T, D> {
    /// At time zero, having entered the first state.
    pub(super) fn new(table: &Table<T, D>, data: D) -> Self {
        let now = Ticks::ZERO;
        let mut progress = Self {
            now,
            visit: Visit::new(0, now),
            fade: None,
            last: None,
            updated: now,
            is_new: true,
            data,
            frozen: table.base.clone(),
        };
        progress.enter(table, 0, now);
        progress
    }

    /// Takes new data from outside, and leaves the state's blend as it is.
    pub(super) fn set_data(&mut self, data: D) {
        (self.data, self.updated) = (data, self.now);
    }

    /// Notes that the data has just been changed from outside, and mixes the blend as it asks.
    pub(super) fn follow_data(&mut self, table: &Table<T, D>) {
        self.updated = self.now;
        self.visit.follow(table, &self.data, self.now);
    }

    fn enter(&mut self, table: &Table<T, D>, state: usize, time: Ticks) {
        if let Some(on_entry) = &table.states[state].entry {
            on_entry(&mut self.data);
        }
        self.visit = Visit::new(state, time);
        self.visit.follow(table, &self.data, time);
        self.is_new = true;
    }

    fn open_exits(&self, table: &Table<T, D>) -> impl Iterator<Item = Exit> {
        let exits = table.exits[self.visit.state].iter().copied();
        exits.filter(|exit| table.rows[exit.row].allows(&self.data))
    }

    pub(super) fn exit_on(&self, table: &Table<T, D>, event: Event) -> Option<Exit> {
        self.open_exits(table)
            .find(|exit| exit.wait == Wait::Event(event))
    }

    /// The first exit that needs no event, and its time, if that has come by `until`.
    pub(super) fn next_due(&self, table: &Table<T, D>, until: Ticks) -> Option<(Exit, Ticks)> {
        let timed = self.open_exits(table).filter_map(|exit| match exit.wait {
            Wait::Time(delay) => Some((exit, delay)),
            Wait::Event(_) => None,
        });
        let (exit, delay) = timed.min_by_key(|(_, delay)| *delay)?;
        let due = (self.visit.since + delay).max(self.updated);
        (due <= until.reach()).then_some((exit, due))
    }

    pub(super) fn take(&mut self, table: &Table<T, D>, exit: Exit, time: Ticks) {
        let (row, left) = (&table.rows[exit.row], self.visit);

        // A row with no fade of its own lets one in progress run on, so neither kind jumps.
        if row.fade > 0.0 {
            let interrupts = self.fade_at(time).is_some();
            if interrupts {
                let mut showing = self.frozen.clone();
                self.sample_at(table, time, &mut showing);
                self.frozen = showing;
            }
            let end = time + Ticks::from_seconds(row.fade);
            self.fade = Some(Fade {
                from: (!interrupts).then_some(left),
                start: time,
                end,
            });
        }

        if let Some(on_exit) = &table.states[left.state].exit {
            let mut value = table.spare();
            left.sample(table, time, &mut value);
            on_exit(&mut self.data, &value);
        }
        if let Some((_, action)) = &row.action {
            action(&mut self.data);
        }
        self.enter(table, exit.to, time);
        self.last = Some(Transition {
            row: exit.row,
            from: left.state,
            time,
        });
    }

    pub(super) fn fade_at(&self, time: Ticks) -> Option<&Fade> {
        self.fade.as_ref().filter(|fade| time.reach() < fade.end)
    }

    pub(super) fn sample_at(&self, table: &Table<T, D>, time: Ticks, value: &mut T) {
        let Some(fade) = self.fade_at(time) else {
            return self.visit.sample(table, time, value);
        };
        match &fade.from {
            Some(visit) => visit.sample(table, time, value),
            None => value.clone_from(&self.frozen),
        }
        let mut target = table.spare();
        self.visit.sample(table, time, &mut target);
        value.interpolate(&target, fade.amount(time));
    }
}

impl<T: Clone, D: Clone> Clone for Progress<T, D> {
    fn clone(&self) -> Self {
        Self {
            data: self.data.clone(),
            frozen: self.frozen.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.now, self.visit, self.fade) = (source.now, source.visit, source.fade);
        (self.last, self.updated, self.is_new) = (source.last, source.updated, source.is_new);
        self.data.clone_from(&source.data);
        self.frozen.clone_from(&source.frozen);
    }
}
