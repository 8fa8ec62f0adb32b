//! Loops.

use crate::clips::clip::{held, overrun};
use crate::clips::ending::Ending;
use crate::clips::marker::in_order_of_travel;
use crate::error::{non_negative, require};
use crate::time::{reach, reached};
use crate::values::scratch::Scratch;
use crate::{Animatable, Clip, Crossings, INSTANT, MotionError, Outline};

/// How one pass of a loop follows another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Loop {
    /// Every pass starts over.
    #[default]
    Cycle,
    /// Every second pass runs backwards, so there and back is two passes.
    PingPong,
    /// Every pass starts where the one before ended, as strides add up to a walk.
    Accumulate,
}

/// A looped clip, from [`ClipExt::repeat`](crate::ClipExt::repeat) or
/// [`ClipExt::forever`](crate::ClipExt::forever).
#[derive(Clone, Debug)]
pub struct Repeat<C: Clip> {
    clip: C,
    passes: Passes,
    /// What one accumulating pass adds, if that is the same for every input. Measuring it at each
    /// sample would triple the work at every level of nesting.
    stride: Option<C::Value>,
    scratch: [Scratch<C::Value>; 2],
}

impl<C: Clip> Repeat<C> {
    /// `count` is a whole number, or infinite.
    pub(crate) fn new(clip: C, mode: Loop, count: f64) -> Result<Self, MotionError> {
        let outline = Outline::around(std::slice::from_ref(&clip))?;
        let template = outline.template.filter(|_| mode == Loop::Accumulate);
        let passes = Passes::new(&clip, mode, count)?;
        let stride = template.filter(|_| !clip.outline().reads_input).map(|any| {
            let mut stride = any.clone();
            measure_stride(&clip, &mut stride, &mut any.clone());
            stride
        });
        Ok(Self {
            scratch: [Scratch::new(template), Scratch::new(template)],
            passes,
            stride,
            clip,
        })
    }
}

/// Given two copies of the input, turns the first into what takes `clip` from its start to its end.
fn measure_stride<C: Clip>(clip: &C, stride: &mut C::Value, spare: &mut C::Value) {
    // A jump at time 0, such as that of `step-start`, is part of the stride.
    let start = if clip.outline().releases { 0.0 } else { -1.0 };
    clip.sample(start, stride);
    clip.sample(clip.duration(), spare);
    stride.invert();
    stride.add(spare);
}

impl<C: Clip> Clip for Repeat<C> {
    type Value = C::Value;

    fn duration(&self) -> f64 {
        self.passes.duration()
    }

    fn sample(&self, time: f64, value: &mut C::Value) {
        let (pass, inner) = self.passes.locate(time);
        if self.passes.mode != Loop::Accumulate || pass == 0.0 {
            return self.clip.sample(inner, value);
        }
        let mut stride = self.scratch[0].copy_of(self.stride.as_ref().unwrap_or(value));
        if self.stride.is_none() {
            measure_stride(&self.clip, &mut stride, &mut self.scratch[1].copy_of(value));
        }
        stride.multiply(pass as i64);
        // The end is held even for a clip that would let go: the strides need something to add to.
        self.clip.sample(inner.min(self.passes.length), value);
        value.add(&stride);
    }

    fn outline(&self) -> Outline<'_, C::Value> {
        self.clip.outline().wrapped()
    }

    fn ending(&self) -> Ending<C::Value> {
        match self.passes.mode {
            Loop::Cycle => self.clip.ending(),
            Loop::PingPong | Loop::Accumulate => Ending::Unknown,
        }
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        self.passes.markers(&self.clip, from, to, found);
    }
}

/// The arithmetic of a loop, apart from its clip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passes {
    mode: Loop,
    /// Seconds per pass.
    pub(crate) length: f64,
    /// Seconds between two passes. Only a score's moves rest, and they have no markers.
    pub(crate) rest: f64,
    count: f64,
    /// Lets a step skip any number of passes at no cost when there is nothing to report.
    has_markers: bool,
}

