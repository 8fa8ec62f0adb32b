//! The moves of one animated value, when each may be any clip.

use std::any::{Any, TypeId};
use std::ops::Range;
use std::rc::Rc;

use super::clip_move::{AnyMove, ClipMove, MoveHead, OWN_TYPE};
use super::timing::ReadTime;
use crate::{Animatable, Ticks};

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

/// One animated value: the moves of all of it, and over those the moves of its fields.
pub struct ClipTrack {
    pub whole: Box<dyn AnyWhole>,
    /// Most tracks have none.
    parts: Option<Box<Parts>>,
}

/// For one move of a field: the moves of fields that show from its start on, itself the last.
type Overlay = Box<[Rc<dyn AnyMove>]>;

#[derive(Default)]
pub struct Parts {
    pub fields: Vec<Field>,
    pub overlays: Vec<Overlay>,
}

fn newest(overlay: &[Rc<dyn AnyMove>]) -> &MoveHead {
    overlay[overlay.len() - 1].head()
}

impl ClipTrack {
    pub fn new(whole: Box<dyn AnyWhole>) -> Self {
        Self { whole, parts: None }
    }

    pub fn fields(&self) -> &[Field] {
        self.parts.as_ref().map_or(&[], |parts| &parts.fields)
    }

    pub fn overlays(&self) -> &[Overlay] {
        self.parts.as_ref().map_or(&[], |parts| &parts.overlays)
    }

    pub fn parts_mut(&mut self) -> &mut Parts {
        self.parts.get_or_insert_default()
    }

    pub fn typed<T: 'static>(&self) -> &Whole<T> {
        let whole: &dyn Any = self.whole.as_ref();
        whole.downcast_ref().expect(OWN_TYPE)
    }

    /// The moves of fields that show. A move of the whole value has replaced all earlier ones.
    pub fn overlay(&self, reached: Ticks) -> &[Rc<dyn AnyMove>] {
        let begun = self
            .overlays()
            .partition_point(|it| newest(it).start() <= reached);
        let Some(overlay) = self.overlays()[..begun].last() else {
            return &[];
        };
        match self.whole.latest(reached) {
            Some(whole) if whole.head().context.serial > newest(overlay).context.serial => &[],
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
        both.is_none_or(|(a, b)| overlap(&self.fields()[a].bytes, &self.fields()[b].bytes))
    }

    #[inline(always)]
    pub fn value<T: Animatable>(&self, field: Option<usize>, time: ReadTime) -> T {
        if self.parts.is_some() {
            return self.value_with_fields(field, time);
        }
        let whole = self.typed::<T>();
        match whole.latest_typed(time.reached) {
            Some(latest) => latest.value(time.seconds),
            None => whole.initial.clone(),
        }
    }

    fn value_with_fields<T: Animatable>(&self, field: Option<usize>, time: ReadTime) -> T {
        let Some(field) = field else {
            let mut value = self.typed::<T>().initial.clone();
            self.sample(None, time, &mut value);
            return value;
        };
        let mut found = None;
        self.whole.with_copy(&mut |whole| {
            if let Some(latest) = self.whole.latest(time.reached) {
                latest.sample_any(time.seconds, whole);
            }
            self.lay_fields_over(time, whole);
            found = (self.fields()[field].select)(whole).downcast_ref().cloned();
        });
        found.expect(OWN_TYPE)
    }

    pub fn sample<T: Animatable>(&self, field: Option<usize>, time: ReadTime, value: &mut T) {
        if field.is_some() {
            return *value = self.value_with_fields(field, time);
        }
        let whole = self.typed::<T>();
        match whole.latest_typed(time.reached) {
            Some(latest) => latest.sample(time.seconds, value),
            None => value.clone_from(&whole.initial),
        }
        if self.parts.is_some() {
            self.lay_fields_over(time, value);
        }
    }

    fn lay_fields_over(&self, time: ReadTime, whole: &mut dyn Any) {
        for shown in self.overlay(time.reached) {
            if let Some(field) = shown.head().context.field {
                shown.sample_any(time.seconds, (self.fields()[field].select)(whole));
            }
        }
    }

    /// The same track and fields, with no moves.
    pub fn blank(&self) -> Self {
        let mut blank = Self::new(self.whole.blank());
        for field in self.fields() {
            let field = Field::new(Rc::clone(&field.select), blank.whole.as_mut());
            blank.parts_mut().fields.push(field);
        }
        blank
    }

    /// Drops the moves that cannot be seen from `time` on, and says how many are left.
    pub fn forget_before(&mut self, time: Ticks) -> usize {
        if let Some(Parts { overlays, .. }) = self.parts.as_deref_mut() {
            let begun = overlays.partition_point(|it| newest(it).start() < time);
            overlays.drain(..begun.saturating_sub(1));
        }
        self.overlays().len() + self.whole.forget_before(time)
    }
}
