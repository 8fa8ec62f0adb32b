//! Clips made from closures.

use std::fmt;

use crate::clips::clip::{describe, held, valid_duration};
use crate::{Animatable, Clip, MotionError, Outline};

/// A clip whose value is `value_at(time)`, for a time held within the duration.
///
/// The duration may be infinite. For values on the heap, [`from_fn_mut`] avoids allocating.
///
/// ```
/// use gasket_motion_engine::{ClipExt, from_fn};
///
/// let fall = from_fn(2.0, |t| 4.9 * t * t)?;
/// assert_eq!(fall.at(10.0), 19.6);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
///
/// # Errors
/// If the duration is negative or NaN, or the value at 0 is invalid.
pub fn from_fn<T: Animatable, F: Fn(f64) -> T>(
    duration: f64,
    value_at: F,
) -> Result<impl Clip<Value = T> + fmt::Debug, MotionError> {
    let template = value_at(0.0);
    let write = move |time, value: &mut T| *value = value_at(time);
    Function::new(duration, template, write, false)
}

/// A clip that changes its input in place with `write(time, value)`, for a time held within the
/// duration. `template` is any value of the right size.
///
/// # Errors
/// If the duration is negative or NaN, or the template is invalid.
pub fn from_fn_mut<T: Animatable, F: Fn(f64, &mut T)>(
    duration: f64,
    template: T,
    write: F,
) -> Result<impl Clip<Value = T> + fmt::Debug, MotionError> {
    Function::new(duration, template, write, true)
}

/// A clip that stands still at `value` for `duration` seconds, which may be infinite.
///
/// # Errors
/// If the duration is negative or NaN, or the value is invalid.
pub fn constant<T: Animatable>(
    value: T,
    duration: f64,
) -> Result<impl Clip<Value = T> + Clone + fmt::Debug, MotionError> {
    let template = value.clone();
    let write = move |_, output: &mut T| output.clone_from(&value);
    Function::new(duration, template, write, false)
}

#[derive(Clone)]
struct Function<T, F> {
    duration: f64,
    template: T,
    write: F,
    reads_input: bool,
}

impl<T: Animatable, F> Function<T, F> {
    fn new(duration: f64, template: T, write: F, reads_input: bool) -> Result<Self, MotionError> {
        template.validate()?;
        let duration = valid_duration(duration)?;
        Ok(Self {
            duration,
            template,
            write,
            reads_input,
        })
    }
}

impl<T: Animatable, F: Fn(f64, &mut T)> Clip for Function<T, F> {
    type Value = T;

    fn duration(&self) -> f64 {
        self.duration
    }

    fn sample(&self, time: f64, value: &mut T) {
        (self.write)(held(time, self.duration), value);
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline::new(&self.template).reading_input(self.reads_input)
    }
}

impl<T: Animatable, F: Fn(f64, &mut T)> fmt::Debug for Function<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        describe(self, formatter)
    }
}
