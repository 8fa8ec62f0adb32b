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
        let value = |index| self.value(f64::from(index) / f64::from(CURVE_SAMPLES));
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
