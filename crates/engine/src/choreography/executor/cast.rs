//! The values that a script animates, and the way from a script to a score.

use std::sync::atomic::{AtomicU64, Ordering};

use super::performance::Performance;
use super::run::Executor;
use super::stage::Stage;
use crate::choreography::builder::flatten::flatten;
use crate::choreography::error::ScriptError;
use crate::choreography::score::clip_track::{ClipTrack, Whole};
use crate::choreography::score::recorded::{Named, Score};
use crate::choreography::score::track::{Track, TrackAddress};
use crate::debug::debug_fields;
use crate::{Animatable, MotionError, Ticks};

/// The values that a script animates, each of any [`Animatable`] type.
pub struct Cast {
    /// With nothing recorded.
    score: Score,
    /// Why an initial value was refused. It becomes the error of the script.
    invalid: Option<MotionError>,
}

impl Default for Cast {
    fn default() -> Self {
        // Only ever compared, so that a track of another cast is refused and not mistaken for ours.
        // An address would not do: a track outlives its cast, whose memory is then used again.
        static CASTS_MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            score: Score::new(CASTS_MADE.fetch_add(1, Ordering::Relaxed)),
            invalid: None,
        }
    }
}

impl Cast {
    /// A cast with no tracks.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a value, which is `initial` until its first move.
    pub fn track<T: Animatable>(&mut self, initial: T) -> Track<T> {
        self.add(initial, None)
    }

    /// Adds a value with a name, by which it is known once the score is [data](Score::to_data).
    pub fn named<T: Animatable>(&mut self, name: impl AsRef<str>, initial: T) -> Track<T> {
        self.add(initial, Some((name.as_ref().into(), flatten::<T>)))
    }

    /// Runs a finite script to its end, at once, and gives its score.
    ///
    /// # Errors
    /// Any [`Fault`](crate::choreography::Fault). A script that is endless or waits for a signal needs
    /// [`perform`](Self::perform).
    pub fn record(self, script: impl AsyncFnOnce(&Stage)) -> Result<Score, ScriptError> {
        let mut executor = Executor::new(self.score, self.invalid, script);
        let mut steps = 0;
        while executor.step(Ticks(i64::MAX), &mut steps)? {}
        if let Some(error) = executor.unfinished() {
            return Err(error);
        }
        let mut score = Score::placeholder();
        executor.swap_score(&mut score);
        Ok(score)
    }

    /// Prepares a script to be recorded lazily, as far as it is read.
    ///
    /// Going back past the kept history runs the script again, so it must do the same each time:
    /// keep its state inside it, and seed its randomness there.
    #[must_use]
    pub fn perform(self, script: impl AsyncFn(&Stage) + 'static) -> Performance {
        Performance::new(self.score, self.invalid, script)
    }

    fn add<T: Animatable>(&mut self, initial: T, named: Option<Named>) -> Track<T> {
        if let Err(error) = initial.validate() {
            self.invalid.get_or_insert(error);
        }
        let (cast, index) = (self.score.cast, self.score.tracks.len());
        self.score
            .tracks
            .push(ClipTrack::new(Box::new(Whole::new(initial))));
        self.score.names.push(named);
        Track::new(TrackAddress {
            cast,
            index,
            field: None,
        })
    }
}

debug_fields!(Cast, |it| tracks: it.score.tracks.len());
