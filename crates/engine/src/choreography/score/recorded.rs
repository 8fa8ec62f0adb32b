//! The score whose moves may be any clip.

use std::rc::Rc;

use super::annotations::Annotations;
use super::clip_track::ClipTrack;
use super::course::Course;
use super::data::flat::FlatTrack;
use super::marker::Marker;
use super::span::{Span, SpanId, Tally};
use super::timing::ReadTime;
use super::track::{Track, TrackAddress};
use crate::choreography::error::DataError;
use crate::debug::debug_fields;
use crate::{Animatable, Ticks};

/// A track's name, and what turns a track of its type into data within a tolerance. Only a track
/// that is named brings in that code.
pub type Named = (
    Rc<str>,
    fn(&ClipTrack, &str, f64) -> Result<Vec<FlatTrack>, DataError>,
);

/// The record of a script: every move, span and marker, with its time.
///
/// Reading a track is a binary search and one sample of a clip. Nothing is replayed and nothing
/// changes, so the order of reads does not matter.
pub struct Score {
    /// Names the cast that the tracks come from.
    pub(in crate::choreography) cast: u64,
    pub(in crate::choreography) tracks: Vec<ClipTrack>,
    /// For each track.
    pub(in crate::choreography) names: Vec<Option<Named>>,
    pub(in crate::choreography) annotations: Annotations,
    /// When the last flow ended, and when the last move did.
    pub(in crate::choreography) ends: Option<(Ticks, Ticks)>,
    /// The time before which moves and spans may have been forgotten, and that for markers.
    pub(in crate::choreography) kept_from: Ticks,
    pub(in crate::choreography) markers_kept_from: Ticks,
}

impl Score {
    /// When the last flow and the last move end, in seconds. Infinity until a
    /// [`Performance`](crate::choreography::Performance) has got there.
    #[must_use]
    pub fn duration(&self) -> f64 {
        self.ends.map_or(f64::INFINITY, |ends| ends.1.seconds())
    }

    /// The score at `time`, in seconds. Any time is valid: the first and last values hold, and NaN
    /// reads as zero.
    #[must_use]
    #[inline]
    pub fn at(&self, time: f64) -> Moment<'_> {
        let time = ReadTime::of_playhead(time);
        Moment { score: self, time }
    }

    /// Every span, in order of start.
    #[must_use]
    pub fn spans(&self) -> &[Span] {
        &self.annotations.spans
    }

    /// The span with this id, unless a performance has forgotten it.
    #[must_use]
    pub fn span(&self, id: SpanId) -> Option<&Span> {
        self.annotations.span(id)
    }

    /// Every marker, in order.
    #[must_use]
    pub fn markers(&self) -> &[Marker] {
        &self.annotations.markers
    }

    /// What a [`Playhead`](crate::Playhead) meets on its way through this score.
    #[must_use]
    pub fn course(&self) -> Course<'_> {
        Course::new(self.duration(), self.markers())
    }

    /// The markers that a playhead crosses between two times, in the order met, in either
    /// direction: those after the earlier time, up to and including the later.
    ///
    /// Successive steps report each marker once. To hear one at zero, start from a negative time.
    pub fn crossed(&self, from: f64, to: f64) -> impl Iterator<Item = &Marker> {
        self.annotations.crossed(from, to)
    }

    pub(in crate::choreography) fn new(cast: u64) -> Self {
        Self {
            cast,
            tracks: Vec::new(),
            names: Vec::new(),
            annotations: Annotations::default(),
            ends: None,
            kept_from: Ticks::ZERO,
            markers_kept_from: Ticks::ZERO,
        }
    }

    /// Stands in for a score that is lent out.
    pub(in crate::choreography) fn placeholder() -> Self {
        Self::new(u64::MAX)
    }

    /// The same tracks, with nothing recorded.
    pub(in crate::choreography) fn blank(&self) -> Self {
        Self {
            tracks: self.tracks.iter().map(ClipTrack::blank).collect(),
            names: self.names.clone(),
            ..Self::new(self.cast)
        }
    }

    /// `None` for a track of another cast.
    #[inline]
    pub(in crate::choreography) fn track(&self, address: TrackAddress) -> Option<&ClipTrack> {
        self.tracks
            .get(address.index)
            .filter(|_| address.cast == self.cast)
    }
}

debug_fields!(Score, |it| duration: it.duration(), spans: it.spans(), markers: it.markers());

/// A [`Score`] at one time.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    score: &'a Score,
    time: ReadTime,
}

impl<'a> Moment<'a> {
    /// The value of a track.
    ///
    /// # Panics
    /// If the track belongs to another cast.
    #[must_use]
    #[inline]
    pub fn value<T: Animatable>(&self, track: Track<T>) -> T {
        self.track(track).value(track.address.field, self.time)
    }

    /// Copies the value of a track into `value`, reusing its memory.
    ///
    /// # Panics
    /// If the track belongs to another cast.
    pub fn sample<T: Animatable>(&self, track: Track<T>, value: &mut T) {
        self.track(track)
            .sample(track.address.field, self.time, value);
    }

    /// How many of the moves in a span, nested spans included, are waiting, moving and done.
    #[must_use]
    pub fn tally(&self, span: &Span) -> Tally {
        span.moves.tally(self.time.reached)
    }

    /// The spans under way, in order of start.
    pub fn spans(&self) -> impl Iterator<Item = &'a Span> + use<'a> {
        self.score.annotations.spans_at(self.time.reached)
    }

    fn track<T>(&self, track: Track<T>) -> &'a ClipTrack {
        let found = self.score.track(track.address);
        found.expect("the track belongs to another cast")
    }
}
