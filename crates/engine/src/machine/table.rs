//! The definition that actors share.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;

use super::condition::first_met;
use super::names::Names;
use super::row::Cause;
use super::{MachineError, Row, State, validation};
use crate::error::{at_most, non_negative};
use crate::{Animatable, MotionError, Ticks};

/// The most states in one machine.
pub const MAX_STATES: usize = 10_000;
/// The most rows that leave one state.
pub const MAX_ROWS_PER_STATE: usize = 256;

/// One of a machine's events, from [`Machine::event`]. It means nothing to another machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event(usize);

/// What a row waits for in one of its states.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    Event(Event),
    Time(Ticks),
}

/// A way out of a state.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) row: usize,
    pub(super) wait: Wait,
    pub(super) to: usize,
}

pub(super) struct Table<T, D> {
    pub(super) base: T,
    pub(super) states: Vec<State<T, D>>,
    pub(super) rows: Vec<Row<T, D>>,
    /// The ways out of each state.
    pub(super) exits: Vec<Vec<Exit>>,
    events: Names,
    /// A value to work in, so that sampling one that lives on the heap allocates nothing.
    spare: Cell<Option<T>>,
}

/// A validated table of states and rows that animates a `T`, for actors with data `D`.
///
/// Clones share the table.
pub struct Machine<T, D = ()>(pub(super) Rc<Table<T, D>>);

impl<T, D> Clone for Machine<T, D> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Animatable, D> Machine<T, D> {
    /// Checks a table. Actors start in the first state, and `base` is every clip's input.
    ///
    /// # Errors
    /// If a state is unknown, unreachable or named twice; if rows are ambiguous, wait for what
    /// never happens or form a cycle that takes no time; or if a number or size is not valid.
    pub fn new(
        base: T,
        states: Vec<State<T, D>>,
        rows: Vec<Row<T, D>>,
    ) -> Result<Self, MachineError> {
        let names = validation::states(&base, &states)?;
        let mut table = Table {
            spare: Cell::new(Some(base.clone())),
            exits: states.iter().map(|_| Vec::new()).collect(),
            events: Names::default(),
            rows: Vec::new(),
            base,
            states,
        };
        for row in rows {
            table.add(row, &names)?;
        }
        validation::rows(&table)?;
        Ok(Self(Rc::new(table)))
    }

    /// The names of the states, in the order given.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.states.iter().map(|state| state.name.as_str())
    }

    /// The rows, in the order given.
    #[must_use]
    pub fn rows(&self) -> &[Row<T, D>] {
        &self.0.rows
    }

    /// The names of the events, in the order that the rows bring them up.
    pub fn events(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.events.iter()
    }

    /// The event called `name`.
    ///
    /// # Errors
    /// If no row has that event.
    pub fn event(&self, name: &str) -> Result<Event, MachineError> {
        let events = &self.0.events;
        let unknown = || MachineError::UnknownEvent {
            name: name.into(),
            known: events.listed(),
        };
        events.find(name).map(Event).ok_or_else(unknown)
    }
}

impl<T: Animatable, D> Table<T, D> {
    /// Sets `value` to what a state's clip gives after `elapsed` in that state.
    pub(super) fn sample(&self, state: usize, elapsed: Ticks, value: &mut T) {
        value.clone_from(&self.base);
        self.states[state]
            .clip
            .sample(elapsed.max(Ticks::ZERO).seconds(), value);
    }

    /// Lends the spare value, or a new one to a call that finds it already lent.
    pub(super) fn with_spare<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut spare = self.spare.take().unwrap_or_else(|| self.base.clone());
        let result = work(&mut spare);
        self.spare.set(Some(spare));
        result
    }

    fn add(&mut self, row: Row<T, D>, names: &Names) -> Result<(), MachineError> {
        let find = |name: &str| {
            let unknown = || MachineError::UnknownState {
                name: name.into(),
                known: names.listed(),
            };
            names.find(name).ok_or_else(unknown)
        };
        non_negative("a cross-fade", row.fade)?;
        if row.sources().len() == 0 {
            return Err(MotionError::Empty("state for each row to leave").into());
        }
        let to = find(row.target())?;
        for name in row.sources() {
            let from = find(name)?;
            let rows = self.exits[from].len() + 1;
            at_most("rows that leave one state", rows, MAX_ROWS_PER_STATE)?;
            let wait = self.wait(&row, from)?;
            self.exits[from].push(Exit {
                row: self.rows.len(),
                wait,
                to,
            });
        }
        self.rows.push(row);
        Ok(())
    }

    fn wait(&mut self, row: &Row<T, D>, state: usize) -> Result<Wait, MachineError> {
        let label = &row.trigger.label;
        let duration = self.states[state].clip.duration();
        let delay = match &row.trigger.cause {
            Cause::Event => return Ok(Wait::Event(Event(self.events.add(label)))),
            Cause::After(delay) => Some(Ticks::from_seconds(non_negative("a delay", *delay)?)),
            Cause::Finished => duration.is_finite().then(|| Ticks::from_seconds(duration)),
            Cause::When(condition) => self.with_spare(|value| {
                first_met(duration, &mut |time| {
                    self.sample(state, time, value);
                    condition(value)
                })
            }),
        };
        delay.map(Wait::Time).ok_or_else(|| MachineError::NeverMet {
            state: self.states[state].name.clone(),
            condition: label.clone(),
        })
    }
}

impl<T, D> fmt::Debug for Machine<T, D> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Machine")
            .field("states", &self.0.states)
            .field("rows", &self.0.rows)
            .finish_non_exhaustive()
    }
}
