//! Reading every track of a score, frame after frame.

use std::fmt;
use std::ops::Range;

use super::kernel::{Power, Run};
use super::motion::MoveId;
use super::score::ScoreData;
use super::shape::Curve;
use super::store::{Store, TrackRecord};
use crate::INSTANT;
use crate::batch::rest::{NEVER, Rest, Rests};
use crate::choreography::score::timing::ReadTime;
use crate::values::vector::lerp;

/// Tracks in a block, which rests, or is written, as one.
const BLOCK: usize = 128;
/// This near to the start or the end of a move, a track is looked up afresh.
const DOUBT_SECONDS: f64 = 3.0 * INSTANT;
/// In place of a shape, for a number that is not between two ends.
const NO_SHAPE: u32 = u32::MAX;

/// Reads a whole [`ScoreData`] into one buffer of numbers.
///
/// It remembers which move each track is on, so times in order are quickest, and tracks that rest
/// cost almost nothing. Any order of times gives the same values.
///
/// ```
/// use gasket_motion_engine::choreography::{Cast, Sampler};
///
/// let mut cast = Cast::new();
/// let (x, y) = (cast.named("x", 0.0), cast.named("y", 7.0));
/// let score = cast.record(async |stage| stage.tween(x, 8.0, 2.0).await)?;
///
/// let mut sampler = Sampler::new(score.to_data(0.001)?);
/// assert_eq!(sampler.sample(0.5), [2.0, 7.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Sampler {
    score: ScoreData,
    rests: Rests,
    blocks: Vec<Block>,
    columns: Columns,
    changed: Vec<Range<u32>>,
}

/// What a track is doing, and the times at which that is so.
#[derive(Clone, Copy)]
struct Cursor {
    holds: Rest,
    activity: Activity,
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
struct Block {
    holds: Rest,
    tweens: Tweens,
    has_followers: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Tweens {
    None,
    Alike(Power),
    Mixed,
}

/// A cursor for each track, and in the other arrays one entry for each number of the buffer.
#[derive(Clone)]
struct Columns {
    cursors: Vec<Cursor>,
    shapes: Vec<u32>,
    starts: Vec<f64>,
    durations: Vec<f64>,
    from: Vec<f64>,
    to: Vec<f64>,
    values: Vec<f64>,
}

impl Sampler {
    /// A sampler whose buffer holds the initial values. Nothing is allocated after this.
    #[must_use]
    pub fn new(score: ScoreData) -> Self {
        let store = score.store();
        let (numbers, blocks) = (store.initials.len(), store.tracks.len().div_ceil(BLOCK));
        let stale = Cursor {
            holds: NEVER,
            activity: Activity::Resting,
        };
        let block = Block {
            holds: NEVER,
            tweens: Tweens::None,
            has_followers: false,
        };
        Self {
            rests: Rests::new(blocks),
            blocks: vec![block; blocks],
            columns: Columns {
                cursors: vec![stale; store.tracks.len()],
                shapes: vec![0; numbers],
                starts: vec![0.0; numbers],
                durations: vec![0.0; numbers],
                from: vec![0.0; numbers],
                to: vec![0.0; numbers],
                values: store.initials.clone(),
            },
            changed: Vec::with_capacity(blocks.div_ceil(2)),
            score,
        }
    }

    /// The score that it reads.
    #[must_use]
    pub fn score(&self) -> &ScoreData {
        &self.score
    }

    /// Every track's value at `time`, in seconds, each from its [`offset`](ScoreData::offset) on.
    pub fn sample(&mut self, time: f64) -> &[f64] {
        let time = ReadTime::of_playhead(time.max(0.0).min(f64::MAX));
        let store = self.score.store();
        self.changed.clear();
        self.rests.update(time.seconds, |index| {
            let tracks = index * BLOCK..store.tracks.len().min((index + 1) * BLOCK);
            match self.changed.last_mut() {
                Some(last) if last.end == tracks.start as u32 => last.end = tracks.end as u32,
                _ => self.changed.push(tracks.start as u32..tracks.end as u32),
            }
            let block = &mut self.blocks[index];
            if !includes(block.holds, time.seconds) {
                *block = self.columns.refresh(store, tracks.clone(), time);
            }
            self.columns.write(store, tracks, block, time.seconds);
            let is_still = block.tweens == Tweens::None && !block.has_followers;
            if is_still { block.holds } else { NEVER }
        });
        &self.columns.values
    }

