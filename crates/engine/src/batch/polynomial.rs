//! The easings that are powers of progress.

use wide::f32x4;

use super::kernel::VectorCurve;
use super::lanes::splat;
use super::piece::Piece;
use crate::easing::EaseMode;

/// A polynomial that rises from the start up to a pivot, and its reflection from there to the end.
#[derive(Clone, Copy)]
pub struct Polynomial<const DEGREE: usize> {
    pivot: f32x4,
    /// 1 and −0. As constants, a browser would build them anew at each use.
    one_and_sign: [f32x4; 2],
    /// Of the first power upward.
    coefficients: [f32x4; DEGREE],
}

impl<const DEGREE: usize> Polynomial<DEGREE> {
    /// From the ease-in curve's coefficients, of the first power upward.
    pub fn new(rise: [f32; DEGREE], mode: EaseMode) -> Self {
        // In-out squeezes the rise into half the time and half the range.
        let (pivot, squeeze) = match mode {
            EaseMode::In => (f32::MAX, 1.0),
            EaseMode::Out => (f32::MIN, 1.0),
            EaseMode::InOut => (0.5, 2.0),
        };
        let mut scale = 1.0 / squeeze;
        Self {
            pivot: splat(pivot),
            one_and_sign: [f32x4::ONE, splat(-0.0)],
            coefficients: rise.map(|coefficient| {
                scale *= squeeze;
                splat(coefficient * scale)
            }),
        }
    }
}

impl Polynomial<3> {
    /// The rise or its reflection, if one of them covers this range of progress.
    #[inline(always)]
    pub fn piece(&self, [least, most]: [f64; 2]) -> Option<Piece> {
        let number = |copies: f32x4| copies.to_array()[0];
        let (pivot, [b, c, d]) = (f64::from(number(self.pivot)), self.coefficients);
        let (b, c, d) = (number(b), number(c), number(d));
        let (coefficients, offset) = if most <= pivot {
            ([0.0, b, c, d], 0.0)
        } else {
            (least >= pivot).then_some(([1.0, b, -c, d], -1.0))?
        };
        Some(Piece {
            coefficients,
            scale: 1.0,
            offset,
        })
    }
}

impl<const DEGREE: usize> VectorCurve for Polynomial<DEGREE> {
    const HAS_GAPS: bool = false;

    #[inline(always)]
    fn apply(&self, progress: f32x4) -> f32x4 {
        let is_late = progress.simd_gt(self.pivot);
        let [one, sign] = self.one_and_sign;
        let (end, flip) = (is_late & one, is_late & sign);
        let x = (progress - end) ^ flip;
        // Written out, because a build for size leaves even a short loop rolled up.
        let c = self.coefficients.as_slice();
        let upper = match c {
            [_, _, third, fourth, fifth] => *third + x * (*fourth + x * *fifth),
            _ => c[2],
        };
        end + ((x * (c[0] + x * (c[1] + x * upper))) ^ flip)
    }
}
