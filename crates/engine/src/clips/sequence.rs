//! Clips one after another.

use std::ops::Range;

use crate::clips::ending::Ending;
use crate::clips::marker::in_order_of_travel;
use crate::clips::members::Members;
use crate::time::reached;
use crate::{Animatable, BoxedClip, Clip, Crossings, MotionError, Outline};

/// The clips between two summaries.
const SUMMARY_SPACING: usize = 16;

/// Clips played one after another, each starting at the instant that the one before it ends.
///
/// Each clip's input is what the ones before it left, so a [`Tween::to`](crate::Tween::to) starts
/// where they ended. Sampling searches for the current clip, then goes back only as far as the
/// latest clip that ignores its input. Finished tweens and additive clips are summed ahead of time,
/// so a long run of them costs no more than a short one.
#[derive(Clone, Debug)]
pub struct Sequence<C: Clip> {
    clips: Members<C, C::Value>,
    slots: Vec<Slot>,
    /// One after every [`SUMMARY_SPACING`] clips.
    summaries: Vec<Summary<C::Value>>,
}

/// What the clips from `first` up to the summary's own place do once they are all over.
#[derive(Clone, Debug)]
struct Summary<T> {
    first: usize,
    ending: Ending<T>,
}

impl<T> Summary<T> {
    fn empty(first: usize) -> Self {
        let ending = Ending::Passes;
        Self { first, ending }
    }
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    start: f64,
    end: f64,
    /// The earliest clip that has a bearing on this one's value.
    depends_from: usize,
}

impl<C: Clip> Sequence<C> {
    /// With no clips, it takes no time and passes its input through.
    ///
    /// # Errors
    /// If any clip but the last is endless, or their values differ in size.
    pub fn new(clips: impl IntoIterator<Item = C>) -> Result<Self, MotionError> {
        let empty = Self {
            clips: Members::new([])?,
            slots: Vec::new(),
            summaries: Vec::new(),
        };
        clips.into_iter().try_fold(empty, Self::followed_by)
    }

    /// How many of the clips have ended by `time`.
    #[must_use]
    pub fn completed(&self, time: f64) -> usize {
        self.slots.partition_point(|slot| reached(time, slot.end))
    }

    fn followed_by(mut self, clip: C) -> Result<Self, MotionError> {
        let start = self.duration();
        if start.is_infinite() {
            return Err(MotionError::Endless("followed by another"));
        }
        let depends_from = match self.slots.last() {
            Some(before) if clip.outline().reads_input => before.depends_from,
            _ => self.slots.len(),
        };
        let end = start + clip.duration();
        self.clips.push(clip)?;
        self.slots.push(Slot {
            start,
            end,
            depends_from,
        });
        if self.slots.len().is_multiple_of(SUMMARY_SPACING) {
            self.summarise();
        }
        Ok(self)
    }

    fn summarise(&mut self) {
        let mut summary = self.summaries.last().cloned().unwrap_or(Summary::empty(0));
        for index in self.clips.len() - SUMMARY_SPACING..self.clips.len() {
            match self.clips[index].ending() {
                Ending::Unknown => summary = Summary::empty(index + 1),
                ending => summary.ending = summary.ending.then(ending),
            }
        }
        self.summaries.push(summary);
    }

    fn sample_clips(&self, clips: Range<usize>, time: f64, value: &mut C::Value) {
        for index in clips {
            let (clip, Slot { start, end, .. }) = (&self.clips[index], self.slots[index]);
            // A boundary that has been reached counts in full, on both of its sides.
            let least = match index {
                _ if reached(time, end) => clip.duration(),
                0 => f64::NEG_INFINITY,
                _ => 0.0,
            };
            clip.sample((time - start).max(least), value);
        }
    }

    /// The last summary whose clips, all before the `current` one, are wholly over at `time`; and
    /// the index of the clip after them.
    fn summary_before(&self, current: usize, time: f64) -> Option<(&Summary<C::Value>, usize)> {
        let is_over = |slot: &Slot| !reached(slot.end, time);
        let over = match self.slots[..current].last() {
            Some(last) if !is_over(last) => self.slots.partition_point(is_over),
            _ => current,
        };
        let count = over / SUMMARY_SPACING;
        Some((
            &self.summaries[count.checked_sub(1)?],
            count * SUMMARY_SPACING,
        ))
    }
}

impl<T: Animatable> Sequence<BoxedClip<T>> {
    /// Appends a clip, without nesting any deeper.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn then(
        self,
        next: impl Clip<Value = T> + Send + Sync + 'static,
    ) -> Result<Self, MotionError> {
        self.followed_by(Box::new(next))
    }
}

impl<C: Clip> Clip for Sequence<C> {
    type Value = C::Value;

    fn duration(&self) -> f64 {
        self.slots.last().map_or(0.0, |slot| slot.end)
    }

    fn sample(&self, time: f64, value: &mut C::Value) {
        let Some(last) = self.slots.len().checked_sub(1) else {
            return;
        };
        let current = self.completed(time).min(last);
        let mut next = self.slots[current].depends_from;
        if let Some((summary, after)) = self.summary_before(current, time)
            && after > next
        {
            if !matches!(summary.ending, Ending::Sets(_)) {
                self.sample_clips(next..summary.first, time, value);
            }
            summary.ending.apply(value);
            next = after;
        }
        self.sample_clips(next..current + 1, time, value);
    }

    fn outline(&self) -> Outline<'_, C::Value> {
        let reads_input = self
            .clips
            .first()
            .is_none_or(|first| first.outline().reads_input);
        self.clips.outline().reading_input(reads_input)
    }

    fn ending(&self) -> Ending<C::Value> {
        self.clips.ending()
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        let first = self
            .slots
            .partition_point(|slot| !reached(slot.end, from.min(to)));
        let end = self
            .slots
            .partition_point(|slot| reached(from.max(to), slot.start));
        for index in in_order_of_travel(first as u64..end as u64, from, to) {
            let (clip, start) = (
                &self.clips[index as usize],
                self.slots[index as usize].start,
            );
            found.visit(clip, from - start, to - start, &|time| Some(start + time));
        }
    }
}