    /// The buffer, as the latest [`sample`](Self::sample) left it.
    #[must_use]
    pub fn values(&self) -> &[f64] {
        &self.columns.values
    }

    /// The tracks that the latest [`sample`](Self::sample) may have changed, as ranges of ids.
    #[must_use]
    pub fn changed(&self) -> &[Range<u32>] {
        &self.changed
    }
}

#[inline(always)]
fn includes([since, until]: Rest, time: f64) -> bool {
    since <= time && time < until
}

impl Columns {
    /// Looks up the tracks whose cursors do not hold, and sums up the block.
    fn refresh(&mut self, store: &Store, tracks: Range<usize>, time: ReadTime) -> Block {
        let (mut since, mut until) = (f64::NEG_INFINITY, f64::INFINITY);
        let (mut tweens, mut has_followers, mut latest_shape) = (Tweens::None, false, NO_SHAPE);
        for index in tracks {
            let track = &store.tracks[index];
            if !includes(self.cursors[index].holds, time.seconds) {
                self.cursors[index] = self.look_up(store, track, time);
            }
            let Cursor { holds, activity } = self.cursors[index];
            since = if holds[0] > since { holds[0] } else { since };
            until = if holds[1] < until { holds[1] } else { until };
            has_followers |= matches!(activity, Activity::Following(_));

            let shape = self.shapes[track.offset as usize];
            if shape != NO_SHAPE && shape != latest_shape && tweens != Tweens::Mixed {
                latest_shape = shape;
                let shape = &store.shapes[shape as usize];
                let power = match (&shape.curve, &shape.repeat) {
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
            let (shape, start) = (store.shape(record), record.timing.start.seconds());
            let end = start + record.timing.played(shape.duration);
            let last = end - DOUBT_SECONDS;
            let moving = [start, if last < until { last } else { until }];
            holds[0] = end + DOUBT_SECONDS;
            if includes(moving, time.seconds) {
                (holds, activity) = (moving, Activity::Following(id));
                if shape.is_between_ends() && track.kind.is_linear() {
                    let [from, to] = store.ends_of(record, track.kind);
                    for (part, number) in numbers.enumerate() {
                        let ends = [from.0[part], to.0[part]];
                        self.set(number, record.shape, [start, shape.duration], ends);
                    }
                    let activity = Activity::BetweenEnds;
                    return Cursor { holds, activity };
                }
            }
        }
        let value = store.value_after(track, begun, time.seconds);
        for (part, number) in numbers.enumerate() {
            let part = value.0[part];
            self.set(number, NO_SHAPE, [0.0, f64::INFINITY], [part, part]);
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
    fn set(&mut self, number: usize, shape: u32, timing: [f64; 2], ends: [f64; 2]) {
        self.shapes[number] = shape;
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
            Tweens::Mixed => write_mixed(store, &self.shapes[numbers], time, &run, values),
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

/// Neighbours that share a shape and a start, as the properties of one object do, are eased once.
#[inline(never)]
fn write_mixed(store: &Store, shapes: &[u32], time: f64, run: &Run, values: &mut [f64]) {
    let (mut latest, mut amount) = ((NO_SHAPE, 0.0), 0.0);
    let count = values.len();
    let (shapes, starts) = (&shapes[..count], &run.starts[..count]);
    let (from, to) = (&run.from[..count], &run.to[..count]);
    for index in 0..count {
        let (shape, start) = (shapes[index], starts[index]);
        if shape == NO_SHAPE {
            continue;
        }
        if (shape, start) != latest {
            latest = (shape, start);
            amount = store.shapes[shape as usize].progress(time - start);
        }
        values[index] = lerp(from[index], to[index], amount);
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (formatter.debug_struct("Sampler"))
            .field("score", &self.score)
            .finish_non_exhaustive()
    }
}
