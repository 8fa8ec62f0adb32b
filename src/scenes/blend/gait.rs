//! Idling, walking and running: one cycle of each, as a clip of poses.
//!
//! In every gait the left foot is in mid-stance at the same phase, and a planted foot moves back
//! by one stride per cycle. Any mix of them then does the same, at the mixed stride.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};

use crate::{
    motion::{BoxedClip, MotionError, Pose, Transform, from_fn_mut},
    paint::figure::{
        self,
        joint::{ANTENNA, CHEST, HEAD, HIPS, SCARF, Side},
    },
};

/// The phase at which the body passes over the left foot. Phase 0 is then an open, striding pose.
const MID_STANCE: f32 = 0.82;

/// The numbers that tell one gait from another, in metres and radians.
pub struct Gait {
    pub name: &'static str,
    /// The length of a cycle, which is two steps.
    pub seconds: f64,
    /// The ground covered in a cycle.
    pub stride: f32,
    /// The share of a cycle that each foot spends on the ground.
    pub stance: f32,
    /// How high a swinging foot gets.
    lift: f32,
    /// How far a foot lands on its heel, and leaves from its toe.
    roll: [f32; 2],
    /// How far a swinging foot trails behind, and then reaches ahead.
    kick: f32,
    /// How far behind the hips the middle of a step is.
    trail: f32,
    /// How far the feet are set apart, and turned out.
    splay: [f32; 2],
    crouch: f32,
    /// How high the hips are in mid-stance: a walker vaults, and a runner sinks.
    bob: f32,
    sway: f32,
    twist: f32,
    lean: f32,
    arm_swing: f32,
    elbow: f32,
    /// How much the air lifts the scarf, from 0 to 1.
    wind: f32,
}

pub const GAITS: [Gait; 3] = [
    Gait {
        name: "idle",
        seconds: 2.0,
        stride: 0.0,
        stance: 0.6,
        lift: 0.0,
        roll: [0.0, 0.0],
        kick: 0.0,
        trail: 0.0,
        splay: [0.04, 0.22],
        crouch: 0.016,
        bob: -0.009,
        sway: 0.032,
        twist: 0.05,
        lean: 0.0,
        arm_swing: 0.08,
        elbow: 0.38,
        wind: 0.0,
    },
    Gait {
        name: "walk",
        seconds: 1.0,
        stride: 1.0,
        stance: 0.58,
        lift: 0.055,
        roll: [0.36, 0.65],
        kick: 0.0,
        trail: 0.025,
        splay: [0.0, 0.06],
        crouch: 0.018,
        bob: 0.015,
        sway: 0.018,
        twist: 0.14,
        lean: 0.05,
        arm_swing: 0.6,
        elbow: 0.5,
        wind: 0.5,
    },
    Gait {
        name: "run",
        seconds: 0.6,
        stride: 1.8,
        stance: 0.3,
        lift: 0.24,
        roll: [0.2, 0.7],
        kick: 0.22,
        trail: 0.11,
        splay: [-0.01, 0.03],
        crouch: 0.026,
        bob: -0.036,
        sway: 0.01,
        twist: 0.17,
        lean: 0.26,
        arm_swing: 0.9,
        elbow: 1.6,
        wind: 1.0,
    },
];

impl Gait {
    pub fn clip(&'static self) -> Result<BoxedClip<Pose>, MotionError> {
        let sample = |time, pose: &mut Pose| self.sample(time, pose);
        Ok(Box::new(from_fn_mut(
            self.seconds,
            figure::standing(),
            sample,
        )?))
    }

