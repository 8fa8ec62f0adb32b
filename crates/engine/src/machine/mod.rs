//! State machines whose transitions happen at exact instants.
//!
//! A [`Machine`] is a table of [`State`]s and [`Row`]s, checked when it is built. Each object
//! that it drives is an [`Actor`]. An actor in a [`Replay`](super::simulation::Replay) can be
//! sought in both directions.

mod actor;
mod blend;
mod condition;
mod definition;
mod error;
mod exit;
mod guard;
mod mermaid;
mod names;
mod progress;
mod row;
mod state;
mod table;
mod trigger;
mod validation;
mod visit;

pub use actor::Actor;
pub use blend::MAX_BLENDED_CLIPS;
pub use definition::Machine;
pub use error::MachineError;
pub use exit::Event;
pub use guard::Guard;
pub use row::Row;
pub use state::State;
pub use table::{MAX_ROWS_PER_STATE, MAX_STATES};
pub use trigger::Trigger;
pub use visit::Transition;
