//! The moves of one animated value, when each may be any clip.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use super::data::flat::FlatTrack;
use super::span::SpanId;
use super::timing::{ReadTime, Timing};
use crate::choreography::error::DataError;
use crate::{Animatable, Clip, Ticks, Tween};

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
    /// Counts up, over all tracks, in the order in which moves begin.
    pub serial: u64,
    pub timing: Cell<Timing>,
    /// Of its clip, in seconds.
    pub duration: f64,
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
    pub fn start(&self) -> Ticks {
        self.timing.get().start
    }

    pub fn end(&self) -> Option<Ticks> {
        self.timing.get().end(self.duration)
    }
}

impl<T: Animatable> ClipMove<T> {
    fn sample(&self, time: f64, value: &mut T) {
        value.clone_from(&self.origin);
        let time = self.head.timing.get().clip_time(time, self.head.duration);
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

pub const OWN_TYPE: &str = "a track is only ever read as its own type";

/// The moves of a whole value, in order of start. Each holds its last value until the next begins.
pub struct Whole<T> {
    pub initial: T,
    pub moves: Vec<ClipMove<T>>,
}

/// A [`Whole`] of any type.
pub trait AnyWhole: Any {
    fn latest(&self, reached: Ticks) -> Option<&dyn AnyMove>;

    fn initial_mut(&mut self) -> &mut dyn Any;

    /// Lends a copy of the initial value.
    fn with_copy(&self, reader: &mut dyn FnMut(&mut dyn Any));

    /// The same value with no moves.
    fn blank(&self) -> Box<dyn AnyWhole>;

    /// Drops the moves that cannot be seen from `time` on, and says how many are left.
    fn forget_before(&mut self, time: Ticks) -> usize;
}

impl<T> Whole<T> {
    pub fn new(initial: T) -> Self {
        // With room made now, the moves lie in memory in the order in which tracks are read.
        let moves = Vec::with_capacity(1);
        Self { initial, moves }
    }

    fn latest_typed(&self, reached: Ticks) -> Option<&ClipMove<T>> {
        let begun = self.moves.partition_point(|it| it.head.start() <= reached);
        self.moves[..begun].last()
    }
}

impl<T: Animatable> AnyWhole for Whole<T> {
    fn latest(&self, reached: Ticks) -> Option<&dyn AnyMove> {
        Some(self.latest_typed(reached)?)
    }

    fn initial_mut(&mut self) -> &mut dyn Any {
        &mut self.initial
    }

    fn with_copy(&self, reader: &mut dyn FnMut(&mut dyn Any)) {
        reader(&mut self.initial.clone());
    }

    fn blank(&self) -> Box<dyn AnyWhole> {
        Box::new(Self::new(self.initial.clone()))
    }

    fn forget_before(&mut self, time: Ticks) -> usize {
        let begun = self.moves.partition_point(|it| it.head.start() < time);
        self.moves.drain(..begun.saturating_sub(1));
        self.moves.len()
    }
}

/// Finds a field in a whole value.
pub type Selector = Rc<dyn Fn(&mut dyn Any) -> &mut dyn Any>;

/// A part of a value that has moves of its own.
pub struct Field {
    pub select: Selector,
    /// Where it lies in the track's initial value. Two selectors of one field agree on this.
    pub bytes: Range<usize>,
    pub of_type: TypeId,
}

impl Field {
    pub fn new(select: Selector, whole: &mut dyn AnyWhole) -> Self {
        let part: &dyn Any = select(whole.initial_mut());
        let (bytes, of_type) = (bytes_of(part), part.type_id());
        Self {
            select,
            bytes,
            of_type,
        }
    }
}

pub fn bytes_of<T: ?Sized>(value: &T) -> Range<usize> {
    let start = std::ptr::from_ref(value).addr();
    start..start + size_of_val(value)
}

pub fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// Turns a track of a known type into tracks of data, within a tolerance.
pub type Flatten = fn(&ClipTrack, &str, f64) -> Result<Vec<FlatTrack>, DataError>;

/// One animated value: the moves of all of it, and over those the moves of its fields.
pub struct ClipTrack {
    /// Only a track that is named brings in the code that turns it into data.
    pub named: Option<(Rc<str>, Flatten)>,
    pub whole: Box<dyn AnyWhole>,
    pub fields: Vec<Field>,
    /// For each move of a field: the moves of fields that show from its start on, itself the last.
    pub overlays: Vec<Box<[Rc<dyn AnyMove>]>>,
}

fn newest(overlay: &[Rc<dyn AnyMove>]) -> &MoveHead {
    overlay[overlay.len() - 1].head()
}

impl ClipTrack {
    pub fn new(whole: Box<dyn AnyWhole>, named: Option<(Rc<str>, Flatten)>) -> Self {
        let (fields, overlays) = (Vec::new(), Vec::new());
        Self {
            named,
            whole,
            fields,
            overlays,
        }
    }

    pub fn typed<T: 'static>(&self) -> &Whole<T> {
        let whole: &dyn Any = self.whole.as_ref();
        whole.downcast_ref().expect(OWN_TYPE)
    }

    /// The moves of fields that show. A move of the whole value has replaced all earlier ones.
    pub fn overlay(&self, reached: Ticks) -> &[Rc<dyn AnyMove>] {
        let begun = self
            .overlays
            .partition_point(|it| newest(it).start() <= reached);
        let Some(overlay) = self.overlays[..begun].last() else {
            return &[];
        };
        match self.whole.latest(reached) {
            Some(whole) if whole.head().serial > newest(overlay).serial => &[],
            _ => overlay,
        }
    }

    /// Every move that shows, from the lowest to the highest.
    pub fn showing(&self, reached: Ticks) -> impl DoubleEndedIterator<Item = &dyn AnyMove> {
        let fields = self.overlay(reached).iter().map(Rc::as_ref);
        self.whole.latest(reached).into_iter().chain(fields)
    }

    /// Whether the moves of these two fields, or whole values, write to some of the same place.
    pub fn overlap(&self, a: Option<usize>, b: Option<usize>) -> bool {
        let both = a.zip(b);
        both.is_none_or(|(a, b)| overlap(&self.fields[a].bytes, &self.fields[b].bytes))
    }

    pub fn value<T: Animatable>(&self, field: Option<usize>, time: ReadTime) -> T {
        let Some(field) = field else {
            let whole = self.typed::<T>();
            let mut value = whole.initial.clone();
            self.sample_whole(whole, time, &mut value);
            return value;
        };
        let mut found = None;
        self.whole.with_copy(&mut |whole| {
            if let Some(latest) = self.whole.latest(time.reached) {
                latest.sample_any(time.seconds, whole);
            }
            self.lay_fields_over(time, whole);
            found = (self.fields[field].select)(whole).downcast_ref().cloned();
        });
        found.expect(OWN_TYPE)
    }

    pub fn sample<T: Animatable>(&self, field: Option<usize>, time: ReadTime, value: &mut T) {
        match field {
            Some(_) => *value = self.value(field, time),
            None => self.sample_whole(self.typed(), time, value),
        }
    }

    fn sample_whole<T: Animatable>(&self, whole: &Whole<T>, time: ReadTime, value: &mut T) {
        match whole.latest_typed(time.reached) {
            Some(latest) => latest.sample(time.seconds, value),
            None => value.clone_from(&whole.initial),
        }
        if !self.overlays.is_empty() {
            self.lay_fields_over(time, value);
        }
    }

    fn lay_fields_over(&self, time: ReadTime, whole: &mut dyn Any) {
        for shown in self.overlay(time.reached) {
            if let Some(field) = shown.head().field {
                shown.sample_any(time.seconds, (self.fields[field].select)(whole));
            }
        }
    }

    /// The same track and fields, with no moves.
    pub fn blank(&self) -> Self {
        let mut blank = Self::new(self.whole.blank(), self.named.clone());
        let anew = |field: &Field| Field::new(Rc::clone(&field.select), blank.whole.as_mut());
        blank.fields = self.fields.iter().map(anew).collect();
        blank
    }

    /// Drops the moves that cannot be seen from `time` on, and says how many are left.
    pub fn forget_before(&mut self, time: Ticks) -> usize {
        let begun = self
            .overlays
            .partition_point(|it| newest(it).start() < time);
        self.overlays.drain(..begun.saturating_sub(1));
        self.overlays.len() + self.whole.forget_before(time)
    }
}
