//! A state: a name, a clip, and what happens on the way in and out.

use std::fmt;

use crate::{BoxedClip, Clip};

pub(super) type Action<D> = Box<dyn Fn(&mut D)>;
type ExitAction<T, D> = Box<dyn Fn(&mut D, &T)>;

/// One state of a [`Machine`](super::Machine) that animates a `T`, for actors with data `D`.
pub struct State<T, D = ()> {
    pub(super) name: String,
    pub(super) clip: BoxedClip<T>,
    pub(super) entry: Option<Action<D>>,
    pub(super) exit: Option<ExitAction<T, D>>,
}

impl<T, D> State<T, D> {
    /// A state that plays `clip`, or a blend group, from its start each time it is entered.
    #[must_use]
    pub fn new(name: &str, clip: impl Clip<Value = T> + 'static) -> Self {
        Self {
            name: name.into(),
            clip: Box::new(clip),
            entry: None,
            exit: None,
        }
    }

    /// Sets what runs once on each entry, after the row's action.
    #[must_use]
    pub fn on_entry(mut self, action: impl Fn(&mut D) + 'static) -> Self {
        self.entry = Some(Box::new(action));
        self
    }

    /// Sets what runs once on each exit, before the row's action. It is given the value that
    /// this state's clip has at that instant.
    #[must_use]
    pub fn on_exit(mut self, action: impl Fn(&mut D, &T) + 'static) -> Self {
        self.exit = Some(Box::new(action));
        self
    }
}

impl<T, D> fmt::Debug for State<T, D> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("State")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}
