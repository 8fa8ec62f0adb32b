//! A small, friendly robot, posed by a [`Pose`]. It stands at the origin and faces +z, with its
//! left hand towards +x. Lengths are in metres.

mod body;
pub mod joint;
mod skeleton;
#[cfg(test)]
mod tests;

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3};

use super::stage::{Camera, Ground, Light, Shot, Stage, Volume};
use crate::{
    frame::{Frame, Theme, View, rgb},
    motion::{Pose, Transform},
};
use joint::Side;
#[cfg(test)]
pub use skeleton::SOLE;
pub use skeleton::place_parts;

/// Holds the figure in any pose.
const REACH: Volume = Volume {
    base: Vec3::ZERO,
    radius: 1.1,
    height: 2.0,
};
/// The seconds at which blinks begin, within a pattern that repeats.
const BLINKS: [f64; 4] = [1.7, 4.9, 5.25, 8.3];
const BLINK_PATTERN_SECONDS: f64 = 11.0;
const BLINK_SECONDS: f64 = 0.22;
/// How far the camera turns, in degrees, for a drag as long as the picture is high.
const DRAG_DEGREES: f32 = 200.0;

/// The figure's mesh, ready to draw.
pub struct Figure(Stage);

impl Figure {
    pub fn new() -> Self {
        let mut mesh = body::mesh(body::FINE);
        mesh.add_stand_ins(&body::mesh(body::COARSE));
        mesh.add_rough(&body::mesh(body::ROUGH));
        Self(Stage::new(mesh, None))
    }

    /// Draws the figure in `pose`, which has [`joint::COUNT`] joints.
    pub fn draw(&mut self, pose: &Pose, shot: &Shot, view: &View, frame: &mut dyn Frame) {
        for (part, placement) in skeleton::place_parts(pose).iter().enumerate() {
            self.0.place(part, placement);
        }
        self.0.draw(shot, view, frame);
    }
}

/// A full-length portrait from `yaw` radians around the figure, lit from the viewer's left.
pub fn portrait(yaw: f32, theme: Theme) -> Shot {
    Shot {
        camera: Camera {
            subject: Volume {
                radius: 0.85,
                height: 1.86,
                ..REACH
            },
            taper: None,
            yaw,
            pitch: 0.2,
            zoom: 1.0,
        },
        light: Light {
            direction: Quat::from_rotation_y(yaw) * Vec3::new(-0.55, 1.0, 0.75),
            casters: REACH,
            softness: 0.045,
        },
        ground: Ground {
            colour: rgb(theme.pick(0xf3e9da, 0x434c6e)),
            radius: 2.0,
            footprint: 0.55,
            square: 0.0,
            travelled: 0.0,
        },
    }
}

/// The degrees around a portrait that a drag of `by` pixels leads to, from −180 up to 180.
pub fn dragged_around(degrees: f64, by: Vec2, view: &View) -> f64 {
    let turned = degrees - f64::from(DRAG_DEGREES * by.x / view.size.y);
    // Tenths of a degree keep links short.
    ((10.0 * (turned + 180.0).rem_euclid(360.0)).round() - 1800.0) / 10.0
}

/// Standing at ease.
pub fn standing() -> Pose {
    let mut pose = Pose::identity(joint::COUNT);
    for side in Side::BOTH {
        raise_arm(&mut pose, side, 0.2);
        pose[side.forearm()].rotation = Quat::from_rotation_x(-0.25);
        pose[side.foot()].rotation = Quat::from_rotation_y(0.16 * side.sign());
        pose[side.foot()].translation.x = 0.025 * side.sign();
    }
    pose
}

/// Swings an arm out to its side: at 0 radians it hangs, and at π it points up. On the way the
/// palm turns to the front, and the shoulder shrugs to clear the head.
pub fn raise_arm(pose: &mut Pose, side: Side, angle: f32) {
    let raised = angle / PI;
    let shrug = Vec3::new(0.075 * side.sign(), 0.03, 0.03) * raised.powi(3);
    let turn = Quat::from_rotation_z(angle * side.sign());
    pose[side.upper_arm()] = Transform::new(shrug, turn, 1.0);
    let to_front = (2.0 * raised - 0.15).clamp(0.0, 1.0) * PI / 2.0;
    pose[side.hand()].rotation = Quat::from_rotation_y(to_front * side.sign());
}

/// Sets the eyes as they are `time` seconds into an endless, irregular pattern of blinks.
pub fn blink(pose: &mut Pose, time: f64) {
    let time = time.rem_euclid(BLINK_PATTERN_SECONDS);
    let closed = |start: f64| 1.0 - (2.0 * (time - start) / BLINK_SECONDS - 1.0).powi(2);
    let closed = BLINKS.into_iter().map(closed).fold(0.0, f64::max);
    pose[joint::EYES].translation.z = -body::BLINK_DEPTH * closed as f32;
}
