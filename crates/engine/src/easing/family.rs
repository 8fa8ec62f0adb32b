//! The named curves of easings.net.

use std::f64::consts::{FRAC_PI_2, TAU};

/// Makes `Back` overshoot by a tenth.
pub(super) const BACK_TENSION: f64 = 1.70158;
/// Keeps that overshoot when each half is squeezed into half the range.
const BACK_IN_OUT_TENSION: f64 = BACK_TENSION * 1.525;
/// One swing of `Elastic`, as a fraction of the curve.
pub(super) const ELASTIC_PERIOD: f64 = 0.3;
pub(super) const ELASTIC_IN_OUT_PERIOD: f64 = 0.45;
/// The length of `Bounce`, in units of its first fall.
const BOUNCE_LENGTH: f64 = 2.75;
/// Each arc of `Bounce` as its middle and half its width, in the same units.
const BOUNCE_ARCS: [(f64, f64); 4] = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25), (2.625, 0.125)];

/// The shape of one of the 30 curves of easings.net. Each comes as in, out and in-out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EaseFamily {
    /// A quarter of a cosine wave.
    Sine,
    /// The second power.
    Quad,
    /// The third power.
    Cubic,
    /// The fourth power.
    Quart,
    /// The fifth power.
    Quint,
    /// Ten doublings.
    Expo,
    /// A quarter of a circle.
    Circ,
    /// Pulls back before it goes.
    Back,
    /// Swings ever wider.
    Elastic,
    /// Hops ever higher.
    Bounce,
}

/// Which ends of a named curve are gentle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EaseMode {
    In,
    Out,
    InOut,
}

impl EaseMode {
    /// Shapes `x` by reflections of the ease-in curve `rise`.
    #[inline(always)]
    pub(super) fn reflect(self, x: f64, rise: impl Fn(f64) -> f64) -> f64 {
        match self {
            Self::In => rise(x),
            Self::Out => 1.0 - rise(1.0 - x),
            Self::InOut if x < 0.5 => rise(2.0 * x) / 2.0,
            Self::InOut => 1.0 - rise(2.0 - 2.0 * x) / 2.0,
        }
    }
}

impl EaseFamily {
    pub(super) fn apply(self, mode: EaseMode, x: f64) -> f64 {
        mode.reflect(x, |x| self.rise(mode, x))
    }

    /// The ease-in curve, of which the other two are reflections.
    pub(super) fn rise(self, mode: EaseMode, x: f64) -> f64 {
        if x <= 0.0 || x >= 1.0 {
            return x.clamp(0.0, 1.0);
        }
        let (tension, period) = match mode {
            EaseMode::InOut => (BACK_IN_OUT_TENSION, ELASTIC_IN_OUT_PERIOD),
            EaseMode::In | EaseMode::Out => (BACK_TENSION, ELASTIC_PERIOD),
        };
        let square = x * x;
        let doublings = || (10.0 * (x - 1.0)).exp2();
        match self {
            Self::Sine => 1.0 - (x * FRAC_PI_2).cos(),
            Self::Quad => square,
            Self::Cubic => square * x,
            Self::Quart => square * square,
            Self::Quint => square * square * x,
            Self::Expo => doublings(),
            Self::Circ => 1.0 - (1.0 - square).sqrt(),
            Self::Back => square * (x + tension * (x - 1.0)),
            Self::Elastic => doublings() * ((x - 1.0) * TAU / period).cos(),
            Self::Bounce => bounce_height((1.0 - x) * BOUNCE_LENGTH),
        }
    }
}

/// The height of a ball dropped from 1. Each parabola is negative outside its own arc.
fn bounce_height(time: f64) -> f64 {
    BOUNCE_ARCS
        .iter()
        .map(|(middle, reach)| reach * reach - (time - middle) * (time - middle))
        .fold(0.0, f64::max)
}
