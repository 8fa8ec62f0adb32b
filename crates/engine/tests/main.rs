//! The engine, through its public interface. The tests are one program, so that it is linked once.
//!
//! The random tests are seeded. For a long run, set `PROPTEST_CASES`.

mod batch;
mod choreography;
mod clips;
mod easing;
#[cfg(feature = "gltf")]
mod gltf;
mod guarantees;
mod machine;
mod mixing;
mod score;
mod simulation;
mod values;

use std::fmt::Debug;

use gasket_motion_engine::{Clip, Easing, Ticks, Tween, glam::Quat};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(seed: u64) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    }
}

fn at(seconds: f64) -> Ticks {
    Ticks::from_seconds(seconds)
}

/// A rotation about the z axis.
fn degrees(angle: f32) -> Quat {
    Quat::from_rotation_z(angle.to_radians())
}

/// What a test returns, so that it can use `?` on any constructor.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// From 0 to 1, so that its value is its progress.
fn ramp(seconds: f64) -> Tween<f64> {
    Tween::new(0.0, 1.0, seconds).unwrap()
}

fn easing(text: &str) -> Easing {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// What `clip` makes of `input` at `time`.
fn over<C: Clip>(mut input: C::Value, clip: &C, time: f64) -> C::Value {
    clip.sample(time, &mut input);
    input
}

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// The error of a call that must fail, whose success need not be printable.
#[track_caller]
fn refusal<T, E: Debug>(result: Result<T, E>) -> E {
    result.err().expect("it was accepted")
}

#[track_caller]
fn assert_same_turn(found: Quat, expected: Quat) {
    let is_near = found.abs_diff_eq(expected, 2e-6) || found.abs_diff_eq(-expected, 2e-6);
    assert!(is_near, "{found} is not {expected}");
}
