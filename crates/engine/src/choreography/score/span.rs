//! Named stretches of a score, and the count of their moves.

use std::sync::Arc;

use crate::Ticks;

/// Names one span of one score. Ids count up from zero in the order in which spans start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpanId(pub(in crate::choreography) u64);

impl SpanId {
    /// The span that starts after `number` others.
    #[must_use]
    pub fn new(number: u64) -> Self {
        Self(number)
    }

    /// How many spans started before this one.
    #[must_use]
    pub fn number(self) -> u64 {
        self.0
    }
}

/// One run of a [`Stage::span`](crate::choreography::Stage::span). A span in a loop appears once for each pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub(in crate::choreography) id: SpanId,
    pub(in crate::choreography) name: String,
    pub(in crate::choreography) lane: Option<Arc<str>>,
    pub(in crate::choreography) parent: Option<SpanId>,
    pub(in crate::choreography) after: Arc<[SpanId]>,
    pub(in crate::choreography) start: Ticks,
    pub(in crate::choreography) end: Option<Ticks>,
    pub(in crate::choreography) moves: MoveTimes,
}

impl Span {
    /// What other spans call this one.
    #[must_use]
    pub fn id(&self) -> SpanId {
        self.id
    }

    /// The name that the script gave.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The innermost [`Stage::lane`](crate::choreography::Stage::lane) around the span, if any.
    #[must_use]
    pub fn lane(&self) -> Option<&str> {
        self.lane.as_deref()
    }

    /// The span directly around this one, if any.
    #[must_use]
    pub fn parent(&self) -> Option<SpanId> {
        self.parent
    }

    /// The spans that this one follows. Several mean a fan-in, and several spans that follow the
    /// same one mean a fan-out. The first span inside another follows none.
    #[must_use]
    pub fn after(&self) -> &[SpanId] {
        &self.after
    }

    /// When it starts, in seconds.
    #[must_use]
    pub fn start(&self) -> f64 {
        self.start.seconds()
    }

    /// When it finishes or is cancelled, in seconds. Infinity until that has been recorded.
    #[must_use]
    pub fn end(&self) -> f64 {
        self.end.map_or(f64::INFINITY, Ticks::seconds)
    }

    /// The exact start, and the exact end once that has been recorded.
    #[must_use]
    pub fn ticks(&self) -> (Ticks, Option<Ticks>) {
        (self.start, self.end)
    }
}

/// How many moves are in each state at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Moves that start later. A [`Performance`](crate::choreography::Performance) knows only those that it has
    /// recorded so far.
    pub waiting: u64,
    /// Moves under way.
    pub moving: u64,
    /// Moves that have ended or been stopped.
    pub done: u64,
}

/// When moves start and when they end, each in order, so that a tally is two searches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveTimes {
    pub starts: Instants,
    pub ends: Instants,
}

impl MoveTimes {
    pub fn tally(&self, time: Ticks) -> Tally {
        let (started, done) = (self.starts.up_to(time), self.ends.up_to(time));
        Tally {
            waiting: self.starts.up_to(Ticks(i64::MAX)) - started,
            moving: started - done,
            done,
        }
    }

    pub fn forget_before(&mut self, time: Ticks) {
        self.starts.forget_before(time);
        self.ends.forget_before(time);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Instants {
    kept: Vec<Ticks>,
    forgotten: u64,
}

impl Instants {
    pub fn insert(&mut self, time: Ticks) {
        let index = self.kept.partition_point(|&kept| kept <= time);
        self.kept.insert(index, time);
    }

    /// The times, in any order.
    pub fn of(mut kept: Vec<Ticks>) -> Self {
        kept.sort_unstable();
        Self { kept, forgotten: 0 }
    }

    fn up_to(&self, time: Ticks) -> u64 {
        self.forgotten + self.kept.partition_point(|&kept| kept <= time) as u64
    }

    fn forget_before(&mut self, time: Ticks) {
        let count = self.kept.partition_point(|&kept| kept < time);
        self.kept.drain(..count);
        self.forgotten += count as u64;
    }
}
