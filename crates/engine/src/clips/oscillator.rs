//! The equation of a damped spring, and its solutions.

use crate::MotionError;
use crate::error::require;

/// A spring that takes longer than this to come to rest (about 30,000 years) is endless.
const LONGEST_SETTLING_SECONDS: f64 = 1e12;
/// Halvings that narrow the time of rest to a few parts in a billion.
const SETTLING_BISECTIONS: usize = 28;
/// The range of a mass, stiffness or damping, within which nothing overflows.
const SMALLEST_CONSTANT: f64 = 1e-9;
const LARGEST_CONSTANT: f64 = 1e9;

/// The constants in `mass · x″ + damping · x′ + stiffness · x = 0`.
///
/// The default is a lively mass 1, stiffness 100 and damping 10.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpringConfig {
    /// From 1e-9 to 1e9. More is slower.
    pub mass: f64,
    /// From 1e-9 to 1e9. More is faster.
    pub stiffness: f64,
    /// From 0 to 1e9. Below `2 · √(mass · stiffness)` the spring overshoots; at 0 it never rests.
    pub damping: f64,
}

impl Default for SpringConfig {
    fn default() -> Self {
        Self {
            mass: 1.0,
            stiffness: 100.0,
            damping: 10.0,
        }
    }
}

impl SpringConfig {
    /// The spring that, let go at rest, is within a thousandth of its travel after `duration`
    /// seconds. It is the one that Motion makes of the same two numbers.
    ///
    /// With a `bounce` of 0 it just fails to overshoot. Towards 1 it rings for longer, and towards
    /// -1 it creeps.
    ///
    /// # Errors
    /// Unless the duration is more than 0, and the bounce is from -1 to 1.
    pub fn from_duration(duration: f64, bounce: f64) -> Result<Self, MotionError> {
        /// The share of the travel that is left after the duration.
        const LEFT: f64 = 1e-3;
        /// Keeps the extremes of `bounce` from ringing or creeping for ever.
        const LEAST_RATIO: f64 = 0.05;

        require(
            "a spring's duration",
            "more than 0",
            duration,
            duration > 0.0,
        )?;
        require("the bounce", "from -1 to 1", bounce, bounce.abs() <= 1.0)?;
        let softness = (1.0 - bounce.abs()).max(LEAST_RATIO);
        let ratio = if bounce < 0.0 {
            softness.recip()
        } else {
            softness
        };
        // The frequency times the duration.
        let radians = if ratio < 1.0 {
            (ratio / (LEFT * (1.0 - ratio * ratio).sqrt())).ln() / ratio
        } else {
            let unit = Oscillator {
                frequency: 1.0,
                decay: ratio,
            };
            let left = |time| {
                let (even, odd) = unit.modes(time);
                even + ratio * odd
            };
            settling_time(&left, LEFT, 1.0)
        };
        let frequency = radians / duration;
        Ok(Self {
            mass: 1.0,
            stiffness: frequency * frequency,
            damping: 2.0 * ratio * frequency,
        })
    }
}

/// Both in radians per second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Oscillator {
    /// Of the spring without damping.
    pub(super) frequency: f64,
    pub(super) decay: f64,
}

impl Oscillator {
    pub(crate) fn new(config: SpringConfig) -> Result<Self, MotionError> {
        let within = |what, valid, least: f64, found| {
            require(
                what,
                valid,
                found,
                (least..=LARGEST_CONSTANT).contains(&found),
            )
        };
        let positive = |what, found| within(what, "from 1e-9 to 1e9", SMALLEST_CONSTANT, found);
        let mass = positive("the mass", config.mass)?;
        Ok(Self {
            frequency: (positive("the stiffness", config.stiffness)? / mass).sqrt(),
            decay: within("the damping", "from 0 to 1e9", 0.0, config.damping)? / (2.0 * mass),
        })
    }

    /// The two decaying solutions of which every motion is a sum: one that starts at 1, and one
    /// that starts at 0 with slope 1. The forms stay accurate on both sides of critical damping.
    pub(super) fn modes(self, time: f64) -> (f64, f64) {
        let Self { frequency, decay } = self;
        let split = ((decay - frequency) * (decay + frequency)).abs().sqrt();
        if decay > frequency {
            let slow = (-time * frequency * frequency / (decay + split)).exp();
            let lead = -(-2.0 * split * time).exp_m1() / 2.0;
            return (slow * (1.0 - lead), slow * lead / split);
        }
        let envelope = (-decay * time).exp();
        if split == 0.0 {
            return (envelope, envelope * time);
        }
        let (sin, cos) = (split * time).sin_cos();
        (envelope * cos, envelope * sin / split)
    }
}

/// When `amplitude` falls to `at_rest`. It measures energy, so it never rises.
pub(super) fn settling_time(amplitude: &dyn Fn(f64) -> f64, at_rest: f64, frequency: f64) -> f64 {
    if at_rest == 0.0 || amplitude(0.0) <= at_rest {
        return 0.0;
    }
    let (mut moving, mut resting) = (0.0, frequency.recip());
    while amplitude(resting) > at_rest {
        if resting > LONGEST_SETTLING_SECONDS {
            return f64::INFINITY;
        }
        (moving, resting) = (resting, 2.0 * resting);
    }
    for _ in 0..SETTLING_BISECTIONS {
        let middle = f64::midpoint(moving, resting);
        *(if amplitude(middle) > at_rest {
            &mut moving
        } else {
            &mut resting
        }) = middle;
    }
    resting
}
