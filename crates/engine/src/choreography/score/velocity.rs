//! How fast a move goes, and when a spring looks still.

use crate::{Clip, MotionError, Spring, Sprung, Vector};

/// Half the stretch over which a velocity is measured: far longer than an instant, and far
/// shorter than a frame.
const PROBE_SECONDS: f64 = 1e-4;
/// A spring looks at rest once it stays within this share of its travel.
const LOOKS_AT_REST_SHARE: f64 = 1e-3;

/// The velocity `time` seconds into a move, given the `change` in its value between two times.
pub fn measured<V: Vector>(time: f64, duration: f64, change: &dyn Fn(f64, f64) -> V) -> V {
    let slope = |from: f64, to: f64| {
        let rate = if to > from { 1.0 / (to - from) } else { 0.0 };
        change(from, to).scaled(rate)
    };
    let (early, late) = (time - PROBE_SECONDS, time + PROBE_SECONDS);
    if early < 0.0 {
        return slope(0.0, late.min(duration));
    }
    let before = slope(early, time);
    if late > duration {
        return before;
    }
    let after = slope(time, late);
    let (slower, faster) = if before.magnitude() < after.magnitude() {
        (before, after)
    } else {
        (after, before)
    };
    // A jump on one side, such as a step or the seam of a loop, is no velocity.
    if faster.magnitude() > 2.0 * slower.magnitude() {
        slower
    } else {
        (before + after).scaled(0.5)
    }
}

/// When a spring has too little energy left to stray a thousandth of its travel from its target.
pub fn looks_at_rest<T: Sprung>(spring: &Spring<T>) -> Result<f64, MotionError> {
    let travel = spring.start().offset_from(*spring.target()).magnitude();
    // A spring with nowhere to go, but some velocity, has no travel to measure against.
    let distance = (travel * LOOKS_AT_REST_SHARE).max(spring.rest_distance());
    Ok(spring.clone().rest_within(distance)?.duration())
}
