//! How a score that is data lies in memory: a few long arrays, so that a track or a move costs no
//! allocation of its own.

use std::slice;

use glam::DVec4;

use super::motion::{MoveId, TrackId};
use super::profile::Profile;
use super::value::{Kind, Literal, Value};
use crate::Ticks;
use crate::choreography::score::annotations::Annotations;
use crate::choreography::score::timing::{ReadTime, Timing};

#[derive(Clone, Debug, Default)]
pub struct Store {
    pub tracks: Vec<TrackRecord>,
    /// Every track's name, end to end.
    pub names: String,
    /// Every track's initial value, end to end.
    pub initials: Vec<f64>,
    pub moves: Vec<MoveRecord>,
    /// Every move's start and end value, end to end.
    pub ends: Vec<f64>,
    pub profiles: Vec<Profile>,
    pub literals: Vec<Literal>,
    pub annotations: Annotations,
    /// When the script ended.
    pub end: Ticks,
    /// When the last move ends too, once the score is finished, if it ever does.
    pub duration: Option<Ticks>,
}

#[derive(Clone, Debug)]
pub struct TrackRecord {
    pub kind: Kind,
    /// Where its value starts among the initial ones, and in a sampler's buffer.
    pub offset: u32,
    pub name_end: u32,
    pub moves: MoveList,
}

#[derive(Clone, Copy, Debug)]
pub struct MoveRecord {
    pub timing: Timing,
    pub track: TrackId,
    pub profile: u32,
    /// Where its values start in [`Store::ends`].
    pub ends: u32,
    pub span: Option<u32>,
    pub tag: u32,
    pub step: u32,
}

/// A track's moves in order of start, and of adding among those that start together.
#[derive(Clone, Debug)]
pub enum MoveList {
    One(MoveId),
    Many(Vec<MoveId>),
}

impl MoveList {
    pub fn as_slice(&self) -> &[MoveId] {
        match self {
            Self::One(id) => slice::from_ref(id),
            Self::Many(ids) => ids,
        }
    }
}

impl Store {
    pub fn track(&self, id: TrackId) -> &TrackRecord {
        &self.tracks[id.0 as usize]
    }

    pub fn record(&self, id: MoveId) -> &MoveRecord {
        &self.moves[id.0 as usize]
    }

    pub fn profile(&self, record: &MoveRecord) -> &Profile {
        &self.profiles[record.profile as usize]
    }

    pub fn initial(&self, track: &TrackRecord) -> Value {
        Value::from_slice(&self.initials[track.offset as usize..][..track.kind.width()])
    }

    pub fn ends_of(&self, record: &MoveRecord, kind: Kind) -> [Value; 2] {
        let (numbers, width) = (&self.ends[record.ends as usize..], kind.width());
        [&numbers[..width], &numbers[width..2 * width]].map(Value::from_slice)
    }

    /// How many of a track's moves start by this tick.
    pub fn begun(&self, track: &TrackRecord, reached: Ticks) -> usize {
        let has_begun = |id: &MoveId| self.record(*id).timing.start.0 <= reached.0;
        match &track.moves {
            MoveList::One(id) => has_begun(id).into(),
            MoveList::Many(ids) => ids.partition_point(has_begun),
        }
    }

    /// Where a move is in its track's list, unless it was cancelled before its start.
    pub fn place_of(&self, id: MoveId) -> Option<usize> {
        let order = |id: MoveId| (self.record(id).timing.start, id);
        let moves = self.track(self.record(id).track).moves.as_slice();
        moves.binary_search_by_key(&order(id), |&id| order(id)).ok()
    }

    /// When the next move of its track takes over from a move.
    #[inline(always)]
    pub fn replaced_at(&self, id: MoveId) -> Option<Ticks> {
        let MoveList::Many(moves) = &self.track(self.record(id).track).moves else {
            return None;
        };
        let next = moves.get(self.place_of(id)? + 1)?;
        Some(self.record(*next).timing.start)
    }

    pub fn value_at(&self, track: &TrackRecord, time: ReadTime) -> Value {
        self.value_after(track, self.begun(track, time.reached), time.seconds)
    }

    /// A marker's time, and the step of the last moves that show at it.
    pub fn position_of(&self, marker: usize) -> (Ticks, u32) {
        let (markers, time) = (
            &self.annotations.markers,
            self.annotations.markers[marker].time,
        );
        let earlier = markers[..marker].iter().rev();
        let together = earlier.take_while(|other| other.time == time);
        (time, together.filter(|other| other.pauses).count() as u32)
    }

    pub fn value_at_position(&self, track: &TrackRecord, position: (Ticks, u32)) -> Value {
        let shows = |&id: &MoveId| (self.record(id).timing.start, self.record(id).step) <= position;
        let begun = track.moves.as_slice().partition_point(shows);
        self.value_after(track, begun, position.0.seconds())
    }

    /// The value of a track whose first `begun` moves have started.
    pub fn value_after(&self, track: &TrackRecord, begun: usize, time: f64) -> Value {
        match track.moves.as_slice()[..begun].last() {
            Some(&id) => self.value_of(id, track.kind, time),
            None => self.initial(track),
        }
    }

    pub fn value_of(&self, id: MoveId, kind: Kind, time: f64) -> Value {
        let record = self.record(id);
        let profile = self.profile(record);
        let time = record.timing.clip_time(time, profile.duration);
        profile.value(kind, self.ends_of(record, kind), time)
    }

    /// The velocity of a track whose first `begun` moves have started.
    pub fn velocity_after(&self, track: &TrackRecord, begun: usize, time: f64) -> Value {
        let velocity = track.moves.as_slice()[..begun].last().and_then(|&id| {
            let record = self.record(id);
            let profile = self.profile(record);
            let time = record.timing.moving_time(time, profile.duration)?;
            let (ends, played) = (
                self.ends_of(record, track.kind),
                record.timing.played(profile.duration),
            );
            Some(profile.velocity(track.kind, ends, time, played))
        });
        velocity.unwrap_or(DVec4::ZERO).into()
    }

    /// When a move ends, looks at rest, is stopped or is replaced, whichever is first.
    pub fn settles(&self, id: MoveId) -> Option<Ticks> {
        let record = self.record(id);
        let own = record.timing.end_after(self.profile(record).settles_after);
        match self.replaced_at(id) {
            Some(replaced) => Some(own.map_or(replaced, |own| own.min(replaced))),
            None => own,
        }
    }
}
