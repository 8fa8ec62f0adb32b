//! Delay, speed and reverse: straight-line changes to a clip's time.

use crate::clips::clip::overrun;
use crate::clips::ending::Ending;
use crate::error::{non_negative, require};
use crate::time::reached;
use crate::{Clip, Crossings, MotionError, Outline};

/// A delayed, sped-up or reversed clip, from [`ClipExt`](crate::ClipExt).
#[derive(Clone, Debug)]
pub struct Retimed<C> {
    clip: C,
    /// When the inner clip's time is 0.
    origin: f64,
    /// Inner seconds per outer second: never 0.
    rate: f64,
    duration: f64,
    /// The inner clip's time at the end of this one.
    inner_end: f64,
}

impl<C: Clip> Retimed<C> {
    pub(crate) fn delayed(clip: C, seconds: f64) -> Result<Self, MotionError> {
        Self::new(clip, non_negative("a delay", seconds)?, 1.0)
    }

    pub(crate) fn sped_up(clip: C, factor: f64) -> Result<Self, MotionError> {
        let rate = require("a speed", "finite and more than 0", factor, factor > 0.0)?;
        Self::new(clip, 0.0, rate)
    }

    pub(crate) fn reversed(clip: C) -> Result<Self, MotionError> {
        match clip.duration() {
            f64::INFINITY => Err(MotionError::Endless("reversed")),
            duration => Self::new(clip, duration, -1.0),
        }
    }

    fn new(clip: C, origin: f64, rate: f64) -> Result<Self, MotionError> {
        Outline::around(std::slice::from_ref(&clip))?;
        let inner_end = if rate > 0.0 { clip.duration() } else { 0.0 };
        let duration = origin + inner_end / rate;
        if inner_end.is_finite() {
            non_negative("the resulting duration", duration)?;
        }
        Ok(Self {
            clip,
            origin,
            rate,
            duration,
            inner_end,
        })
    }

    fn inner_time(&self, time: f64) -> f64 {
        (time - self.origin) * self.rate
    }
}

impl<C: Clip> Clip for Retimed<C> {
    type Value = C::Value;

    fn duration(&self) -> f64 {
        self.duration
    }

    fn sample(&self, time: f64, value: &mut C::Value) {
        // Measured from the end once there, so that no speed can leave the clip just short of it.
        let inner = if self.duration.is_finite() && reached(time, self.duration) {
            self.inner_end + overrun(time, self.duration) * self.rate
        } else {
            self.inner_time(time)
        };
        self.clip.sample(inner, value);
    }

    fn outline(&self) -> Outline<'_, C::Value> {
        self.clip.outline().wrapped()
    }

    fn ending(&self) -> Ending<C::Value> {
        if self.rate > 0.0 {
            self.clip.ending()
        } else {
            Ending::Unknown
        }
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        let (from, to) = (self.inner_time(from), self.inner_time(to));
        found.visit(&self.clip, from, to, &|time| {
            Some(self.origin + time / self.rate)
        });
    }
}
