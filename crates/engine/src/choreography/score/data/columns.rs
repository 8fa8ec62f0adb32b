//! What a sampler remembers of each track, laid out for vector code.

use std::ops::Range;

use super::kernel::{Power, Run};
use super::motion::MoveId;
use super::profile::Curve;
use super::store::{Store, TrackRecord};
use crate::INSTANT;
use crate::batch::rest::{NEVER, Rest};
use crate::choreography::score::timing::ReadTime;
use crate::values::vector::lerp;

/// This near to the start or the end of a move, a track is looked up afresh.
const DOUBT_SECONDS: f64 = 3.0 * INSTANT;
/// In place of a profile, for a number that is not between two ends.
const NO_PROFILE: u32 = u32::MAX;

/// What a track is doing, and the times at which that is so.
#[derive(Clone, Copy)]
struct Cursor {
    holds: Rest,
    activity: Activity,
}

impl Cursor {
    const STALE: Self = Self {
        holds: NEVER,
        activity: Activity::Resting,
    };
}

#[derive(Clone, Copy)]
enum Activity {
    Resting,
    /// Each of its numbers is in the columns, and is on its way between two ends.
    BetweenEnds,
    /// The score is asked for the value of this move.
    Following(MoveId),
}

/// What the cursors of some tracks come to.
#[derive(Clone)]
pub struct Block {
    holds: Rest,
    tweens: Tweens,
    has_followers: bool,
}

impl Block {
    pub const STALE: Self = Self {
        holds: NEVER,
        tweens: Tweens::None,
        has_followers: false,
    };
}

#[derive(Clone, Copy, PartialEq)]
enum Tweens {
    None,
    Alike(Power),
    Mixed,
}

/// A cursor for each track, and in the other arrays one entry for each number of the buffer.
#[derive(Clone)]
pub struct Columns {
    cursors: Vec<Cursor>,
    profiles: Vec<u32>,
    starts: Vec<f64>,
    durations: Vec<f64>,
    from: Vec<f64>,
    to: Vec<f64>,
    pub values: Vec<f64>,
}

#[inline(always)]
fn includes([since, until]: Rest, time: f64) -> bool {
    since <= time && time < until
}

impl Columns {
    pub fn new(store: &Store) -> Self {
        let numbers = store.initials.len();
        Self {
            cursors: vec![Cursor::STALE; store.tracks.len()],
            profiles: vec![0; numbers],
            starts: vec![0.0; numbers],
            durations: vec![0.0; numbers],
            from: vec![0.0; numbers],
            to: vec![0.0; numbers],
            values: store.initials.clone(),
        }
    }

    /// Has every track looked up afresh.
    pub fn forget(&mut self) {
        self.cursors.fill(Cursor::STALE);
    }

    /// Writes the values of one block's tracks, and gives the times at which they stay the same.
    pub fn update(
        &mut self,
        store: &Store,
        tracks: Range<usize>,
        block: &mut Block,
        time: ReadTime,
    ) -> Rest {
        if !includes(block.holds, time.seconds) {
            *block = self.refresh(store, tracks.clone(), time);
        }
        self.write(store, tracks, block, time.seconds);
        let is_still = block.tweens == Tweens::None && !block.has_followers;
        if is_still { block.holds } else { NEVER }
    }

    /// Looks up the tracks whose cursors do not hold, and sums up the block.
    fn refresh(&mut self, store: &Store, tracks: Range<usize>, time: ReadTime) -> Block {
        let (mut since, mut until) = (f64::NEG_INFINITY, f64::INFINITY);
        let (mut tweens, mut has_followers, mut latest_profile) = (Tweens::None, false, NO_PROFILE);
        for index in tracks {
            let track = &store.tracks[index];
            if !includes(self.cursors[index].holds, time.seconds) {
                self.cursors[index] = self.look_up(store, track, time);
            }
            let Cursor { holds, activity } = self.cursors[index];
            since = if holds[0] > since { holds[0] } else { since };
            until = if holds[1] < until { holds[1] } else { until };
            has_followers |= matches!(activity, Activity::Following(_));

            let profile = self.profiles[track.offset as usize];
            if profile != NO_PROFILE && profile != latest_profile && tweens != Tweens::Mixed {
                latest_profile = profile;
                let profile = &store.profiles[profile as usize];
                let power = match (&profile.curve, &profile.repeat) {
                    (Curve::Tween { easing, .. }, None) => Power::of(easing),
                    _ => None,
                };
                let alike = power.map(Tweens::Alike);
                let alike = alike.filter(|&alike| tweens == Tweens::None || tweens == alike);
                tweens = alike.unwrap_or(Tweens::Mixed);
            }
        }
        Block {
            holds: [since, until],
            tweens,
            has_followers,
        }
    }

