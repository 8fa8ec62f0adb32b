//! Curves that shape progress.

mod bezier;
mod family;
mod keyword;
mod names;
mod parse;
mod ported;
mod print;
mod steps;
mod stops;

use std::sync::Arc;

pub(crate) use bezier::Bezier;
pub use family::EaseFamily;
pub(crate) use family::EaseMode;
use keyword::CSS_CURVES;
use ported::Ported;
pub use steps::StepPosition;
pub(crate) use steps::Steps;
pub(crate) use stops::Stops;

use super::error::require;
use crate::MotionError;
use crate::text::tokens::LARGEST;
use crate::time::{reach, reached};

/// Maps linear progress to eased progress. Cloning is cheap.
///
/// Parsing accepts all of CSS Easing Level 2, the 30 names of easings.net, and the named curves of
/// GSAP, anime.js and Motion, in any letter case, with spaces, comments or a final semicolon. An
/// easing prints as text that parses back to an equal one.
///
/// ```
/// use gasket_motion_engine::{EaseFamily, Easing};
///
/// let easing: Easing = "easeInOutCubic".parse()?;
/// assert_eq!(easing, Easing::ease_in_out(EaseFamily::Cubic));
/// assert_eq!(easing.apply(0.25), 0.0625);
///
/// assert_eq!("steps(4)".parse::<Easing>()?.apply(0.6), 0.5);
/// assert_eq!("power2.out".parse::<Easing>()?.to_string(), "easeOutCubic");
/// # Ok::<(), gasket_motion_engine::ParseError>(())
/// ```
#[derive(Clone, Default, PartialEq)]
pub struct Easing(Curve);

/// An easing's structure, for evaluators that work on many values at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Curve {
    #[default]
    Linear,
    Named(EaseFamily, EaseMode),
    /// One of the four that CSS names, by its index in [`CSS_CURVES`].
    Keyword(u8),
    Bezier(Arc<Bezier>),
    Steps(Steps),
    Stops(Arc<Stops>),
    Ported(Arc<Ported>),
}

impl Easing {
    /// CSS `linear`: no easing.
    pub const LINEAR: Self = Self(Curve::Linear);
    /// CSS `ease`.
    pub const EASE: Self = Self(Curve::Keyword(0));
    /// CSS `ease-in`.
    pub const EASE_IN: Self = Self(Curve::Keyword(1));
    /// CSS `ease-out`.
    pub const EASE_OUT: Self = Self(Curve::Keyword(2));
    /// CSS `ease-in-out`.
    pub const EASE_IN_OUT: Self = Self(Curve::Keyword(3));

    /// The curve of `family` that starts gently, such as `easeInCubic`.
    #[must_use]
    pub const fn ease_in(family: EaseFamily) -> Self {
        Self(Curve::Named(family, EaseMode::In))
    }

    /// The curve of `family` that ends gently, such as `easeOutCubic`.
    #[must_use]
    pub const fn ease_out(family: EaseFamily) -> Self {
        Self(Curve::Named(family, EaseMode::Out))
    }

    /// The curve of `family` that starts and ends gently, such as `easeInOutCubic`.
    #[must_use]
    pub const fn ease_in_out(family: EaseFamily) -> Self {
        Self(Curve::Named(family, EaseMode::InOut))
    }

    /// CSS `cubic-bezier()`.
    ///
    /// # Errors
    /// If an x is outside 0–1 or a y is not finite.
    pub fn cubic_bezier(x1: f64, y1: f64, x2: f64, y2: f64) -> Result<Self, MotionError> {
        let x = |what, x| require(what, "from 0 to 1", x, (0.0..=1.0).contains(&x));
        let y = |what, y| require(what, "finite", y, true).map(|y| y.clamp(-LARGEST, LARGEST));
        let controls = [x("x1", x1)?, y("y1", y1)?, x("x2", x2)?, y("y2", y2)?];
        let keyword = CSS_CURVES.iter().position(|(_, curve)| *curve == controls);
        Ok(Self(match keyword {
            Some(index) => Curve::Keyword(index as u8),
            None => Curve::Bezier(Bezier::new(controls).into()),
        }))
    }

    /// CSS `steps()`.
    ///
    /// # Errors
    /// If `count` is 0, or 1 with [`StepPosition::JumpNone`].
    pub fn steps(count: u32, position: StepPosition) -> Result<Self, MotionError> {
        Steps::new(count, position).map(|steps| Self(Curve::Steps(steps)))
    }

    /// The eased progress, which may overshoot 0–1 and is always finite.
    ///
    /// Outside 0–1 the CSS curves extend as their specification says, and the named ones hold
    /// their end values. NaN counts as 0.
    #[must_use]
    pub fn apply(&self, progress: f64) -> f64 {
        let x = if progress.is_nan() {
            0.0
        } else {
            progress.clamp(-LARGEST, LARGEST)
        };
        let eased = match self.curve() {
            Curve::Linear => x,
            Curve::Named(family, mode) => family.apply(*mode, x),
            Curve::Keyword(index) => keyword::apply(*index, x),
            Curve::Bezier(bezier) => bezier.apply(x),
            Curve::Steps(steps) => steps.apply(x),
            Curve::Stops(stops) => stops::apply(stops, x),
            Curve::Ported(ported) => ported.apply(x),
        };
        eased.clamp(-LARGEST, LARGEST)
    }

    /// The eased progress `time` seconds into a move of `duration` seconds: 0 before it starts,
    /// and held after it ends.
    #[inline(always)]
    pub(crate) fn at(&self, time: f64, duration: f64) -> f64 {
        // Most samples fall inside a move on a common curve, and need none of the guards.
        if time > 0.0 && !reached(time, duration) {
            let x = time / duration;
            match &self.0 {
                Curve::Linear => return x,
                Curve::Named(EaseFamily::Quad, mode) => return mode.reflect(x, |x| x * x),
                Curve::Named(EaseFamily::Cubic, mode) => return mode.reflect(x, |x| x * x * x),
                Curve::Named(family, mode) => return family.apply(*mode, x),
                Curve::Keyword(index) => return keyword::inside(*index, x),
                Curve::Bezier(bezier) => return bezier.inside(x),
                _ => {}
            }
        }
        self.at_any_time(time, duration)
    }

    #[inline(never)]
    fn at_any_time(&self, time: f64, duration: f64) -> f64 {
        if !reached(time, 0.0) {
            return 0.0;
        }
        if reached(time, duration) {
            return self.apply(1.0);
        }
        // A step is a boundary like any other: an instant short of it has reached it.
        let time = if let Curve::Steps(_) = self.0 {
            reach(time)
        } else {
            time
        };
        self.apply((time / duration).clamp(0.0, 1.0))
    }

    pub(crate) fn curve(&self) -> &Curve {
        &self.0
    }
}
