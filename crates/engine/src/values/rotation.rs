//! Quaternions as animated values.

use glam::{DQuat, DVec3, Quat, Vec4};

use crate::error::require;
use crate::values::value::finite;
use crate::values::vector::monotone_change;
use crate::{Animatable, BlendStep, MotionError};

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

    #[inline(always)]
    fn blend(&mut self, step: BlendStep<&Self>) {
        match step {
            BlendStep::Begin => *self = Self::from_vec4(Vec4::ZERO),
            // q and -q are one rotation; summed with opposite signs they would cancel.
            BlendStep::Add(value, weight) if self.dot(*value) < 0.0 => {
                *self += *value * -weight as f32
            }
            BlendStep::Add(value, weight) | BlendStep::AddTerm(value, weight) => {
                *self += *value * weight as f32
            }
            BlendStep::Heaviest(_) => {}
            BlendStep::End => *self = normalised(*self),
            BlendStep::Handle {
                toward,
                opposite,
                ratio,
            } => {
                let [toward, opposite] = [toward, opposite].map(|key| turn_between(*self, *key));
                *self = turned(*self, monotone_change(toward, opposite, ratio));
            }
        }
    }

    fn size(&self) -> usize {
        1
    }

    fn validate(&self) -> Result<(), MotionError> {
        finite(self.is_finite())?;
        let length = f64::from(self.length());
        let is_unit = (length - 1.0).abs() <= UNIT_TOLERANCE;
        require("a rotation's length", "1", length, is_unit).map(drop)
    }
}

/// The short turn from one rotation to another, as its axis in world space times its angle.
pub(super) fn turn_between(from: Quat, to: Quat) -> DVec3 {
    if from == to || from == -to {
        return DVec3::ZERO;
    }
    let turn = to.as_dquat() * from.as_dquat().conjugate();
    let angle = 2.0 * turn.xyz().length().atan2(turn.w.abs());
    turn.xyz().normalize_or_zero() * angle.copysign(turn.w)
}

/// `rotation` followed by `turn`, which is an axis in world space times an angle.
pub(super) fn turned(rotation: Quat, turn: DVec3) -> Quat {
    if turn == DVec3::ZERO {
        return rotation;
    }
    let whole = DQuat::from_scaled_axis(turn) * rotation.as_dquat();
    whole.normalize().as_quat()
}

#[inline]
fn normalised(rotation: Quat) -> Quat {
    Vec4::from(rotation)
        .try_normalize()
        .map_or(Quat::IDENTITY, Quat::from_vec4)
}
