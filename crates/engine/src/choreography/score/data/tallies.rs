//! Counts the moves in each span of a score that is data.

use super::store::Store;
use crate::Ticks;
use crate::choreography::score::span::{Instants, MoveTimes, Tally};

/// A move is entered only under its innermost span, so that deep nesting costs no memory.
#[derive(Clone, Debug)]
pub struct Tallies {
    own_moves: Vec<MoveTimes>,
    children: Vec<Vec<usize>>,
}

impl Tallies {
    pub fn new(store: &Store) -> Self {
        let spans = &store.annotations.spans;
        let mut times = vec![(Vec::new(), Vec::new()); spans.len()];
        for &id in store.tracks.iter().flat_map(|track| track.moves.as_slice()) {
            let record = store.record(id);
            if let Some(span) = record.span {
                let (starts, ends) = &mut times[span as usize];
                starts.push(record.timing.start);
                ends.extend(store.settles(id));
            }
        }
        let mut children = vec![Vec::new(); spans.len()];
        for (index, span) in spans.iter().enumerate() {
            if let Some(parent) = span.parent {
                children[parent.0 as usize].push(index);
            }
        }
        let sorted = |(starts, ends)| MoveTimes {
            starts: Instants::of(starts),
            ends: Instants::of(ends),
        };
        Self {
            own_moves: times.into_iter().map(sorted).collect(),
            children,
        }
    }

    pub fn of(&self, span: usize, reached: Ticks) -> Tally {
        let Some(own) = self.own_moves.get(span) else {
            return Tally::default();
        };
        let nested = self.children[span].iter();
        nested.fold(own.tally(reached), |sum, &child| {
            let part = self.of(child, reached);
            Tally {
                waiting: sum.waiting + part.waiting,
                moving: sum.moving + part.moving,
                done: sum.done + part.done,
            }
        })
    }
}
