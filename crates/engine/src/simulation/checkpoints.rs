//! Saved states to resume from: a fixed number, dense near the playhead and sparse far from it.

use crate::Ticks;

const CAPACITY: usize = 24;

/// A place in a run. Several inputs can share an instant, so a time alone does not name one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) time: Ticks,
    /// The inputs taken in since the run began, forgotten ones included.
    pub(super) inputs: u64,
}

/// A process, and the place it has got to.
#[derive(Clone, Debug)]
pub(super) struct Snapshot<P> {
    pub(super) place: Place,
    pub(super) process: P,
}

impl<P: Clone> Snapshot<P> {
    /// Becomes a copy of `other`, reusing what this one has on the heap.
    pub(super) fn copy(&mut self, other: &Self) {
        self.place = other.place;
        self.process.clone_from(&other.process);
    }
}

/// Snapshots in order. The first is where history starts, and is never evicted.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints<P>(Vec<Snapshot<P>>);

impl<P: Clone> Checkpoints<P> {
    pub(super) fn new(origin: Snapshot<P>) -> Self {
        let mut snapshots = Vec::with_capacity(CAPACITY);
        snapshots.push(origin);
        Self(snapshots)
    }

    pub(super) fn origin(&self) -> Place {
        self.0[0].place
    }

    /// The last checkpoint that is not past `place`, or else the origin.
    pub(super) fn latest(&self, place: Place) -> &Snapshot<P> {
        &self.0[self.count_up_to(place) - 1]
    }

    pub(super) fn save(&mut self, snapshot: &Snapshot<P>) {
        if self.latest(snapshot.place).place == snapshot.place {
            return;
        }
        let saved = if self.0.len() < CAPACITY {
            snapshot.clone()
        } else {
            let mut evicted = self.0.remove(self.least_useful(snapshot.place.time));
            evicted.copy(snapshot);
            evicted
        };
        self.0.insert(self.count_up_to(snapshot.place), saved);
    }

    /// Drops the checkpoints at `time` and after it.
    pub(super) fn discard_from(&mut self, time: Ticks) {
        let earlier = self.0.partition_point(|saved| saved.place.time < time);
        self.0.truncate(earlier.max(1));
    }

    /// Makes `origin` the start of history.
    pub(super) fn start_at(&mut self, origin: &Snapshot<P>) {
        self.0.drain(1..self.count_up_to(origin.place));
        self.0[0].copy(origin);
    }

    fn count_up_to(&self, place: Place) -> usize {
        self.0.partition_point(|saved| saved.place <= place).max(1)
    }

    /// The checkpoint whose loss leaves the smallest gap for its distance from `playhead`.
    fn least_useful(&self, playhead: Ticks) -> usize {
        let time = |index: usize| self.0[index].place.time;
        let worth = |index: usize| {
            let gap = (time(index + 1) - time(index - 1)).0 as f64;
            gap / ((time(index) - playhead).0.abs() as f64 + 1.0)
        };
        (1..self.0.len() - 1)
            .min_by(|&a, &b| worth(a).total_cmp(&worth(b)))
            .unwrap_or(1)
    }
}
