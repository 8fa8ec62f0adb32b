//! What a script did, ready to be read at any time.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use super::limits::MAX_RECORDS;
use super::recorder::Scope;
use super::span::{Ledger, Span, SpanId, Tally};
use super::track::{AnyReel, Reel, Track};
use crate::{Animatable, INSTANT, Ticks};

/// The record of a script: every move, span and marker, with its time.
///
/// Reading a track is a binary search and one sample of a clip. Nothing is replayed and nothing
/// changes, so the order of reads does not matter.
pub struct Score {
    pub(super) reels: Vec<Box<dyn AnyReel>>,
    pub(super) markers: Vec<Marker>,
    pub(super) end: Option<Ticks>,
    /// How many moves, spans and markers are held.
    pub(super) records: usize,
    /// The time before which they may have been forgotten.
    pub(super) kept_from: Ticks,
    spans: Vec<Span>,
    spans_opened: u64,
    tidy_at: usize,
}

/// Fewer records than this are not worth a sweep.
const TIDY_FLOOR: usize = 256;

impl Score {
    /// When the last flow ends, in seconds. Infinity until a
    /// [`Performance`](super::Performance) has got there.
    #[must_use]
    pub fn duration(&self) -> f64 {
        self.end.map_or(f64::INFINITY, Ticks::seconds)
    }

    /// The score at `time`, in seconds. Any time is valid: the first and last values hold, and NaN
    /// reads as zero.
    #[must_use]
    pub fn at(&self, time: f64) -> Moment<'_> {
        let time = time.max(0.0);
        Moment {
            score: self,
            time,
            reached: reached_by(time),
        }
    }

    /// Every span, in order of start.
    #[must_use]
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// The span with this id, unless a performance has forgotten it.
    #[must_use]
    pub fn span(&self, id: SpanId) -> Option<&Span> {
        self.spans.get(self.span_index(id)?)
    }

    /// Every marker, in order.
    #[must_use]
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// The markers that a playhead crosses between two times, in the order met, in either
    /// direction: those after the earlier time, up to and including the later.
    ///
    /// Successive steps report each marker once. To hear one at zero, start from a negative time.
    pub fn crossed(&self, from: f64, to: f64) -> impl Iterator<Item = &Marker> {
        let [low, high] = [from.min(to), from.max(to)].map(|time| {
            self.markers
                .partition_point(|marker| marker.time <= reached_by(time))
        });
        let mut markers = self.markers[low..high].iter();
        std::iter::from_fn(move || {
            if to < from {
                markers.next_back()
            } else {
                markers.next()
            }
        })
    }

    pub(super) fn new(reels: Vec<Box<dyn AnyReel>>) -> Self {
        Self {
            reels,
            markers: Vec::new(),
            end: None,
            records: 0,
            kept_from: Ticks::ZERO,
            spans: Vec::new(),
            spans_opened: 0,
            tidy_at: TIDY_FLOOR,
        }
    }

    /// The same tracks, with nothing recorded.
    pub(super) fn blank(&self) -> Self {
        Self::new(self.reels.iter().map(|reel| reel.blank()).collect())
    }

    /// The score at exactly this tick, as the script itself sees it.
    pub(super) fn at_tick(&self, reached: Ticks) -> Moment<'_> {
        Moment {
            score: self,
            time: reached.seconds(),
            reached,
        }
    }

    pub(super) fn reel_mut<T: 'static>(&mut self, track: Track<T>) -> Option<&mut Reel<T>> {
        let reel: &mut dyn Any = self.reels.get_mut(track.index)?.as_mut();
        reel.downcast_mut::<Reel<T>>()
            .filter(|reel| reel.serial == track.serial)
    }

    pub(super) fn span_mut(&mut self, id: SpanId) -> Option<&mut Span> {
        let index = self.span_index(id)?;
        self.spans.get_mut(index)
    }

    pub(super) fn open_span(&mut self, name: String, scope: &Scope, start: Ticks) -> SpanId {
        let id = SpanId(self.spans_opened);
        self.spans_opened += 1;
        self.spans.push(Span {
            id,
            name,
            lane: scope.lane.clone(),
            parent: scope.spans.last().copied(),
            after: Rc::clone(&scope.after),
            start,
            end: None,
            moves: Ledger::default(),
        });
        id
    }

    pub(super) fn newest_open_span(&self) -> Option<SpanId> {
        self.spans
            .iter()
            .rfind(|span| span.end.is_none())
            .map(Span::id)
    }

    /// Enters a move's start or end in the ledger of each span around it.
    pub(super) fn count_in(&mut self, spans: &[SpanId], enter: impl Fn(&mut Ledger)) {
        for &id in spans {
            if let Some(span) = self.span_mut(id) {
                enter(&mut span.moves);
            }
        }
    }

    /// Forgets what ended before `time`. It waits until the records have doubled, so that the cost
    /// for each stays constant.
    pub(super) fn tidy(&mut self, time: Ticks) {
        if self.records < self.tidy_at {
            return;
        }
        self.kept_from = self.kept_from.max(time);
        self.markers.retain(|marker| marker.time >= time);
        self.spans.retain_mut(|span| {
            span.moves.forget_before(time);
            span.end.is_none_or(|end| end >= time)
        });
        let moves: usize = self
            .reels
            .iter_mut()
            .map(|reel| reel.forget_before(time))
            .sum();
        self.records = moves + self.spans.len() + self.markers.len();
        let allowance = self.records + self.reels.len() + TIDY_FLOOR;
        let room = MAX_RECORDS.saturating_sub(self.records) / 2;
        self.tidy_at = self.records + allowance.min(room.max(TIDY_FLOOR));
    }

    fn span_index(&self, id: SpanId) -> Option<usize> {
        self.spans.binary_search_by_key(&id, Span::id).ok()
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (formatter.debug_struct("Score"))
            .field("duration", &self.duration())
            .field("spans", &self.spans)
            .field("markers", &self.markers)
            .finish_non_exhaustive()
    }
}

