//! The vector loop over a run of tweens whose easing is one power of progress.
//!
//! It is the `f64` counterpart of a batch's kernel. That one works in `f32` and promises four
//! digits, whereas a sampler agrees with a score's other readers to rounding.

use wide::f64x2;

use crate::easing::{Curve, EaseMode};
use crate::{EaseFamily, Easing};

/// One number of each of some tracks. A track that is not a tween has ends that are equal.
pub struct Run<'a> {
    pub starts: &'a [f64],
    pub durations: &'a [f64],
    pub from: &'a [f64],
    pub to: &'a [f64],
}

/// An easing that rises as a power of progress, and is reflected from a pivot on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Power {
    exponent: u8,
    mode: EaseMode,
}

impl Power {
    pub fn of(easing: &Easing) -> Option<Self> {
        let (exponent, mode) = match *easing.curve() {
            Curve::Linear => (1, EaseMode::In),
            Curve::Named(EaseFamily::Quad, mode) => (2, mode),
            Curve::Named(EaseFamily::Cubic, mode) => (3, mode),
            Curve::Named(EaseFamily::Quart, mode) => (4, mode),
            Curve::Named(EaseFamily::Quint, mode) => (5, mode),
            _ => return None,
        };
        Some(Self { exponent, mode })
    }

    /// Writes the values at a time that is inside every tween of the run.
    pub fn write(self, time: f64, run: &Run, values: &mut [f64]) {
        match self.exponent {
            1 => self.write_with(time, run, values, |x| x),
            2 => self.write_with(time, run, values, |x| x * x),
            3 => self.write_with(time, run, values, |x| x * x * x),
            4 => self.write_with(time, run, values, |x| (x * x) * (x * x)),
            _ => self.write_with(time, run, values, |x| (x * x) * (x * x) * x),
        }
    }

    #[inline(never)]
    fn write_with(self, time: f64, run: &Run, values: &mut [f64], rise: impl Fn(f64x2) -> f64x2) {
        // In-out squeezes the rise into half the time and half the range.
        let (pivot, squeeze) = match self.mode {
            EaseMode::In => (f64::MAX, 1.0),
            EaseMode::Out => (f64::MIN, 1.0),
            EaseMode::InOut => (0.5, 2.0),
        };
        // A browser builds a constant vector anew at each use, but keeps an unknown one at hand.
        let constants = std::hint::black_box([time, pivot, squeeze, 1.0 / squeeze, 1.0, 0.5]);
        let [time, pivot, squeeze, shrink, one, half] = constants.map(pair);
        let value = |start: f64x2, duration: f64x2, from: f64x2, to: f64x2| {
            let progress = (time - start) / duration;
            let is_early = progress.simd_lt(pivot);
            let risen = rise(is_early.select(progress, one - progress) * squeeze) * shrink;
            let amount = is_early.select(risen, one - risen);
            // As a tween does, measure from the nearer end.
            let is_nearer = amount.simd_lt(half);
            is_nearer.select(from, to) + (to - from) * is_nearer.select(amount, amount - one)
        };

        let (twos, odd) = values.as_chunks_mut::<2>();
        let count = twos.len();
        let [starts, durations, from, to] = [run.starts, run.durations, run.from, run.to];
        let (timing, ends) = (
            pairs(starts).zip(pairs(durations)),
            pairs(from).zip(pairs(to)),
        );
        for (two, ((start, duration), (from, to))) in twos.iter_mut().zip(timing.zip(ends)) {
            let [start, duration] = [f64x2::from_array(*start), f64x2::from_array(*duration)];
            *two = value(
                start,
                duration,
                f64x2::from_array(*from),
                f64x2::from_array(*to),
            )
            .to_array();
        }
        if let [last] = odd {
            let of = |numbers: &[f64]| pair(numbers[2 * count]);
            *last = value(of(starts), of(durations), of(from), of(to)).to_array()[0];
        }
    }
}

#[inline(always)]
fn pair(number: f64) -> f64x2 {
    f64x2::from_array([number, number])
}

#[inline(always)]
fn pairs(numbers: &[f64]) -> std::slice::Iter<'_, [f64; 2]> {
    numbers.as_chunks().0.iter()
}
