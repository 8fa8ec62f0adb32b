//! Writing a score whose moves may be any clip.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use super::timeline::after;
use crate::choreography::error::Fault;
use crate::choreography::limits::MAX_RECORDS;
use crate::choreography::score::clip_track::{
    AnyClip, AnyMove, ClipMove, ClipTrack, Field, MoveHead, OWN_TYPE, Selector, Whole,
};
use crate::choreography::score::recorded::Score;
use crate::choreography::score::span::SpanId;
use crate::choreography::score::timing::{ReadTime, Timing};
use crate::choreography::score::track::{Track, TrackAddress};
use crate::choreography::score::velocity::measured;
use crate::values::value::same_size;
use crate::{Animatable, Spring, Sprung, Ticks};

/// Fewer records than this are not worth a sweep.
const TIDY_FLOOR: usize = 256;

/// Writes a [`Score`]. Its moves must come in order of start.
pub struct ClipBuilder {
    pub score: Score,
    moves_begun: u64,
    tidy_at: usize,
}

impl ClipBuilder {
    pub fn new(score: Score) -> Self {
        Self {
            score,
            moves_begun: 0,
            tidy_at: TIDY_FLOOR,
        }
    }

    /// The track of one field of another's value. The same field gives the same track.
    pub fn field<T: Animatable, F: Animatable>(
        &mut self,
        track: Track<T>,
        select: impl Fn(&mut T) -> &mut F + 'static,
    ) -> Result<Track<F>, Fault> {
        let owner = self.track_mut(track.address)?;
        let outer = track
            .address
            .field
            .map(|field| Rc::clone(&owner.fields[field].select));
        let select: Selector = Rc::new(move |whole| {
            let outer = match &outer {
                Some(outer) => outer(whole),
                None => whole,
            };
            select(outer.downcast_mut().expect(OWN_TYPE))
        });
        let new = Field::new(select, owner.whole.as_mut());
        let is_same = |known: &Field| known.bytes == new.bytes && known.of_type == new.of_type;
        let field = owner.fields.iter().position(is_same).unwrap_or_else(|| {
            owner.fields.push(new);
            owner.fields.len() - 1
        });
        let field = Some(field);
        Ok(Track::new(TrackAddress {
            field,
            ..track.address
        }))
    }

    /// Starts a move and gives its serial. `replaced` is told those of the moves that it replaces.
    pub fn begin<T: Animatable>(
        &mut self,
        track: Track<T>,
        clip: Box<dyn AnyClip<T>>,
        (start, spans): (Ticks, &[SpanId]),
        replaced: &mut dyn FnMut(u64),
    ) -> Result<u64, Fault> {
        let (duration, field) = (clip.duration(), track.address.field);
        after(start, duration)?;
        let origin = self.value(track, start)?;
        origin.validate()?;
        if let Some(template) = clip.outline().template {
            same_size(&origin, template)?;
        }
        self.score.timeline.admit_record()?;
        self.score
            .timeline
            .count_in(spans, |moves| moves.starts.insert(start));
        self.moves_begun += 1;
        let serial = self.moves_begun;
        let head = MoveHead {
            serial,
            timing: Cell::new(Timing::new(start, None)),
            duration,
            span: spans.last().copied(),
            field,
        };
        let (owner, new) = (
            self.track_mut(track.address)?,
            ClipMove { head, origin, clip },
        );
        if let Some(field) = field {
            lay_over(owner, field, Rc::new(new), replaced);
        } else {
            owner
                .showing(start)
                .for_each(|shown| replaced(shown.head().serial));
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
    pub fn stop(&mut self, track: TrackAddress, serial: u64, time: Ticks) {
        let showing = self
            .score
            .track(track)
            .into_iter()
            .flat_map(|track| track.showing(time));
        for head in showing
            .map(AnyMove::head)
            .filter(|head| head.serial == serial)
        {
            head.timing.set(Timing::new(head.start(), Some(time)));
        }
    }

    pub fn value<T: Animatable>(&self, track: Track<T>, time: Ticks) -> Result<T, Fault> {
        let owner = self.score.track(track.address).ok_or(Fault::ForeignTrack)?;
        Ok(owner.value(track.address.field, ReadTime::exactly(time)))
    }

    /// `None` for a track at rest.
    pub fn velocity<T: Sprung>(&self, track: Track<T>, time: Ticks) -> Option<T::Velocity> {
        let (owner, field) = (self.score.track(track.address)?, track.address.field);
        let movers = owner.showing(time).rev();
        let movers = movers.filter(|shown| owner.overlap(shown.head().field, field));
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
            own.and_then(|own| (own.clip.as_ref() as &dyn Any).downcast_ref::<Spring<T>>())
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
    pub fn finish(&mut self, time: Ticks) {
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

    /// Forgets what ended before `time`. It waits until the records have doubled, so that the cost
    /// for each stays constant.
    pub fn tidy(&mut self, time: Ticks) {
        let score = &mut self.score;
        if score.timeline.records < self.tidy_at {
            return;
        }
        score.kept_from = score.kept_from.max(time);
        let moves = score
            .tracks
            .iter_mut()
            .map(|track| track.forget_before(time));
        score.timeline.forget_before(time, moves.sum());
        let records = score.timeline.records;
        let allowance = records + score.tracks.len() + TIDY_FLOOR;
        let room = MAX_RECORDS.saturating_sub(records) / 2;
        self.tidy_at = records + allowance.min(room.max(TIDY_FLOOR));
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
    let covered = &track.fields[field].bytes;
    let mut showing = Vec::new();
    for shown in track.overlay(new.head().start()) {
        let bytes = shown.head().field.map(|field| &track.fields[field].bytes);
        if bytes.is_some_and(|bytes| covered.start <= bytes.start && bytes.end <= covered.end) {
            replaced(shown.head().serial);
        } else {
            showing.push(Rc::clone(shown));
        }
    }
    showing.push(new);
    track.overlays.push(showing.into());
}
