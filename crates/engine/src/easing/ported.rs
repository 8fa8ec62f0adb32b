//! The curves of GSAP, anime.js and Motion that neither CSS nor easings.net has.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::family::{BACK_TENSION, ELASTIC_IN_OUT_PERIOD, ELASTIC_PERIOD};
use super::{Bezier, EaseFamily, EaseMode};
use crate::MotionError;
use crate::error::require;

/// The defaults of anime.js, and the ranges that it clamps an elastic curve to.
const ANIME_POWER: f64 = 1.68;
const ANIME_TENSION: f64 = 1.7;
const ANIME_LARGEST_AMPLITUDE: f64 = 10.0;
const ANIME_LONGEST_PERIOD: f64 = 2.0;
const SHORTEST_PERIOD: f64 = 1e-11;

static MOTION_BACK_OUT: LazyLock<Bezier> = LazyLock::new(|| Bezier::new([0.33, 1.53, 0.69, 0.99]));

/// Which parts of a curve are gentle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    Plain(EaseMode),
    /// The middle, as only anime.js has it.
    OutIn,
}

/// A library's formula for an ease-in curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Recipe {
    Family(EaseFamily),
    GsapExpo,
    GsapBack,
    GsapElastic,
    AnimePower,
    AnimeExpo,
    AnimeBack,
    AnimeElastic,
    MotionBack,
    Anticipate,
}

impl Recipe {
    pub(super) fn most_numbers(self) -> usize {
        match self {
            Self::GsapElastic | Self::AnimeElastic => 2,
            Self::GsapBack | Self::AnimeBack | Self::AnimePower => 1,
            _ => 0,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Ported {
    recipe: Recipe,
    mode: Mode,
    /// The power, tension or amplitude.
    strength: f64,
    /// One swing of an elastic curve, as a fraction of it.
    period: f64,
    /// As it was written.
    pub(super) text: Box<str>,
}

impl Ported {
    /// Numbers that are left out take the library's defaults.
    pub(super) fn new(
        recipe: Recipe,
        mode: Mode,
        [strength, period]: [Option<f64>; 2],
        text: &str,
    ) -> Result<Self, MotionError> {
        let positive = |what, found| require(what, "more than 0", found, found > 0.0);
        let (strength, period) = match recipe {
            Recipe::GsapBack => (strength.unwrap_or(BACK_TENSION), 0.0),
            Recipe::AnimeBack => (strength.unwrap_or(ANIME_TENSION), 0.0),
            Recipe::AnimePower => (positive("the power", strength.unwrap_or(ANIME_POWER))?, 0.0),
            Recipe::GsapElastic => {
                let usual = match mode {
                    Mode::Plain(EaseMode::InOut) => ELASTIC_IN_OUT_PERIOD,
                    _ => ELASTIC_PERIOD,
                };
                let period = period.filter(|period| *period != 0.0).unwrap_or(usual);
                let amplitude = positive("the amplitude", strength.unwrap_or(1.0))?;
                // GSAP turns an amplitude below 1 into a slower swing.
                let period = positive("the period", period)? / amplitude.min(1.0);
                (amplitude.max(1.0), period)
            }
            Recipe::AnimeElastic => (
                strength.unwrap_or(1.0).clamp(1.0, ANIME_LARGEST_AMPLITUDE),
                period.unwrap_or(ELASTIC_PERIOD).min(ANIME_LONGEST_PERIOD),
            ),
            _ => (0.0, 0.0),
        };
        Ok(Self {
            recipe,
            mode,
            strength,
            period: period.max(SHORTEST_PERIOD),
            text: text.into(),
        })
    }

    pub(super) fn apply(&self, x: f64) -> f64 {
        match self.mode {
            Mode::Plain(mode) => mode.reflect(x, |x| self.rise(x)),
            Mode::OutIn if x < 0.5 => (1.0 - self.rise(1.0 - 2.0 * x)) / 2.0,
            Mode::OutIn => (1.0 + self.rise(2.0 * x - 1.0)) / 2.0,
        }
    }

    fn rise(&self, x: f64) -> f64 {
        if x <= 0.0 || x >= 1.0 {
            return x.clamp(0.0, 1.0);
        }
        let doublings = |x: f64| (10.0 * (x - 1.0)).exp2();
        // The same ten doublings, lowered and stretched so that they start from 0.
        let grounded = || (1024.0 * doublings(x) - 1.0) / 1023.0;
        let pull_back = |x: f64| 1.0 - MOTION_BACK_OUT.apply(1.0 - x);
        match self.recipe {
            Recipe::Family(family) => family.rise(EaseMode::In, x),
            Recipe::GsapExpo => doublings(x) * x + x.powi(6) * (1.0 - x),
            Recipe::AnimeExpo => grounded(),
            Recipe::GsapBack | Recipe::AnimeBack => x * x * (x + self.strength * (x - 1.0)),
            Recipe::GsapElastic => doublings(x) * self.swing(x),
            Recipe::AnimeElastic => grounded() * self.swing(x),
            // `powf` would add a large routine to every WebAssembly module.
            Recipe::AnimePower => (self.strength * x.log2()).exp2(),
            Recipe::MotionBack => pull_back(x),
            Recipe::Anticipate if x < 0.5 => pull_back(2.0 * x) / 2.0,
            Recipe::Anticipate => 1.0 - doublings(2.0 - 2.0 * x) / 2.0,
        }
    }

    /// A wave of the curve's amplitude and period, shifted so that it passes through (1, 1).
    fn swing(&self, x: f64) -> f64 {
        let (sin, cos) = ((x - 1.0) * TAU / self.period).sin_cos();
        cos + sin * (self.strength * self.strength - 1.0).sqrt()
    }
}

impl PartialEq for Ported {
    fn eq(&self, other: &Self) -> bool {
        let shape = |curve: &Self| (curve.recipe, curve.mode, curve.strength, curve.period);
        shape(self) == shape(other)
    }
}
