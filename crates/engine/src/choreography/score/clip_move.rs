//! One move that may be any clip.
//!
//! Reading many tracks is bound by the memory that it passes over, so what a read needs lies in the
//! move, and the rest behind a pointer.

use std::any::Any;
use std::cell::Cell;

use super::span::SpanId;
use super::timing::Timing;
use crate::{Animatable, Clip, Ticks, Tween};

pub const OWN_TYPE: &str = "a track is only ever read as its own type";

/// A clip whose own type can be found again, so that it can be saved exactly.
pub trait AnyClip<T>: Clip<Value = T> + Any {}

impl<C: Clip + Any> AnyClip<C::Value> for C {}

/// What a move plays. Most are tweens, which are read quickest where they lie in the move itself.
pub enum MoveClip<T> {
    Tween(Tween<T>),
    Other(Box<dyn AnyClip<T>>),
}

impl<T: Animatable> MoveClip<T> {
    pub fn get(&self) -> &dyn AnyClip<T> {
        match self {
            Self::Tween(tween) => tween,
            Self::Other(clip) => clip.as_ref(),
        }
    }
}

/// What every move has, whatever its type.
pub struct MoveHead {
    pub timing: Cell<Timing>,
    /// Its start in seconds, worked out once so that a read need not wait for a division.
    start_seconds: f64,
    /// Of its clip, in seconds.
    pub duration: f64,
    pub context: Box<MoveContext>,
}

/// Where a move stands in its script.
pub struct MoveContext {
    /// Counts up, over all tracks, in the order in which moves begin.
    pub serial: u64,
    /// How many pauses at its start came before it.
    pub step: u32,
    /// The innermost span around it.
    pub span: Option<SpanId>,
    /// `None` for a move of the whole value.
    pub field: Option<usize>,
}

pub struct ClipMove<T> {
    pub head: MoveHead,
    /// Where the track was at the start, which is the clip's input.
    pub origin: T,
    pub clip: MoveClip<T>,
}

/// A [`ClipMove`] of any type.
pub trait AnyMove: Any {
    fn head(&self) -> &MoveHead;

    /// `value` must be of the move's type.
    fn sample_any(&self, time: f64, value: &mut dyn Any);
}

impl MoveHead {
    pub fn new(start: Ticks, duration: f64, context: MoveContext) -> Self {
        Self {
            timing: Cell::new(Timing::new(start, None)),
            start_seconds: start.seconds(),
            duration,
            context: Box::new(context),
        }
    }

    pub fn start(&self) -> Ticks {
        self.timing.get().start
    }

    pub fn end(&self) -> Option<Ticks> {
        self.timing.get().end(self.duration)
    }
}

impl<T: Animatable> ClipMove<T> {
    #[inline(always)]
    pub fn value(&self, time: f64) -> T {
        let mut value = self.origin.clone();
        self.play(time, &mut value);
        value
    }

    /// The same into `value`, reusing its memory.
    pub fn sample(&self, time: f64, value: &mut T) {
        value.clone_from(&self.origin);
        self.play(time, value);
    }

    #[inline(always)]
    fn play(&self, time: f64, value: &mut T) {
        let head = &self.head;
        let time = (head.timing.get()).clip_time_after(time - head.start_seconds, head.duration);
        match &self.clip {
            MoveClip::Tween(tween) => tween.sample(time, value),
            MoveClip::Other(clip) => clip.sample(time, value),
        }
    }
}

impl<T: Animatable> AnyMove for ClipMove<T> {
    fn head(&self) -> &MoveHead {
        &self.head
    }

    fn sample_any(&self, time: f64, value: &mut dyn Any) {
        self.sample(time, value.downcast_mut().expect(OWN_TYPE));
    }
}
