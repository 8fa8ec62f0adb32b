//! A playhead on a clip.

use crate::clips::clip::{AFTERMATH_SECONDS, valid_duration};
use crate::error::{non_negative, require};
use crate::playhead::Playhead;
use crate::{Clip, Crossing, Crossings, MotionError, Ticks};

/// A clip with a [`Playhead`], which moves in steps and reports the markers that it crosses.
///
/// It counts whole [`Ticks`], so steps add up exactly, and it stops at both ends. A marker is
/// reported once each time that it is crossed, in either direction and however long the step.
///
/// ```
/// use gasket_motion_engine::{ClipExt, Loop, Playback, Tween};
///
/// let stride = Tween::new(0.0, 1.0, 0.1)?.mark(0.05, "footfall")?;
/// let mut playback = Playback::new(stride.forever(Loop::Cycle)?)?;
/// assert_eq!(playback.advance(1.02)?.crossings.len(), 10);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback<C> {
    clip: C,
    playhead: Playhead,
    crossings: Crossings,
}

/// What happened during one [`Playback::advance`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Advance<'a> {
    /// The markers crossed, in the order met.
    pub crossings: &'a [Crossing],
    /// Whether this step arrived at the end, or at the start if it went backwards. Further steps
    /// in the same direction do not finish again.
    pub finished: bool,
}

impl<C: Clip> Playback<C> {
    /// At the start of `clip`, with a rate of 1.
    ///
    /// # Errors
    /// If the clip's duration is negative or NaN.
    pub fn new(clip: C) -> Result<Self, MotionError> {
        valid_duration(clip.duration())?;
        Ok(Self {
            clip,
            playhead: Playhead::START,
            crossings: Crossings::default(),
        })
    }

    /// Moves by `seconds`, of either sign, times the rate.
    ///
    /// # Errors
    /// If `seconds` is not finite, or the step would cross more than
    /// [`MAX_CROSSINGS`](crate::limits::MAX_CROSSINGS) markers.
    /// The playhead then stays where it was; [`seek`](Self::seek) goes any distance.
    pub fn advance(&mut self, seconds: f64) -> Result<Advance<'_>, MotionError> {
        let travel = require("a step", "finite", seconds, true)? * self.rate();
        let duration = self.clip.duration();
        let playhead = self.playhead.moved(travel, duration);
        let [before, passed] = [self.playhead, playhead].map(|it| it.passed_until(duration));
        let search = |found: &mut _| self.clip.markers(before, passed, found);
        self.crossings.collect(before, passed, search);
        let crossings = self.crossings.list()?;
        let finished = passed.is_infinite() && passed != before;
        self.playhead = playhead;
        Ok(Advance {
            crossings,
            finished,
        })
    }

    /// Jumps to `time`, or to the end if that comes first, and reports no markers.
    ///
    /// # Errors
    /// If `time` is negative or not finite.
    pub fn seek(&mut self, time: f64) -> Result<(), MotionError> {
        let time = Ticks::from_seconds(non_negative("a time", time)?);
        self.playhead = self.playhead.at(time, self.clip.duration());
        Ok(())
    }

    /// Turns `value`, which is the clip's input, into the value at the playhead.
    pub fn sample(&self, value: &mut C::Value) {
        let beyond = if self.is_at_end() {
            AFTERMATH_SECONDS
        } else {
            0.0
        };
        self.clip.sample(self.time() + beyond, value);
    }

    /// The playhead, in seconds from the start.
    #[must_use]
    pub fn time(&self) -> f64 {
        self.playhead.time().seconds()
    }

    /// Whether the playhead has run or jumped to the end.
    #[must_use]
    pub fn is_at_end(&self) -> bool {
        self.playhead.is_at_end(self.clip.duration())
    }

    /// Clip seconds per second advanced. A negative rate plays backwards.
    #[must_use]
    pub fn rate(&self) -> f64 {
        self.playhead.rate()
    }

    /// Changes the rate. The playhead stays where it is, so reversing makes no jump.
    ///
    /// # Errors
    /// If `rate` is not finite.
    pub fn set_rate(&mut self, rate: f64) -> Result<(), MotionError> {
        self.playhead.set_rate(rate)
    }

    /// The clip being played.
    #[must_use]
    pub fn clip(&self) -> &C {
        &self.clip
    }

    /// The clip, for changing a [`BlendGroup`](crate::BlendGroup) or a
    /// [`Property`](crate::Property) as it plays. The playhead stays where it is, and goes on from
    /// there if the clip grows.
    pub fn clip_mut(&mut self) -> &mut C {
        &mut self.clip
    }
}
