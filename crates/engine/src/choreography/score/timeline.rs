//! The spans and markers of a score.

use std::iter;

use super::marker::Marker;
use super::span::{Span, SpanId};
use super::span_ends::SpanEnds;
use super::timing::reached_by;
use crate::Ticks;

/// All that a score holds besides its tracks.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    /// In order of start.
    pub spans: Vec<Span>,
    pub span_ends: SpanEnds,
    /// Those that a performance has forgotten count too.
    pub spans_opened: u64,
    /// In order of time.
    pub markers: Vec<Marker>,
    /// How many moves, spans and markers the score holds.
    pub records: usize,
}

impl Timeline {
    pub fn span_index(&self, id: SpanId) -> Option<usize> {
        self.spans.binary_search_by_key(&id, Span::id).ok()
    }

    pub fn span(&self, id: SpanId) -> Option<&Span> {
        self.spans.get(self.span_index(id)?)
    }

    pub fn spans_at(&self, reached: Ticks) -> impl Iterator<Item = &Span> {
        let next = move |index| self.span_ends.next_after(index, reached);
        iter::successors(next(0), move |index| next(index + 1))
            .map(|index| &self.spans[index])
            .take_while(move |span| span.start <= reached)
    }

    pub fn crossed(&self, from: f64, to: f64) -> impl Iterator<Item = &Marker> {
        let [low, high] = [from.min(to), from.max(to)].map(|time| {
            self.markers
                .partition_point(|marker| marker.time <= reached_by(time))
        });
        let mut markers = self.markers[low..high].iter();
        iter::from_fn(move || {
            if to < from {
                markers.next_back()
            } else {
                markers.next()
            }
        })
    }
}
