//! Posing the figure from the two machines' values, and drawing it with its dial and its bubble.

use std::f32::consts::PI;

use glam::{DVec2, Mat4, Quat, Vec2, Vec3};

use super::{dial, greeting};
use crate::frame::{Frame, View};
use crate::motion::Pose;
use crate::paint::figure::joint::{self, Side};
use crate::paint::figure::{self, Figure};
use crate::paint::sketch::{Placement, Sketch};

/// The arm that waves, on the viewer's left.
const WAVING: Side = Side::Right;
/// How far a lowered arm stands off the body, and how much a level one bends, in radians.
const HANGING: f32 = 0.2;
const ELBOW_BEND: f32 = 1.0;
/// Where the speech bubble points, and the height of its capitals, in metres.
const BUBBLE_AT: Vec3 = Vec3::new(0.42, 1.42, 0.0);
const CAPITAL_HEIGHT: f32 = 0.13;
/// The picture must show this point and its mirror image, to hold the bubble and the dial.
const EDGE: Vec3 = Vec3::new(1.32, 1.7, 0.0);

/// What the scene shows at one time.
pub struct Moment {
    pub seconds: f64,
    /// The values of the two machines.
    pub arm: DVec2,
    pub greeting: DVec2,
    /// The lowest and highest angle of a wave, in degrees.
    pub range: [f32; 2],
}

pub struct Picture {
    figure: Figure,
    standing: Pose,
    pose: Pose,
    shoulder: Vec3,
    scale: Sketch,
    needle: Sketch,
    bubble: Sketch,
}

impl Picture {
    pub fn new() -> Self {
        let standing = figure::standing();
        Self {
            figure: Figure::new(),
            shoulder: figure::place_parts(&standing)[WAVING.upper_arm()].translation,
            pose: standing.clone(),
            standing,
            scale: Sketch::with_capacity(40),
            needle: Sketch::with_capacity(160),
            bubble: Sketch::with_capacity(120),
        }
    }

    pub fn draw(&mut self, moment: &Moment, view: &View, frame: &mut dyn Frame) {
        let mut shot = figure::portrait(0.0, view.theme);
        let reach = shot
            .camera
            .eye_and_projection(view.size)
            .1
            .project_point3(EDGE)
            .x;
        shot.camera.zoom /= reach.max(1.0);
        let to_clip = shot.camera.eye_and_projection(view.size).1;

        let [angle, raised] = moment.arm.as_vec2().to_array();
        self.pose.clone_from(&self.standing);
        figure::blink(&mut self.pose, moment.seconds);
        wave(&mut self.pose, angle.to_radians(), raised);
        self.figure.draw(&self.pose, &shot, view, frame);

        let at_shoulder = facing(self.shoulder, 1.0, &to_clip, view);
        self.scale.begin(at_shoulder);
        dial::scale(&mut self.scale, moment.range, view.theme);
        self.scale.draw(view, frame);
        self.needle.begin(at_shoulder);
        dial::needle(&mut self.needle, angle, raised, view.theme);
        self.needle.draw(view, frame);

        let [run, size] = moment.greeting.as_vec2().to_array();
        self.bubble
            .begin(facing(BUBBLE_AT, size * CAPITAL_HEIGHT, &to_clip, view));
        greeting::sketch(&mut self.bubble, run, view.theme);
        self.bubble.draw(view, frame);
    }
}

/// Puts the hand `angle` radians round from under the shoulder, and lets the body go with it.
fn wave(pose: &mut Pose, angle: f32, raised: f32) {
    // The arm turns back at once, as the machine does. The body follows a cosine, so it does not.
    let swing = -angle.cos() * raised;
    let tilt = |radians: f32| Quat::from_rotation_z(radians * WAVING.sign());
    let lean = 0.06 * (swing + 0.4 * raised);
    pose[joint::HIPS].translation.x = 0.02 * swing * WAVING.sign();
    pose[joint::CHEST].rotation = tilt(lean);
    pose[joint::HEAD].rotation = tilt(0.08 * swing + 0.05 * raised) * Quat::from_rotation_x(-0.1);
    pose[joint::ANTENNA].rotation = tilt(0.2 * swing);
    // Playback pauses with the arm down, and should not catch the eyes shut.
    pose[joint::EYES].translation *= raised;

    let aim = HANGING + (angle.max(HANGING) - HANGING) * raised;
    let bend = ELBOW_BEND * raised * aim.min(PI).sin();
    figure::raise_arm(pose, WAVING, aim - 0.7 * bend - lean);
    // The head leans out of the way, so the shoulder hardly needs to.
    pose[WAVING.upper_arm()].translation *= 0.4;
    pose[WAVING.forearm()].rotation *= tilt(bend);
    let palm_out = Quat::from_rotation_y(WAVING.sign() * PI / 2.0 * raised);
    pose[WAVING.hand()].rotation = tilt(0.2 * bend - 0.2 * swing) * palm_out;
}

/// A flat drawing that faces the viewer, with its origin at a point in the world and a unit of
/// `metres`.
fn facing(origin: Vec3, metres: f32, to_clip: &Mat4, view: &View) -> Placement {
    let pixel = |point: Vec3| {
        (to_clip.project_point3(point).truncate() * Vec2::new(0.5, -0.5) + 0.5) * view.size
    };
    Placement {
        origin: pixel(origin),
        scale: pixel(origin + Vec3::X * metres).x - pixel(origin).x,
    }
}