    /// Where a foot is, `phase` cycles after its own mid-stance.
    fn foot(&self, phase: f32, side: Side) -> Transform {
        let since_landing = (phase + self.stance / 2.0).rem_euclid(1.0);
        let reach = self.stride * self.stance / 2.0;
        let [heel, toe] = self.roll;
        let (ahead, up, pitch);
        if since_landing < self.stance {
            let done = since_landing / self.stance;
            let landing = (1.0 - 4.0 * done).max(0.0);
            let leaving = (2.0 * done - 1.0).max(0.0);
            (ahead, up) = (reach * (1.0 - 2.0 * done), 0.0);
            pitch = toe * leaving * leaving - heel * landing * landing;
        } else {
            let swing = 1.0 - self.stance;
            let done = (since_landing - self.stance) / swing;
            let (arch, early) = (PI * done).sin_cos();
            // The foot leaves the ground, and meets it again, at the ground's own speed.
            let pace = -self.stride * swing;
            ahead = hermite([-reach, reach], [pace, pace], done) - self.kick * arch * arch * early;
            up = self.lift * arch * (0.6 + 0.4 * arch);
            pitch = hermite([toe, -heel], [3.0 * toe * swing / self.stance, 0.0], done);
        }
        let [apart, turned_out] = self.splay.map(|amount| amount * side.sign());
        let place = Vec3::new(apart, up, ahead - self.trail);
        Transform::new(place, turn(pitch, turned_out, 0.0), 1.0)
    }

    fn sample(&self, time: f64, pose: &mut Pose) {
        let phase = (time / self.seconds) as f32 - MID_STANCE;
        // Waves that peak `lag` cycles after the left foot's mid-stance, and after either foot's.
        let stride = |lag: f32| (TAU * (phase - lag)).cos();
        let step = |lag: f32| (2.0 * TAU * (phase - lag)).cos();
        let left_leads = stride(-0.27);
        let (twist, tilt) = (self.twist * left_leads, 1.6 * self.sway * stride(0.0));
        let bounce = |lag: f32| self.bob * step(lag);

        let hips = Vec3::new(self.sway * stride(0.0), bounce(0.0) - self.crouch, 0.0);
        pose[HIPS] = Transform::new(hips, turn(0.5 * self.lean, -twist, tilt), 1.0);
        pose[CHEST].rotation = turn(0.5 * self.lean - bounce(0.05), 2.2 * twist, -1.5 * tilt);
        // The head undoes most of what the trunk does, and what hangs loose lags behind.
        let nod = -0.7 * self.lean - 0.8 * bounce(0.12);
        pose[HEAD].rotation = turn(nod, -twist, -1.2 * self.sway * stride(0.15));
        let whip = -0.4 * self.wind + 6.0 * bounce(0.15);
        pose[ANTENNA].rotation = turn(whip, 0.0, 5.0 * self.sway * stride(0.3));
        for (link, lag) in SCARF.into_iter().zip([0.0, 0.11, 0.22]) {
            let rise = if link == SCARF[0] {
                0.12 + 1.2 * self.wind
            } else {
                0.0
            };
            let flutter = self.wind * (0.15 + 1.6 * lag) * step(lag);
            pose[link].rotation = turn(
                rise + flutter,
                0.0,
                0.12 * stride(0.2 + lag) - 0.15 * self.wind,
            );
        }

        for side in Side::BOTH {
            let sign = side.sign();
            let swing = self.arm_swing * sign;
            let shoulder = swing * left_leads + 0.2 * self.elbow;
            let elbow = -self.elbow + 0.35 * swing * stride(-0.2);
            let clearance = 0.2 + 0.08 * self.wind + 2.0 * bounce(0.1);
            pose[side.upper_arm()].rotation = turn(shoulder, 0.0, clearance * sign);
            pose[side.forearm()].rotation = turn(elbow, -0.15 * sign, 0.0);
            pose[side.hand()].rotation = turn(0.25 * swing * stride(-0.1), 0.0, 0.0);
            pose[side.foot()] = self.foot(phase + 0.25 * (1.0 - sign), side);
        }
    }
}

/// A rotation forwards, to the figure's left, and towards its right side.
pub fn turn(pitch: f32, yaw: f32, roll: f32) -> Quat {
    Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch) * Quat::from_rotation_z(roll)
}

/// The cubic between two values that has the given slope at each.
fn hermite([from, to]: [f32; 2], [first, last]: [f32; 2], done: f32) -> f32 {
    let left = 1.0 - done;
    from + (to - from) * done * done * (3.0 - 2.0 * done)
        + done * left * (first * left - last * done)
}
