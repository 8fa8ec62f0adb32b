//! Any easing as short cubic pieces, which turns solving a Bézier curve into a look-up.

use wide::f32x4;

use super::kernel::VectorCurve;
use super::lanes::splat;
use super::piece::Piece;
use super::schedule::DOUBT_SHARE;
use crate::Easing;
use crate::easing::Curve;

const PIECES: usize = 256;
/// How far a piece may be from the easing at a probe: a tenth of what a batch promises.
const TOLERANCE: f64 = 1e-5;
/// Past this slope or height, rounding to `f32` would use up too much of that promise.
const STEEPEST: f64 = 64.0;
/// Adding this to a small `f32` rounds it to a whole number, which is then in the lowest bits.
const ROUNDER: f32 = 12_582_912.0;

/// The coefficients of each piece, constant first, for x from −½ to ½. A piece that no cubic
/// follows, because it holds a jump, a corner or a cliff, is NaN.
#[derive(Clone)]
pub struct Table(Box<[f32x4; PIECES]>);

impl Table {
    pub fn new(easing: &Easing) -> Self {
        let mut pieces = Box::new([splat(f32::NAN); PIECES]);
        for (index, piece) in pieces.iter_mut().enumerate() {
            let progress = |x: f64| (index as f64 + 0.5 + x) / PIECES as f64;
            let reach = [progress(-0.5) - DOUBT_SHARE, progress(0.5) + DOUBT_SHARE];
            if !has_break(easing, reach)
                && let Some(cubic) = fit(&|x| easing.apply(progress(x)))
            {
                *piece = f32x4::from_array(cubic.map(|coefficient| coefficient as f32));
            }
        }
        Self(pieces)
    }

    /// The one piece that covers this range of progress, if there is one.
    #[inline(always)]
    pub fn piece(&self, [least, most]: [f64; 2]) -> Option<Piece> {
        let index = (least * PIECES as f64) as usize;
        let coefficients = self.0.get(index)?.to_array();
        let is_covered = most * PIECES as f64 <= (index + 1) as f64 && !coefficients[0].is_nan();
        is_covered.then_some(Piece {
            coefficients,
            scale: PIECES as f64,
            offset: -0.5 - index as f64,
        })
    }
}

/// Whether a step or a stop lies in this range. Probes could miss one, or a pair that cancel.
fn has_break(easing: &Easing, [low, high]: [f64; 2]) -> bool {
    match easing.curve() {
        Curve::Steps(_) => easing.apply(low) != easing.apply(high),
        Curve::Stops(stops) => {
            let next = stops.partition_point(|stop| stop.input < low);
            stops.get(next).is_some_and(|stop| stop.input <= high)
        }
        _ => false,
    }
}

/// The cubic through `curve` at ±½ and ±¼, if it stays close to the curve in between.
fn fit(curve: &dyn Fn(f64) -> f64) -> Option<[f64; 4]> {
    let even_and_odd = |x: f64| {
        let (left, right) = (curve(-x), curve(x));
        ((right + left) / 2.0, (right - left) / (2.0 * x))
    };
    let (outer, inner) = (even_and_odd(0.5), even_and_odd(0.25));
    let bend = |outer: f64, inner: f64| (outer - inner) / (0.5 * 0.5 - 0.25 * 0.25);
    let (square, cube) = (bend(outer.0, inner.0), bend(outer.1, inner.1));
    let (constant, slope) = (outer.0 - square / 4.0, outer.1 - cube / 4.0);

    let miss = |x: f64| constant + x * (slope + x * (square + x * cube)) - curve(x);
    let is_close = [-0.4, 0.0, 0.4].iter().all(|&x| miss(x).abs() < TOLERANCE);
    let steepest = (slope.abs() + square.abs() + cube.abs()) * PIECES as f64;
    (is_close && steepest < STEEPEST && constant.abs() < STEEPEST)
        .then_some([constant, slope, square, cube])
}

impl VectorCurve for &Table {
    const HAS_GAPS: bool = true;

    #[inline(always)]
    fn apply(&self, progress: f32x4) -> f32x4 {
        let place = progress * splat(PIECES as f32) - splat(0.5);
        let rounded = place + splat(ROUNDER);
        let x = place - (rounded - splat(ROUNDER));
        let [a, b, c, d] = rounded.to_bits().to_array();
        let [constant, slope, square, cube] = f32x4::transpose([
            self.0[a as usize % PIECES],
            self.0[b as usize % PIECES],
            self.0[c as usize % PIECES],
            self.0[d as usize % PIECES],
        ]);
        constant + x * (slope + x * (square + x * cube))
    }
}
