//! State machines whose transitions happen at exact instants.
//!
//! A [`Machine`] is a table of [`State`]s and [`Row`]s, checked when it is built. Each object
//! that it drives is an [`Actor`]. An actor in a [`Replay`](super::simulation::Replay) can be
//! sought in both directions.

mod actor;
mod condition;
mod error;
mod mermaid;
mod names;
mod row;
mod state;
mod table;
mod validation;

pub use actor::{Actor, Transition};
pub use error::MachineError;
pub use row::{Guard, Row, Trigger};
pub use state::State;
pub use table::{Event, MAX_ROWS_PER_STATE, MAX_STATES, Machine};
