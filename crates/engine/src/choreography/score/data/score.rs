//! Reading a score that is data.

use std::sync::{Arc, OnceLock};

use super::motion::{Goal, Motion, Move, MoveId, TrackId};
use super::profile::Curve;
use super::store::Store;
use super::tallies::Tallies;
use super::value::{Kind, Literal, Value};
use crate::Ticks;
use crate::choreography::score::course::Course;
use crate::choreography::score::marker::Marker;
use crate::choreography::score::span::{Span, SpanId, Tally};
use crate::choreography::score::timing::ReadTime;
use crate::debug::debug_fields;

/// A score that is plain data: named tracks of a few [`Kind`]s, their [`Move`]s, spans and markers.
///
/// It can be listed, sent to another thread and, with the `serde` feature, saved. Cloning is cheap.
/// It comes from [`Score::to_data`](crate::choreography::Score::to_data), from a
/// [`ScoreBuilder`](crate::choreography::ScoreBuilder) or from a file. To read every track in each
/// frame, use a [`Sampler`](crate::choreography::Sampler).
///
/// # Panics
/// A method that takes a [`TrackId`] or a [`MoveId`] panics if the score has no such id.
#[derive(Clone, Default)]
pub struct ScoreData(Arc<Shared>);

#[derive(Clone, Default)]
struct Shared {
    store: Store,
    /// These two are made when first needed, as many readers need neither.
    by_name: OnceLock<Vec<TrackId>>,
    tallies: OnceLock<Tallies>,
}

impl ScoreData {
    /// When the script and its last move have ended, in seconds. It is infinite if a move never
    /// ends, and while the score is being built.
    #[must_use]
    pub fn duration(&self) -> f64 {
        self.store().duration.map_or(f64::INFINITY, Ticks::seconds)
    }

    /// When the script ended. Moves that it did not wait for may go on.
    #[must_use]
    pub fn end(&self) -> Ticks {
        self.store().end
    }

    /// Every track, in the order of making.
    pub fn tracks(&self) -> impl ExactSizeIterator<Item = TrackId> + use<> {
        (0..self.store().tracks.len() as u32).map(TrackId)
    }

    /// The first track of this name.
    #[must_use]
    pub fn find(&self, name: &str) -> Option<TrackId> {
        let by_name = self.0.by_name.get_or_init(|| {
            let mut tracks: Vec<_> = self.tracks().collect();
            tracks.sort_by_key(|&track| self.name(track));
            tracks
        });
        let first = by_name.partition_point(|&track| self.name(track) < name);
        by_name
            .get(first)
            .copied()
            .filter(|&track| self.name(track) == name)
    }

    /// A track's name, such as `ball.x`.
    #[must_use]
    pub fn name(&self, track: TrackId) -> &str {
        let end = |index| self.store().track(TrackId(index)).name_end as usize;
        &self.store().names[track.0.checked_sub(1).map_or(0, end)..end(track.0)]
    }

    /// What a track holds.
    #[must_use]
    pub fn kind(&self, track: TrackId) -> Kind {
        self.store().track(track).kind
    }

    /// A track's value before its first move.
    #[must_use]
    pub fn initial(&self, track: TrackId) -> Value {
        self.store().initial(self.store().track(track))
    }

    /// Where a track's numbers start in the buffer of a [`Sampler`](crate::choreography::Sampler):
    /// the sum of the widths of the tracks before it.
    #[must_use]
    pub fn offset(&self, track: TrackId) -> usize {
        self.store().track(track).offset as usize
    }

    /// A track's value at `time`, in seconds. Any time is valid, and NaN reads as zero.
    #[must_use]
    pub fn value(&self, track: TrackId, time: f64) -> Value {
        let store = self.store();
        store.value_at(store.track(track), ReadTime::of_playhead(time))
    }

    /// A track's value at a pause: what the script did before it, and nothing that it did after.
    /// `marker` is the pause's index among the [markers](Self::markers).
    ///
    /// # Panics
    /// If there is no such marker.
    #[must_use]
    pub fn value_at_pause(&self, track: TrackId, marker: usize) -> Value {
        let store = self.store();
        store.value_at_position(store.track(track), store.position_of(marker))
    }

    /// A track's velocity at `time`, in units a second. It is zero for stepped and CSS tracks.
    #[must_use]
    pub fn velocity(&self, track: TrackId, time: f64) -> Value {
        let (store, time) = (self.store(), ReadTime::of_playhead(time));
        let track = store.track(track);
        store.velocity_after(track, store.begun(track, time.reached), time.seconds)
    }

