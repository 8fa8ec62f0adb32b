//! The one builder, and all that it does whatever the tracks hold: limits, spans and markers.

use std::iter;
use std::sync::Arc;

use super::checks::{END_OF_CLOCK, after, on_the_clock, within};
use crate::Ticks;
use crate::choreography::error::Fault;
use crate::choreography::limits::{MAX_DEPTH, MAX_RECORDS};
use crate::choreography::score::annotations::Annotations;
use crate::choreography::score::data::score::ScoreData;
use crate::choreography::score::marker::Marker;
use crate::choreography::score::span::{MoveTimes, Span, SpanId};

const UNKNOWN_SPAN: Fault = Fault::Invalid("a span must be opened before anything refers to it");

/// Writes a [`ScoreData`], one track, move, span or marker at a time.
///
/// It has no clock and runs no script, so an executor in any language can drive it. A call that
/// fails changes nothing. A [`Cast`](crate::choreography::Cast) drives it too, with `S` a
/// [`Score`](crate::choreography::Score), whose moves may be any clip.
///
/// ```
/// use gasket_motion_engine::choreography::{Goal, Kind, Motion, Move, ScoreBuilder};
/// use gasket_motion_engine::{Easing, Ticks};
///
/// let mut builder = ScoreBuilder::new();
/// let x = builder.track("ball.x", Kind::Number, 10.0.into())?;
/// let (to, easing) = (Goal::By(80.0.into()), &Easing::LINEAR);
/// let slide = Motion::Tween { from: None, to, duration: 2.0, easing };
/// builder.add(Move::new(x, Ticks::from_seconds(1.0), slide))?;
///
/// let score = builder.finish(Ticks::ZERO);
/// assert_eq!(score.duration(), 3.0);
/// assert_eq!(score.value(x, 1.5), 30.0.into());
/// # Ok::<(), gasket_motion_engine::choreography::Fault>(())
/// ```
#[derive(Debug)]
pub struct ScoreBuilder<S: Buildable = ScoreData> {
    pub(in crate::choreography) score: S,
    pub(super) notes: S::Notes,
    /// The time of the latest pause, and how many there were at it.
    pauses: (Ticks, u32),
}

/// A score that a [`ScoreBuilder`] can write.
pub trait Buildable {
    /// What the builder remembers about its moves, and the finished score does not need.
    type Notes: Default;

    fn annotations_mut(&mut self) -> &mut Annotations;
}

impl<S: Buildable> ScoreBuilder<S> {
    pub(in crate::choreography) fn continuing(score: S) -> Self {
        let (notes, pauses) = Default::default();
        Self {
            score,
            notes,
            pauses,
        }
    }

    /// The score so far.
    #[must_use]
    pub fn score(&self) -> &S {
        &self.score
    }

    /// Starts a span, inside `parent` and following the spans `after`.
    ///
    /// # Errors
    /// If it starts before the previous span or off the clock, names an unknown span, or passes a
    /// limit.
    pub fn open_span(
        &mut self,
        name: &str,
        lane: Option<&str>,
        parent: Option<SpanId>,
        after: &[SpanId],
        start: Ticks,
    ) -> Result<SpanId, Fault> {
        on_the_clock(start)?;
        let annotations = self.score.annotations_mut();
        if !after
            .iter()
            .chain(&parent)
            .all(|id| id.0 < annotations.spans_opened)
        {
            return Err(UNKNOWN_SPAN);
        }
        let around = iter::successors(parent, |&id| annotations.span(id)?.parent);
        within(around.count() + 1, MAX_DEPTH, "nested spans")?;
        if annotations
            .spans
            .last()
            .is_some_and(|span| span.start > start)
        {
            return Err(Fault::Invalid("spans must be in order of start"));
        }
        admit(annotations, 1)?;
        let id = SpanId(annotations.spans_opened);
        annotations.spans_opened += 1;
        annotations.span_ends.set(annotations.spans.len(), None);
        annotations.spans.push(Span {
            id,
            name: name.into(),
            lane: lane.map(Arc::from),
            parent,
            after: after.into(),
            start,
            end: None,
            moves: MoveTimes::default(),
        });
        Ok(id)
    }

    /// Ends a span, no earlier than it starts.
    pub fn close_span(&mut self, id: SpanId, end: Ticks) {
        let annotations = self.score.annotations_mut();
        if let Some(index) = annotations.span_index(id) {
            let span = &mut annotations.spans[index];
            span.end = Some(end.clamp(span.start, END_OF_CLOCK));
            annotations.span_ends.set(index, span.end);
        }
    }

    /// Adds a marker. If it `pauses`, a player stops at it.
    ///
    /// # Errors
    /// If it lies before the previous marker or off the clock, or there are too many.
    pub fn mark(
        &mut self,
        name: &str,
        lane: Option<&str>,
        time: Ticks,
        pauses: bool,
    ) -> Result<(), Fault> {
        on_the_clock(time)?;
        let annotations = self.score.annotations_mut();
        if annotations
            .markers
            .last()
            .is_some_and(|last| last.time > time)
        {
            return Err(Fault::Invalid("markers must be in order of time"));
        }
        admit(annotations, 1)?;
        annotations.markers.push(Marker {
            name: name.into(),
            lane: lane.map(Arc::from),
            time,
            pauses,
        });
        if pauses {
            self.pauses = (time, self.step_at(time) + 1);
        }
        Ok(())
    }

    /// The [`step`](crate::choreography::Move::step) of a move that is added now, and starts at
    /// `time`: how many of the latest pauses lie at exactly that time.
    #[must_use]
    pub fn step_at(&self, time: Ticks) -> u32 {
        let (latest, count) = self.pauses;
        if time == latest { count } else { 0 }
    }

    /// Counts `count` new moves, which start by `start` and last `duration` seconds. It is the last
    /// check that a move must pass.
    pub(super) fn admit_moves(
        &mut self,
        count: usize,
        start: Ticks,
        duration: f64,
        span: Option<SpanId>,
    ) -> Result<(), Fault> {
        let annotations = self.score.annotations_mut();
        on_the_clock(start)?;
        after(start, duration)?;
        if span.is_some_and(|id| id.0 >= annotations.spans_opened) {
            return Err(UNKNOWN_SPAN);
        }
        admit(annotations, count)
    }
}

fn admit(annotations: &mut Annotations, count: usize) -> Result<(), Fault> {
    let records = annotations.records + count;
    within(records, MAX_RECORDS, "moves, spans and markers")?;
    annotations.records = records;
    Ok(())
}
