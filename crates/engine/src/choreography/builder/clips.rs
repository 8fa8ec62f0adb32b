//! Tracks of any type, whose moves may be any clip.

use std::any::Any;
use std::rc::Rc;

use super::score_builder::{Buildable, ScoreBuilder};
use crate::choreography::error::Fault;
use crate::choreography::limits::MAX_RECORDS;
use crate::choreography::score::annotations::Annotations;
use crate::choreography::score::clip_move::{
    AnyMove, ClipMove, MoveClip, MoveContext, MoveHead, OWN_TYPE,
};
use crate::choreography::score::clip_track::{ClipTrack, Field, Selector, Whole};
use crate::choreography::score::recorded::Score;
use crate::choreography::score::span::SpanId;
use crate::choreography::score::timing::{ReadTime, Timing};
use crate::choreography::score::track::{Track, TrackAddress};
use crate::choreography::score::velocity::measured;
use crate::limits::MAX_CROSSINGS;
use crate::values::value::same_size;
use crate::{Animatable, Spring, Sprung, Ticks};

/// Fewer records than this are not worth a sweep.
const TIDY_FLOOR: usize = 256;

#[derive(Debug, Default)]
pub struct ClipNotes {
    moves_begun: u64,
    tidy_at: usize,
}

impl Buildable for Score {
    type Notes = ClipNotes;

    fn annotations_mut(&mut self) -> &mut Annotations {
        &mut self.annotations
    }
}

/// These moves must come in order of start.
impl ScoreBuilder<Score> {
    /// The track of one field of another's value. The same field gives the same track.
    pub(in crate::choreography) fn field<T: Animatable, F: Animatable>(
        &mut self,
        track: Track<T>,
        select: impl Fn(&mut T) -> &mut F + 'static,
    ) -> Result<Track<F>, Fault> {
        let owner = self.track_mut(track.address)?;
        let outer = track
            .address
            .field
            .map(|field| Rc::clone(&owner.fields()[field].select));
        let select: Selector = Rc::new(move |whole| {
            let outer = match &outer {
                Some(outer) => outer(whole),
                None => whole,
            };
            select(outer.downcast_mut().expect(OWN_TYPE))
        });
        let new = Field::new(select, owner.whole.as_mut());
        let is_same = |known: &Field| known.bytes == new.bytes && known.of_type == new.of_type;
        let field = owner.fields().iter().position(is_same).unwrap_or_else(|| {
            owner.parts_mut().fields.push(new);
            owner.fields().len() - 1
        });
        let field = Some(field);
        Ok(Track::new(TrackAddress {
            field,
            ..track.address
        }))
    }

    /// Starts a move and gives its serial. `replaced` is told those of the moves that it replaces.
    pub(in crate::choreography) fn begin<T: Animatable>(
        &mut self,
        track: Track<T>,
        clip: MoveClip<T>,
        (start, spans): (Ticks, &[SpanId]),
        replaced: &mut dyn FnMut(u64),
    ) -> Result<u64, Fault> {
        let (duration, field) = (clip.get().duration(), track.address.field);
        let origin = self.value(track, start)?;
        origin.validate()?;
        if let Some(template) = clip.get().outline().template {
            same_size(&origin, template)?;
        }
        self.admit_moves(1, start, duration, spans.last().copied())?;
        self.score
            .annotations
            .count_in(spans, |moves| moves.starts.insert(start));
        self.notes.moves_begun += 1;
        let serial = self.notes.moves_begun;
        let (step, span) = (self.step_at(start), spans.last().copied());
        let head = MoveHead::new(
            start,
            duration,
            MoveContext {
                serial,
                step,
                span,
                field,
            },
        );
        let (owner, new) = (
            self.track_mut(track.address)?,
            ClipMove { head, origin, clip },
        );
        if let Some(field) = field {
            lay_over(owner, field, Rc::new(new), replaced);
        } else {
            owner
                .showing(start)
                .for_each(|shown| replaced(shown.head().context.serial));
            let whole: &mut dyn Any = owner.whole.as_mut();
            whole
                .downcast_mut::<Whole<T>>()
                .expect(OWN_TYPE)
                .moves
                .push(new);
        }
        Ok(serial)
    }

    /// Stops a move where it is, unless it has been replaced.
    pub(in crate::choreography) fn stop_clip(
        &mut self,
        track: TrackAddress,
        serial: u64,
        time: Ticks,
    ) {
        let showing = self
            .score
            .track(track)
            .into_iter()
            .flat_map(|track| track.showing(time));
        for head in showing
            .map(AnyMove::head)
            .filter(|head| head.context.serial == serial)
        {
            head.timing.set(Timing::new(head.start(), Some(time)));
        }
    }