    fn look_up(&mut self, store: &Store, track: &TrackRecord, time: ReadTime) -> Cursor {
        let (moves, begun) = (track.moves.as_slice(), store.begun(track, time.reached));
        let next_start = |&id| store.record(id).timing.start.seconds() - DOUBT_SECONDS;
        let until = moves.get(begun).map_or(f64::INFINITY, next_start);
        let numbers = track.offset as usize..track.offset as usize + track.kind.width();
        let (mut holds, mut activity) = ([f64::NEG_INFINITY, until], Activity::Resting);

        if let Some(&id) = moves[..begun].last() {
            let record = store.record(id);
            let (profile, start) = (store.profile(record), record.timing.start.seconds());
            let end = start + record.timing.played(profile.duration);
            let last = end - DOUBT_SECONDS;
            let moving = [start, if last < until { last } else { until }];
            holds[0] = end + DOUBT_SECONDS;
            if includes(moving, time.seconds) {
                (holds, activity) = (moving, Activity::Following(id));
                if profile.is_between_ends() && track.kind.is_linear() {
                    let width = numbers.len();
                    for (from, number) in (record.ends as usize..).zip(numbers) {
                        let ends = [store.ends[from], store.ends[from + width]];
                        self.set(number, record.profile, [start, profile.duration], ends);
                    }
                    let activity = Activity::BetweenEnds;
                    return Cursor { holds, activity };
                }
            }
        }
        let value = store.value_after(track, begun, time.seconds);
        for (part, number) in numbers.enumerate() {
            let part = value.0[part];
            self.set(number, NO_PROFILE, [0.0, f64::INFINITY], [part, part]);
            self.values[number] = part;
        }
        // In doubt, the value is good for this one time.
        let holds = if includes(holds, time.seconds) {
            holds
        } else {
            NEVER
        };
        Cursor { holds, activity }
    }

    #[inline(always)]
    fn set(&mut self, number: usize, profile: u32, timing: [f64; 2], ends: [f64; 2]) {
        self.profiles[number] = profile;
        [self.starts[number], self.durations[number]] = timing;
        [self.from[number], self.to[number]] = ends;
    }

    fn write(&mut self, store: &Store, tracks: Range<usize>, block: &Block, time: f64) {
        let offset = |index| {
            store
                .tracks
                .get(index)
                .map(|track: &TrackRecord| track.offset as usize)
        };
        let end = self.values.len();
        let numbers = offset(tracks.start).unwrap_or(end)..offset(tracks.end).unwrap_or(end);
        let run = Run {
            starts: &self.starts[numbers.clone()],
            durations: &self.durations[numbers.clone()],
            from: &self.from[numbers.clone()],
            to: &self.to[numbers.clone()],
        };
        let values = &mut self.values[numbers.clone()];
        match block.tweens {
            Tweens::None => {}
            Tweens::Alike(power) => power.write(time, &run, values),
            Tweens::Mixed => write_mixed(store, &self.profiles[numbers], time, &run, values),
        }
        if !block.has_followers {
            return;
        }
        for (cursor, track) in self.cursors[tracks.clone()]
            .iter()
            .zip(&store.tracks[tracks])
        {
            if let Activity::Following(id) = cursor.activity {
                let (value, width) = (store.value_of(id, track.kind, time), track.kind.width());
                self.values[track.offset as usize..][..width].copy_from_slice(&value.0[..width]);
            }
        }
    }
}

/// Neighbours that share a profile and a start, as the properties of one object do, are eased once.
#[inline(never)]
fn write_mixed(store: &Store, profiles: &[u32], time: f64, run: &Run, values: &mut [f64]) {
    let (mut latest, mut amount) = ((NO_PROFILE, 0.0), 0.0);
    let count = values.len();
    let (profiles, starts) = (&profiles[..count], &run.starts[..count]);
    let (from, to) = (&run.from[..count], &run.to[..count]);
    for index in 0..count {
        let (profile, start) = (profiles[index], starts[index]);
        if profile == NO_PROFILE {
            continue;
        }
        if (profile, start) != latest {
            latest = (profile, start);
            amount = store.profiles[profile as usize].progress(time - start);
        }
        values[index] = lerp(from[index], to[index], amount);
    }
}
