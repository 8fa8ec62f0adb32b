//! The paths of tiles and dice, as clips that start from wherever the piece is.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};

use super::layout::DIE_SIZE;
use crate::motion::{Animatable, Clip, Transform};

/// Lifts, arcs, turns and lands. It leaves and arrives vertically, and turns only while it is
/// high, so that it clears its neighbours.
pub(super) struct Flight {
    pub to: Transform,
    /// The height of the arc above the straight line.
    pub arc: f32,
    pub seconds: f64,
}

impl Clip for Flight {
    type Value = Transform;

    fn duration(&self) -> f64 {
        self.seconds
    }

    fn sample(&self, time: f64, pose: &mut Transform) {
        let progress = (time / self.seconds).max(0.0) as f32;
        if progress >= 1.0 {
            *pose = self.to;
            return;
        }
        let turn = smooth_between(0.25, 0.75, progress);
        pose.translation = pose.translation.lerp(self.to.translation, travel(progress));
        pose.translation.y += self.arc * rise(progress);
        pose.rotation.interpolate(&self.to.rotation, turn.into());
    }
}

/// The share of its way that a flight has come.
pub(super) fn travel(progress: f32) -> f32 {
    smooth_between(0.15, 0.85, progress)
}

/// The share of its arc's height that a flight has.
pub(super) fn rise(progress: f32) -> f32 {
    let eased = smooth_between(0.0, 1.0, progress);
    2.0 * (eased * (1.0 - eased)).max(0.0).sqrt()
}

/// A die tumbles from the hand, in bounces that die away.
pub(super) struct Roll {
    pub to: Transform,
    pub seconds: f64,
}

impl Clip for Roll {
    type Value = Transform;

    fn duration(&self) -> f64 {
        self.seconds
    }

    fn sample(&self, time: f64, pose: &mut Transform) {
        const BOUNCES: f32 = 3.5;
        const TUMBLES: f32 = 2.0;
        let progress = (time / self.seconds).max(0.0) as f32;
        if progress >= 1.0 {
            *pose = self.to;
            return;
        }
        let left = (1.0 - progress) * (1.0 - progress);
        let back = pose.translation - self.to.translation;
        let bounce = (PI * BOUNCES * progress).cos().abs();
        pose.translation = self.to.translation + left * back.with_y(back.y * bounce);

        let axle = Vec3::Y.cross(back).normalize_or(Vec3::X);
        pose.rotation
            .interpolate(&self.to.rotation, (1.0 - left).into());
        pose.rotation = Quat::from_axis_angle(axle, TAU * TUMBLES * left) * pose.rotation;
        let lowest_corner = (pose.rotation.inverse() * Vec3::Y).abs().element_sum();
        pose.translation.y += (lowest_corner - 1.0) * DIE_SIZE / 2.0;
    }
}

/// From 0 at `start` to 1 at `end`, level at both.
pub(super) fn smooth_between(start: f32, end: f32, x: f32) -> f32 {
    let part = ((x - start) / (end - start)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}
