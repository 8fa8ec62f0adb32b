//! The definition that actors share.

use std::sync::Arc;

use super::table::Table;
use super::{Event, MachineError, Row, State, validation};
use crate::Animatable;
use crate::debug::debug_fields;

/// A validated table of states and rows that animates a `T`, for actors with data `D`.
///
/// Clones share the table, and can cross threads.
pub struct Machine<T, D = ()>(pub(super) Arc<Table<T, D>>);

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

debug_fields!([T, D] Machine<T, D>, |it| states: it.0.states, rows: it.0.rows);
