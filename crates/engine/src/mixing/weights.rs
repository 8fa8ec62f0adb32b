//! A blend group's weights over time, and the phase that follows from them.

use crate::clips::clip::held;
use crate::error::{at_most, non_negative, require};
use crate::input_log::InputLog;
use crate::limits::MAX_WEIGHT_CHANGES;
use crate::time::{reach, reached};
use crate::values::vector::lerp;
use crate::{Easing, INSTANT, MotionError};

/// A fade's phase is integrated over this many equal panels, whatever the frame rate.
const PANELS: u32 = 32;
/// The three-point Gauss-Legendre rule on 0–1, as (node, weight).
const GAUSS_RULE: [(f64, f64); 3] = [
    (0.112_701_665_379_258_3, 5.0 / 18.0),
    (0.5, 8.0 / 18.0),
    (0.887_298_334_620_741_7, 5.0 / 18.0),
];
/// Halvings that pin a time to the precision of an `f64`.
const BISECTIONS: usize = 56;

/// Every change of weights so far, in order of time. There is always at least one.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    fades: InputLog<Fade, f64>,
    /// Each clip's seconds per cycle; all 1 in a group that is not synchronised.
    lengths: Vec<f64>,
}

/// Normalised weights: one share per clip, then the input's. They sum to 1.
#[derive(Clone, Debug)]
struct Mix {
    shares: Vec<f64>,
    /// The sum of the clips' shares.
    presence: f64,
    /// The sum of each clip's share times its length.
    weighted_length: f64,
}

#[derive(Clone, Debug)]
struct Fade {
    duration: f64,
    easing: Easing,
    from: Mix,
    to: Mix,
    /// The cycles run before the fade, and during the whole of it.
    cycles_before: f64,
    cycles_during: f64,
}

impl Weights {
    pub(crate) fn new(lengths: Vec<f64>, weights: &[f64]) -> Result<Self, MotionError> {
        let mix = Mix::normalised(weights, &lengths)?;
        let mut fades = InputLog::default();
        fades.record(0.0, Fade::new(0.0, Easing::LINEAR, mix.clone(), mix, 0.0));
        Ok(Self { fades, lengths })
    }

    pub(crate) fn fade_to(
        &mut self,
        start: f64,
        weights: &[f64],
        duration: f64,
        easing: Easing,
    ) -> Result<(), MotionError> {
        let is_kept = start >= 0.0 && reached(start, self.fades[0].0);
        let valid = "0 or more, and not before the history that is kept";
        require("the time of a change", valid, start, is_kept)?;
        non_negative("a duration", duration)?;
        let to = Mix::normalised(weights, &self.lengths)?;
        // A change at the same instant is replaced.
        let earlier = self.fades.count_before(start - INSTANT);
        at_most("changes of weight", earlier + 1, MAX_WEIGHT_CHANGES)?;

        let from = Mix::new(self.shares(start).collect(), &self.lengths);
        let fade = Fade::new(duration, easing, from, to, self.cycles(start));
        self.fades.truncate(earlier);
        self.fades.record(start, fade);
        Ok(())
    }

    pub(crate) fn forget_before(&mut self, time: f64) {
        self.fades.forget_oldest(self.index_at(time));
    }

    /// When the last change is complete.
    pub(crate) fn settled_at(&self) -> f64 {
        let (start, fade) = &self.fades[self.fades.len() - 1];
        start + fade.duration
    }

    /// One share per clip, then the input's.
    pub(crate) fn shares(&self, time: f64) -> impl Iterator<Item = f64> {
        let (fade, elapsed) = self.locate(time);
        let amount = fade.amount(elapsed);
        let ends = fade.from.shares.iter().zip(&fade.to.shares);
        ends.map(move |(from, to)| lerp(*from, *to, amount))
    }

    /// One of the [`shares`](Self::shares), without working out the others.
    pub(crate) fn share(&self, time: f64, index: usize) -> f64 {
        let (fade, elapsed) = self.locate(time);
        lerp(
            fade.from.shares[index],
            fade.to.shares[index],
            fade.amount(elapsed),
        )
    }

