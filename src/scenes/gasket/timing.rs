//! How percent moves with time.

use crate::motion::{BoxedClip, ClipExt, Loop, MotionError, from_fn};

/// Seconds from percent 0 to percent 1.
pub const LEG: f64 = 5.75;

/// Percent after `seconds` of a leg.
///
/// One hundredth takes 20 + 150·|p − 0.5| ms. Integrating gives t = 9500p − 7500p² ms up to the
/// middle, and this is its inverse, so the frame rate has no effect.
fn leg(seconds: f64) -> f64 {
    let first_half = |seconds: f64| (95.0 - (9025.0 - 3000.0 * seconds).sqrt()) / 150.0;
    if seconds <= LEG / 2.0 {
        first_half(seconds)
    } else {
        1.0 - first_half(LEG - seconds)
    }
}

/// The seconds at which the first leg reaches `percent`.
pub fn time_of(percent: f64) -> f64 {
    let first_half = |percent: f64| (9.5 - 7.5 * percent) * percent;
    if percent <= 0.5 {
        first_half(percent)
    } else {
        LEG - first_half(1.0 - percent)
    }
}

/// Up to 1 and back to 0, for ever.
pub fn percent() -> Result<BoxedClip<f64>, MotionError> {
    Ok(Box::new(from_fn(LEG, leg)?.forever(Loop::PingPong)?))
}