impl Passes {
    pub(crate) fn new<C: Clip>(clip: &C, mode: Loop, count: f64) -> Result<Self, MotionError> {
        let passes = Self::of_length(clip.duration(), mode, count)?;
        Ok(Self {
            has_markers: Crossings::any_in(|found| {
                clip.markers(f64::NEG_INFINITY, f64::INFINITY, found)
            }),
            ..passes
        })
    }

    /// The passes of a clip that lasts `length` seconds and has no markers.
    pub(crate) fn of_length(length: f64, mode: Loop, count: f64) -> Result<Self, MotionError> {
        if length.is_infinite() {
            return Err(MotionError::Endless("looped"));
        }
        if count.is_finite() {
            require("the number of passes", "1 or more", count, count >= 1.0)?;
            non_negative("the resulting duration", length * count)?;
        } else if length <= INSTANT {
            return Err(MotionError::ZeroLengthLoop);
        }
        Ok(Self {
            mode,
            length,
            rest: 0.0,
            count,
            has_markers: false,
        })
    }

    pub(crate) fn resting(self, seconds: f64) -> Result<Self, MotionError> {
        let rest = non_negative("the rest between passes", seconds)?;
        Ok(Self { rest, ..self })
    }

    pub(crate) fn duration(&self) -> f64 {
        (self.length + self.rest) * self.count - self.rest
    }

    /// The pass under way at `time`, from 0, and the clip's own time in it. That lies outside the
    /// clip only before the first pass and after the last.
    pub(crate) fn locate(&self, time: f64) -> (f64, f64) {
        let (duration, last) = (self.duration(), self.count - 1.0);
        if duration.is_finite() && reached(time, duration) {
            return (
                last,
                self.clip_time(last, self.length + overrun(time, duration)),
            );
        }
        if time < 0.0 {
            return (0.0, time);
        }
        let time = held(time, duration);
        let period = self.length + self.rest;
        let pass = (reach(time) / period).floor().min(last);
        let elapsed = (time - pass * period).clamp(0.0, self.length);
        (pass, self.clip_time(pass, elapsed))
    }

    /// Turns the time elapsed in a pass into the clip's own, or back.
    fn clip_time(&self, pass: f64, elapsed: f64) -> f64 {
        if self.mode == Loop::PingPong && pass % 2.0 == 1.0 {
            self.length - elapsed
        } else {
            elapsed
        }
    }

    pub(crate) fn markers<C: Clip>(&self, clip: &C, from: f64, to: f64, found: &mut Crossings) {
        let (early, late) = (from.min(to), from.max(to));
        // Without the test for an empty stretch, each level of ping-pong would double the search.
        if !self.has_markers || early == late || late < 0.0 || early > reach(self.duration()) {
            return;
        }
        // Rounding may put a marker on a boundary in either pass, so the neighbours are asked too.
        let first = ((early / self.length).floor() - 1.0).max(0.0) as u64;
        let mut end = ((late / self.length).floor() + 2.0).min(self.count) as u64;
        let turns = self.mode == Loop::PingPong;
        if turns && self.length <= INSTANT {
            // Every marker is on a turn, so only the first pass has any to report.
            end = end.min(1);
        }
        for pass in in_order_of_travel(first..end, from, to) {
            if found.overflowed() {
                return;
            }
            let pass = pass as f64;
            let start = pass * self.length;
            // A marker on a turn was reported on the way in; leaving it is no second crossing.
            let earliest = if turns && pass > 0.0 {
                INSTANT / 2.0
            } else {
                f64::NEG_INFINITY
            };
            let inner = |time: f64| self.clip_time(pass, (time - start).max(earliest));
            let outer = |time| Some(start + self.clip_time(pass, time));
            found.visit(clip, inner(from), inner(to), &outer);
        }
    }
}
