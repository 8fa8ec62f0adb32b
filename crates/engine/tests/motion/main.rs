//! Values, easings, keys, springs, properties and machines, through the public interface.
//!
//! The random tests are seeded. For a long run, set `PROPTEST_CASES`.

mod actors;
mod costs;
#[cfg(feature = "derive")]
mod deriving;
mod easing_text;
mod keys;
mod properties;
#[cfg(feature = "serde")]
mod saving;
mod seeking;
mod springs;
mod threads;
mod values;

#[path = "../../../../src/seeded.rs"]
mod seeded;

use gasket_motion_engine::{Clip, glam::Quat};

use seeded::seeded;

/// What a test returns, so that it can use `?` on any constructor.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// What `clip` makes of `input` at `time`.
fn over<C: Clip>(mut input: C::Value, clip: &C, time: f64) -> C::Value {
    clip.sample(time, &mut input);
    input
}

/// A rotation about the z axis.
fn degrees(angle: f32) -> Quat {
    Quat::from_rotation_z(angle.to_radians())
}

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    let miss = (found - expected).abs();
    assert!(
        miss <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

#[track_caller]
fn assert_same_turn(found: Quat, expected: Quat) {
    let is_near = found.abs_diff_eq(expected, 2e-6) || found.abs_diff_eq(-expected, 2e-6);
    assert!(is_near, "{found} is not {expected}");
}