    /// Cycles per second.
    pub(crate) fn rate(&self, time: f64) -> f64 {
        let (fade, elapsed) = self.locate(time);
        fade.rate(elapsed)
    }

    /// The integral of the rate from 0 to `time`.
    pub(crate) fn cycles(&self, time: f64) -> f64 {
        let (fade, elapsed) = self.locate(time);
        if elapsed < fade.duration {
            fade.cycles_before + fade.integrate(elapsed)
        } else {
            fade.cycles_before + fade.cycles_during + (elapsed - fade.duration) * fade.rate(elapsed)
        }
    }

    /// The first time between `early` and `late` at which `cycles` have been run.
    pub(crate) fn time_of(&self, cycles: f64, early: f64, late: f64) -> f64 {
        let (mut early, mut late) = (early.max(0.0), held(late, f64::INFINITY));
        for _ in 0..BISECTIONS {
            let middle = f64::midpoint(early, late);
            *(if self.cycles(middle) < cycles {
                &mut early
            } else {
                &mut late
            }) = middle;
        }
        late
    }

    fn index_at(&self, time: f64) -> usize {
        self.fades.count_through(reach(time)).saturating_sub(1)
    }

    /// The change in force at `time`, and the seconds since it began.
    fn locate(&self, time: f64) -> (&Fade, f64) {
        let (start, fade) = &self.fades[self.index_at(time)];
        (fade, held(time - start, f64::INFINITY))
    }
}

impl Mix {
    fn normalised(weights: &[f64], lengths: &[f64]) -> Result<Self, MotionError> {
        if weights.len() != lengths.len() {
            return Err(MotionError::SizeMismatch {
                what: "weights, one per clip",
                expected: lengths.len(),
                found: weights.len(),
            });
        }
        let mut total = 0.0;
        for weight in weights {
            total += non_negative("a weight", *weight)?;
        }
        non_negative("the sum of the weights", total)?;
        let (divisor, input) = if total > 0.0 {
            (total, 0.0)
        } else {
            (1.0, 1.0)
        };
        let shares = weights.iter().map(|weight| weight / divisor);
        Ok(Self::new(shares.chain([input]).collect(), lengths))
    }

    fn new(shares: Vec<f64>, lengths: &[f64]) -> Self {
        Self {
            presence: shares[..lengths.len()].iter().sum(),
            weighted_length: shares
                .iter()
                .zip(lengths)
                .map(|(share, length)| share * length)
                .sum(),
            shares,
        }
    }
}

impl Fade {
    fn new(duration: f64, easing: Easing, from: Mix, to: Mix, cycles_before: f64) -> Self {
        let mut fade = Self {
            duration,
            easing,
            from,
            to,
            cycles_before,
            cycles_during: 0.0,
        };
        fade.cycles_during = fade.integrate(duration);
        fade
    }

    /// An easing's overshoot is cut off, since no weight may be negative.
    fn amount(&self, elapsed: f64) -> f64 {
        if reached(elapsed, self.duration) {
            1.0
        } else {
            self.easing.at(elapsed, self.duration).clamp(0.0, 1.0)
        }
    }

    fn rate(&self, elapsed: f64) -> f64 {
        let amount = self.amount(elapsed);
        let length = lerp(self.from.weighted_length, self.to.weighted_length, amount);
        if length > 0.0 {
            lerp(self.from.presence, self.to.presence, amount) / length
        } else {
            0.0
        }
    }

    fn integrate(&self, elapsed: f64) -> f64 {
        let edge = |panel| (self.duration * f64::from(panel) / f64::from(PANELS)).min(elapsed);
        let mut cycles = 0.0;
        for panel in (0..PANELS).take_while(|panel| edge(*panel) < elapsed) {
            let (start, width) = (edge(panel), edge(panel + 1) - edge(panel));
            for (node, weight) in GAUSS_RULE {
                cycles += weight * width * self.rate(start + node * width);
            }
        }
        cycles
    }
}
