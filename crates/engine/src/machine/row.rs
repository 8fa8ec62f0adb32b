//! A row of the table: states, an event or condition, an action, and the next state.

use super::state::Action;
use super::{Guard, Trigger};
use crate::debug::debug_fields;

/// One row of a [`Machine`](super::Machine)'s table.
pub struct Row<T, D = ()> {
    from: Vec<String>,
    to: String,
    pub(super) trigger: Trigger<T>,
    pub(super) guards: Vec<Guard<D>>,
    pub(super) action: Option<(String, Action<D>)>,
    pub(super) fade: f64,
}

impl<T, D> Row<T, D> {
    /// In any of the states `from`, `trigger` leads to the state `to`. A row back to the same
    /// state leaves it and enters it afresh.
    #[must_use]
    pub fn new(from: &[&str], trigger: Trigger<T>, to: &str) -> Self {
        let from = from.iter().map(|&name| name.into()).collect();
        Self {
            from,
            to: to.into(),
            trigger,
            guards: Vec::new(),
            action: None,
            fade: 0.0,
        }
    }

    /// Adds a guard that must hold. A row whose instant has passed is taken as soon as it does.
    #[must_use]
    pub fn only_if(mut self, guard: Guard<D>) -> Self {
        self.guards.push(guard);
        self
    }

    /// Sets what runs between the old state's exit and the new one's entry.
    #[must_use]
    pub fn action(mut self, label: &str, action: impl Fn(&mut D) + Send + Sync + 'static) -> Self {
        self.action = Some((label.into(), Box::new(action)));
        self
    }

    /// Cross-fades into the next state over this many seconds.
    #[must_use]
    pub fn fade(mut self, seconds: f64) -> Self {
        self.fade = seconds;
        self
    }

    /// The states that the row leaves.
    pub fn sources(&self) -> impl ExactSizeIterator<Item = &str> {
        self.from.iter().map(String::as_str)
    }

    /// The state that the row enters.
    #[must_use]
    pub fn target(&self) -> &str {
        &self.to
    }

    /// The trigger and the guards in words, separated by commas.
    #[must_use]
    pub fn label(&self) -> String {
        let guards = self.guards.iter();
        guards.fold(self.trigger.label.clone(), |text, guard| {
            text + ", " + &guard.label
        })
    }

    /// The action in words, if there is one.
    #[must_use]
    pub fn action_label(&self) -> Option<&str> {
        self.action.as_ref().map(|(label, _)| label.as_str())
    }

    pub(super) fn allows(&self, data: &D) -> bool {
        self.guards.iter().all(|guard| guard.holds(data))
    }

    pub(super) fn excludes(&self, other: &Self) -> bool {
        let is_opposed = |guard: &Guard<D>| other.guards.iter().any(|it| it.is_opposite_of(guard));
        self.guards.iter().any(is_opposed)
    }
}

debug_fields!([T, D] Row<T, D>, |it| from: it.from, label: it.label(), to: it.to);
