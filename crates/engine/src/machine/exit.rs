//! The ways out of a state.

use crate::Ticks;

/// One of a machine's events, from [`Machine::event`](super::Machine::event). It means nothing to another machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event(pub(super) usize);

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