/// The last tick that a playhead at `time` has reached.
pub(super) fn reached_by(time: f64) -> Ticks {
    Ticks::from_seconds(time + INSTANT)
}

/// A [`Score`] at one time.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    score: &'a Score,
    time: f64,
    reached: Ticks,
}

impl<'a> Moment<'a> {
    /// The value of a track.
    ///
    /// # Panics
    /// If the track belongs to another cast.
    #[must_use]
    pub fn value<T: Animatable>(&self, track: Track<T>) -> T {
        let mut value = self.reel(track).initial.clone();
        self.sample(track, &mut value);
        value
    }

    /// Copies the value of a track into `value`, reusing its memory.
    ///
    /// # Panics
    /// If the track belongs to another cast.
    pub fn sample<T: Animatable>(&self, track: Track<T>, value: &mut T) {
        self.reel(track).sample(self.time, self.reached, value);
    }

    /// How many of the moves in a span, nested spans included, are waiting, moving and done.
    #[must_use]
    pub fn tally(&self, span: &Span) -> Tally {
        span.moves.tally(self.reached)
    }

    /// The spans under way, in order of start.
    pub fn spans(&self) -> impl Iterator<Item = &'a Span> + use<'a> {
        let reached = self.reached;
        (self
            .score
            .spans
            .iter()
            .take_while(move |span| span.start <= reached))
        .filter(move |span| span.end.is_none_or(|end| reached < end))
    }

    fn reel<T: 'static>(&self, track: Track<T>) -> &'a Reel<T> {
        let reel = self.score.reels.get(track.index);
        reel.and_then(|reel| (reel.as_ref() as &dyn Any).downcast_ref::<Reel<T>>())
            .filter(|reel| reel.serial == track.serial)
            .expect("the track belongs to another cast")
    }
}

/// An instant named by [`Stage::mark`](super::Stage::mark).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker {
    pub(super) name: String,
    pub(super) lane: Option<Rc<str>>,
    pub(super) time: Ticks,
}

impl Marker {
    /// The name that the script gave.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The innermost [`Stage::lane`](super::Stage::lane) around the marker, if any.
    #[must_use]
    pub fn lane(&self) -> Option<&str> {
        self.lane.as_deref()
    }

    /// In seconds.
    #[must_use]
    pub fn time(&self) -> f64 {
        self.time.seconds()
    }
}
