//! Springs that are retargeted, and springs on rotations.

use gasket_motion_engine::glam::{Quat, Vec3, vec3};
use gasket_motion_engine::{Clip, ClipExt, Spring, SpringConfig};

use crate::{Outcome, assert_close, assert_same_turn, degrees};

#[test]
fn setting_the_same_target_at_every_frame_does_not_prolong_a_spring() -> Outcome {
    let alone = Spring::new(0.0_f64, 100.0, SpringConfig::default())?;
    let (mut spring, mut elapsed) = (alone.clone(), 0.0);
    while spring.duration() > 1.0 / 60.0 {
        spring = spring.retarget(1.0 / 60.0, 100.0)?;
        elapsed += 1.0 / 60.0;
    }
    assert_close(elapsed + spring.duration(), alone.duration(), 1e-6);
    assert_close(alone.duration(), 1.91, 0.005);
    Ok(())
}

#[test]
fn a_small_move_after_a_large_one_has_come_to_rest_is_played_in_full() -> Outcome {
    let large = Spring::new(0.0_f64, 1e6, SpringConfig::default())?;
    assert_close(
        large.retarget(5.0, 1e6 + 1.0)?.duration(),
        large.duration(),
        1e-6,
    );
    Ok(())
}

#[test]
fn a_spring_can_end_as_soon_as_it_looks_still() -> Outcome {
    let exact = Spring::new(0.0_f64, 100.0, SpringConfig::default())?;
    let early = exact.clone().rest_within(0.5)?;
    assert!(early.duration() < 1.2 && early.at(0.7) == exact.at(0.7));
    for step in 0..100 {
        assert_close(
            exact.at(early.duration() + f64::from(step) / 100.0),
            100.0,
            0.5,
        );
    }
    assert_eq!(early.with_velocity(3.0)?.rest_distance(), 0.5);
    assert!(exact.rest_within(0.0).is_err());
    Ok(())
}

#[test]
fn a_rotation_about_one_axis_springs_as_its_angle_does_along_the_short_arc() -> Outcome {
    let turn = Spring::new(degrees(170.0), degrees(-130.0), SpringConfig::default())?;
    let angle = Spring::new(170.0_f32, 230.0, SpringConfig::default())?;
    for time in [0.0, 0.1, 0.36, 1.0, 9.0] {
        assert_same_turn(turn.at(time), degrees(angle.at(time)));
        assert!(
            turn.velocity(time)
                .abs_diff_eq(Vec3::Z * angle.velocity(time).to_radians(), 1e-4)
        );
    }
    Ok(())
}

#[test]
fn a_rotation_that_is_retargeted_about_another_axis_keeps_its_angular_velocity() -> Outcome {
    let measured = |spring: &Spring<Quat>, time: f64| {
        let turn = spring.at(time + 2e-4).as_dquat() * spring.at(time).as_dquat().inverse();
        (turn.xyz() * 2.0 * turn.w.signum() / 2e-4).as_vec3()
    };
    let first = Spring::new(Quat::IDENTITY, degrees(120.0), SpringConfig::default())?
        .with_velocity(vec3(4.0, 0.0, 0.0))?;
    let second = first.retarget(0.1, Quat::from_rotation_y(-2.0))?;
    assert_eq!(second.at(0.0), first.at(0.1));
    for (found, expected) in [
        (measured(&first, 0.0), vec3(4.0, 0.0, 0.0)),
        (measured(&first, 0.1), first.velocity(0.1)),
        (measured(&second, 0.0), first.velocity(0.1)),
        (measured(&second, 0.2), second.velocity(0.2)),
    ] {
        assert!(
            found.abs_diff_eq(expected, 0.05),
            "{found} is not {expected}"
        );
    }
    Ok(())
}
