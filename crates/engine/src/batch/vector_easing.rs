//! The quickest vector form of each easing.

use super::kernel::{Amounts, VectorCurve};
use super::polynomial::Polynomial;
use super::schedule::{InStep, Phase, Timing};
use super::table::Table;
use crate::easing::{Curve, EaseMode};
use crate::{EaseFamily, Easing, INSTANT};

#[derive(Clone)]
pub enum VectorEasing {
    Cubic(Polynomial<3>),
    Quintic(Polynomial<5>),
    /// With the seconds by which it reads ahead: an instant short of a step has reached it.
    Table(Table, f64),
}

impl VectorEasing {
    pub fn of(easing: &Easing) -> Self {
        let cubic = |rise, mode| Self::Cubic(Polynomial::new(rise, mode));
        let quintic = |rise, mode| Self::Quintic(Polynomial::new(rise, mode));
        match *easing.curve() {
            Curve::Linear => cubic([1.0, 0.0, 0.0], EaseMode::In),
            Curve::Named(EaseFamily::Quad, mode) => cubic([0.0, 1.0, 0.0], mode),
            Curve::Named(EaseFamily::Cubic, mode) => cubic([0.0, 0.0, 1.0], mode),
            Curve::Named(EaseFamily::Quart, mode) => quintic([0.0, 0.0, 0.0, 1.0, 0.0], mode),
            Curve::Named(EaseFamily::Quint, mode) => quintic([0.0, 0.0, 0.0, 0.0, 1.0], mode),
            Curve::Steps(_) => Self::Table(Table::new(easing), INSTANT),
            _ => Self::Table(Table::new(easing), 0.0),
        }
    }

    /// Eases a block that is moving or mixed, and returns false if it left NaN.
    #[inline(always)]
    pub fn ease(&self, time: f64, timing: &Timing, phase: Phase, amounts: &mut Amounts) -> bool {
        if phase == Phase::Moving && self.ease_as_one_piece(time, timing, amounts).is_some() {
            return true;
        }
        match self {
            Self::Cubic(curve) => ease_along(*curve, time, timing, phase, amounts),
            Self::Quintic(curve) => ease_along(*curve, time, timing, phase, amounts),
            Self::Table(curve, lead) => ease_along(curve, time + lead, timing, phase, amounts),
        }
    }

    /// Eases a moving block, if all of it is on one [piece](super::piece) of the curve.
    #[inline(always)]
    fn ease_as_one_piece(&self, time: f64, timing: &Timing, amounts: &mut Amounts) -> Option<()> {
        let InStep {
            first_start,
            last_start,
            duration,
        } = timing.in_step?;
        let progress = |start: f32| (time - f64::from(start)) / duration;
        let range = [progress(last_start), progress(first_start)];
        let piece = match self {
            Self::Cubic(curve) => curve.piece(range),
            // A piece of steps is level, so their lead matters only to which piece it is.
            Self::Table(curve, lead) => curve.piece([range[0], range[1] + lead / duration]),
            Self::Quintic(_) => None,
        }?;
        let cubic = piece.by_delay(range[1], duration);
        amounts.ease_by_delay(timing.starts, first_start, cubic);
        Some(())
    }
}

#[inline(always)]
fn ease_along<C: VectorCurve>(
    curve: C,
    time: f64,
    timing: &Timing,
    phase: Phase,
    amounts: &mut Amounts,
) -> bool {
    if phase == Phase::Moving {
        amounts.ease::<C, false>(time, timing, curve)
    } else {
        amounts.ease::<C, true>(time, timing, curve)
    }
}
