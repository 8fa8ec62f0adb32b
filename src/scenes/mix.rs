//! A mix of clips over time, as their sliders have moved it, and the ground that it has covered.

use std::ops::Range;

use super::{Error, Input};
use crate::motion::{
    BlendGroup, Clip, EaseFamily, Easing, InputLog, MotionError, Ticks,
    simulation::{MAX_INPUTS, SeekError},
};

/// How long a mix takes to follow a weight that moves during playback, in seconds.
pub const GLIDE: f64 = 0.4;
/// The pieces that a glide is cut into, to add up the ground that it covers.
const GLIDE_PIECES: u8 = 16;
/// It sets off at speed, since a dragged slider starts a new glide on every frame.
const GLIDE_EASING: Easing = Easing::ease_out(EaseFamily::Quad);

/// How things stand from one move of a slider until the next.
#[derive(Clone)]
struct Leg {
    start: Ticks,
    /// As the sliders have them.
    weights: Box<[f64]>,
    /// The seconds that the mix takes to get there.
    glide: f64,
    /// The metres covered before the start.
    covered: f64,
}

/// A move of one clip's slider.
struct Slide {
    clip: usize,
    input: Input,
    leg: Leg,
}

/// The group keeps its own history, so any time is a search away, and seeking allocates nothing.
pub struct Mix<C: Clip> {
    group: BlendGroup<C>,
    /// The metres of ground that a cycle of each clip covers. Empty if none does.
    strides: Vec<f64>,
    /// Where the kept history starts.
    first: Leg,
    log: InputLog<Slide>,
    is_trimmed: bool,
}

impl<C: Clip> Mix<C> {
    /// `group` makes the blend group, free or synchronised, from the first weights.
    pub fn new(
        weights: &[f64],
        group: impl FnOnce(&[f64]) -> Result<BlendGroup<C>, MotionError>,
    ) -> Result<Self, MotionError> {
        Ok(Self {
            group: group(weights)?,
            strides: Vec::new(),
            first: Leg {
                start: Ticks::ZERO,
                weights: weights.into(),
                glide: 0.0,
                covered: 0.0,
            },
            log: InputLog::default(),
            is_trimmed: false,
        })
    }

    /// The same moves of the sliders, on another group of as many clips.
    #[cfg(any(test, feature = "_models"))]
    pub fn regrouped(
        &self,
        group: impl FnOnce(&[f64]) -> Result<BlendGroup<C>, MotionError>,
    ) -> Result<Self, MotionError> {
        let mut mix = Self::new(&self.first.weights, group)?.with_strides(self.strides.clone());
        (mix.first.start, mix.is_trimmed) = (self.first.start, self.is_trimmed);
        for (time, slide) in self.log.iter() {
            mix.slide(*time, slide.clip, slide.input.clone())?;
        }
        Ok(mix)
    }

    pub fn with_strides(self, strides: Vec<f64>) -> Self {
        Self { strides, ..self }
    }

    pub fn group(&self) -> &BlendGroup<C> {
        &self.group
    }

    /// Where the sliders are at `time`. The mix may still be gliding there.
    pub fn weights(&self, time: Ticks) -> &[f64] {
        &self.leg(time).weights
    }

    /// The seconds over which each mix holds still, from the one at `time` on. One that gives way
    /// before its glide has ended has an empty range, and the last has no end.
    pub fn steady_ranges(&self, time: Ticks) -> impl Iterator<Item = Range<f64>> {
        let passed = self.log.count_through(time.reach());
        let later = || self.log.iter().skip(passed).map(|(_, slide)| &slide.leg);
        let ends = later().map(|leg| leg.start.seconds());
        let legs = [self.leg(time)].into_iter().chain(later());
        legs.zip(ends.chain([f64::INFINITY]))
            .map(|(leg, end)| leg.start.seconds() + leg.glide..end)
    }

    /// The earliest time that is remembered.
    pub fn earliest(&self) -> Ticks {
        self.first.start
    }

    /// Gives `time` back, unless it has been forgotten.
    pub fn remembered(&self, time: Ticks) -> Result<Ticks, Error> {
        if time < self.earliest() {
            return Err(Error::from(SeekError::Forgotten {
                target: time.seconds(),
                earliest: self.earliest().seconds(),
            }));
        }
        Ok(time)
    }

    /// Every input so far, unless some have been forgotten.
    pub fn inputs(&self) -> Option<Vec<(Ticks, Input)>> {
        let inputs = (self.log.iter()).map(|(time, slide)| (*time, slide.input.clone()));
        (!self.is_trimmed).then(|| inputs.collect())
    }

    /// The time of the last input.
    pub fn last_input(&self) -> Option<Ticks> {
        let last = self.log.get(self.log.len().checked_sub(1)?);
        last.map(|&(time, _)| time)
    }

    /// Moves one clip's weight from `time` on, and discards later moves. The input's numbers are
    /// the weight, and perhaps a glide.
    pub fn slide(&mut self, time: Ticks, clip: usize, input: Input) -> Result<(), MotionError> {
        let mut leg = self.leg(time).clone();
        let start = time.max(leg.start);
        leg.start = start;
        leg.weights[clip] = input.numbers()[0];
        leg.glide = input.numbers().get(1).copied().unwrap_or(0.0);
        leg.covered = self.travelled(start);
        self.group
            .fade_to(start.seconds(), &leg.weights, leg.glide, GLIDE_EASING)?;

        // Of one slider's moves at one instant, the last is enough. But a glide sets off from
        // where a cut has left the mix, so it does not undo one.
        let is_superseded = self.log.latest(start).is_some_and(|(time, older)| {
            *time == start && older.clip == clip && (older.leg.glide > 0.0 || leg.glide == 0.0)
        });
        let kept = self.log.count_through(start) - usize::from(is_superseded);
        self.log.truncate(kept);
        self.log.record(start, Slide { clip, input, leg });
        if let Some((_, oldest)) = self.log.get(0).filter(|_| self.log.len() > MAX_INPUTS) {
            (self.first, self.is_trimmed) = (oldest.leg.clone(), true);
            self.log.forget_oldest(1);
            self.group.forget_before(self.first.start.seconds());
        }
        Ok(())
    }

    /// The metres covered by `time`.
    pub fn travelled(&self, time: Ticks) -> f64 {
        if self.strides.is_empty() {
            return 0.0;
        }
        let (leg, time) = (self.leg(time), time.seconds());
        let edge = |piece: u8| {
            let glided = leg.glide * f64::from(piece) / f64::from(GLIDE_PIECES);
            match piece {
                0..=GLIDE_PIECES => time.min(leg.start.seconds() + glided),
                _ => time,
            }
        };
        // The piece after the glide's last runs at one stride for as long as it takes.
        (0..=GLIDE_PIECES).fold(leg.covered, |covered, piece| {
            let (start, end) = (edge(piece), edge(piece + 1));
            let cycles = self.group.cycles(end) - self.group.cycles(start);
            covered + cycles * self.stride(start.midpoint(end))
        })
    }

    /// The metres of ground that a cycle covers at `time`.
    fn stride(&self, time: f64) -> f64 {
        let strides = self.group.weights(time).zip(&self.strides);
        strides.map(|(share, stride)| share * stride).sum()
    }

    fn leg(&self, time: Ticks) -> &Leg {
        let latest = self.log.latest(time.reach());
        latest.map_or(&self.first, |(_, slide)| &slide.leg)
    }
}
