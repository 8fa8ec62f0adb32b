//! Finds the spans that have not ended, without looking at each of those that have.

use crate::Ticks;

/// The end of each span, and above those the later of each pair, level by level up to one.
#[derive(Clone, Debug, Default)]
pub struct SpanEnds {
    levels: Vec<Vec<Ticks>>,
}

impl SpanEnds {
    /// Sets the end of a span, or of the next one to be added. `None` is later than any time.
    pub fn set(&mut self, mut index: usize, end: Option<Ticks>) {
        let mut latest = end.unwrap_or(Ticks(i64::MAX));
        for height in 0.. {
            if height == self.levels.len() {
                self.levels.push(Vec::new());
            }
            let level = &mut self.levels[height];
            match level.get_mut(index) {
                Some(entry) => *entry = latest,
                None => level.push(latest),
            }
            if level.len() == 1 {
                return;
            }
            latest = level
                .get(index ^ 1)
                .map_or(latest, |&other| latest.max(other));
            index /= 2;
        }
    }

    /// The first span from `index` on that ends after `time`.
    pub fn next_after(&self, mut index: usize, time: Ticks) -> Option<usize> {
        let time = time.min(Ticks(i64::MAX - 1));
        let mut height = 0;
        while *self.levels.get(height)?.get(index)? <= time {
            index += 1;
            if index.is_multiple_of(2) {
                (index, height) = (index / 2, height + 1);
            }
        }
        for level in self.levels[..height].iter().rev() {
            index = 2 * index + usize::from(level[2 * index] <= time);
        }
        Some(index)
    }
}
