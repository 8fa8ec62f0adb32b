//! Why a script could not be recorded.

use super::limits::{MAX_SECONDS, MAX_SIGNALS};
use crate::MotionError;

/// A script went wrong: what happened, where and when.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{fault} (in {}, at {time} s)", place(.span))]
pub struct ScriptError {
    pub(super) fault: Fault,
    pub(super) span: String,
    pub(super) time: f64,
}

impl ScriptError {
    /// What happened.
    #[must_use]
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// The spans around the fault, outermost first, as in `deal > draw`. Empty outside any span.
    #[must_use]
    pub fn span(&self) -> &str {
        &self.span
    }

    /// The time on the script's clock, in seconds.
    #[must_use]
    pub fn time(&self) -> f64 {
        self.time
    }
}

fn place(span: &str) -> String {
    if span.is_empty() {
        "the script".into()
    } else {
        format!("span \"{span}\"")
    }
}

/// The ways in which a script can go wrong.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A loop goes round without the clock moving on.
    #[error("a loop spends no time; await a move or a delay longer than zero inside it")]
    Spin,
    /// Every flow waits for another, or for a future that is not the stage's.
    #[error("deadlock: every flow is waiting, and nothing is left to wake one")]
    Deadlock,
    /// [`Cast::record`](super::Cast::record) met a wait or a clip that never ends.
    #[error("the script never ends; use `perform` to record it lazily")]
    Endless,
    /// [`Cast::record`](super::Cast::record) met a wait for this signal.
    #[error("the script waits for the signal \"{0}\"; use `perform` to send it one")]
    NeedsSignal(String),
    /// A duration is negative or NaN, or ends too late.
    #[error("a duration must be zero or more and end within {MAX_SECONDS} s, not {0}")]
    Duration(f64),
    /// The engine refused a move's clip.
    #[error("{0}")]
    Move(MotionError),
    /// A track was made by another [`Cast`](super::Cast).
    #[error("the track belongs to another cast")]
    ForeignTrack,
    /// The script went past one of the [`limits`](super::limits).
    #[error("more than {limit} {what}")]
    Limit {
        /// What there is too much of.
        what: &'static str,
        /// How much is allowed.
        limit: usize,
    },
}

/// A signal could not be logged.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SignalError {
    /// The time is negative, NaN or too late.
    #[error("a signal's time must be from 0 to {MAX_SECONDS} s, not {0}")]
    Time(f64),
    /// The log is full.
    #[error("a performance keeps at most {MAX_SIGNALS} signals")]
    LogFull,
}
