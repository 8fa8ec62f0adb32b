//! Values, easing, clips and blending, through the public interface.
//!
//! The random tests are seeded. For a long run, set `PROPTEST_CASES`.

#![cfg(not(target_arch = "wasm32"))]

mod allocation;
mod blending;
mod easing;
mod easing_text;
mod fuzzing;
mod interface;
mod keyframes;
mod laws;
mod limits;
mod markers;
mod nesting;
mod paths;
mod properties;
mod refusals;
mod springs;
mod timing;
mod values;

#[path = "../../src/seeded.rs"]
mod seeded;

use std::fmt::Debug;

use gasket_motion::motion::{Clip, Easing, Tween};

use seeded::seeded;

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
