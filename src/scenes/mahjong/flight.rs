//! The paths of tiles and dice, as clips that start from wherever the piece is.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};

use super::layout::DIE_SIZE;
use crate::motion::{Animatable, Clip, Transform};

/// Lifts, arcs, turns and lands. It leaves and arrives vertically, and turns only while it is
/// high, so that it clears its neighbours.
pub(super) struct Flight {
    pub to: Transform,
    pub detour: Detour,
    pub turn: Turn,
    pub seconds: f64,
}

/// How a flight departs from the straight line.
#[derive(Clone, Copy)]
pub(super) struct Detour {
    /// At its middle: up for the arc, and sideways to swerve.
    pub bend: Vec3,
    /// Out of its row as it rises, so that it does not pass over the next tile to leave.
    pub step_out: Vec3,
}

/// How much of its [`Detour`] a flight has at one moment.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    pub bend: Vec3,
    step_out: f32,
}

impl Shares {
    pub fn at(progress: f32) -> Self {
        let hump = |part: f32| (4.0 * part * (1.0 - part)).max(0.0);
        let rise = hump(smooth_between(0.0, 1.0, progress)).sqrt();
        let travelled = travel(progress);
        Self {
            bend: Vec3::splat(hump(travelled)).with_y(rise),
            step_out: smooth_between(0.1, 0.3, progress) * (1.0 - travelled),
        }
    }
}

impl Detour {
    pub fn offset(&self, shares: Shares) -> Vec3 {
        self.bend * shares.bend + self.step_out * shares.step_out
    }
}

/// How a piece gets from one attitude to the other.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    Shortest,
    /// One and a half times head over heels, which needs no room at its sides.
    Somersault,
}

impl Flight {
    /// Straight over, with its middle `arc` high.
    pub fn new(to: Transform, arc: f32, seconds: f64) -> Self {
        let detour = Detour {
            bend: Vec3::Y * arc,
            step_out: Vec3::ZERO,
        };
        Self {
            to,
            detour,
            turn: Turn::Shortest,
            seconds,
        }
    }

    /// Where it would be without its detour.
    pub fn direct(&self, mut pose: Transform, progress: f32) -> Transform {
        pose.translation += (self.to.translation - pose.translation) * travel(progress);
        let turned = smooth_between(0.25, 0.75, progress);
        match self.turn {
            Turn::Shortest => pose.rotation.interpolate(&self.to.rotation, turned.into()),
            Turn::Somersault => pose.rotation *= Quat::from_rotation_x(3.0 * PI * turned),
        }
        pose
    }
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
        *pose = self.direct(*pose, progress);
        pose.translation += self.detour.offset(Shares::at(progress));
    }
}

/// The share of its way that a flight has come.
fn travel(progress: f32) -> f32 {
    smooth_between(0.2, 0.8, progress)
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
