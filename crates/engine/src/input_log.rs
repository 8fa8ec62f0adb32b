//! The log of outside events, which the lab's scenes use too.

use std::collections::VecDeque;
use std::ops::Index;

use crate::Ticks;

/// Outside events in order of time. Giving one in the past discards those after it.
#[derive(Clone, Debug, PartialEq)]
pub struct InputLog<I, Time = Ticks>(VecDeque<(Time, I)>);

impl<I, Time: Copy + PartialOrd> InputLog<I, Time> {
    /// Logs `input` after every other up to `time`, and discards the later ones.
    pub fn record(&mut self, time: Time, input: I) {
        self.truncate(self.count_through(time));
        self.0.push_back((time, input));
    }

    /// How many inputs are at or before `time`.
    #[must_use]
    pub fn count_through(&self, time: Time) -> usize {
        self.0.partition_point(|(logged, _)| *logged <= time)
    }

    /// How many inputs are before `time`.
    #[must_use]
    pub fn count_before(&self, time: Time) -> usize {
        self.0.partition_point(|(logged, _)| *logged < time)
    }

    /// The last input at or before `time`.
    #[must_use]
    pub fn latest(&self, time: Time) -> Option<&(Time, I)> {
        self.get(self.count_through(time).checked_sub(1)?)
    }

    /// The input at `index`, counted from the oldest that is kept.
    #[must_use]
    pub fn get(&self, index: usize) -> Option<&(Time, I)> {
        self.0.get(index)
    }

    /// The newest input with its time, for putting another in its place.
    pub fn last_mut(&mut self) -> Option<(Time, &mut I)> {
        self.0.back_mut().map(|(time, input)| (*time, input))
    }

    /// The inputs from the oldest to the newest.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &(Time, I)> + DoubleEndedIterator {
        self.0.iter()
    }

    /// The number of inputs.
    #[must_use]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps only the oldest `count` inputs.
    pub fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Frees the oldest `count` inputs, or all if there are fewer.
    pub fn forget_oldest(&mut self, count: usize) {
        self.0.drain(..count.min(self.0.len()));
    }
}

impl<I, Time> Default for InputLog<I, Time> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<I, Time> Index<usize> for InputLog<I, Time> {
    type Output = (Time, I);

    fn index(&self, index: usize) -> &(Time, I) {
        &self.0[index]
    }
}
