//! Values that move in jumps: switches, choices and whole numbers.

use crate::{Animatable, BlendStep, MotionError};

/// Keeps an amount that rounding has left just short of a whole step from missing it.
const STEP_SLACK: f64 = 1e-9;

/// Any value, animated by switching: it is always one of those that it was given.
///
/// A move switches halfway, a blend takes its heaviest value, and sums leave it alone. A `bool`
/// does the same with no wrapper. A whole number instead counts through those in between, which
/// plays a run of sprite frames.
///
/// ```
/// use gasket_motion_engine::{ClipExt, Stepped, Tween};
///
/// let face = Tween::new(Stepped("back"), Stepped("front"), 1.0)?;
/// assert_eq!([face.at(0.4).0, face.at(0.6).0], ["back", "front"]);
///
/// let frame = Tween::new(0_u32, 8, 1.0)?;
/// assert_eq!(frame.at(0.49), 3);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stepped<T>(pub T);

macro_rules! takes_the_heaviest {
    () => {
        fn blend(&mut self, step: BlendStep<&Self>) {
            if let BlendStep::Heaviest(value) = step {
                self.clone_from(value);
            }
        }

        fn size(&self) -> usize {
            1
        }

        fn validate(&self) -> Result<(), MotionError> {
            Ok(())
        }
    };
}

macro_rules! switches {
    () => {
        fn set_identity(&mut self) {}

        fn add(&mut self, _: &Self) {}

        fn invert(&mut self) {}

        fn multiply(&mut self, _: i64) {}

        fn interpolate(&mut self, target: &Self, amount: f64) {
            if amount >= 0.5 {
                self.clone_from(target);
            }
        }

        takes_the_heaviest!();
    };
}

impl<T: Clone + 'static> Animatable for Stepped<T> {
    switches!();
}

/// Animates as a [`Stepped`] value does.
impl Animatable for bool {
    switches!();
}

macro_rules! whole_numbers {
    ($($whole:ty),*) => {$(
        /// Counts from one value to the next, for an equal time each. A blend takes its heaviest
        /// value, and sums wrap around.
        impl Animatable for $whole {
            fn set_identity(&mut self) {
                *self = 0;
            }

            fn add(&mut self, next: &Self) {
                *self = self.wrapping_add(*next);
            }

            fn invert(&mut self) {
                *self = self.wrapping_neg();
            }

            fn multiply(&mut self, times: i64) {
                *self = self.wrapping_mul(times as Self);
            }

            fn interpolate(&mut self, target: &Self, amount: f64) {
                let count = counted(*self as i128, *target as i128, amount);
                *self = count.clamp(Self::MIN as i128, Self::MAX as i128) as Self;
            }

            takes_the_heaviest!();
        }
    )*};
}

whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

/// The last whole number passed on going `amount` of the way.
fn counted(from: i128, to: i128, amount: f64) -> i128 {
    if amount == 1.0 {
        return to;
    }
    let steps = (to - from) as f64 * amount;
    from.saturating_add((steps + STEP_SLACK.copysign(steps)) as i128)
}
