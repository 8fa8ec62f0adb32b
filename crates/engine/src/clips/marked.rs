//! A clip with markers of its own.

use std::collections::BTreeMap;

use crate::clips::ending::Ending;
use crate::error::require;
use crate::time::reach;
use crate::{Clip, Crossing, Crossings, MotionError, Outline};

/// A marker's place among the others: the bits of its time, which are in the order of times that
/// are not negative, and then how many were added before it.
type Place = (u64, usize);

/// A clip with markers, from [`ClipExt::mark`](crate::ClipExt::mark).
#[derive(Clone, Debug)]
pub struct Marked<C> {
    clip: C,
    markers: BTreeMap<Place, Crossing>,
}

impl<C: Clip> Marked<C> {
    pub(crate) fn new(clip: C) -> Result<Self, MotionError> {
        Outline::around(std::slice::from_ref(&clip))?;
        let markers = BTreeMap::new();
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
        let place = (time.abs().to_bits(), self.markers.len());
        self.markers.insert(place, Crossing { name, time });
        Ok(self)
    }
}

/// The place that follows every marker up to `time`.
fn place_after(time: f64) -> Place {
    if time >= 0.0 {
        (time.abs().to_bits(), usize::MAX)
    } else {
        (0, 0)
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
        let (first, last) = (place_after(from), place_after(to));
        if from <= to {
            self.clip.markers(from, to, found);
            let passed = self.markers.range(first..last);
            passed.for_each(|(_, marker)| found.push(marker));
        } else {
            let passed = self.markers.range(last.min(first)..first);
            passed.rev().for_each(|(_, marker)| found.push(marker));
            self.clip.markers(from, to, found);
        }
    }
}
