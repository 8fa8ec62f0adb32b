//! What both forms of a score do alike: keep within the limits, and note spans and markers.

use std::sync::Arc;

use crate::Ticks;
use crate::choreography::error::Fault;
use crate::choreography::limits::{MAX_RECORDS, MAX_SECONDS};
use crate::choreography::score::marker::Marker;
use crate::choreography::score::span::{MoveTimes, Span, SpanId};
use crate::choreography::score::timeline::Timeline;
use crate::error::require;

pub const END_OF_CLOCK: Ticks = Ticks(MAX_SECONDS as i64 * Ticks::PER_SECOND);

pub fn on_the_clock(time: Ticks) -> Result<(), Fault> {
    let holds = (Ticks::ZERO..=END_OF_CLOCK).contains(&time);
    require("a time", "from 0 to 1e9 seconds", time.seconds(), holds)?;
    Ok(())
}

/// The instant `seconds` after `start`, or `None` for an infinite wait.
pub fn after(start: Ticks, seconds: f64) -> Result<Option<Ticks>, Fault> {
    if seconds >= 0.0 && start.seconds() + seconds <= f64::from(MAX_SECONDS) {
        Ok(Some(start + Ticks::from_seconds(seconds)))
    } else if seconds == f64::INFINITY {
        Ok(None)
    } else {
        Err(Fault::Duration(seconds))
    }
}

pub fn within(count: usize, limit: usize, what: &'static str) -> Result<(), Fault> {
    if count > limit {
        return Err(Fault::Limit { what, limit });
    }
    Ok(())
}

/// Where a new span lies among the others.
pub struct Placing {
    pub lane: Option<Arc<str>>,
    pub parent: Option<SpanId>,
    pub after: Arc<[SpanId]>,
}

impl Timeline {
    /// Counts a new move, span or marker.
    pub fn admit_record(&mut self) -> Result<(), Fault> {
        self.admit_records(1)
    }

    pub fn admit_records(&mut self, count: usize) -> Result<(), Fault> {
        within(
            self.records + count,
            MAX_RECORDS,
            "moves, spans and markers",
        )?;
        self.records += count;
        Ok(())
    }

    pub fn open_span(&mut self, name: String, at: Placing, start: Ticks) -> Result<SpanId, Fault> {
        if self.spans.last().is_some_and(|span| span.start > start) {
            return Err(Fault::Invalid("spans must be in order of start"));
        }
        self.admit_record()?;
        let id = SpanId(self.spans_opened);
        self.spans_opened += 1;
        self.span_ends.set(self.spans.len(), None);
        self.spans.push(Span {
            id,
            name,
            lane: at.lane,
            parent: at.parent,
            after: at.after,
            start,
            end: None,
            moves: MoveTimes::default(),
        });
        Ok(id)
    }

    pub fn close_span(&mut self, id: SpanId, end: Ticks) {
        if let Some(index) = self.span_index(id) {
            let span = &mut self.spans[index];
            span.end = Some(end.max(span.start));
            self.span_ends.set(index, span.end);
        }
    }

    pub fn mark(&mut self, marker: Marker) -> Result<(), Fault> {
        if self
            .markers
            .last()
            .is_some_and(|last| last.time > marker.time)
        {
            return Err(Fault::Invalid("markers must be in order of time"));
        }
        self.admit_record()?;
        self.markers.push(marker);
        Ok(())
    }

    /// Enters a move's start or end in the times of each span around it.
    pub fn count_in(&mut self, spans: &[SpanId], enter: impl Fn(&mut MoveTimes)) {
        for &id in spans {
            if let Some(index) = self.span_index(id) {
                enter(&mut self.spans[index].moves);
            }
        }
    }

    /// Forgets the spans and markers that ended before `time`. The tracks still hold `moves`.
    pub fn forget_before(&mut self, time: Ticks, moves: usize) {
        self.markers.retain(|marker| marker.time >= time);
        self.spans.retain_mut(|span| {
            span.moves.forget_before(time);
            span.end.is_none_or(|end| end >= time)
        });
        self.span_ends = Default::default();
        for (index, span) in self.spans.iter().enumerate() {
            self.span_ends.set(index, span.end);
        }
        self.records = moves + self.spans.len() + self.markers.len();
    }
}
