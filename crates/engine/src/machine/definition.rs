//! The definition that actors share.

use std::fmt;
use std::sync::Arc;

use super::table::Table;
use super::{Event, MachineError, Row, State, validation};
use crate::Animatable;
use crate::threading::{Local, Shared, Threading};

/// A validated table of states and rows that animates a `T`, for actors with data `D`.
///
/// Clones share the table.
pub struct Machine<T, D = (), S: Threading = Local>(pub(super) Arc<Table<T, D, S>>);

/// A machine that is `Send + Sync`, from [`Machine::new_sync`].
pub type SyncMachine<T, D = ()> = Machine<T, D, Shared>;

impl<T, D, S: Threading> Clone for Machine<T, D, S> {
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
        Self::checked(base, states, rows)
    }
}

impl<T: Animatable, D> SyncMachine<T, D> {
    /// As [`Machine::new`], for a machine and actors that can cross threads. Its parts come from
    /// [`State::new_sync`], [`Guard::new_sync`](super::Guard::new_sync) and
    /// [`Trigger::when_sync`](super::Trigger::when_sync); every other constructor serves both kinds.
    ///
    /// # Errors
    /// As for [`Machine::new`].
    pub fn new_sync(
        base: T,
        states: Vec<State<T, D, Shared>>,
        rows: Vec<Row<T, D, Shared>>,
    ) -> Result<Self, MachineError> {
        Self::checked(base, states, rows)
    }
}

impl<T: Animatable, D, S: Threading> Machine<T, D, S> {
    fn checked(
        base: T,
        states: Vec<State<T, D, S>>,
        rows: Vec<Row<T, D, S>>,
    ) -> Result<Self, MachineError> {
        let names = validation::states(&base, &states)?;
        let mut table = Table::without_rows(base, states);
        for row in rows {
            table.add(row, &names)?;
        }
        validation::rows(&table)?;
        Ok(Self(Arc::new(table)))
    }

    /// The names of the states, in the order given.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.states.iter().map(|state| state.name.as_str())
    }

    /// The rows, in the order given.
    #[must_use]
    pub fn rows(&self) -> &[Row<T, D, S>] {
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

impl<T, D, S: Threading> fmt::Debug for Machine<T, D, S> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Machine")
            .field("states", &self.0.states)
            .field("rows", &self.0.rows)
            .finish_non_exhaustive()
    }
}
