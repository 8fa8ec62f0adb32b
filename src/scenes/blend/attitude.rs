//! The additive layer: a lean and a look, on top of whatever the gaits are doing.

use std::f64::consts::TAU;

use glam::Quat;

use super::gait::turn;
use crate::{
    motion::{Layer, MotionError, Pose, Property, Takeover, from_fn_mut},
    paint::figure::{
        self,
        joint::{self, CHEST, HEAD},
    },
};

/// Ten cycles of the default mix, in seconds, so that an export of it loops.
pub const PERIOD: f64 = 9.0;

/// How far the gaze wanders to either side, in radians.
const GLANCE: f32 = 0.16;

/// A property that adds the layer to its base pose. The angles are in radians.
pub fn layered(lean: f32, look: f32) -> Result<Property<Pose>, MotionError> {
    let offset = move |time: f64, pose: &mut Pose| {
        let wander = (TAU * (time / PERIOD).fract()) as f32;
        let look = look + GLANCE * wander.sin() * (2.0 * wander).cos();
        // Each joint turns and then leans, so that a lean is forwards wherever the figure looks.
        let leaning = |share: f32| Quat::from_rotation_x(share * lean);
        pose[CHEST].rotation = leaning(1.0) * turn(0.0, 0.25 * look, 0.0);
        pose[HEAD].rotation = leaning(-0.6) * turn(0.0, 0.75 * look, -0.1 * look);
        figure::blink(pose, time);
    };
    let offset = from_fn_mut(f64::INFINITY, Pose::identity(joint::COUNT), offset)?;
    let mut property = Property::new(figure::standing())?;
    property.play(0.0, Layer::adding(offset), Takeover::Compose)?;
    Ok(property)
}

/// The first time from `earliest` at which the gaze is where it will be `length` seconds later.
pub fn loop_start(earliest: f64, length: f64) -> f64 {
    if (length - PERIOD).abs() < 1e-6 {
        return earliest;
    }
    // The gaze comes back the way it went, about a quarter and three quarters of its period.
    earliest + (PERIOD / 4.0 - length / 2.0 - earliest).rem_euclid(PERIOD / 2.0)
}
