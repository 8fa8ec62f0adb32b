//! A move as plain data: what a builder is given, and what a score gives back.

use super::value::Value;
use crate::choreography::score::span::SpanId;
use crate::{Easing, Interpolation, SpringConfig, Ticks};

/// Names one track of a [`ScoreData`](crate::choreography::ScoreData). Ids count up from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TrackId(pub u32);

/// Names one move of a [`ScoreData`](crate::choreography::ScoreData). Ids count up from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveId(pub u32);

/// One move of one track.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move<'a> {
    /// The track that it moves.
    pub track: TrackId,
    /// When it takes over from the track's previous move.
    pub start: Ticks,
    /// What it does.
    pub motion: Motion<'a>,
    /// How often it plays: a whole number from 1, or infinity.
    pub passes: f64,
    /// Whether every second pass runs backwards.
    pub ping_pong: bool,
    /// The seconds of rest between two passes.
    pub repeat_delay: f64,
    /// How many pauses the script had made at `start` itself before it made this move. The move
    /// does not show [at those pauses](crate::choreography::ScoreData::value_at_pause).
    pub step: u32,
    /// When it was cancelled. The track stays where it had got to.
    pub stop: Option<Ticks>,
    /// The innermost span around it.
    pub span: Option<SpanId>,
    /// Any number, which is kept and saved: for example, the line of source that made the move.
    pub tag: u32,
    /// Whether a track's first move, if it names its start, shows that start from time 0. The
    /// builder then changes the track's initial value, so this is false in a move that is read.
    pub fills_backwards: bool,
}

impl<'a> Move<'a> {
    /// A move that plays once, outside any span.
    #[must_use]
    pub fn new(track: TrackId, start: Ticks, motion: Motion<'a>) -> Self {
        Self {
            track,
            start,
            motion,
            passes: 1.0,
            ping_pong: false,
            repeat_delay: 0.0,
            step: 0,
            stop: None,
            span: None,
            tag: 0,
            fills_backwards: false,
        }
    }
}

/// The kinds of [`Move`]. In one that is read from a score, every start and goal is resolved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion<'a> {
    /// From one value to another.
    Tween {
        /// `None` starts from wherever the track is.
        from: Option<Value>,
        /// Where it ends.
        to: Goal,
        /// In seconds. With zero it jumps.
        duration: f64,
        /// The curve of its progress.
        easing: &'a Easing,
    },
    /// Through values at given times.
    Keyframes {
        /// In order of time.
        keys: &'a [Keyframe],
        /// How it gets from one to the next.
        interpolation: Interpolation,
    },
    /// Pulled toward a value.
    Spring {
        /// `None` starts from wherever the track is.
        from: Option<Value>,
        /// Where it comes to rest.
        to: Goal,
        /// In units a second. `None` keeps the track's velocity, unless `from` is named.
        velocity: Option<Value>,
        /// Its constants.
        config: SpringConfig,
    },
    /// Along a path, at constant speed before easing.
    Path {
        /// SVG path data.
        data: &'a str,
        /// What the track takes from the path.
        part: PathPart,
        /// In seconds.
        duration: f64,
        /// The curve of its progress.
        easing: &'a Easing,
    },
}

/// Where a tween or a spring ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// At this value.
    To(Value),
    /// This far from its start.
    By(Value),
}

impl Goal {
    /// The value that it was given, whether that is a place or a distance.
    #[must_use]
    pub fn value(self) -> Value {
        let (Self::To(value) | Self::By(value)) = self;
        value
    }
}

/// One key of [`Motion::Keyframes`].
#[derive(Clone, Debug, PartialEq)]
pub struct Keyframe {
    /// In seconds from the start of the move.
    pub time: f64,
    /// The track's value then.
    pub value: Value,
    /// Eases the stretch to the next key.
    pub easing: Easing,
}

/// What a track takes from a [`Motion::Path`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathPart {
    /// Both coordinates, for a track of two numbers.
    Position,
    /// The x coordinate.
    X,
    /// The y coordinate.
    Y,
    /// The direction of travel, in degrees from the x axis toward the y axis.
    Degrees,
}
