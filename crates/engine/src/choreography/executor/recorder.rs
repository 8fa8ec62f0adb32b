//! The state that a running script shares with its executor.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use super::wait::{Address, Cause, SpawnedFlow, Wait, WakeQueue, pending, push_swept};
use crate::Ticks;
use crate::choreography::builder::checks::{after, within};
use crate::choreography::builder::score_builder::ScoreBuilder;
use crate::choreography::error::{Fault, ScriptError};
use crate::choreography::limits::{MAX_DEPTH, MAX_FLOWS, MAX_STEPS_PER_INSTANT, STEPS_PER_FLOW};
use crate::choreography::score::recorded::Score;
use crate::choreography::score::span::SpanId;

/// Where in the script a flow is. A new flow starts with a copy of its parent's.
#[derive(Clone, Default)]
pub(super) struct Scope {
    /// The open spans, outermost first.
    pub spans: Arc<[SpanId]>,
    pub lane: Option<Arc<str>>,
    /// The spans that the next one will follow.
    pub after: Arc<[SpanId]>,
    pub depth: usize,
}

pub(super) struct Recorder {
    pub now: Ticks,
    pub builder: ScoreBuilder<Score>,
    pub queue: WakeQueue,
    /// The flow being polled, and its scope.
    pub flow: Address,
    pub scope: Scope,
    /// The waits that no clock will end, oldest first.
    pub parked: Vec<Weak<Wait>>,
    /// The waits for signals, by name and then serial.
    pub signal_waits: BTreeMap<(Rc<str>, u64), Weak<Wait>>,
    /// The wait for each move that is under way, by the move's serial.
    pub awaited_moves: BTreeMap<u64, Weak<Wait>>,
    pub spawned: Vec<Rc<dyn SpawnedFlow>>,
    /// The first fault. The script is not polled again after it.
    pub error: Option<ScriptError>,
    waits_begun: u64,
    /// Each flow holds a clone, so the reference count is the number alive.
    flows_alive: Rc<()>,
    /// Counts, in the same way, the waits for a signal or for ever.
    outside_waits: Rc<()>,
    steps_this_instant: usize,
    most_flows_this_instant: usize,
}

impl Recorder {
    pub fn new(score: Score) -> Self {
        Self {
            now: Ticks::ZERO,
            builder: ScoreBuilder::continuing(score),
            queue: WakeQueue::default(),
            flow: Address::Script,
            scope: Scope::default(),
            parked: Vec::new(),
            signal_waits: BTreeMap::new(),
            awaited_moves: BTreeMap::new(),
            spawned: Vec::new(),
            outside_waits: Rc::new(()),
            error: None,
            waits_begun: 0,
            flows_alive: Rc::new(()),
            steps_this_instant: 0,
            most_flows_this_instant: 0,
        }
    }

    pub fn advance_to(&mut self, time: Ticks) {
        if time > self.now {
            self.now = time;
            self.steps_this_instant = 0;
            self.most_flows_this_instant = 0;
        }
    }

    /// How many flows are alive besides the script's own.
    pub fn flows(&self) -> usize {
        Rc::strong_count(&self.flows_alive) - 1
    }

    /// Whether a flow waits for a signal, or for ever.
    pub fn waits_on_the_outside(&self) -> bool {
        Rc::strong_count(&self.outside_waits) > 1
    }

    /// Counts a new flow for as long as the result is held.
    pub fn admit_flow(&mut self) -> Rc<()> {
        self.checked(within(self.flows() + 1, MAX_FLOWS, "flows at once"));
        Rc::clone(&self.flows_alive)
    }

    /// The scope for something nested in the current one.
    pub fn inner_scope(&mut self) -> Scope {
        let depth = self.scope.depth + 1;
        self.checked(within(depth, MAX_DEPTH, "nested groups, spans and lanes"));
        Scope {
            depth,
            ..self.scope.clone()
        }
    }

    /// Counts a step against the budget of this instant.
    pub fn spend_step(&mut self) {
        self.steps_this_instant += 1;
        self.most_flows_this_instant = self.most_flows_this_instant.max(self.flows());
        let budget = MAX_STEPS_PER_INSTANT + STEPS_PER_FLOW * self.most_flows_this_instant;
        if self.steps_this_instant > budget {
            self.fail(Fault::Spin);
        }
    }

    /// A wait for the current flow, with no end yet.
    pub fn wait_for(&mut self, cause: Cause) -> Rc<Wait> {
        self.spend_step();
        self.waits_begun += 1;
        let is_outside = matches!(cause, Cause::Signal(_) | Cause::Never);
        let wait = Rc::new(Wait {
            serial: self.waits_begun,
            cause,
            spans: Arc::clone(&self.scope.spans),
            waiter: RefCell::new(self.flow.clone()),
            is_over: Cell::new(false),
            on_the_outside: Cell::new(is_outside.then(|| Rc::clone(&self.outside_waits))),
        });
        if !matches!(wait.cause, Cause::Clock) {
            push_swept(&mut self.parked, Rc::downgrade(&wait), |wait| {
                pending(wait).is_some()
            });
        }
        wait
    }

    /// A wait that ends at `time`, or never.
    pub fn wait_until(&mut self, time: Option<Ticks>) -> Rc<Wait> {
        let Some(time) = time else {
            return self.wait_for(Cause::Never);
        };
        let wait = self.wait_for(Cause::Clock);
        self.queue.push(&wait, time);
        wait
    }

    /// Ends a wait at this instant, if someone still waits on it.
    pub fn wake(&mut self, wait: &Weak<Wait>) {
        self.queue.wake(wait, self.now);
    }

    /// The instant `seconds` after `start`; `None` if it never comes, or on a fault.
    pub fn after(&mut self, start: Ticks, seconds: f64) -> Option<Ticks> {
        self.checked(after(start, seconds)).flatten()
    }

    /// Passes a result on, or stops the script with its fault.
    pub fn checked<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.fail(fault)).ok()
    }

    /// Stops the script, blaming the current span.
    pub fn fail(&mut self, fault: Fault) {
        if self.error.is_none() {
            self.error = Some(self.blame(fault, &self.scope.spans));
        }
    }

    pub fn blame(&self, fault: Fault, spans: &[SpanId]) -> ScriptError {
        let mut path = String::new();
        for span in spans.iter().filter_map(|&id| self.builder.score.span(id)) {
            if !path.is_empty() {
                path.push_str(" > ");
            }
            path.push_str(span.name());
        }
        ScriptError {
            fault,
            span: path,
            time: self.now.seconds(),
        }
    }
}
