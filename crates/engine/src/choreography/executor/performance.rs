//! Scripts that are recorded only as far as they are read.

use std::rc::Rc;

use super::run::Executor;
use super::stage::Stage;
use crate::choreography::error::{Fault, ScriptError, SignalError};
use crate::choreography::limits::{MAX_SECONDS, MAX_SIGNALS};
use crate::choreography::score::marker::Marker;
use crate::choreography::score::recorded::{Moment, Score};
use crate::choreography::score::timing::reached_by;
use crate::debug::debug_fields;
use crate::input_log::InputLog;
use crate::limits::MAX_CROSSINGS;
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
    signals: InputLog<String>,
    /// For each signal that has been delivered, whether a flow was waiting for it.
    heard: Vec<bool>,
    /// The time of the latest read.
    latest_read: Ticks,
    /// The markers from here on may not have been heard yet, and outlive the history.
    unheard: Ticks,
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
            score: Score::placeholder(),
            history: Ticks::from_seconds(DEFAULT_HISTORY),
            signals: InputLog::default(),
            heard: Vec::new(),
            latest_read: Ticks::ZERO,
            unheard: Ticks::ZERO,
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

    /// Records as far as `time`, in seconds, and gives the score there. The markers since the
    /// previous read are kept for [`crossed`](Self::crossed), however long the step.
    ///
    /// # Errors
    /// A [`Fault`](crate::choreography::Fault) at or before `time`; earlier times can still be read. After
    /// [`MAX_STEPS`](crate::choreography::limits::MAX_STEPS), another call goes on from where this one stopped.
    pub fn at(&mut self, time: f64) -> Result<Moment<'_>, ScriptError> {
        let until = reached_by(time.max(0.0));
        if until < self.score.kept_from {
            self.restart();
        }
        self.unheard = self.latest_read;
        self.latest_read = Ticks::from_seconds(time.max(0.0).min(MAX_SECONDS.into()));
        self.reach(until)?;
        Ok(self.score.at(time))
    }

    /// The markers between two times, as [`Score::crossed`] gives them. It records as far as it
    /// must, and runs the script again if some of them have been forgotten.
    ///
    /// # Errors
    /// As for [`at`](Self::at), or if more than [`MAX_CROSSINGS`] of them would have to be kept
    /// beyond the history.
    pub fn crossed(
        &mut self,
        from: f64,
        to: f64,
    ) -> Result<impl Iterator<Item = &Marker>, ScriptError> {
        let first = (reached_by(from.min(to)) + Ticks(1)).max(Ticks::ZERO);
        if first < self.score.markers_kept_from {
            self.restart();
        }
        self.unheard = first;
        self.reach(reached_by(from.max(to)))?;
        if first < self.score.markers_kept_from {
            let (what, limit) = ("markers in one step", MAX_CROSSINGS);
            let (fault, span) = (Fault::Limit { what, limit }, String::new());
            return Err(ScriptError {
                fault,
                span,
                time: from.max(to),
            });
        }
        Ok(self.score.crossed(from, to))
    }

    /// Logs a signal at `time`, in seconds, and discards any later ones.
    ///
    /// It reaches the flows that wait for it once all else at that instant has happened. If none
    /// does, it has no effect, and is listed by [`missed`](Self::missed).
    ///
    /// If the script has already been recorded past `time`, it runs again from the start. For
    /// live input, [`send_now`](Self::send_now) never does that.
    ///
    /// # Errors
    /// If the time is negative or not finite, or the log is full. Nothing changes then.
    pub fn send(&mut self, time: f64, name: impl Into<String>) -> Result<(), SignalError> {
        if !(0.0..=f64::from(MAX_SECONDS)).contains(&time) {
            return Err(SignalError::Time(time));
        }
        self.log(Ticks::from_seconds(time), name.into())
    }

    /// Logs a signal at the time of the latest read, and says whether a flow was waiting for it.
    ///
    /// It never runs the script again: after a read further on, it is logged where the recording
    /// has got to.
    ///
    /// # Errors
    /// If the log is full. Nothing changes then.
    pub fn send_now(&mut self, name: impl Into<String>) -> Result<bool, SignalError> {
        let delivered = self
            .heard
            .len()
            .checked_sub(1)
            .and_then(|last| self.signals.get(last));
        let mut time = delivered.map_or(self.latest_read, |signal| signal.0.max(self.latest_read));
        if self.executor.now() > time.reach() {
            time = self.executor.now();
        }
        self.log(time, name.into())?;
        // A fault of the script is the next read's to report.
        _ = self.record_until(time);
        Ok(self.heard.get(self.signals.len() - 1) == Some(&true))
    }

    /// The time and name of each signal that no flow was waiting for, as far as has been recorded.
    pub fn missed(&self) -> impl Iterator<Item = (f64, &str)> {
        let missed = self
            .signals
            .iter()
            .zip(&self.heard)
            .filter(|(_, heard)| !**heard);
        missed.map(|((time, name), _)| (time.seconds(), name.as_str()))
    }

    /// What has been recorded and not yet forgotten, for its spans, markers and duration.
    #[must_use]
    pub fn score(&self) -> &Score {
        &self.score
    }

    fn log(&mut self, time: Ticks, name: String) -> Result<(), SignalError> {
        let kept = self.signals.count_through(time);
        if kept >= MAX_SIGNALS {
            return Err(SignalError::LogFull);
        }
        self.signals.record(time, name);
        if kept < self.heard.len() || time.reach() < self.executor.now() {
            self.restart();
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.executor = (self.launch)(self.score.blank());
        self.score = Score::placeholder();
        self.executor.swap_score(&mut self.score);
        self.heard.clear();
    }

    /// Records as far as `until`. A fault that an earlier read met further on does not count.
    fn reach(&mut self, until: Ticks) -> Result<(), ScriptError> {
        match self.record_until(until) {
            Err(error) if self.executor.now() <= until => Err(error),
            _ => Ok(()),
        }
    }

    fn record_until(&mut self, until: Ticks) -> Result<(), ScriptError> {
        self.executor.swap_score(&mut self.score);
        let recorded = self.run_until(until);
        self.executor.swap_score(&mut self.score);
        recorded
    }

    fn run_until(&mut self, until: Ticks) -> Result<(), ScriptError> {
        let mut steps = 0;
        loop {
            let signal = self
                .signals
                .get(self.heard.len())
                .filter(|signal| signal.0 <= until);
            while self
                .executor
                .step(signal.map_or(until, |signal| signal.0.reach()), &mut steps)?
            {
                self.executor.tidy(self.history, self.unheard);
            }
            let Some((time, name)) = signal else {
                return Ok(());
            };
            self.heard.push(self.executor.signal(name, *time));
        }
    }
}

debug_fields!(Performance, |it| score: it.score, signals: it.signals);
