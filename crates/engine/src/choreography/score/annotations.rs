//! The spans and markers of a score.

use std::iter;

use super::marker::Marker;
use super::span::{MoveTimes, Span, SpanId};
use super::span_ends::SpanEnds;
use super::timing::reached_by;
use crate::Ticks;

/// All that a score holds besides its tracks.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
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

impl Annotations {
    pub fn span_index(&self, id: SpanId) -> Option<usize> {
        self.spans.binary_search_by_key(&id, Span::id).ok()
    }

    pub fn span(&self, id: SpanId) -> Option<&Span> {
        self.spans.get(self.span_index(id)?)
    }

    /// The same spans and markers, for a score with other moves.
    pub fn without_moves(&self) -> Self {
        let mut copy = self.clone();
        copy.records = self.spans.len() + self.markers.len();
        for span in &mut copy.spans {
            span.moves = MoveTimes::default();
        }
        copy
    }

    /// Enters a move's start or end in the times of each span around it.
    pub fn count_in(&mut self, spans: &[SpanId], enter: impl Fn(&mut MoveTimes)) {
        for &id in spans {
            if let Some(index) = self.span_index(id) {
                enter(&mut self.spans[index].moves);
            }
        }
    }

    /// Forgets the spans that ended before `time`.
    pub fn forget_spans_before(&mut self, time: Ticks) {
        self.spans.retain_mut(|span| {
            span.moves.forget_before(time);
            span.end.is_none_or(|end| end >= time)
        });
        self.span_ends = SpanEnds::default();
        for (index, span) in self.spans.iter().enumerate() {
            self.span_ends.set(index, span.end);
        }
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
