//! The loops over one block of objects.
//!
//! They work in `f32`, four objects at a time. Where that could differ from the scalar engine, at
//! an end of a move or on a rough part of a curve, they leave NaN, and [`Amounts::resolve`] asks
//! the scalar engine itself.

use std::hint::black_box;

use wide::f32x4;

use super::lanes::{fill, runs, runs_mut, splat};
use super::schedule::{BLOCK, DOUBT_SECONDS, DOUBT_SHARE, Timing};
use crate::Easing;
use crate::time::reached;

/// An easing for four objects at once.
pub trait VectorCurve {
    /// Whether [`apply`](Self::apply) may give NaN.
    const HAS_GAPS: bool;

    /// The eased progress. Outside 0–1, ends included, it may be anything.
    fn apply(&self, progress: f32x4) -> f32x4;
}

/// The eased progress of each object in a block.
#[repr(align(16))]
pub struct Amounts([f32; BLOCK]);

impl Default for Amounts {
    fn default() -> Self {
        Self([0.0; BLOCK])
    }
}

impl Amounts {
    /// Eases a block, and returns false if it left NaN. Unless `MIXED`, every object must be well
    /// inside its move.
    #[inline(never)]
    pub fn ease<C: VectorCurve, const MIXED: bool>(
        &mut self,
        time: f64,
        timing: &Timing,
        curve: C,
    ) -> bool {
        // Subtracting the start from the coarse part first keeps a late time as precise as an early one.
        let coarse = time as f32;
        let (coarse, fine) = (splat(coarse), splat((time - f64::from(coarse)) as f32));
        // A browser builds a constant vector anew at each use, but keeps an unknown one at hand.
        let [one, doubt_share, doubt_seconds] = black_box([
            f32x4::ONE,
            splat(DOUBT_SHARE as f32),
            splat(DOUBT_SECONDS as f32),
        ]);
        let starts = timing.starts.as_chunks::<4>().0;
        let durations = timing.durations.as_chunks::<4>().0;
        let amounts = self.0.as_chunks_mut::<4>().0;
        let mut sum = f32x4::ZERO;
        for index in 0..BLOCK / 4 {
            let duration = f32x4::from_array(durations[index]);
            let elapsed = coarse - f32x4::from_array(starts[index]) + fine;
            let mut amount = curve.apply(elapsed / duration);
            if MIXED {
                let inside = elapsed.fast_min(duration - elapsed);
                let doubt = duration * doubt_share + doubt_seconds;
                let at_rest = elapsed.simd_gt(f32x4::ZERO) & one;
                // A true mask has every bit set, which is a NaN.
                amount = inside.simd_gt(f32x4::ZERO).select(amount, at_rest)
                    | inside.abs().simd_le(doubt);
            }
            if MIXED || C::HAS_GAPS {
                sum += amount;
            }
            amounts[index] = amount.to_array();
        }
        !sum.is_nan().any()
    }

    /// Eases a block whose amounts are a cubic, constant first, in the seconds since `first_start`.
    #[inline(never)]
    pub fn ease_by_delay(&mut self, starts: &[f32; BLOCK], first_start: f32, cubic: [f32; 4]) {
        let [a, b, c, d] = cubic;
        let (first_start, a, b, c, d) =
            (splat(first_start), splat(a), splat(b), splat(c), splat(d));
        for (amounts, starts) in runs_mut(&mut self.0).iter_mut().zip(runs(starts)) {
            fill(
                amounts,
                #[inline(always)]
                |index| {
                    let delay = f32x4::from_array(starts[index]) - first_start;
                    a + delay * (b + delay * (c + delay * d))
                },
            );
        }
    }

    /// Replaces each NaN among the first `length` amounts with the scalar engine's answer.
    #[inline(never)]
    pub fn resolve(&mut self, length: usize, time: f64, timing: &Timing, easing: &Easing) {
        // Objects that share a timing are in doubt together.
        let mut latest = ((f64::NAN, f64::NAN), 0.0);
        let fours = self.0.as_chunks_mut::<4>().0;
        for (index, four) in fours.iter_mut().enumerate().take(length.div_ceil(4)) {
            let mut doubts = f32x4::from_array(*four).is_nan().to_bitmask();
            while doubts != 0 {
                let lane = doubts.trailing_zeros() as usize;
                let (start, duration) = timing.of(4 * index + lane);
                if latest.0 != (start, duration) {
                    latest = ((start, duration), exact(easing, time - start, duration));
                }
                four[lane] = latest.1;
                doubts &= doubts - 1;
            }
        }
    }

    /// Writes one channel of a block. With `MIXED`, an amount of 1 gives exactly `to`.
    #[inline(never)]
    pub fn interpolate<const MIXED: bool>(&self, from: &[f32], to: &[f32], values: &mut [f32]) {
        let ends = runs(from).iter().zip(runs(to));
        for ((values, (from, to)), amounts) in
            runs_mut(values).iter_mut().zip(ends).zip(runs(&self.0))
        {
            fill(
                values,
                #[inline(always)]
                |index| {
                    let (from, to) = (f32x4::from_array(from[index]), f32x4::from_array(to[index]));
                    let amount = f32x4::from_array(amounts[index]);
                    let between = from + (to - from) * amount;
                    if MIXED {
                        amount.simd_eq(f32x4::ONE).select(to, between)
                    } else {
                        between
                    }
                },
            );
        }
        for index in runs(values).as_flattened().as_flattened().len()..values.len() {
            let (from, to, amount) = (from[index], to[index], self.0[index]);
            let between = from + (to - from) * amount;
            values[index] = if amount == 1.0 { to } else { between };
        }
    }
}

fn exact(easing: &Easing, elapsed: f64, duration: f64) -> f32 {
    if reached(elapsed, duration) {
        1.0
    } else if reached(elapsed, 0.0) {
        easing.at(elapsed, duration) as f32
    } else {
        0.0
    }
}
