//! Working space for clips that combine values.

use std::mem::needs_drop;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard};

/// A spare value, allocated when a clip is built so that sampling need not allocate.
#[derive(Debug)]
pub(crate) struct Scratch<T>(Option<Box<Mutex<T>>>);

/// A working copy of a value, in a [`Scratch`] if that is of any use.
pub(crate) enum WorkingCopy<'a, T> {
    Reused(MutexGuard<'a, T>),
    Fresh(T),
}

impl<T: Clone> Scratch<T> {
    pub(crate) fn new(template: Option<&T>) -> Self {
        // Plain data is cheapest on the stack.
        let template = template.filter(|_| needs_drop::<T>());
        Self(template.map(|value| Box::new(Mutex::new(value.clone()))))
    }

    pub(crate) fn copy_of(&self, source: &T) -> WorkingCopy<'_, T> {
        // A thread that finds the spare taken makes its own.
        if needs_drop::<T>()
            && let Some(Ok(mut spare)) = self.0.as_deref().map(Mutex::try_lock)
        {
            spare.clone_from(source);
            WorkingCopy::Reused(spare)
        } else {
            WorkingCopy::Fresh(source.clone())
        }
    }
}

impl<T: Clone> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        let spare = self.0.as_ref().and_then(|spare| spare.lock().ok());
        Self::new(spare.as_deref())
    }
}

/// What a spare holds is of no consequence, so it never tells two clips apart.
impl<T> PartialEq for Scratch<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Deref for WorkingCopy<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Reused(value) => value,
            Self::Fresh(value) => value,
        }
    }
}

impl<T> DerefMut for WorkingCopy<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        match self {
            Self::Reused(value) => value,
            Self::Fresh(value) => value,
        }
    }
}
