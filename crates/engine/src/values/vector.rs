//! Numbers and vectors as animated values.

use std::ops::{Add, Sub};

use glam::{DVec2, DVec3, DVec4, Vec2, Vec3, Vec3A, Vec4};

use crate::values::value::finite;
use crate::{Animatable, MotionError};

/// An animatable type with a meaningful velocity, which is what a spring needs.
pub trait Vector: Animatable + Copy + Add<Output = Self> + Sub<Output = Self> {
    /// This value times a real number.
    #[must_use]
    fn scaled(self, factor: f64) -> Self;

    /// The Euclidean length.
    fn magnitude(self) -> f64;
}

/// Measures from the nearer end, so that both ends are exact and equal ends give a constant.
pub(crate) fn lerp<T: Vector>(from: T, to: T, amount: f64) -> T {
    if amount < 0.5 {
        from + (to - from).scaled(amount)
    } else {
        to - (to - from).scaled(1.0 - amount)
    }
}

macro_rules! vectors {
    ($($vector:ty: $scalar:ty, $length:ident;)*) => {$(
        impl Vector for $vector {
            fn scaled(self, factor: f64) -> Self {
                self * factor as $scalar
            }

            fn magnitude(self) -> f64 {
                self.$length().into()
            }
        }

        impl Animatable for $vector {
            fn set_identity(&mut self) {
                *self = Self::default();
            }

            fn add(&mut self, next: &Self) {
                *self += *next;
            }

            fn invert(&mut self) {
                *self = -*self;
            }

            fn multiply(&mut self, times: i64) {
                *self = self.scaled(times as f64);
            }

            fn interpolate(&mut self, target: &Self, amount: f64) {
                *self = if (*target - *self).is_finite() {
                    lerp(*self, *target, amount)
                } else {
                    // The ends are too far apart for the type to hold their difference.
                    self.scaled(1.0 - amount) + target.scaled(amount)
                };
            }

            fn blend_next(&mut self, value: &Self, weight: f64) {
                *self += value.scaled(weight);
            }

            fn validate(&self) -> Result<(), MotionError> {
                finite(self.is_finite())
            }
        }
    )*};
}

vectors! {
    f32: f32, abs;
    f64: f64, abs;
    Vec2: f32, length;
    Vec3: f32, length;
    Vec3A: f32, length;
    Vec4: f32, length;
    DVec2: f64, length;
    DVec3: f64, length;
    DVec4: f64, length;
}
