//! The score as data, and the parts of choreography that lead to it.

mod builder;
mod course;
mod fields;
mod random;
mod sampler;
#[cfg(feature = "serde")]
mod saved;
mod scale;
mod signals;
mod springs;
mod to_data;

use gasket_motion_engine::Easing;
use gasket_motion_engine::choreography::{Goal, Kind, Motion, Move, ScoreBuilder, TrackId};

use crate::at;

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not {expected}"
    );
}

/// A builder with one number track, which starts at zero.
fn one_track() -> (ScoreBuilder, TrackId) {
    let mut builder = ScoreBuilder::new();
    let x = builder.track("x", Kind::Number, 0.0.into()).unwrap();
    (builder, x)
}

/// A linear tween.
fn slide(track: TrackId, start: f64, from: Option<f64>, to: Goal, duration: f64) -> Move<'static> {
    let (from, easing) = (from.map(Into::into), const { &Easing::LINEAR });
    Move::new(
        track,
        at(start),
        Motion::Tween {
            from,
            to,
            duration,
            easing,
        },
    )
}

fn to(number: f64) -> Goal {
    Goal::To(number.into())
}

/// The default spring's offset from its target, and its velocity: the textbook solution for
/// `x″ + 10 x′ + 100 x = 0`.
fn default_spring(offset: f64, velocity: f64, time: f64) -> (f64, f64) {
    let frequency = 75_f64.sqrt();
    let (even, odd) = (offset, (velocity + 5.0 * offset) / frequency);
    let (sin, cos) = (frequency * time).sin_cos();
    let (envelope, wave) = ((-5.0 * time).exp(), even * cos + odd * sin);
    (
        envelope * wave,
        envelope * (frequency * (odd * cos - even * sin) - 5.0 * wave),
    )
}
