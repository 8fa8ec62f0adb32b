//! What a clip does once it is over, so that a container need not sample it to find out.

use crate::Animatable;

/// What a clip does to its input, at any time after its end.
#[derive(Clone, Debug)]
pub enum Ending<T> {
    /// Only sampling tells.
    Unknown,
    /// It leaves the input as it is.
    Passes,
    /// It puts this value in the input's place.
    Sets(T),
    /// It adds this value to the input.
    Adds(T),
}

impl<T: Animatable> Ending<T> {
    /// This ending followed by `next`.
    pub(crate) fn then(self, next: Self) -> Self {
        match (self, next) {
            (only, Self::Passes) | (Self::Passes, only) => only,
            (_, last @ (Self::Sets(_) | Self::Unknown)) => last,
            (mut sum, Self::Adds(offset)) => {
                if let Self::Sets(value) | Self::Adds(value) = &mut sum {
                    value.add(&offset);
                }
                sum
            }
        }
    }

    /// Does to `value` what is known.
    pub(crate) fn apply(&self, value: &mut T) {
        match self {
            Self::Unknown | Self::Passes => {}
            Self::Sets(end) => value.clone_from(end),
            Self::Adds(offset) => value.add(offset),
        }
    }
}
