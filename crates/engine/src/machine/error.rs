//! Why a machine could not be built or moved on.

use crate::MotionError;
use crate::simulation::SeekError;

/// Why a table was refused, or a call on an [`Actor`](super::Actor), which is then as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MachineError {
    /// Two states have this name.
    #[error("two states are named {0}")]
    DuplicateState(String),
    /// A row names a state that the machine does not have.
    #[error("unknown state {name}; the states are {known}")]
    UnknownState {
        /// The name given.
        name: String,
        /// The machine's states, separated by commas.
        known: String,
    },
    /// No row has the event that was sent.
    #[error("unknown event {name}; the events are {known}")]
    UnknownEvent {
        /// The name given.
        name: String,
        /// The machine's events, separated by commas.
        known: String,
    },
    /// No rows lead from the first state to this one.
    #[error("state {0} cannot be reached from the first state")]
    Unreachable(String),
    /// Two rows can leave a state on the same event or at the same instant.
    #[error("rows {first} and {second} can both leave {state} at once; give them opposite guards")]
    Ambiguous {
        /// The state that both leave.
        state: String,
        /// One row's place in the table, from 0.
        first: usize,
        /// The other's.
        second: usize,
    },
    /// A row waits for something that its state's clip never does.
    #[error("the clip of state {state} never meets the condition “{condition}”")]
    NeverMet {
        /// The state that the row leaves.
        state: String,
        /// The condition's label.
        condition: String,
    },
    /// A row waits for a condition on the value of a state whose blend follows the actor's data.
    #[error(
        "state {state} follows its actor's data, so “{condition}” has no fixed instant; use a guard"
    )]
    FollowsData {
        /// The state that the row leaves.
        state: String,
        /// The condition's label.
        condition: String,
    },
    /// Rows without guards lead from this state back to it in no time.
    #[error("the cycle through state {0} takes no time")]
    InstantCycle(String),
    /// A duration, a value or a size is not valid.
    #[error(transparent)]
    Invalid(#[from] MotionError),
    /// One call took too many transitions, or met a cycle of guarded rows that takes no time.
    #[error(transparent)]
    Seek(#[from] SeekError),
}
