//! Numbers and vectors as animated values.

use std::ops::{Add, Sub};

use glam::{DVec2, DVec3, DVec4, Vec2, Vec3, Vec3A, Vec4};

use crate::values::value::finite;
use crate::{Animatable, BlendStep, MotionError};

/// An animatable type with a meaningful velocity, which is what a spring needs.
pub trait Vector: Animatable + Copy + Add<Output = Self> + Sub<Output = Self> {
    /// This value times a real number.
    #[must_use]
    fn scaled(self, factor: f64) -> Self;

    /// The Euclidean length.
    fn magnitude(self) -> f64;
}

/// Measures from the nearer end, so that both ends are exact and equal ends give a constant.
#[inline]
pub(crate) fn lerp<T: Vector>(from: T, to: T, amount: f64) -> T {
    if amount < 0.5 {
        from + (to - from).scaled(amount)
    } else {
        to - (to - from).scaled(1.0 - amount)
    }
}

/// How far one component's monotone handle lies from its key, given the rises to the next key
/// and from the one before. This is Hyman's filter: the slope of the parabola through the three
/// keys, limited to three times that of either chord, and level at a peak.
fn monotone_offset(ahead: f64, behind: f64, ratio: f64) -> f64 {
    let behind = behind * ratio;
    if ahead * behind <= 0.0 {
        return 0.0;
    }
    let parabola = (ahead + behind * ratio) / (3.0 * (1.0 + ratio));
    let size = parabola.abs().min(ahead.abs()).min(behind.abs());
    size.copysign(ahead)
}

/// The change from a key to its monotone handle, given the changes to its two neighbours.
pub(crate) fn monotone_change<V: Vector + Default>(toward: V, opposite: V, ratio: f64) -> V {
    let mut change = V::default();
    change.blend(BlendStep::Handle {
        toward: &toward,
        opposite: &opposite,
        ratio,
    });
    change
}

macro_rules! vectors {
    ($($vector:ty: [$scalar:ty; $count:literal], $length:ident;)*) => {$(
        impl Vector for $vector {
            #[inline]
            fn scaled(self, factor: f64) -> Self {
                self * factor as $scalar
            }

            fn magnitude(self) -> f64 {
                self.$length().into()
            }
        }

        impl Animatable for $vector {
            #[inline]
            fn set_identity(&mut self) {
                *self = Self::default();
            }

            #[inline]
            fn add(&mut self, next: &Self) {
                *self += *next;
            }

            fn invert(&mut self) {
                *self = -*self;
            }

            fn multiply(&mut self, times: i64) {
                *self = self.scaled(times as f64);
            }

            #[inline]
            fn interpolate(&mut self, target: &Self, amount: f64) {
                *self = if (*target - *self).is_finite() {
                    lerp(*self, *target, amount)
                } else {
                    // The ends are too far apart for the type to hold their difference.
                    self.scaled(1.0 - amount) + target.scaled(amount)
                };
            }

            #[inline(always)]
            fn blend(&mut self, step: BlendStep<&Self>) {
                match step {
                    BlendStep::Begin => self.set_identity(),
                    BlendStep::Add(value, weight) | BlendStep::AddTerm(value, weight) => {
                        *self += value.scaled(weight);
                    }
                    BlendStep::Heaviest(_) | BlendStep::End => {}
                    BlendStep::Handle { toward, opposite, ratio } => {
                        let ahead = (*toward - *self).to_array();
                        let behind = (*self - *opposite).to_array();
                        let offset: [$scalar; $count] = std::array::from_fn(|axis| {
                            monotone_offset(ahead[axis].into(), behind[axis].into(), ratio) as $scalar
                        });
                        *self += Self::from_array(offset);
                    }
                }
            }

            fn size(&self) -> usize {
                1
            }

            fn validate(&self) -> Result<(), MotionError> {
                finite(self.is_finite())
            }
        }
    )*};
}

vectors! {
    f32: [f32; 1], abs;
    f64: [f64; 1], abs;
    Vec2: [f32; 2], length;
    Vec3: [f32; 3], length;
    Vec3A: [f32; 3], length;
    Vec4: [f32; 4], length;
    DVec2: [f64; 2], length;
    DVec3: [f64; 3], length;
    DVec4: [f64; 4], length;
}

/// Lets a number stand where one of glam's vectors does.
trait OneComponent: Sized {
    fn to_array(self) -> [Self; 1] {
        [self]
    }

    fn from_array([only]: [Self; 1]) -> Self {
        only
    }
}

impl OneComponent for f32 {}
impl OneComponent for f64 {}
