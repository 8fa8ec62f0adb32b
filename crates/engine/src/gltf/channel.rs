//! Keys of one property of one node, and the value between two of them.
//!
//! A character has dozens of channels, mostly keyed at the same times. So unlike
//! [`Keyframes`](crate::Keyframes), channels keep no times: one search and one [`Between`] serve
//! all that share them.

use std::ops::Range;

use glam::{Quat, Vec3, Vec4};
use gltf::json::animation::Interpolation;

use super::{RigPose, rig::unit};
use crate::Animatable;

/// The terms of the series for a slerp, and the least cosine of half a turn between two keys for
/// which they are as exact as an `f32`.
const SLERP_TERMS: usize = 5;
const LEAST_COSINE: f32 = 0.9;

#[derive(Debug)]
pub(super) struct Channel {
    pub interpolation: Interpolation,
    /// A cubic spline has three values for each key: a tangent, the key, and another tangent.
    pub keys: Keys,
}

/// What is moved, and its values.
#[derive(Debug)]
pub(super) enum Keys {
    Translation(usize, Vec<Vec3>),
    Rotation(usize, Vec<Vec4>),
    Scale(usize, Vec<Vec3>),
    /// These weights of the pose, with a number for each in every value.
    Weights(Range<usize>, Vec<f32>),
}

/// A time, as a place between two keys. Outside the keys, both are the nearest one.
pub(super) struct Between {
    from: usize,
    to: usize,
    amount: f32,
    /// Hermite's weights: of the first key, the tangent that leaves it, the next tangent and the next key.
    hermite: [f32; 4],
    /// For each key's share in a slerp, sin(share × angle) / sin(angle) in powers of cos(angle) − 1.
    slerp: [[f32; 2]; SLERP_TERMS],
}

impl Between {
    /// `times` is in order, and not empty.
    pub fn new(times: &[f32], time: f64) -> Self {
        let reach = crate::time::reach(time);
        let passed = times.partition_point(|&key| f64::from(key) <= reach);
        let (from, to) = (passed.saturating_sub(1), passed.min(times.len() - 1));
        let span = times[to] - times[from];
        let amount = if from == to {
            0.0
        } else {
            ((time - f64::from(times[from])) as f32 / span).clamp(0.0, 1.0)
        };
        let rest = 1.0 - amount;
        let arrived = amount * amount * (3.0 - 2.0 * amount);
        let bulge = span * amount * rest;

        let mut slerp = [[rest, amount]; SLERP_TERMS];
        for term in 1..SLERP_TERMS {
            let order = term as f32;
            let divisor = (order * (2.0 * order + 1.0)).recip();
            let [leaving, arriving] = slerp[term - 1];
            slerp[term] = [
                leaving * (rest * rest - order * order) * divisor,
                arriving * (amount * amount - order * order) * divisor,
            ];
        }
        Self {
            from,
            to,
            amount,
            hermite: [1.0 - arrived, bulge * rest, -bulge * amount, arrived],
            slerp,
        }
    }

    #[inline(always)]
    fn mix<T>(&self, interpolation: Interpolation, value: impl Fn(usize) -> T) -> T
    where
        T: std::ops::Add<Output = T> + std::ops::Mul<f32, Output = T>,
    {
        let Self { from, to, .. } = *self;
        match interpolation {
            Interpolation::Step => value(from),
            Interpolation::Linear => value(from) * (1.0 - self.amount) + value(to) * self.amount,
            Interpolation::CubicSpline => {
                let [start, leaving, arriving, end] = self.hermite;
                value(3 * from + 1) * start
                    + value(3 * from + 2) * leaving
                    + value(3 * to) * arriving
                    + value(3 * to + 1) * end
            }
        }
    }

    /// Along the short arc. The keys are of unit length.
    #[inline(always)]
    fn slerp(&self, keys: &[Vec4]) -> Quat {
        let (from, to) = (keys[self.from], keys[self.to]);
        let cosine = from.dot(to);
        if cosine.abs() < LEAST_COSINE {
            let mut rotation = Quat::from_vec4(from);
            rotation.interpolate(&Quat::from_vec4(to), self.amount.into());
            return rotation;
        }
        let (x, [a, b, c, d, e]) = (cosine.abs() - 1.0, &self.slerp);
        let leaving = a[0] + x * (b[0] + x * (c[0] + x * (d[0] + x * e[0])));
        let arriving = a[1] + x * (b[1] + x * (c[1] + x * (d[1] + x * e[1])));
        Quat::from_vec4(from * leaving + to * arriving.copysign(cosine))
    }
}

impl Channel {
    #[inline(always)]
    pub fn write(&self, at: &Between, pose: &mut RigPose) {
        let (interpolation, nodes) = (self.interpolation, &mut pose.nodes);
        match &self.keys {
            Keys::Translation(node, keys) => {
                nodes[*node].translation = at.mix(interpolation, |key| keys[key]);
            }
            Keys::Scale(node, keys) => nodes[*node].scale = at.mix(interpolation, |key| keys[key]),
            Keys::Rotation(node, keys) => {
                nodes[*node].rotation = match interpolation {
                    Interpolation::Linear => at.slerp(keys),
                    _ => unit(at.mix(interpolation, |key| keys[key])),
                };
            }
            Keys::Weights(range, keys) => {
                for (target, weight) in pose.weights[range.clone()].iter_mut().enumerate() {
                    *weight = at.mix(interpolation, |key| keys[key * range.len() + target]);
                }
            }
        }
    }
}
