//! From a pose to where each part is in the world.

use glam::{Mat3, Quat, Vec3};

use super::joint::{self, ANTENNA, CHEST, EYES, HEAD, HIPS, SCARF, Side};
use crate::motion::{Pose, Transform};

/// The joints, two thighs and two shins.
const PARTS: usize = joint::COUNT + 4;

pub const UPPER_ARM: f32 = 0.2;
pub const FOREARM: f32 = 0.2;
/// The length of a thigh, and of a shin.
pub const LEG_BONE: f32 = 0.29;
pub const SCARF_LINK: f32 = 0.135;
pub const ANKLE_HEIGHT: f32 = 0.115;
/// The heel and the toe that a foot rocks on, from its ankle.
pub const SOLE: [Vec3; 2] = [
    Vec3::new(0.0, -ANKLE_HEIGHT, -0.075),
    Vec3::new(0.0, -ANKLE_HEIGHT, 0.175),
];
const HIP_SOCKET: Vec3 = Vec3::new(0.1, -0.04, 0.0);
const SHOULDER: Vec3 = Vec3::new(0.245, 0.255, 0.0);
/// At rest the knees are just short of straight.
const HIP_HEIGHT: f32 = ANKLE_HEIGHT + 0.99 * 2.0 * LEG_BONE - HIP_SOCKET.y;

/// Each joint of the trunk with its parent and its resting place there, parents first.
const TRUNK: [(usize, usize, Vec3); 7] = [
    (CHEST, HIPS, Vec3::new(0.0, 0.05, 0.0)),
    (HEAD, CHEST, Vec3::new(0.0, 0.39, 0.0)),
    (EYES, HEAD, Vec3::ZERO),
    (ANTENNA, HEAD, Vec3::new(0.0, 0.44, -0.02)),
    (SCARF[0], CHEST, Vec3::new(-0.04, 0.375, -0.17)),
    (SCARF[1], SCARF[0], Vec3::new(0.0, -SCARF_LINK, 0.0)),
    (SCARF[2], SCARF[1], Vec3::new(0.0, -SCARF_LINK, 0.0)),
];

/// Every part's transform in the world. A joint's part has the joint's index.
pub fn place_parts(pose: &Pose) -> [Transform; PARTS] {
    let mut parts = [Transform::IDENTITY; PARTS];
    parts[HIPS] = pose[HIPS];
    parts[HIPS].translation.y += HIP_HEIGHT;
    let mut attach = |joint: usize, parent: usize, rest: Vec3| {
        let mut local = pose[joint];
        local.translation += rest;
        parts[joint] = local.then(&parts[parent]);
    };
    for (joint, parent, rest) in TRUNK {
        attach(joint, parent, rest);
    }
    for side in Side::BOTH {
        attach(side.upper_arm(), CHEST, mirrored(SHOULDER, side));
        attach(side.forearm(), side.upper_arm(), Vec3::NEG_Y * UPPER_ARM);
        attach(side.hand(), side.forearm(), Vec3::NEG_Y * FOREARM);
    }
    for side in Side::BOTH {
        let socket = mirrored(HIP_SOCKET, side);
        let footprint = pose[side.foot()].translation + Vec3::X * socket.x;
        let foot = rocked(footprint, pose[side.foot()].rotation);
        [parts[side.thigh()], parts[side.shin()], parts[side.foot()]] =
            leg(parts[HIPS].apply(socket), foot);
    }
    parts
}

fn mirrored(left: Vec3, side: Side) -> Vec3 {
    left.with_x(left.x * side.sign())
}

/// A foot turned about whichever end of its sole is lower, so that this end stays put.
fn rocked(footprint: Vec3, rotation: Quat) -> Transform {
    let [heel, toe] = SOLE;
    let on_toe = (rotation * Vec3::Z).y < 0.0;
    let pivot = if on_toe { toe } else { heel };
    let heading = Quat::from_xyzw(0.0, rotation.y, 0.0, rotation.w).normalize();
    let ankle = footprint + Vec3::Y * ANKLE_HEIGHT + heading * pivot - rotation * pivot;
    Transform::new(ankle, rotation, 1.0)
}

/// The thigh, shin and foot of a leg whose knee bends forwards. A foot out of reach is drawn in.
fn leg(hip: Vec3, foot: Transform) -> [Transform; 3] {
    let span = (foot.translation - hip).clamp_length_max(2.0 * LEG_BONE);
    let across = Vec3::X.reject_from(span).normalize_or(Vec3::X);
    let bend = (LEG_BONE * LEG_BONE - span.length_squared() / 4.0).max(0.0);
    let knee = hip + span / 2.0 + span.cross(across).normalize_or(Vec3::Z) * bend.sqrt();
    let bone = |top: Vec3, bottom: Vec3| {
        let up = (top - bottom) / LEG_BONE;
        let axes = Mat3::from_cols(across, up, across.cross(up));
        Transform::new(top, Quat::from_mat3(&axes), 1.0)
    };
    let ankle = hip + span;
    [
        bone(hip, knee),
        bone(knee, ankle),
        Transform::new(ankle, foot.rotation, 1.0),
    ]
}
