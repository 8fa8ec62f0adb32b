//! Who is waiting for what, and in which order they resume.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::task::Context;

use crate::Ticks;
use crate::choreography::score::span::SpanId;

/// Where the executor finds the future of a flow.
#[derive(Clone)]
pub(super) enum Address {
    Script,
    Spawned(Weak<dyn SpawnedFlow>),
    /// A member of a group, by its index.
    Member(Rc<WokenMembers>, usize),
}

/// A flow that the executor polls directly.
pub(super) trait SpawnedFlow {
    fn resume(self: Rc<Self>, context: &mut Context);

    fn cancel(&self);

    fn has_ended(&self) -> bool;
}

/// Tells a group which members to poll, so that a wake-up costs the same in a group of any size.
pub(super) struct WokenMembers {
    /// The flow that awaits the group.
    pub owner: RefCell<Address>,
    pub woken: RefCell<VecDeque<usize>>,
}

/// What a wait waits for.
pub(super) enum Cause {
    Clock,
    Flow,
    Signal(Rc<str>),
    /// The end of an endless wait or clip.
    Never,
}

/// One wait of one flow. Only the waiter holds it strongly, so dropping a future calls it off.
pub(super) struct Wait {
    /// Counts up in the order in which waits begin.
    pub serial: u64,
    pub cause: Cause,
    pub spans: Arc<[SpanId]>,
    pub waiter: RefCell<Address>,
    pub is_over: Cell<bool>,
    /// Held by a wait that no other flow could end, while it lasts. While there is one, flows that
    /// all wait are not in a deadlock.
    pub on_the_outside: Cell<Option<Rc<()>>>,
}

/// The wait, if someone still waits on it.
pub(super) fn pending(wait: &Weak<Wait>) -> Option<Rc<Wait>> {
    wait.upgrade().filter(|wait| !wait.is_over.get())
}

/// Lists shorter than this are not worth sweeping.
const SWEEP_FLOOR: usize = 32;

/// Pushes onto a list whose entries go stale. Sweeping only when the list has to grow keeps its
/// size in step with the live entries, at a constant cost for each push.
pub(super) fn push_swept<T>(list: &mut Vec<T>, entry: T, is_live: impl Fn(&T) -> bool) {
    if list.len() >= list.capacity().max(SWEEP_FLOOR) {
        list.retain(is_live);
        list.reserve(list.len());
    }
    list.push(entry);
}

/// The waits whose end is known: earliest first, and at one instant the longest waiting first.
#[derive(Default)]
pub(super) struct WakeQueue {
    entries: BinaryHeap<Entry>,
    sweep_at: usize,
}

impl WakeQueue {
    pub fn push(&mut self, wait: &Rc<Wait>, time: Ticks) {
        if self.entries.len() >= self.sweep_at {
            self.entries.retain(|entry| pending(&entry.wait).is_some());
            self.sweep_at = 2 * self.entries.len() + SWEEP_FLOOR;
        }
        self.entries.push(Entry {
            order: (time, wait.serial),
            wait: Rc::downgrade(wait),
        });
    }

    /// Ends a wait at `time`, if someone still waits on it.
    pub fn wake(&mut self, wait: &Weak<Wait>, time: Ticks) {
        if let Some(wait) = pending(wait) {
            self.push(&wait, time);
        }
    }

    /// The next wait to end, and when. It stays first until it is over.
    pub fn next(&mut self) -> Option<(Ticks, Rc<Wait>)> {
        loop {
            let entry = self.entries.peek()?;
            if let Some(wait) = pending(&entry.wait) {
                return Some((entry.order.0, wait));
            }
            self.entries.pop();
        }
    }
}

struct Entry {
    order: (Ticks, u64),
    wait: Weak<Wait>,
}

impl Ord for Entry {
    /// Reversed, because the heap yields its greatest entry.
    fn cmp(&self, other: &Self) -> Ordering {
        other.order.cmp(&self.order)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order
    }
}

impl Eq for Entry {}
