//! One key of a set of keyframes.

use crate::values::value::same_size;
use crate::{Animatable, BlendStep, Easing, MotionError};

/// A value at a time. A `(time, value)` pair converts into one.
#[derive(Clone, Debug, PartialEq)]
pub struct Key<T> {
    pub(crate) time: f64,
    pub(crate) value: T,
    pub(crate) easing: Easing,
    /// On arriving and on leaving.
    pub(crate) tangents: Option<Box<[T; 2]>>,
}

impl<T> Key<T> {
    /// `value` at `time` seconds.
    #[must_use]
    pub fn new(time: f64, value: T) -> Self {
        Self {
            time,
            value,
            easing: Easing::LINEAR,
            tangents: None,
        }
    }

    /// Eases the stretch from this key to the next, as in CSS.
    #[must_use]
    pub fn ease(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }

    /// Sets how fast each component changes, per second, on arriving at this key and on leaving
    /// it. As in glTF, a rotation's tangent is the rate of its quaternion's four components.
    ///
    /// ```
    /// use gasket_motion_engine::{ClipExt, Interpolation, Key, Keyframes};
    ///
    /// let up = Key::new(0.0, 0.0).tangents(0.0, 4.0);
    /// let down = Key::new(2.0, 0.0).tangents(-4.0, 0.0);
    /// let toss = Keyframes::new(Interpolation::Hermite, [up, down])?;
    /// assert_eq!(toss.at(1.0), 2.0);
    /// # Ok::<(), gasket_motion_engine::MotionError>(())
    /// ```
    #[must_use]
    pub fn tangents(self, arriving: T, leaving: T) -> Self {
        let tangents = Some(Box::new([arriving, leaving]));
        Self { tangents, ..self }
    }

    /// Its time in seconds.
    #[must_use]
    pub fn time(&self) -> f64 {
        self.time
    }

    /// Its value.
    #[must_use]
    pub fn value(&self) -> &T {
        &self.value
    }

    /// The easing of the stretch that follows it.
    #[must_use]
    pub fn easing(&self) -> &Easing {
        &self.easing
    }
}

impl<T: Animatable> Key<T> {
    pub(super) fn validate_tangents(&self) -> Result<(), MotionError> {
        for tangent in self.tangents.iter().flat_map(|both| both.iter()) {
            same_size(&self.value, tangent)?;
            // A tangent need not be a valid value, but none of it must leave the value valid.
            let mut value = self.value.clone();
            value.blend(BlendStep::AddTerm(tangent, 0.0));
            value.validate()?;
        }
        Ok(())
    }
}

impl<T> From<(f64, T)> for Key<T> {
    fn from((time, value): (f64, T)) -> Self {
        Self::new(time, value)
    }
}
