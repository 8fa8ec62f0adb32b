//! Tracks and moves that are data.

use super::checks::{END_OF_CLOCK, on_the_clock, within};
use super::profiles::checked;
use super::score_builder::{Buildable, ScoreBuilder};
use super::store::{duration_of, edit, keep, push_value, set_value};
use super::takeover::{Inherited, inherited_by, resolve, take_over_again};
use crate::Ticks;
use crate::choreography::error::Fault;
use crate::choreography::limits::{MAX_NAME_BYTES, MAX_TRACKS};
use crate::choreography::score::annotations::Annotations;
use crate::choreography::score::data::motion::{Move, MoveId, TrackId};
use crate::choreography::score::data::score::ScoreData;
use crate::choreography::score::data::store::{MoveList, MoveRecord, TrackRecord};
use crate::choreography::score::data::value::{Kind, Literal, Value};
use crate::choreography::score::timing::Timing;

#[derive(Debug, Default)]
pub struct DataNotes {
    /// For each move.
    pub(super) inherited: Vec<Inherited>,
    changed: Vec<MoveId>,
}

impl Buildable for ScoreData {
    type Notes = DataNotes;

    fn annotations_mut(&mut self) -> &mut Annotations {
        &mut self.store_mut().annotations
    }
}

impl Default for ScoreBuilder {
    fn default() -> Self {
        Self::continuing(ScoreData::default())
    }
}

impl ScoreBuilder {
    /// A builder of a score with no tracks.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a track, which is `initial` until its first move.
    ///
    /// # Errors
    /// If the value does not suit the kind, or there are too many tracks.
    pub fn track(&mut self, name: &str, kind: Kind, initial: Value) -> Result<TrackId, Fault> {
        let (store, initial) = (self.score.store_mut(), checked(kind, initial)?);
        within(store.tracks.len() + 1, MAX_TRACKS, "tracks")?;
        within(
            store.names.len() + name.len(),
            MAX_NAME_BYTES,
            "bytes of tracks' names",
        )?;
        store.names.push_str(name);
        store.tracks.push(TrackRecord {
            kind,
            offset: store.initials.len() as u32,
            name_end: store.names.len() as u32,
            moves: MoveList::Many(Vec::new()),
        });
        push_value(&mut store.initials, kind, initial);
        Ok(TrackId(store.tracks.len() as u32 - 1))
    }

    /// The value that stands for a literal in stepped and CSS tracks.
    pub fn literal(&mut self, literal: Literal) -> Value {
        let literals = &mut self.score.store_mut().literals;
        literals.push(literal);
        ((literals.len() - 1) as f64).into()
    }

    /// Adds a move, which takes over from the one that its track is on at its start.
    ///
    /// Moves may be added in any order. One that starts ahead of another, such as a delayed one,
    /// changes where that other one takes over from.
    ///
    /// # Errors
    /// If the track or the span is unknown, a value does not suit the track, a time or another
    /// number is out of range, or there are too many moves.
    pub fn add(&mut self, next: Move) -> Result<MoveId, Fault> {
        let store = self.score.store();
        let track = store
            .tracks
            .get(next.track.0 as usize)
            .ok_or(Fault::ForeignTrack)?;
        let (kind, offset) = (track.kind, track.offset as usize);
        let (place, earlier_moves) = (store.begun(track, next.start), track.moves.as_slice().len());
        if next.stop.is_some_and(|stop| stop < next.start) {
            return Err(Fault::Invalid("a move cannot stop before it starts"));
        }
        next.stop.map_or(Ok(()), on_the_clock)?;
        let resolved = resolve(store, &next, place)?;
        let profile = resolved.profile(&store.profiles)?;
        let duration = duration_of(store, &profile);
        self.admit_moves(1, next.start, duration, next.span)?;

        let store = self.score.store_mut();
        let id = MoveId(store.moves.len() as u32);
        let own_end = Timing::new(next.start, None).end(duration);
        let stop = next
            .stop
            .filter(|&stop| own_end.is_none_or(|end| stop < end));
        let record = MoveRecord {
            timing: Timing::new(next.start, stop),
            track: next.track,
            profile: keep(store, profile),
            ends: store.ends.len() as u32,
            span: next.span.map(|span| span.0 as u32),
            tag: next.tag,
            step: next.step,
        };
        store.moves.push(record);
        let (inherited, distance) = inherited_by(&next.motion);
        for value in resolved.ends.into_iter().chain(distance) {
            push_value(&mut store.ends, kind, value);
        }
        self.notes.inherited.push(inherited);

        if next.fills_backwards && earlier_moves == 0 && !inherited.start {
            let first = store.profile(&record).value(kind, resolved.ends, -1.0);
            set_value(&mut store.initials[offset..], kind, first);
        }
        let moves = &mut store.tracks[next.track.0 as usize].moves;
        match moves {
            _ if earlier_moves == 0 => *moves = MoveList::One(id),
            _ => edit(moves, |ids| ids.insert(place, id)),
        }
        self.notes.changed.clear();
        self.notes.changed.extend(moves.as_slice()[..place].last());
        if place < earlier_moves {
            self.resolve_again(next.track, place + 1);
        }
        Ok(id)
    }

    /// Cancels a move, so that its track stays where it is at `time`. Before the move's start this
    /// removes it, and once it has ended or been replaced this does nothing.
    ///
    /// # Panics
    /// If the score has no such move.
    pub fn stop(&mut self, id: MoveId, time: Ticks) {
        self.notes.changed.clear();
        let store = self.score.store_mut();
        let record = *store.record(id);
        let own_end = record.timing.end(store.profile(&record).duration);
        let is_over = own_end
            .into_iter()
            .chain(store.replaced_at(id))
            .any(|end| end <= time);
        let Some(place) = store.place_of(id).filter(|_| !is_over) else {
            return;
        };
        store.moves[id.0 as usize].timing = Timing::new(record.timing.start, Some(time));
        if time >= record.timing.start {
            return self.resolve_again(record.track, place + 1);
        }
        let moves = &mut store.tracks[record.track.0 as usize].moves;
        edit(moves, |ids| _ = ids.remove(place));
        self.notes.changed.extend(moves.as_slice()[..place].last());
        self.resolve_again(record.track, place);
    }

    /// The other moves for which the latest [`add`](Self::add) or [`stop`](Self::stop) may have
    /// changed the answer of [`ScoreData::settles`].
    #[must_use]
    pub fn changed(&self) -> &[MoveId] {
        &self.notes.changed
    }

    /// The score of a script that ended at `end`. It lasts until its last move has ended too.
    #[must_use]
    pub fn finish(mut self, end: Ticks) -> ScoreData {
        let store = self.score.store_mut();
        store.end = end.clamp(Ticks::ZERO, END_OF_CLOCK);
        let mut last_moves = store
            .tracks
            .iter()
            .filter_map(|track| track.moves.as_slice().last());
        store.duration = last_moves.try_fold(store.end, |latest, &id| {
            let record = store.record(id);
            Some(latest.max(record.timing.end_after(store.profile(record).ends_after)?))
        });
        self.score
    }

    /// Resolves a track's moves from this place on, up to the first that stays as it was.
    fn resolve_again(&mut self, track: TrackId, first: usize) {
        for place in first..self.score.moves(track).len() {
            let id = self.score.moves(track)[place];
            let inherited = self.notes.inherited[id.0 as usize];
            if take_over_again(&mut self.score, id, place, inherited).is_none() {
                return;
            }
            self.notes.changed.push(id);
        }
    }
}