    pub(in crate::choreography) fn value<T: Animatable>(
        &self,
        track: Track<T>,
        time: Ticks,
    ) -> Result<T, Fault> {
        let owner = self.score.track(track.address).ok_or(Fault::ForeignTrack)?;
        Ok(owner.value(track.address.field, ReadTime::exactly(time)))
    }

    /// `None` for a track at rest.
    pub(in crate::choreography) fn velocity<T: Sprung>(
        &self,
        track: Track<T>,
        time: Ticks,
    ) -> Option<T::Velocity> {
        let (owner, field) = (self.score.track(track.address)?, track.address.field);
        let movers = owner.showing(time).rev();
        let movers = movers.filter(|shown| owner.overlap(shown.head().context.field, field));
        let (depth, mover, elapsed) = movers.enumerate().find_map(|(depth, mover)| {
            let head = mover.head();
            Some((
                depth,
                mover,
                head.timing
                    .get()
                    .moving_time(time.seconds(), head.duration)?,
            ))
        })?;
        let own = (mover as &dyn Any)
            .downcast_ref::<ClipMove<T>>()
            .filter(|_| depth == 0);
        if let Some(spring) =
            own.and_then(|own| (own.clip.get() as &dyn Any).downcast_ref::<Spring<T>>())
        {
            return Some(spring.velocity(elapsed));
        }
        let timing = mover.head().timing.get();
        let value = |elapsed: f64| {
            let seconds = timing.start.seconds() + elapsed;
            owner.value::<T>(
                field,
                ReadTime {
                    seconds,
                    reached: time,
                },
            )
        };
        let change = |early, late| value(late).offset_from(value(early));
        Some(measured(
            elapsed,
            timing.played(mover.head().duration),
            &change,
        ))
    }

    /// Notes that the script ended at `time`. A spring that it left to settle goes on a little.
    pub(in crate::choreography) fn note_end(&mut self, time: Ticks) {
        let last_moves = self
            .score
            .tracks
            .iter()
            .flat_map(|track| track.showing(time));
        let duration = last_moves
            .filter_map(|last| last.head().end())
            .fold(time, Ticks::max);
        self.score.ends = Some((time, duration));
    }

    /// Counts a move as done, in the spans around it.
    pub(in crate::choreography) fn count_end(&mut self, spans: &[SpanId], end: Ticks) {
        (self.score.annotations).count_in(spans, |moves| moves.ends.insert(end));
    }

    /// Forgets what ended before `time`, but for the markers from `unheard` on. It waits until the
    /// records have doubled, so that the cost for each stays constant.
    pub(in crate::choreography) fn tidy(&mut self, time: Ticks, unheard: Ticks) {
        let Score {
            tracks,
            annotations,
            kept_from,
            markers_kept_from,
            ..
        } = &mut self.score;
        if annotations.records < self.notes.tidy_at.max(TIDY_FLOOR) {
            return;
        }
        *kept_from = time.max(*kept_from);
        let moves: usize = tracks
            .iter_mut()
            .map(|track| track.forget_before(time))
            .sum();
        annotations.forget_spans_before(time);

        let markers = &mut annotations.markers;
        let before = |time| markers.partition_point(|marker| marker.time < time);
        let old = before(time);
        let forgotten = before(unheard).clamp(old.saturating_sub(MAX_CROSSINGS), old);
        if let Some(last) = markers.drain(..forgotten).next_back() {
            *markers_kept_from = last.time + Ticks(1);
        }

        let records = moves + annotations.spans.len() + markers.len();
        annotations.records = records;
        let growth = records + tracks.len() + TIDY_FLOOR;
        let room = MAX_RECORDS.saturating_sub(records) / 2;
        self.notes.tidy_at = records + growth.min(room.max(TIDY_FLOOR));
    }

    fn track_mut(&mut self, address: TrackAddress) -> Result<&mut ClipTrack, Fault> {
        self.score.track(address).ok_or(Fault::ForeignTrack)?;
        Ok(&mut self.score.tracks[address.index])
    }
}

/// Adds the move of a field. It replaces the moves of that field, and of the fields inside it.
fn lay_over(
    track: &mut ClipTrack,
    field: usize,
    new: Rc<dyn AnyMove>,
    replaced: &mut dyn FnMut(u64),
) {
    let covered = &track.fields()[field].bytes;
    let mut showing = Vec::new();
    for shown in track.overlay(new.head().start()) {
        let bytes = shown
            .head()
            .context
            .field
            .map(|field| &track.fields()[field].bytes);
        if bytes.is_some_and(|bytes| covered.start <= bytes.start && bytes.end <= covered.end) {
            replaced(shown.head().context.serial);
        } else {
            showing.push(Rc::clone(shown));
        }
    }
    showing.push(new);
    track.parts_mut().overlays.push(showing.into());
}
