//! Scripts that are recorded only as far as they are read.

use std::fmt;
use std::rc::Rc;

use super::error::{ScriptError, SignalError};
use super::executor::Executor;
use super::limits::{MAX_SECONDS, MAX_SIGNALS};
use super::score::{Moment, Score, reached_by};
use super::stage::Stage;
use crate::{MotionError, Ticks};

/// How far behind the playhead a performance remembers, in seconds, unless told otherwise.
const DEFAULT_HISTORY: f64 = 60.0;

/// A script that may be endless or wait for signals, recorded as far as it is read.
///
/// It keeps a bounded history. A read before that runs the script again from the start with the
/// logged signals, so each time still has one value, whatever the order of reads.
pub struct Performance {
    /// Starts the script afresh, on a blank score.
    launch: Box<dyn Fn(Score) -> Executor<'static>>,
    executor: Executor<'static>,
    /// Lent to the executor while it runs.
    score: Score,
    history: Ticks,
    signals: Vec<(Ticks, String)>,
    delivered: usize,
}

impl Performance {
    pub(super) fn new(
        score: Score,
        invalid: Option<MotionError>,
        script: impl AsyncFn(&Stage) + 'static,
    ) -> Self {
        let script = Rc::new(script);
        let launch = move |score| {
            let script = Rc::clone(&script);
            Executor::new(score, invalid.clone(), async move |stage| {
                script(stage).await
            })
        };
        let mut performance = Self {
            executor: launch(score),
            launch: Box::new(launch),
            score: Score::new(Vec::new()),
            history: Ticks::from_seconds(DEFAULT_HISTORY),
            signals: Vec::new(),
            delivered: 0,
        };
        performance.executor.swap_score(&mut performance.score);
        performance
    }

    /// Remembers at least `seconds` behind the playhead; the default is 60. This trades memory
    /// against how often going back runs the script again, and changes no value.
    #[must_use]
    pub fn with_history(mut self, seconds: f64) -> Self {
        self.history = Ticks::from_seconds(seconds.max(0.0));
        self
    }

    /// Records as far as `time`, in seconds, and gives the score there.
    ///
    /// # Errors
    /// A [`Fault`](super::Fault) at or before `time`; earlier times can still be read. After
    /// [`MAX_STEPS`](super::limits::MAX_STEPS), another call goes on from where this one stopped.
    pub fn at(&mut self, time: f64) -> Result<Moment<'_>, ScriptError> {
        let until = reached_by(time.max(0.0));
        if until < self.score.kept_from {
            self.restart();
        }
        self.executor.swap_score(&mut self.score);
        let recorded = self.record_until(until);
        self.executor.swap_score(&mut self.score);
        match recorded {
            Err(error) if self.executor.now() <= until => Err(error),
            _ => Ok(self.score.at(time)),
        }
    }

    /// Logs a signal at `time`, in seconds, and discards any later ones.
    ///
    /// It reaches the flows that wait for it once all else at that instant has happened. If none
    /// does, it has no effect.
    ///
    /// # Errors
    /// If the time is negative or not finite, or the log is full. Nothing changes then.
    pub fn send(&mut self, time: f64, name: impl Into<String>) -> Result<(), SignalError> {
        if !(0.0..=f64::from(MAX_SECONDS)).contains(&time) {
            return Err(SignalError::Time(time));
        }
        let time = Ticks::from_seconds(time);
        let kept = self.signals.partition_point(|signal| signal.0 <= time);
        if kept >= MAX_SIGNALS {
            return Err(SignalError::LogFull);
        }
        self.signals.truncate(kept);
        self.signals.push((time, name.into()));
        if time < self.executor.now() {
            self.restart();
        }
        Ok(())
    }

    /// What has been recorded and not yet forgotten, for its spans, markers and duration.
    #[must_use]
    pub fn score(&self) -> &Score {
        &self.score
    }

    fn restart(&mut self) {
        self.executor = (self.launch)(self.score.blank());
        self.score = Score::new(Vec::new());
        self.executor.swap_score(&mut self.score);
        self.delivered = 0;
    }

    fn record_until(&mut self, until: Ticks) -> Result<(), ScriptError> {
        let mut steps = 0;
        loop {
            let signal = self
                .signals
                .get(self.delivered)
                .filter(|signal| signal.0 <= until);
            while self
                .executor
                .step(signal.map_or(until, |signal| signal.0), &mut steps)?
            {
                self.executor.tidy(self.history);
            }
            let Some((time, name)) = signal else {
                return Ok(());
            };
            self.executor.signal(name, *time);
            self.delivered += 1;
        }
    }
}

impl fmt::Debug for Performance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Performance")
            .field("score", &self.score)
            .field("signals", &self.signals)
            .finish_non_exhaustive()
    }
}
