//! Who is waiting for what, and in which order they resume.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};
use std::rc::{Rc, Weak};

use super::span::SpanId;
use super::spawn::Task;
use crate::Ticks;

/// Where the executor finds the future of a flow.
#[derive(Clone)]
pub(super) enum Address {
    Script,
    Spawned(Weak<Task>),
    /// A member of a group, by its index.
    Member(Rc<Mailbox>, usize),
}

/// Tells a group which members to poll, so that a wake-up costs the same in a group of any size.
pub(super) struct Mailbox {
    /// The flow that awaits the group.
    pub owner: RefCell<Address>,
    pub woken: RefCell<VecDeque<usize>>,
}

/// What an alarm waits for.
pub(super) enum Cause {
    Clock,
    Flow,
    Signal(String),
    /// The end of an endless wait or clip.
    Never,
}

/// One wait of one flow. Only the waiter holds it strongly, so dropping a future calls it off.
pub(super) struct Alarm {
    /// Counts up in the order in which waits begin.
    pub serial: u64,
    pub cause: Cause,
    pub spans: Rc<[SpanId]>,
    pub waiter: RefCell<Address>,
    pub has_rung: Cell<bool>,
}

/// The alarm, if someone still waits on it.
pub(super) fn pending(alarm: &Weak<Alarm>) -> Option<Rc<Alarm>> {
    alarm.upgrade().filter(|alarm| !alarm.has_rung.get())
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

/// The alarms that are set to ring: earliest first, and at one instant the longest waiting first.
#[derive(Default)]
pub(super) struct Agenda {
    entries: BinaryHeap<Entry>,
    sweep_at: usize,
}

impl Agenda {
    pub fn push(&mut self, alarm: &Rc<Alarm>, time: Ticks) {
        if self.entries.len() >= self.sweep_at {
            self.entries.retain(|entry| pending(&entry.alarm).is_some());
            self.sweep_at = 2 * self.entries.len() + SWEEP_FLOOR;
        }
        self.entries.push(Entry {
            order: (time, alarm.serial),
            alarm: Rc::downgrade(alarm),
        });
    }

    /// The next alarm to ring, and when. It stays first until it has rung.
    pub fn next(&mut self) -> Option<(Ticks, Rc<Alarm>)> {
        loop {
            let entry = self.entries.peek()?;
            if let Some(alarm) = pending(&entry.alarm) {
                return Some((entry.order.0, alarm));
            }
            self.entries.pop();
        }
    }
}

struct Entry {
    order: (Ticks, u64),
    alarm: Weak<Alarm>,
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