    /// A track's moves, in order of start.
    #[must_use]
    pub fn moves(&self, track: TrackId) -> &[MoveId] {
        self.store().track(track).moves.as_slice()
    }

    /// A move, with its start and goal resolved.
    #[must_use]
    pub fn get(&self, id: MoveId) -> Move<'_> {
        let store = self.store();
        let record = store.record(id);
        let profile = store.profile(record);
        let [from, to] = store.ends_of(record, self.kind(record.track));
        let (from, to) = (Some(from), Goal::To(to));
        let motion = match &profile.curve {
            Curve::Tween { duration, easing } => Motion::Tween {
                from,
                to,
                duration: *duration,
                easing,
            },
            Curve::Spring(spring) => Motion::Spring {
                from,
                to,
                velocity: Some(spring.velocity.unwrap_or_default()),
                config: spring.config,
            },
            Curve::Keyframes(curve) => Motion::Keyframes {
                keys: &curve.keys,
                interpolation: curve.interpolation,
            },
            Curve::Path(path) => Motion::Path {
                data: &path.data,
                part: path.part,
                duration: path.duration,
                easing: &path.easing,
            },
        };
        let (passes, ping_pong, repeat_delay) = profile.passes();
        Move {
            passes,
            ping_pong,
            repeat_delay,
            step: record.step,
            stop: record.timing.stop(),
            span: record.span.map(|number| SpanId(number.into())),
            tag: record.tag,
            ..Move::new(record.track, record.timing.start, motion)
        }
    }

    /// When a script that waits for a move goes on: once the move has ended, been stopped or been
    /// replaced. A spring lets it go on sooner, once it stays within a thousandth of its travel.
    #[must_use]
    pub fn settles(&self, id: MoveId) -> Option<Ticks> {
        self.store().settles(id)
    }

    /// The same, but for a spring when it has really come to rest, and not only looks so.
    ///
    /// # Panics
    /// If the score has no such move.
    #[must_use]
    pub fn ends(&self, id: MoveId) -> Option<Ticks> {
        let store = self.store();
        let record = store.record(id);
        let own = record.timing.end_after(store.profile(record).ends_after);
        own.into_iter().chain(store.replaced_at(id)).min()
    }

    /// What an index in a stepped or CSS track stands for.
    #[must_use]
    pub fn literal(&self, index: f64) -> Option<&Literal> {
        self.store().literals.get(index as usize)
    }

    /// Every span, in order of start. A span's [number](SpanId::number) is its index here.
    #[must_use]
    pub fn spans(&self) -> &[Span] {
        &self.store().annotations.spans
    }

    /// The spans under way at `time`, in order of start.
    pub fn spans_at(&self, time: f64) -> impl Iterator<Item = &Span> {
        let reached = ReadTime::of_playhead(time).reached;
        self.store().annotations.spans_at(reached)
    }

    /// How many of the moves in a span, nested spans included, are waiting, moving and done.
    #[must_use]
    pub fn tally(&self, span: &Span, time: f64) -> Tally {
        let tallies = self.0.tallies.get_or_init(|| Tallies::new(self.store()));
        tallies.of(span.id.0 as usize, ReadTime::of_playhead(time).reached)
    }

    /// Every marker, in order.
    #[must_use]
    pub fn markers(&self) -> &[Marker] {
        &self.store().annotations.markers
    }

    /// What a [`Playhead`](crate::Playhead) meets on its way through this score.
    #[must_use]
    pub fn course(&self) -> Course<'_> {
        Course::new(self.duration(), self.markers())
    }

    /// The markers that a playhead crosses, as for
    /// [`Score::crossed`](crate::choreography::Score::crossed).
    pub fn crossed(&self, from: f64, to: f64) -> impl Iterator<Item = &Marker> {
        self.store().annotations.crossed(from, to)
    }

    pub(in crate::choreography) fn store(&self) -> &Store {
        &self.0.store
    }

    /// Clones that were taken earlier keep what they had.
    pub(in crate::choreography) fn store_mut(&mut self) -> &mut Store {
        let shared = Arc::make_mut(&mut self.0);
        if shared.by_name.get().is_some() || shared.tallies.get().is_some() {
            (shared.by_name, shared.tallies) = Default::default();
        }
        &mut shared.store
    }
}

debug_fields!(
    ScoreData,
    |it| duration: it.duration(),
    tracks: it.tracks().len(),
    spans: it.spans(),
    markers: it.markers()
);
