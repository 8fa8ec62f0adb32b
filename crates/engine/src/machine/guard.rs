//! A test of an actor's data.

use std::sync::Arc;

use crate::debug::debug_fields;

type Test<D> = Arc<dyn Fn(&D) -> bool + Send + Sync>;

/// A test of an actor's data, which a [`Row`](super::Row) can depend on.
pub struct Guard<D> {
    pub(super) label: String,
    test: Test<D>,
    expected: bool,
}

impl<D> Guard<D> {
    /// A guard that holds when `test` is true.
    #[must_use]
    pub fn new(label: &str, test: impl Fn(&D) -> bool + Send + Sync + 'static) -> Self {
        Self::expecting(true, label, Arc::new(test))
    }

    /// The guard that holds when this one does not. Rows may share a state and a trigger only if
    /// they have opposite guards, which is what proves that they never compete.
    #[must_use]
    pub fn opposite(&self, label: &str) -> Self {
        Self::expecting(!self.expected, label, self.test.clone())
    }

    pub(super) fn holds(&self, data: &D) -> bool {
        (self.test)(data) == self.expected
    }

    pub(super) fn is_opposite_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.test, &other.test) && self.expected != other.expected
    }

    fn expecting(expected: bool, label: &str, test: Test<D>) -> Self {
        let label = label.into();
        Self {
            label,
            test,
            expected,
        }
    }
}

impl<D> Clone for Guard<D> {
    fn clone(&self) -> Self {
        Self::expecting(self.expected, &self.label, self.test.clone())
    }
}

debug_fields!([D] Guard<D>, |it| label: it.label);
