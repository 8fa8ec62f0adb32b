//! What a row waits for.

use crate::debug::debug_fields;

/// What sets a [`Row`](super::Row) off.
pub struct Trigger<T> {
    pub(super) label: String,
    pub(super) cause: Cause<T>,
}

pub(super) enum Cause<T> {
    Event,
    After(f64),
    Finished,
    When(Box<dyn Fn(&T) -> bool + Send + Sync>),
}

impl<T> Trigger<T> {
    /// The instant at which the state's own clip, cross-fades aside, first meets `condition`.
    ///
    /// That instant is found once, when the machine is built, by looking every 1/240 s and then
    /// narrowing down to the tick. A condition that holds for less than that can be missed.
    /// An endless clip is searched for 273 s. What follows the first 4 h 51 min of a finite one is
    /// searched at 65,536 points.
    #[must_use]
    pub fn when(label: &str, condition: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        Self::new(label, Cause::When(Box::new(condition)))
    }

    /// The event `name`, sent from outside.
    #[must_use]
    pub fn event(name: &str) -> Self {
        Self::new(name, Cause::Event)
    }

    /// The end of the state's clip.
    #[must_use]
    pub fn finished() -> Self {
        Self::new("finished", Cause::Finished)
    }

    /// A number of seconds spent in the state.
    #[must_use]
    pub fn after(seconds: f64) -> Self {
        Self::new(&format!("after {seconds} s"), Cause::After(seconds))
    }

    /// Nothing to wait for: the row is taken as soon as its guards hold.
    #[must_use]
    pub fn at_once() -> Self {
        Self::new("at once", Cause::After(0.0))
    }

    fn new(label: &str, cause: Cause<T>) -> Self {
        Self {
            label: label.into(),
            cause,
        }
    }
}

debug_fields!([T] Trigger<T>, |it| label: it.label);
