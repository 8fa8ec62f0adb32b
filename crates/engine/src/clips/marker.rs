//! Named instants in a clip, and the record of passing them.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use crate::clips::ending::Ending;
use crate::error::{at_most, require};
use crate::limits::MAX_CROSSINGS;
use crate::timeline::reach;
use crate::{Clip, INSTANT, MotionError, Outline};

/// One passage of the playhead over a marker.
#[derive(Clone, Debug, PartialEq)]
pub struct Crossing {
    name: Arc<str>,
    time: f64,
}

impl Crossing {
    /// The marker's name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// When the marker was passed, in seconds from the start of the outermost clip.
    #[must_use]
    pub fn time(&self) -> f64 {
        self.time
    }
}

/// Collects the markers of one step. See [`Clip::markers`].
#[derive(Clone, Debug, Default)]
pub struct Crossings {
    list: Vec<Crossing>,
    /// Counts dropped crossings too, so that the limit bounds the work of a step.
    met: usize,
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

    /// Like [`visit`](Self::visit), for markers that `search` has to find.
    pub(crate) fn within(
        &mut self,
        search: &dyn Fn(&mut Self),
        to_outer: &dyn Fn(f64) -> Option<f64>,
    ) {
        if !self.overflowed() {
            let first = self.list.len();
            search(self);
            self.retime(first, to_outer);
        }
    }

    fn retime(&mut self, first: usize, to_outer: &dyn Fn(f64) -> Option<f64>) {
        let mut kept = first;
        for index in first..self.list.len() {
            if let Some(time) = to_outer(self.list[index].time) {
                self.list[index].time = time;
                self.list.swap(kept, index);
                kept += 1;
            }
        }
        self.list.truncate(kept);
    }

    fn push(&mut self, crossing: &Crossing) {
        self.met += 1;
        if !self.overflowed() {
            self.list.push(crossing.clone());
        }
    }

    /// Whether a finite clip has any marker. The search starts at the limit, to stop at the first.
    pub(crate) fn any_in<C: Clip>(clip: &C) -> bool {
        let mut probe = Self {
            list: Vec::new(),
            met: MAX_CROSSINGS,
        };
        clip.markers(f64::NEG_INFINITY, f64::INFINITY, &mut probe);
        probe.overflowed()
    }

    pub(crate) fn overflowed(&self) -> bool {
        self.met > MAX_CROSSINGS
    }

    /// Starts afresh, and lists the markers of `clip` in order of passage.
    pub(crate) fn collect<C: Clip>(&mut self, clip: &C, from: f64, to: f64) {
        self.list.clear();
        self.met = 0;
        clip.markers(from, to, self);
        self.put_in_order(if to < from { -1.0 } else { 1.0 });
    }

    /// What was collected, unless it was too much.
    pub(crate) fn list(&self) -> Result<&[Crossing], MotionError> {
        at_most("markers in one step", self.met, MAX_CROSSINGS)?;
        Ok(&self.list)
    }

    /// As [`list`](Self::list), for a search that went forwards.
    pub(crate) fn into_list(mut self) -> Result<Vec<Crossing>, MotionError> {
        self.list()?;
        self.put_in_order(1.0);
        Ok(self.list)
    }

    /// Interleaves the reports of clips that run side by side. Ties keep the order of reporting.
    fn put_in_order(&mut self, direction: f64) {
        let instant = |crossing: &Crossing| (direction * crossing.time / INSTANT).round() as i64;
        if !self.list.is_sorted_by_key(instant) {
            self.list.sort_by_key(instant);
        }
    }
}

/// The indices in `range`, in the order that a step from `from` to `to` meets them.
pub(crate) fn in_order_of_travel(
    range: Range<u64>,
    from: f64,
    to: f64,
) -> impl Iterator<Item = u64> {
    let Range { start, end } = range;
    range.map(move |index| {
        if to < from {
            end - 1 - (index - start)
        } else {
            index
        }
    })
}

/// A clip with markers, from [`ClipExt::mark`](crate::ClipExt::mark).
#[derive(Clone, Debug)]
pub struct Marked<C> {
    clip: C,
    /// In order of time, and quick to add to at either end.
    markers: VecDeque<Crossing>,
}

impl<C: Clip> Marked<C> {
    pub(crate) fn new(clip: C) -> Result<Self, MotionError> {
        Outline::around(std::slice::from_ref(&clip))?;
        let markers = VecDeque::new();
        Ok(Self { clip, markers })
    }

    /// Adds another marker, without nesting any deeper.
    ///
    /// # Errors
    /// If `time` is outside the clip.
    pub fn mark(mut self, time: f64, name: &str) -> Result<Self, MotionError> {
        let duration = self.clip.duration();
        let inside = (0.0..=reach(duration)).contains(&time);
        require("a marker's time", "within its clip", time, inside)?;
        let (name, time) = (name.into(), time.min(duration));
        let place = self.count_up_to(time);
        self.markers.insert(place, Crossing { name, time });
        Ok(self)
    }

    fn count_up_to(&self, time: f64) -> usize {
        self.markers.partition_point(|marker| marker.time <= time)
    }
}

impl<C: Clip> Clip for Marked<C> {
    type Value = C::Value;

    fn duration(&self) -> f64 {
        self.clip.duration()
    }

    fn sample(&self, time: f64, value: &mut C::Value) {
        self.clip.sample(time, value);
    }

    fn outline(&self) -> Outline<'_, C::Value> {
        self.clip.outline().wrapped()
    }

    fn ending(&self) -> Ending<C::Value> {
        self.clip.ending()
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        let (first, last) = (self.count_up_to(from), self.count_up_to(to));
        if from <= to {
            self.clip.markers(from, to, found);
            self.markers.range(first..last).for_each(|m| found.push(m));
        } else {
            let passed = self.markers.range(last.min(first)..first);
            passed.rev().for_each(|m| found.push(m));
            self.clip.markers(from, to, found);
        }
    }
}
