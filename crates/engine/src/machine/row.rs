//! A row of the table: states, an event or condition, an action, and the next state.

use std::fmt;
use std::rc::Rc;

use super::state::Action;

/// What sets a [`Row`] off.
pub struct Trigger<T> {
    pub(super) label: String,
    pub(super) cause: Cause<T>,
}

pub(super) enum Cause<T> {
    Event,
    After(f64),
    Finished,
    When(Box<dyn Fn(&T) -> bool>),
}

impl<T> Trigger<T> {
    /// The event `name`, sent from outside.
    #[must_use]
    pub fn event(name: &str) -> Self {
        Self::new(name, Cause::Event)
    }

    /// The instant at which the state's own clip, cross-fades aside, first meets `condition`.
    ///
    /// That instant is found once, when the machine is built, by looking every 1/240 s and then
    /// narrowing down to the tick. A condition that holds for less than that can be missed.
    /// An endless clip is searched for 273 s, and a longer finite one at 65,536 points.
    #[must_use]
    pub fn when(label: &str, condition: impl Fn(&T) -> bool + 'static) -> Self {
        Self::new(label, Cause::When(Box::new(condition)))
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

/// A test of an actor's data, which a [`Row`] can depend on.
pub struct Guard<D> {
    label: String,
    test: Rc<dyn Fn(&D) -> bool>,
    expected: bool,
}

impl<D> Guard<D> {
    /// A guard that holds when `test` is true.
    #[must_use]
    pub fn new(label: &str, test: impl Fn(&D) -> bool + 'static) -> Self {
        Self {
            label: label.into(),
            test: Rc::new(test),
            expected: true,
        }
    }

    /// The guard that holds when this one does not. Rows may share a state and a trigger only if
    /// they have opposite guards, which is what proves that they never compete.
    #[must_use]
    pub fn opposite(&self, label: &str) -> Self {
        Self {
            label: label.into(),
            test: self.test.clone(),
            expected: !self.expected,
        }
    }

    fn is_opposite_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.test, &other.test) && self.expected != other.expected
    }
}

impl<D> Clone for Guard<D> {
    fn clone(&self) -> Self {
        Self {
            label: self.label.clone(),
            test: self.test.clone(),
            expected: self.expected,
        }
    }
}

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
    pub fn action(mut self, label: &str, action: impl Fn(&mut D) + 'static) -> Self {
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
        self.guards
            .iter()
            .all(|guard| (guard.test)(data) == guard.expected)
    }

    pub(super) fn excludes(&self, other: &Self) -> bool {
        let is_opposed = |guard: &Guard<D>| other.guards.iter().any(|it| it.is_opposite_of(guard));
        self.guards.iter().any(is_opposed)
    }
}

impl<T> fmt::Debug for Trigger<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Trigger")
            .field("label", &self.label)
            .finish_non_exhaustive()
    }
}

impl<D> fmt::Debug for Guard<D> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Guard")
            .field("label", &self.label)
            .finish_non_exhaustive()
    }
}

impl<T, D> fmt::Debug for Row<T, D> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Row")
            .field("from", &self.from)
            .field("label", &self.label())
            .field("to", &self.to)
            .finish_non_exhaustive()
    }
}
