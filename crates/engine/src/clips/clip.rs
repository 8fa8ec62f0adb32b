//! A value as a function of time.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use crate::clips::ending::Ending;
use crate::error::{at_most, non_negative};
use crate::limits::MAX_NESTING;
use crate::time::reached;
use crate::values::value::same_size;
use crate::{Animatable, Crossings, MotionError};

/// A value as a function of time: a duration, and a way to sample it.
///
/// A clip keeps no playhead, so it can be sampled at any time, in any order, by any number of
/// users. Timing such as delays and loops comes from [`ClipExt`](crate::ClipExt).
pub trait Clip {
    /// What is animated.
    type Value: Animatable;

    /// The length in seconds: 0 or more, and infinite for an endless clip.
    fn duration(&self) -> f64;

    /// Turns `value` into the value at `time`, in seconds from the clip's start.
    ///
    /// On entry `value` is the clip's *input*: whatever lies underneath it. Most clips overwrite
    /// it, but some start from it or pass it through, so reset a reused value before each call.
    /// Any time is valid: before 0 and after the duration a clip holds its first and last value.
    fn sample(&self, time: f64, value: &mut Self::Value);

    /// What a clip that contains this one should know about it.
    ///
    /// A wrapper that changes only the time can pass on the outline of the clip inside it.
    fn outline(&self) -> Outline<'_, Self::Value> {
        Outline::default()
    }

    /// Reports the markers that lie after the earlier of the two times, up to and including the
    /// later, in the order met on the way from `from` to `to`.
    ///
    /// Only a clip that contains others needs to implement this, with [`Crossings::visit`]. To
    /// receive markers, use a [`Playback`](crate::Playback).
    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        let _ = (from, to, found);
    }

    /// What the clip does once it is over. A wrapper must not pass this on unless it is sure.
    #[doc(hidden)]
    fn ending(&self) -> Ending<Self::Value> {
        Ending::Unknown
    }
}

impl Crossings {
    /// Collects the markers of an inner `clip` between two of its own times. `to_outer` turns the
    /// time of each into that of the containing clip, or drops it by returning `None`.
    pub fn visit<C: Clip + ?Sized>(
        &mut self,
        clip: &C,
        from: f64,
        to: f64,
        to_outer: &dyn Fn(f64) -> Option<f64>,
    ) {
        self.within(&|found| clip.markers(from, to, found), to_outer);
    }
}

/// Any clip of `T`, for lists that mix kinds of clip.
pub type BoxedClip<T> = Box<dyn Clip<Value = T> + Send + Sync>;

impl<T: Animatable> fmt::Debug for dyn Clip<Value = T> + '_ {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        describe(self, formatter)
    }
}

impl<T: Animatable> fmt::Debug for dyn Clip<Value = T> + Send + Sync + '_ {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        describe(self, formatter)
    }
}

/// What can be printed of a clip whose workings are hidden.
pub(crate) fn describe(clip: &(impl Clip + ?Sized), formatter: &mut fmt::Formatter) -> fmt::Result {
    formatter
        .debug_struct("Clip")
        .field("duration", &clip.duration())
        .finish_non_exhaustive()
}

/// Facts about a clip that let its container validate and allocate ahead of sampling.
///
/// The default is right for any clip of plain data. A clip of heap values should name a template.
#[derive(Debug)]
pub struct Outline<'a, T> {
    /// A value of the size that the clip produces, if it names one.
    pub(crate) template: Option<&'a T>,
    pub(crate) reads_input: bool,
    /// Whether something other than its first value may show before it starts.
    pub(crate) releases: bool,
    pub(crate) depth: usize,
}

impl<'a, T: Animatable> Outline<'a, T> {
    /// The outline of a clip whose values are the size of `template`.
    #[must_use]
    pub fn new(template: &'a T) -> Self {
        Self {
            template: Some(template),
            ..Self::default()
        }
    }

    pub(crate) fn reading_input(self, reads_input: bool) -> Self {
        Self {
            reads_input,
            ..self
        }
    }

    /// The outline of a clip that wraps this one.
    pub(crate) fn wrapped(self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self
        }
    }

    /// The outline of a clip that contains all of `clips`, once they are found fit for that.
    pub(crate) fn around<C: Clip<Value = T>>(clips: &'a [C]) -> Result<Self, MotionError> {
        let mut whole = Self::default();
        for clip in clips {
            let part = clip.outline().wrapped();
            at_most("levels of nested clips", part.depth, MAX_NESTING)?;
            valid_duration(clip.duration())?;
            if let (Some(expected), Some(found)) = (whole.template, part.template) {
                same_size(expected, found)?;
            }
            whole.template = whole.template.or(part.template);
            whole.releases |= part.releases;
            whole.depth = whole.depth.max(part.depth);
        }
        Ok(whole)
    }
}

impl<T> Default for Outline<'_, T> {
    fn default() -> Self {
        Self {
            template: None,
            reads_input: true,
            releases: false,
            depth: 1,
        }
    }
}

/// Passes a duration that is 0 or more, or endless.
pub(crate) fn valid_duration(seconds: f64) -> Result<f64, MotionError> {
    if seconds == f64::INFINITY {
        return Ok(seconds);
    }
    non_negative("a duration", seconds)
}

/// How far `time` is past `boundary`; 0 up to an instant after it.
pub(crate) fn overrun(time: f64, boundary: f64) -> f64 {
    if reached(boundary, time) {
        0.0
    } else {
        time - boundary
    }
}

/// How far past its end a finished clip is sampled, so that one that releases has let go.
pub(crate) const AFTERMATH_SECONDS: f64 = 1.0;

/// Endless clips stand still after 30 million years, where an `f64` no longer resolves frames.
const END_OF_TIME: f64 = 1e15;

/// `time` held within a clip: always finite, and exactly `duration` once that is reached.
pub(crate) fn held(time: f64, duration: f64) -> f64 {
    if duration.is_finite() && reached(time, duration) {
        duration
    } else if time > 0.0 {
        time.min(END_OF_TIME)
    } else {
        0.0
    }
}

/// Collects a list, refusing one that is too long without reading it to its end.
pub(crate) fn collect_at_most<T>(
    what: &'static str,
    items: impl IntoIterator<Item = T>,
    limit: usize,
) -> Result<Vec<T>, MotionError> {
    let items: Vec<T> = items.into_iter().take(limit + 1).collect();
    at_most(what, items.len(), limit)?;
    Ok(items)
}

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<C: Clip + ?Sized> Clip for $pointer {
            type Value = C::Value;

            fn duration(&self) -> f64 {
                (**self).duration()
            }

            fn sample(&self, time: f64, value: &mut C::Value) {
                (**self).sample(time, value);
            }

            fn outline(&self) -> Outline<'_, C::Value> {
                (**self).outline()
            }

            fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
                (**self).markers(from, to, found);
            }

            fn ending(&self) -> Ending<C::Value> {
                (**self).ending()
            }
        }
    )*};
}

pointers!(&C, Box<C>, Rc<C>, Arc<C>);
