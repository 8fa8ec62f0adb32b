//! Quaternions as animated values.

use glam::{Quat, Vec4};

use crate::error::require;
use crate::values::value::finite;
use crate::{Animatable, MotionError};

/// How far from 1 a rotation's length may be: enough for components typed to three decimals.
const UNIT_TOLERANCE: f64 = 2e-3;
/// How far from 1 rounding alone takes a squared length. Within it, a sum is left exactly as it is.
const ROUNDING_TOLERANCE: f32 = 1e-6;

/// Adding `b` to `a` gives `b * a`, and interpolation takes the short arc.
impl Animatable for Quat {
    fn set_identity(&mut self) {
        *self = Self::IDENTITY;
    }

    fn add(&mut self, next: &Self) {
        // A loop multiplies what is left of a turn and its inverse, so nothing may be left.
        if *self == next.conjugate() {
            return self.set_identity();
        }
        *self = *next * *self;
        // Errors of length multiply, so a long chain of sums would stop being a rotation.
        if (self.length_squared() - 1.0).abs() > ROUNDING_TOLERANCE {
            *self = normalised(*self);
        }
    }

    fn invert(&mut self) {
        *self = self.conjugate();
    }

    fn multiply(&mut self, times: i64) {
        // The angle is multiplied in f64, so that the millionth power is still a unit rotation.
        let axis = self.xyz().as_dvec3();
        let half_angle = axis.length().atan2(self.w.into()) * times as f64;
        let (sin, cos) = half_angle.sin_cos();
        *self = match axis.try_normalize() {
            Some(axis) => Self::from_vec4((axis * sin).extend(cos).as_vec4()),
            None => Self::IDENTITY,
        };
    }

    fn interpolate(&mut self, target: &Self, amount: f64) {
        if amount == 1.0 {
            *self = *target;
        } else if amount != 0.0 && self != target {
            let (from, to) = (self.as_dquat().normalize(), target.as_dquat().normalize());
            *self = from.slerp(to, amount).normalize().as_quat();
        }
    }

    fn blend_begin(&mut self) {
        *self = Self::from_vec4(Vec4::ZERO);
    }

    fn blend_next(&mut self, value: &Self, weight: f64) {
        // q and -q are one rotation; summed with opposite signs they would cancel.
        let agreeing = if self.dot(*value) < 0.0 {
            -*value
        } else {
            *value
        };
        *self += agreeing * weight as f32;
    }

    fn blend_end(&mut self) {
        *self = normalised(*self);
    }

    fn validate(&self) -> Result<(), MotionError> {
        finite(self.is_finite())?;
        let length = f64::from(self.length());
        let is_unit = (length - 1.0).abs() <= UNIT_TOLERANCE;
        require("a rotation's length", "1", length, is_unit).map(drop)
    }
}

fn normalised(rotation: Quat) -> Quat {
    Vec4::from(rotation)
        .try_normalize()
        .map_or(Quat::IDENTITY, Quat::from_vec4)
}
