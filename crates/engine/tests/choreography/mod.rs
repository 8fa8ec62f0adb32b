//! The choreography engine, through its public interface.

mod cancelling;
mod clips;
mod continuations;
mod faults;
mod performance;
mod random_scripts;
mod score;

use gasket_motion_engine::choreography::{Cast, Score, ScriptError, Stage, Track};

/// Records a script that has one track, which starts at zero.
fn try_record(
    script: impl AsyncFnOnce(&Stage, Track<f64>),
) -> Result<(Score, Track<f64>), ScriptError> {
    let mut cast = Cast::new();
    let x = cast.track(0.0);
    Ok((cast.record(async |stage| script(stage, x).await)?, x))
}

fn record(script: impl AsyncFnOnce(&Stage, Track<f64>)) -> (Score, Track<f64>) {
    try_record(script).unwrap()
}

fn markers(score: &Score) -> Vec<(&str, f64)> {
    let markers = score.markers().iter();
    markers
        .map(|marker| (marker.name(), marker.time()))
        .collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}
