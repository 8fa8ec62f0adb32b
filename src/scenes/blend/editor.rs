//! The curve and the motion of whatever is typed into the easing editor.

use crate::{
    motion::{Clip, ClipExt, Easing, ParseError, Spring},
    scenes::Data,
};

/// How long an easing takes. A spring takes its own time.
const EASING_SECONDS: f64 = 1.5;
/// A spring that is slower to settle is shown for this long.
const LONGEST_SECONDS: f64 = 10.0;
/// The rest at the end of the move, before it starts again.
const REST_SECONDS: f64 = 0.75;
/// About two to each pixel of the plot.
const CURVE_SAMPLES: u32 = 480;
/// How many times are tried around each sample, to find a peak that falls between two.
const TRIES_PER_SAMPLE: u32 = 32;

/// A move from 0 to 1.
pub enum Move {
    Eased(Easing),
    Sprung(Spring<f64>),
}

impl Move {
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        if text.to_ascii_lowercase().contains("spring") {
            // The word may only be in a comment.
            let spring = text.parse().map(Self::Sprung);
            spring.or_else(|error| text.parse().map(Self::Eased).map_err(|_| error))
        } else {
            text.parse().map(Self::Eased)
        }
    }

    /// Values at even times, over the seconds that are shown.
    pub fn curve(&self) -> Data {
        let value = |index| self.sample(index);
        Data::record([
            ("seconds", self.seconds().into()),
            ("ends", (self.seconds() < LONGEST_SECONDS).into()),
            ("values", Data::list((0..=CURVE_SAMPLES).map(value))),
        ])
    }

    /// Where the move is when it has been repeating for `time` seconds.
    pub fn playhead(&self, time: f64) -> Data {
        let progress = (time % (self.seconds() + REST_SECONDS) / self.seconds()).min(1.0);
        Data::record([
            ("progress", progress.into()),
            ("value", self.value(progress).into()),
        ])
    }

    /// The value at a sample's time, or the peak or trough near it, which a stiff spring would hide.
    fn sample(&self, index: u32) -> f64 {
        let at = |offset: f64| self.value((f64::from(index) + offset) / f64::from(CURVE_SAMPLES));
        if index == 0 || index == CURVE_SAMPLES {
            return at(0.0);
        }
        let gap = f64::from(TRIES_PER_SAMPLE).recip();
        let (before, after) = (at(-0.5 - gap), at(0.5 + gap));
        let (least, most) = (0..=TRIES_PER_SAMPLE)
            .map(|nth| at(f64::from(nth) * gap - 0.5))
            .fold((before, before), |(least, most), value| {
                (least.min(value), most.max(value))
            });
        match (least < before.min(after), most > before.max(after)) {
            // Whole swings pass within one sample, so the line zigzags between their extremes.
            (true, true) if index.is_multiple_of(2) => least,
            (_, true) => most,
            (true, false) => least,
            (false, false) => at(0.0),
        }
    }

    fn seconds(&self) -> f64 {
        match self {
            Self::Eased(_) => EASING_SECONDS,
            Self::Sprung(spring) => spring.duration().min(LONGEST_SECONDS),
        }
    }

    fn value(&self, progress: f64) -> f64 {
        match self {
            Self::Eased(easing) => easing.apply(progress),
            Self::Sprung(spring) => spring.at(progress * self.seconds()),
        }
    }
}

/// Why the text was refused, and the number of characters ahead of the fault.
pub fn refusal(error: &ParseError) -> Data {
    Data::record([
        ("error", error.to_string().into()),
        ("offset", error.offset().into()),
    ])
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::f64::consts::PI;

    use super::*;

    #[test]
    fn the_curve_comes_within_a_percent_of_even_a_stiff_springs_peak() {
        for (stiffness, damping) in [(100.0, 10.0), (1e4, 1.0), (3e4, 2.0), (1e6, 1.0)] {
            let typed = Move::parse(&format!("spring(1, {stiffness}, {damping})")).unwrap();
            let plotted = (0..=CURVE_SAMPLES).map(|index| typed.sample(index));
            let ratio = damping / (2.0 * f64::sqrt(stiffness));
            let peak = 1.0 + (-PI * ratio / (1.0 - ratio * ratio).sqrt()).exp();
            let highest = plotted.fold(0.0, f64::max);
            assert!(
                (highest / peak - 1.0).abs() < 0.01,
                "{highest} is not {peak}"
            );
        }
    }
}
