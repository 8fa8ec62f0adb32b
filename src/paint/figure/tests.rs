use std::f32::consts::PI;

use glam::{Quat, Vec3};

use super::{skeleton::LEG_BONE, *};

#[test]
fn a_raised_arm_makes_its_angle_with_straight_down() {
    for side in Side::BOTH {
        for angle in [0.0, 0.5, PI / 2.0, 2.6, PI] {
            let mut pose = standing();
            raise_arm(&mut pose, side, angle);
            let parts = place_parts(&pose);
            let arm = parts[side.forearm()].translation - parts[side.upper_arm()].translation;
            let expected = Vec3::new(angle.sin() * side.sign(), -angle.cos(), 0.0);
            assert!(arm.normalize().abs_diff_eq(expected, 1e-5), "{arm}");
        }
    }
}

#[test]
fn legs_stay_joined_and_bend_forwards_wherever_the_feet_are() {
    for step in [Vec3::ZERO, Vec3::new(0.1, 0.3, -0.2), Vec3::Z * 5.0] {
        let mut pose = standing();
        pose[Side::Left.foot()].translation = step;
        let parts = place_parts(&pose);
        let [thigh, shin, foot] =
            [Side::thigh, Side::shin, Side::foot].map(|part| parts[part(Side::Left)]);
        for (bone, next) in [(thigh, shin), (shin, foot)] {
            let end = bone.apply(Vec3::NEG_Y * LEG_BONE);
            assert!(end.abs_diff_eq(next.translation, 1e-4), "{end}");
        }
        assert!(shin.translation.z >= thigh.translation.midpoint(foot.translation).z - 1e-4);
    }
}

#[test]
fn a_rocking_foot_keeps_its_lower_end_in_place() {
    let side = Side::Right;
    for (end, pitch) in SOLE.into_iter().zip([-0.3, 0.7]) {
        let mut pose = Pose::identity(joint::COUNT);
        let flat = place_parts(&pose)[side.foot()].apply(end);
        pose[side.foot()].rotation = Quat::from_rotation_x(pitch);
        let rocked = place_parts(&pose)[side.foot()].apply(end);
        assert!(rocked.abs_diff_eq(flat, 1e-6) && flat.y.abs() < 1e-6);
    }
}

#[test]
fn eyes_are_open_at_first_and_still_blink_after_years() {
    let sunk = |time| {
        let mut pose = standing();
        blink(&mut pose, time);
        -pose[joint::EYES].translation.z / body::BLINK_DEPTH
    };
    assert_eq!(sunk(0.0), 0.0);
    let shut = BLINKS[0] + BLINK_SECONDS / 2.0;
    assert!((sunk(shut + 9e7 * BLINK_PATTERN_SECONDS) - 1.0).abs() < 1e-5);
}
