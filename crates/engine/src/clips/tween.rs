//! Motion from one value to another.

use crate::clips::ending::Ending;
use crate::error::non_negative;
use crate::values::scratch::Scratch;
use crate::values::value::same_size;
use crate::{Animatable, Clip, Easing, MotionError, Outline};

/// Moves between two values, linearly unless given an [`ease`](Self::ease).
///
/// One end may be left to the clip's input, which is how a move starts from wherever its target is.
///
/// ```
/// use gasket_motion_engine::{Clip, Tween};
///
/// let mut x = 10.0;
/// Tween::to(20.0, 2.0)?.sample(0.5, &mut x);
/// assert_eq!(x, 12.5);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
///
/// # Errors
/// Every constructor refuses a negative or non-finite duration, an invalid value, and two values
/// of different sizes.
#[derive(Clone, Debug, PartialEq)]
pub struct Tween<T> {
    pub(crate) ends: Ends<T>,
    pub(crate) duration: f64,
    pub(crate) easing: Easing,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ends<T> {
    Both(T, T),
    From(T),
    To(T),
    By(T, Scratch<T>),
}

impl<T: Animatable> Tween<T> {
    /// From `from` to `to` in `duration` seconds.
    pub fn new(from: T, to: T, duration: f64) -> Result<Self, MotionError> {
        to.validate()?;
        same_size(&from, &to)?;
        Self::with_ends(Ends::Both(from, to), duration)
    }

    /// From `from` to the input.
    pub fn from(from: T, duration: f64) -> Result<Self, MotionError> {
        Self::with_ends(Ends::From(from), duration)
    }

    /// From the input to `to`.
    pub fn to(to: T, duration: f64) -> Result<Self, MotionError> {
        Self::with_ends(Ends::To(to), duration)
    }

    /// From the input to the input plus `offset`.
    pub fn by(offset: T, duration: f64) -> Result<Self, MotionError> {
        let scratch = Scratch::new(Some(&offset));
        Self::with_ends(Ends::By(offset, scratch), duration)
    }

    /// The same move along another curve.
    #[must_use]
    pub fn ease(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }

    fn with_ends(ends: Ends<T>, duration: f64) -> Result<Self, MotionError> {
        ends.first_given().validate()?;
        Ok(Self {
            ends,
            duration: non_negative("a duration", duration)?,
            easing: Easing::LINEAR,
        })
    }
}

impl<T> Ends<T> {
    fn first_given(&self) -> &T {
        let (Self::Both(value, _) | Self::From(value) | Self::To(value) | Self::By(value, _)) =
            self;
        value
    }
}

impl<T: Animatable> Clip for Tween<T> {
    type Value = T;

    fn duration(&self) -> f64 {
        self.duration
    }

    #[inline(always)]
    fn sample(&self, time: f64, value: &mut T) {
        let amount = self.easing.at(time, self.duration);
        match &self.ends {
            Ends::Both(from, to) => {
                value.clone_from(from);
                value.interpolate(to, amount);
            }
            Ends::From(from) => value.interpolate(from, 1.0 - amount),
            Ends::To(to) => value.interpolate(to, amount),
            Ends::By(offset, scratch) => {
                let mut to = scratch.copy_of(value);
                to.add(offset);
                value.interpolate(&to, amount);
            }
        }
    }

    fn ending(&self) -> Ending<T> {
        match &self.ends {
            _ if self.easing.apply(1.0) != 1.0 => Ending::Unknown,
            Ends::Both(_, to) | Ends::To(to) => Ending::Sets(to.clone()),
            Ends::From(_) => Ending::Passes,
            Ends::By(offset, _) => Ending::Adds(offset.clone()),
        }
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline::new(self.ends.first_given()).reading_input(!matches!(self.ends, Ends::Both(..)))
    }
}
