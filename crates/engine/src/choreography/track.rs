//! One animated value, and the moves that it makes.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::rc::Weak;

use super::alarm::Alarm;
use crate::{Animatable, BoxedClip, INSTANT, Ticks};

/// A handle on one animated value of a [`Cast`](super::Cast), and of the score made from it.
pub struct Track<T> {
    pub(super) index: usize,
    /// Equal to that of its reel, and of no other.
    pub(super) serial: u64,
    pub(super) value: PhantomData<fn() -> T>,
}

impl<T> Clone for Track<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Track<T> {}

impl<T> PartialEq for Track<T> {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}

impl<T> Eq for Track<T> {}

impl<T> Hash for Track<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.serial.hash(state);
    }
}

impl<T> fmt::Debug for Track<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Track({})", self.index)
    }
}

/// The moves of one track, in order of start. Each holds its last value until the next begins.
pub(super) struct Reel<T> {
    pub serial: u64,
    pub initial: T,
    pub takes: Vec<Take<T>>,
}

/// One move, as recorded.
pub(super) struct Take<T> {
    pub start: Ticks,
    /// The seconds of the clip that are played: fewer than its duration if it was stopped.
    pub length: f64,
    /// The clip's time from then on: where it was stopped, or else past its end.
    pub rests_at: f64,
    /// Where the track was at the start, which is the clip's input.
    pub origin: T,
    pub clip: BoxedClip<T>,
    /// The wait of the flow that awaits this move.
    pub waiter: Weak<Alarm>,
}

impl<T: Animatable> Reel<T> {
    /// Writes the value at `time`, counting the moves that start by `reached` as begun.
    pub fn sample(&self, time: f64, reached: Ticks, value: &mut T) {
        let begun = self.takes.partition_point(|take| take.start <= reached);
        let Some(take) = self.takes[..begun].last() else {
            return value.clone_from(&self.initial);
        };
        let elapsed = (time - take.start.seconds()).max(0.0);
        let has_stopped = elapsed >= take.length - INSTANT;
        value.clone_from(&take.origin);
        take.clip
            .sample(if has_stopped { take.rests_at } else { elapsed }, value);
    }
}

/// A [`Reel`] of any type.
pub(super) trait AnyReel: Any {
    /// The same track with no moves.
    fn blank(&self) -> Box<dyn AnyReel>;

    /// Drops the moves that cannot be seen from `time` on, and says how many are left.
    fn forget_before(&mut self, time: Ticks) -> usize;
}

impl<T: Animatable> AnyReel for Reel<T> {
    fn blank(&self) -> Box<dyn AnyReel> {
        Box::new(Self {
            serial: self.serial,
            initial: self.initial.clone(),
            takes: Vec::new(),
        })
    }

    fn forget_before(&mut self, time: Ticks) -> usize {
        let begun = self.takes.partition_point(|take| take.start < time);
        self.takes.drain(..begun.saturating_sub(1));
        self.takes.len()
    }
}
