//! Moving a playhead over the markers of a score.

use super::marker::Marker;
use crate::error::{at_most, require};
use crate::limits::MAX_CROSSINGS;
use crate::playhead::Passed;
use crate::{MotionError, Playhead, Ticks};

/// What a [`Playhead`] meets on its way through a score, and what it does there.
///
/// ```
/// use gasket_motion_engine::Playhead;
/// use gasket_motion_engine::choreography::Cast;
///
/// let score = Cast::new().record(async |stage| {
///     stage.wait(1.0).await;
///     stage.pause("question");
///     stage.wait(1.0).await;
/// })?;
///
/// let step = score.course().travel(Playhead::START, 1.5)?;
/// assert!(step.paused && step.crossed == [0]);
/// assert_eq!(step.playhead.time().seconds(), 1.0);
/// assert!(score.course().travel(step.playhead, 1.5)?.finished);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Course<'a> {
    /// In seconds. It may be infinite.
    pub duration: f64,
    /// In order of time.
    pub markers: &'a [Marker],
    /// Whether a playhead that passes one end goes on from the other.
    pub loops: bool,
    /// Whether a playhead stops at a [pause](Marker::pauses). Pauses that share an instant are
    /// separate stops.
    pub stops_at_pauses: bool,
}

/// What happened during one [`Course::travel`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Travel {
    /// Where it ended.
    pub playhead: Playhead,
    /// The index of each marker that was crossed, in the order met.
    pub crossed: Vec<usize>,
    /// Whether a pause stopped it.
    pub paused: bool,
    /// Whether it arrived at the end, or at the start if it went backwards. Further steps in the
    /// same direction do not finish again, and a loop never does.
    pub finished: bool,
}

impl<'a> Course<'a> {
    /// A course that stops at its pauses, and does not loop.
    #[must_use]
    pub fn new(duration: f64, markers: &'a [Marker]) -> Self {
        Self {
            duration,
            markers,
            loops: false,
            stops_at_pauses: true,
        }
    }

    /// Moves a playhead by `seconds`, of either sign, whatever its rate.
    ///
    /// # Errors
    /// If `seconds` is not finite, or the step goes round so often that it would cross more than
    /// [`MAX_CROSSINGS`] markers.
    pub fn travel(&self, from: Playhead, seconds: f64) -> Result<Travel, MotionError> {
        let (laps, mut playhead) =
            self.destination(from, require("a step", "finite", seconds, true)?);
        // Markers are numbered on through the laps: in the next lap, the first is number `count`.
        let count = self.markers.len() as i64;
        let first = self.behind(from);
        let last = laps
            .saturating_mul(count)
            .saturating_add(self.behind(playhead));
        let direction = if seconds < 0.0 { -1 } else { 1 };
        let mut length = last.saturating_sub(first).saturating_mul(direction);
        if length < 0 {
            // It has crept back from a pause, by less than an instant.
            (length, playhead.passed) = (0, from.passed);
        }
        let number_met = |nth: i64| {
            if seconds < 0.0 {
                first - 1 - nth
            } else {
                first + nth
            }
        };
        let met = |nth| number_met(nth).rem_euclid(count) as usize;

        let leaving = self.pause(from).map(|index| index as i64);
        let stops = |&nth: &i64| {
            self.stops_at_pauses
                && self.markers[met(nth)].pauses
                && Some(number_met(nth)) != leaving
        };
        let stop = (0..length.min(count + 1)).find(stops);
        if let Some(nth) = stop {
            playhead = self.at_pause(from, met(nth));
            length = nth + i64::from(seconds > 0.0);
        }
        let length = usize::try_from(length).unwrap_or(usize::MAX);
        at_most(
            "markers in one step",
            length,
            MAX_CROSSINGS.max(self.markers.len()),
        )?;
        let is_at_an_end = matches!(playhead.passed, Passed::Nothing | Passed::Everything);
        Ok(Travel {
            playhead,
            crossed: (0..length as i64).map(met).collect(),
            paused: stop.is_some(),
            finished: is_at_an_end && playhead.passed != from.passed,
        })
    }

    /// The index of the pause at which a playhead stands, if any. The start stands at the first
    /// pause at zero, so playing goes on from that one.
    #[must_use]
    pub fn pause(&self, playhead: Playhead) -> Option<usize> {
        match playhead.passed {
            Passed::Pause(index) => Some(index),
            Passed::Nothing => {
                let mut at_zero = self.markers.iter().take_while(|it| it.time == Ticks::ZERO);
                at_zero.position(Marker::pauses)
            }
            Passed::Reached | Passed::Everything => None,
        }
    }

    /// The playhead after a jump to the pause with this index. Later markers of the same instant
    /// are still ahead of it.
    ///
    /// # Panics
    /// If there is no such marker.
    #[must_use]
    pub fn at_pause(&self, playhead: Playhead, index: usize) -> Playhead {
        let there = playhead.within(self.markers[index].time, self.duration);
        there.having_passed(Passed::Pause(index))
    }

    /// How often a step goes round, and where it ends unless a pause stops it.
    fn destination(&self, from: Playhead, seconds: f64) -> (i64, Playhead) {
        let (step, lap) = (
            Ticks::from_seconds(seconds),
            Ticks::from_seconds(self.duration),
        );
        if !self.loops || lap == Ticks::ZERO || self.duration.is_infinite() {
            return (0, from.moved(seconds, self.duration));
        }
        if step == Ticks::ZERO {
            return (0, from);
        }
        let Ticks(time) = from.time() + step;
        let playhead = from.within(Ticks(time.rem_euclid(lap.0)), self.duration);
        (time.div_euclid(lap.0), playhead)
    }

    /// How many markers a playhead has passed.
    fn behind(&self, playhead: Playhead) -> i64 {
        let until = Ticks::from_seconds(playhead.passed_until(self.duration));
        match playhead.passed {
            Passed::Pause(index) => index as i64 + 1,
            _ => self.markers.partition_point(|marker| marker.time <= until) as i64,
        }
    }
}
