//! Examples of what each type makes of the operations.

use gasket_motion_engine::glam::{Quat, Vec3};
use gasket_motion_engine::{Animatable, ClipExt, Color, Transform, Tween};

use crate::{Outcome, assert_close};

fn about_z(degrees: f32) -> Quat {
    Quat::from_rotation_z(degrees.to_radians())
}

fn heading(rotation: Quat) -> f64 {
    f64::from((rotation * Vec3::X).truncate().to_angle()).to_degrees()
}

#[test]
fn a_rotation_takes_the_short_way_round() -> Outcome {
    let turn = Tween::new(Quat::IDENTITY, about_z(350.0), 1.0)?;
    assert_close(heading(turn.at(0.5)), -5.0, 1e-4);
    Ok(())
}

#[test]
fn halfway_from_a_quaternion_to_its_negative_is_itself() -> Outcome {
    let q = Quat::from_axis_angle(Vec3::new(0.6, 0.0, 0.8), 1.3);
    assert!(Tween::new(q, -q, 1.0)?.at(0.5).abs_diff_eq(q, 1e-6));
    Ok(())
}

#[test]
fn the_order_of_adding_rotations_matters() {
    let (yaw, roll) = (about_z(90.0), Quat::from_rotation_x(90_f32.to_radians()));
    let (mut yaw_first, mut roll_first) = (yaw, roll);
    yaw_first.add(&roll);
    roll_first.add(&yaw);
    assert!((yaw_first * Vec3::X).abs_diff_eq(Vec3::Z, 1e-6));
    assert!((roll_first * Vec3::X).abs_diff_eq(Vec3::Y, 1e-6));
}

#[test]
fn a_huge_power_of_a_rotation_is_still_a_rotation() {
    for times in [1_000_000_007, i64::MAX, i64::MIN] {
        let (mut rotation, mut transform) = (about_z(1.0), Transform::from_rotation(about_z(1.0)));
        rotation.multiply(times);
        transform.multiply(times);
        assert!(rotation.is_normalized() && transform.rotation.is_normalized());
    }
}

#[test]
fn black_and_white_meet_at_half_lightness() -> Outcome {
    // A grey's Oklab lightness is the cube root of its linear value.
    let grey = Tween::new(Color::hex(0), Color::hex(0xffffff), 1.0)?.at(0.5);
    for (found, expected) in grey
        .to_linear_rgba()
        .into_iter()
        .zip([0.125, 0.125, 0.125, 1.0])
    {
        assert_close(found.into(), expected, 1e-4);
    }
    Ok(())
}

#[test]
fn a_transparent_colour_lends_no_hue() -> Outcome {
    let fade = Tween::new(
        Color::srgba(0.2, 0.4, 0.6, 1.0),
        Color::srgba(1.0, 0.0, 0.0, 0.0),
        1.0,
    )?;
    for (found, expected) in fade
        .at(0.75)
        .to_srgba()
        .into_iter()
        .zip([0.2, 0.4, 0.6, 0.25])
    {
        assert_close(found.into(), expected, 1e-4);
    }
    assert_eq!(fade.at(1.0).to_srgba(), [0.0; 4]);
    Ok(())
}

#[test]
fn the_widest_tween_stays_finite() -> Outcome {
    let widest = Tween::new(f32::MIN, f32::MAX, 1.0)?;
    assert_eq!(
        [0.0, 0.5, 1.0].map(|time| widest.at(time)),
        [f32::MIN, 0.0, f32::MAX]
    );
    Ok(())
}
