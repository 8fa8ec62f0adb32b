//! Reading every track of a score, frame after frame.

use std::ops::Range;

use super::columns::{Block, Columns};
use super::score::ScoreData;
use crate::batch::rest::Rests;
use crate::choreography::score::timing::ReadTime;
use crate::debug::debug_fields;

/// Tracks in a block, which rests, or is written, as one.
const BLOCK: usize = 128;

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

impl Sampler {
    /// A sampler whose buffer holds the initial values. Nothing is allocated after this.
    #[must_use]
    pub fn new(score: ScoreData) -> Self {
        let store = score.store();
        let blocks = store.tracks.len().div_ceil(BLOCK);
        Self {
            rests: Rests::new(blocks),
            blocks: vec![Block::STALE; blocks],
            columns: Columns::new(store),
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
        let time = ReadTime::of_playhead(time.clamp(0.0, f64::MAX));
        let store = self.score.store();
        self.changed.clear();
        self.rests.update(time.seconds, |index| {
            let tracks = index * BLOCK..store.tracks.len().min((index + 1) * BLOCK);
            match self.changed.last_mut() {
                Some(last) if last.end == tracks.start as u32 => last.end = tracks.end as u32,
                _ => self.changed.push(tracks.start as u32..tracks.end as u32),
            }
            self.columns
                .update(store, tracks, &mut self.blocks[index], time)
        });
        &self.columns.values
    }

    /// Every track's [value at a pause](ScoreData::value_at_pause).
    ///
    /// # Panics
    /// If there is no such marker.
    pub fn sample_pause(&mut self, marker: usize) -> &[f64] {
        let store = self.score.store();
        let position = store.position_of(marker);
        for track in &store.tracks {
            let (value, width) = (store.value_at_position(track, position), track.kind.width());
            self.columns.values[track.offset as usize..][..width]
                .copy_from_slice(&value.0[..width]);
        }
        // These are the values of no time, so the next sample may keep none of them.
        self.rests.forget();
        self.blocks.fill(Block::STALE);
        self.columns.forget();
        self.changed.clear();
        self.changed.push(0..store.tracks.len() as u32);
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

debug_fields!(Sampler, |it| score: it.score);
