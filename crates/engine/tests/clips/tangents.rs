//! Monotone splines, and keys with tangents.

use gasket_motion_engine::glam::{DVec2, Quat, Vec4, dvec2};
use gasket_motion_engine::{ClipExt, Interpolation, Key, Keyframes, MotionError};
use proptest::prelude::*;

use crate::{Outcome, assert_close, assert_same_turn, degrees, seeded};

#[test]
fn a_monotone_spline_holds_still_between_equal_keys() -> Outcome {
    let number = Keyframes::new(
        Interpolation::Monotone,
        [(0.0, 0.0), (0.1, 100.0), (5.0, 100.0)],
    )?;
    let turns = [
        (0.0, degrees(0.0)),
        (0.1, degrees(90.0)),
        (5.0, degrees(90.0)),
    ];
    let turn = Keyframes::new(Interpolation::Monotone, turns)?;
    for time in (1..=50).map(|tenth| f64::from(tenth) / 10.0) {
        assert_eq!((number.at(time), turn.at(time)), (100.0, degrees(90.0)));
    }
    Ok(())
}

#[test]
fn a_monotone_spline_keeps_a_steady_speed_through_keys_on_a_line() -> Outcome {
    let times = [0.0, 0.2, 1.5, 1.6, 3.0];
    let line = Keyframes::new(
        Interpolation::Monotone,
        times.map(|time| (time, 2.0 * time)),
    )?;
    let turn = Keyframes::new(
        Interpolation::Monotone,
        times.map(|time| (time, degrees(80.0 * time as f32))),
    )?;
    for time in [0.1, 0.9, 1.55, 2.7] {
        assert_close(line.at(time), 2.0 * time, 1e-12);
        assert_same_turn(turn.at(time), degrees(80.0 * time as f32));
    }
    Ok(())
}

#[test]
fn tangents_reproduce_a_cubic() -> Outcome {
    let (curve, slope) = (|t: f64| t * t * t - 4.0 * t, |t: f64| 3.0 * t * t - 4.0);
    let keys = [0.0, 0.5, 3.0].map(|t| Key::new(t, curve(t)).tangents(slope(t), slope(t)));
    let clip = Keyframes::new(Interpolation::Hermite, keys)?;
    for time in [0.0, 0.2, 0.5, 1.7, 3.0] {
        assert_close(clip.at(time), curve(time), 1e-12);
    }
    Ok(())
}

#[test]
fn a_rotation_with_tangents_follows_the_formula_of_gltf() -> Outcome {
    let (from, to) = (degrees(10.0), Quat::from_rotation_x(2.0));
    let (leaving, arriving) = (
        Vec4::new(0.0, 3.0, 0.0, -1.0),
        Vec4::new(-2.0, 0.0, 0.5, 0.0),
    );
    let unused = Quat::from_vec4(Vec4::splat(9.0));
    let keys = [
        Key::new(1.0, from).tangents(unused, Quat::from_vec4(leaving)),
        Key::new(3.0, to).tangents(Quat::from_vec4(arriving), unused),
    ];
    let (t, length) = (0.3_f32, 2.0);
    let sum = (2.0 * t.powi(3) - 3.0 * t * t + 1.0) * Vec4::from(from)
        + length * (t.powi(3) - 2.0 * t * t + t) * leaving
        + (-2.0 * t.powi(3) + 3.0 * t * t) * Vec4::from(to)
        + length * (t.powi(3) - t * t) * arriving;
    let found = Keyframes::new(Interpolation::Hermite, keys)?.at(1.6);
    assert_same_turn(found, Quat::from_vec4(sum.normalize()));
    Ok(())
}

#[test]
fn tangents_that_are_not_finite_or_would_be_ignored_are_refused() {
    let key = Key::new(0.0, Quat::IDENTITY).tangents(Quat::NAN, Quat::IDENTITY);
    assert_eq!(
        Keyframes::<Quat>::new(Interpolation::Hermite, [key]),
        Err(MotionError::NotFinite)
    );
    let keys = [Key::new(0.0, 0.0), Key::new(1.0, 1.0).tangents(1.0, 1.0)];
    let ignored = Keyframes::<f64>::new(Interpolation::Spline, keys);
    assert_eq!(ignored, Err(MotionError::UnusedTangents { index: 1 }));
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn each_component_of_a_monotone_spline_goes_one_way_between_keys_and_has_no_corner(
        steps in prop::collection::vec((0.05..5.0, -9.0..9.0, -9.0..9.0), 3..7),
    ) {
        let mut time = 0.0;
        let keys: Vec<(f64, DVec2)> = steps.iter().map(|&(gap, x, y)| {
            time += gap;
            (time, dvec2(x, y))
        }).collect();
        let clip = Keyframes::new(Interpolation::Monotone, keys.clone())?;
        for pair in keys.windows(2) {
            let ((start, from), (end, to)) = (pair[0], pair[1]);
            let at = |step: u32| clip.at(start + (end - start) * f64::from(step) / 20.0);
            for step in 0..20 {
                prop_assert!(((at(step + 1) - at(step)) * (to - from)).min_element() >= -1e-12);
            }
        }
        for &(time, value) in &keys[1..keys.len() - 1] {
            let bend = clip.at(time + 1e-5) - 2.0 * value + clip.at(time - 1e-5);
            prop_assert!(bend.length() < 1e-5);
        }
    }
}
