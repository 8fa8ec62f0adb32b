//! Keyframes.

use gasket_motion_engine::glam::Quat;
use gasket_motion_engine::{Clip, ClipExt, Interpolation, Key, Keyframes};
use proptest::prelude::*;

use crate::{Outcome, assert_close, easing, seeded};

const KEYS: [(f64, f64); 3] = [(1.0, 2.0), (2.0, 10.0), (4.0, 6.0)];
const NUDGE: f64 = 1e-5;

fn slope(clip: &Keyframes<f64>, from: f64, by: f64) -> f64 {
    (clip.at(from + by) - clip.at(from)) / by
}

#[test]
fn stepped_and_linear_keys_hold_outside_and_join_inside() -> Outcome {
    let readings = |interpolation| {
        Keyframes::new(interpolation, KEYS)
            .map(|clip| [0.0, 1.5, 2.0, 3.5, 9.0].map(|time| clip.at(time)))
    };
    assert_eq!(readings(Interpolation::Step)?, [2.0, 2.0, 10.0, 10.0, 6.0]);
    assert_eq!(readings(Interpolation::Linear)?, [2.0, 6.0, 10.0, 7.0, 6.0]);
    Ok(())
}

#[test]
fn a_keys_easing_shapes_only_the_stretch_after_it() -> Outcome {
    let eased = Key::new(1.0, 1.0).ease(easing("easeInQuad"));
    let keys = [
        Key::new(0.0, 0.0),
        eased,
        Key::new(2.0, 2.0),
        Key::new(3.0, 3.0),
    ];
    let clip = Keyframes::new(Interpolation::Linear, keys)?;
    assert_eq!([0.5, 1.5, 2.5].map(|time| clip.at(time)), [0.5, 1.25, 2.5]);
    Ok(())
}

#[test]
fn two_keys_at_one_time_make_a_jump() -> Outcome {
    for interpolation in [Interpolation::Linear, Interpolation::Spline] {
        let clip = Keyframes::new(
            interpolation,
            [(0.0, 0.0), (1.0, 1.0), (1.0, 5.0), (2.0, 6.0)],
        )?;
        assert_close(clip.at(0.9), 0.9, 1e-12);
        assert_eq!(clip.at(1.0), 5.0);
    }
    Ok(())
}

#[test]
fn a_single_key_is_a_constant() -> Outcome {
    for interpolation in [
        Interpolation::Linear,
        Interpolation::Spline,
        Interpolation::ClosedSpline,
    ] {
        let clip = Keyframes::new(interpolation, [(1.0, 7.0)])?;
        assert_eq!(
            (clip.duration(), clip.at(0.0), clip.at(2.0)),
            (1.0, 7.0, 7.0)
        );
    }
    Ok(())
}

#[test]
fn a_spline_through_uneven_points_of_a_parabola_is_that_parabola() -> Outcome {
    let keys = [0.0, 0.3, 1.0, 2.5, 2.6].map(|time: f64| (time, time * time));
    let clip = Keyframes::new(Interpolation::Spline, keys)?;
    for time in [0.4, 0.77, 1.2, 2.4] {
        assert_close(clip.at(time), time * time, 1e-12);
    }
    Ok(())
}

#[test]
fn a_spline_of_evenly_spaced_turns_spins_evenly() -> Outcome {
    let turn = |time: f64| Quat::from_rotation_y(1.5 * time as f32);
    let clip = Keyframes::new(
        Interpolation::Spline,
        (0..6).map(f64::from).map(|time| (time, turn(time))),
    )?;
    for time in [0.3, 1.9, 2.5, 4.2] {
        assert_close(clip.at(time).dot(turn(time)).abs().into(), 1.0, 1e-6);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_closed_spline_passes_through_every_key_without_a_corner(
        stretches in prop::collection::vec((0.5..2.0, -1.0..1.0), 2..8),
    ) {
        let mut keys = vec![(0.0, stretches[stretches.len() - 1].1)];
        for (length, value) in stretches {
            keys.push((keys[keys.len() - 1].0 + length, value));
        }
        let clip = Keyframes::new(Interpolation::ClosedSpline, keys.clone())?;
        for &(time, value) in &keys[1..] {
            prop_assert_eq!(clip.at(time), value);
            assert_close(slope(&clip, time, -NUDGE), slope(&clip, time % clip.duration(), NUDGE), 1e-3);
        }
    }
}
