//! Why a script could not be recorded.

use super::limits::{MAX_SECONDS, MAX_SIGNALS};
use crate::limits::MAX_KEYS;
use crate::{MotionError, ParseError};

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
    /// The data of a move's path could not be read.
    #[error("{0}")]
    Path(ParseError),
    /// A [`ScoreBuilder`](super::ScoreBuilder) was given parts that do not fit together.
    #[error("{0}")]
    Invalid(&'static str),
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

impl From<MotionError> for Fault {
    fn from(error: MotionError) -> Self {
        Self::Move(error)
    }
}

/// A score could not be turned into data, or data could not be read as a type.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DataError {
    /// The track with this index, counted from 0, was made by [`Cast::track`](super::Cast::track).
    #[error("track {0} has no name; make it with `Cast::named`")]
    Unnamed(usize),
    /// Two tracks have this name.
    #[error("two tracks are named \"{0}\"")]
    SameName(String),
    /// A value, or a field of it, is of a type that no track of data holds.
    #[error(
        "the track \"{track}\" is a {of_type}, which is not made of numbers, vectors, rotations, colours, switches or text"
    )]
    UnknownType {
        /// The name of the track and its field.
        track: String,
        /// The name of the type.
        of_type: &'static str,
    },
    /// A clip is too long or too rough to be baked within the tolerance.
    #[error(
        "the move of \"{track}\" at {time} s needs more than {MAX_KEYS} keys; shorten it, or allow a larger tolerance"
    )]
    TooIntricate {
        /// The name of the track.
        track: String,
        /// When the move starts, in seconds.
        time: f64,
    },
    /// The builder refused a track or one of its moves.
    #[error("the track \"{track}\" cannot be data: {fault}")]
    Refused {
        /// The name of the track.
        track: String,
        /// Why.
        fault: Fault,
    },
    /// The tolerance is not a positive number.
    #[error("a tolerance must be finite and more than 0, but is {0}")]
    Tolerance(f64),
    /// The score is that of a performance that has not ended, or has forgotten its start.
    #[error(
        "only a whole score can be data, and this performance has not ended or has forgotten its start"
    )]
    Partial,
    /// The score cannot be written in the saved format, for this reason.
    #[error("the score cannot be saved: {0}")]
    Unsavable(String),
    /// The score has no track of this name.
    #[error("the score has no track named \"{0}\"")]
    NoSuchTrack(String),
    /// The track of this name holds something that the type asked for cannot.
    #[error("the track \"{0}\" holds another type than the one asked for")]
    WrongType(String),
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
