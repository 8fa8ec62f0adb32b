//! Named instants in a clip, and the record of passing them.

use std::ops::Range;
use std::sync::Arc;

use crate::error::at_most;
use crate::limits::MAX_CROSSINGS;
use crate::{INSTANT, MotionError};

/// One passage of the playhead over a marker.
#[derive(Clone, Debug, PartialEq)]
pub struct Crossing {
    pub(super) name: Arc<str>,
    pub(super) time: f64,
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

/// Collects the markers of one step. See [`Clip::markers`](crate::Clip::markers).
#[derive(Clone, Debug, Default)]
pub struct Crossings {
    list: Vec<Crossing>,
    /// Counts dropped crossings too, so that the limit bounds the work of a step.
    met: usize,
}

impl Crossings {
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

    pub(super) fn push(&mut self, crossing: &Crossing) {
        self.met += 1;
        if !self.overflowed() {
            self.list.push(crossing.clone());
        }
    }

    /// Whether `search` finds any marker. It starts at the limit, to stop at the first.
    pub(crate) fn any_in(search: impl FnOnce(&mut Self)) -> bool {
        let mut probe = Self {
            list: Vec::new(),
            met: MAX_CROSSINGS,
        };
        search(&mut probe);
        probe.overflowed()
    }

    pub(crate) fn overflowed(&self) -> bool {
        self.met > MAX_CROSSINGS
    }

    /// Starts afresh, and lists what `search` finds between two times, in order of passage.
    pub(crate) fn collect(&mut self, from: f64, to: f64, search: impl FnOnce(&mut Self)) {
        self.list.clear();
        self.met = 0;
        search(self);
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
