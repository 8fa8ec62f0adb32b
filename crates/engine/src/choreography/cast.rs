//! The values that a script animates, and the way from a script to a score.

use std::fmt;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering};

use super::error::ScriptError;
use super::executor::Executor;
use super::performance::Performance;
use super::score::Score;
use super::stage::Stage;
use super::track::{AnyReel, Reel, Track};
use crate::{Animatable, MotionError, Ticks};

/// The values that a script animates, each of any [`Animatable`] type.
#[derive(Default)]
pub struct Cast {
    reels: Vec<Box<dyn AnyReel>>,
    /// Why an initial value was refused. It becomes the error of the script.
    invalid: Option<MotionError>,
}

impl Cast {
    /// A cast with no tracks.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a value, which is `initial` until its first move.
    pub fn track<T: Animatable>(&mut self, initial: T) -> Track<T> {
        if let Err(error) = initial.validate() {
            self.invalid.get_or_insert(error);
        }
        // Only ever compared, so that a track of another cast is refused and not mistaken for ours.
        static TRACKS_MADE: AtomicU64 = AtomicU64::new(0);
        let serial = TRACKS_MADE.fetch_add(1, Ordering::Relaxed);
        let takes = Vec::new();
        self.reels.push(Box::new(Reel {
            serial,
            initial,
            takes,
        }));
        Track {
            index: self.reels.len() - 1,
            serial,
            value: PhantomData,
        }
    }

    /// Runs a finite script to its end, at once, and gives its score.
    ///
    /// # Errors
    /// Any [`Fault`](super::Fault). A script that is endless or waits for a signal needs
    /// [`perform`](Self::perform).
    pub fn record(self, script: impl AsyncFnOnce(&Stage)) -> Result<Score, ScriptError> {
        let mut executor = Executor::new(Score::new(self.reels), self.invalid, script);
        let mut steps = 0;
        while executor.step(Ticks(i64::MAX), &mut steps)? {}
        if let Some(error) = executor.unfinished() {
            return Err(error);
        }
        let mut score = Score::new(Vec::new());
        executor.swap_score(&mut score);
        Ok(score)
    }

    /// Prepares a script to be recorded lazily, as far as it is read.
    ///
    /// Going back past the kept history runs the script again, so it must do the same each time:
    /// keep its state inside it, and seed its randomness there.
    #[must_use]
    pub fn perform(self, script: impl AsyncFn(&Stage) + 'static) -> Performance {
        Performance::new(Score::new(self.reels), self.invalid, script)
    }
}

impl fmt::Debug for Cast {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Cast")
            .field("tracks", &self.reels.len())
            .finish_non_exhaustive()
    }
}
