//! The state that a running script shares with its executor.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::alarm::{Address, Agenda, Alarm, Cause, pending, push_swept};
use super::error::{Fault, ScriptError};
use super::limits::{
    MAX_DEPTH, MAX_FLOWS, MAX_RECORDS, MAX_SECONDS, MAX_STEPS_PER_INSTANT, STEPS_PER_FLOW,
};
use super::score::Score;
use super::span::SpanId;
use super::spawn::Task;
use crate::Ticks;

/// Where in the script a flow is. A new flow starts with a copy of its parent's.
#[derive(Clone, Default)]
pub(super) struct Scope {
    /// The open spans, outermost first.
    pub spans: Rc<[SpanId]>,
    pub lane: Option<Rc<str>>,
    /// The spans that the next one will follow.
    pub after: Rc<[SpanId]>,
    pub depth: usize,
}

pub(super) struct Recorder {
    pub now: Ticks,
    pub score: Score,
    pub agenda: Agenda,
    /// The flow being polled, and its scope.
    pub flow: Address,
    pub scope: Scope,
    /// The alarms that no clock will ring, oldest first.
    pub parked: Vec<Weak<Alarm>>,
    pub tasks: Vec<Rc<Task>>,
    /// The first fault. The script is not polled again after it.
    pub error: Option<ScriptError>,
    alarms_made: u64,
    /// Each flow holds a clone, so the reference count is the number alive.
    census: Rc<()>,
    steps_this_instant: usize,
    most_flows_this_instant: usize,
}

impl Recorder {
    pub fn new(score: Score) -> Self {
        Self {
            now: Ticks::ZERO,
            score,
            agenda: Agenda::default(),
            flow: Address::Script,
            scope: Scope::default(),
            parked: Vec::new(),
            tasks: Vec::new(),
            error: None,
            alarms_made: 0,
            census: Rc::new(()),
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
        Rc::strong_count(&self.census) - 1
    }

    /// Counts a new flow for as long as the result is held.
    pub fn admit_flow(&mut self) -> Rc<()> {
        self.check_limit(self.flows() + 1, MAX_FLOWS, "flows at once");
        Rc::clone(&self.census)
    }

    /// The scope for something nested in the current one.
    pub fn inner_scope(&mut self) -> Scope {
        let depth = self.scope.depth + 1;
        self.check_limit(depth, MAX_DEPTH, "nested groups, spans and lanes");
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

    /// Counts a new move, span or marker. False if the script has failed.
    pub fn admit_record(&mut self) -> bool {
        self.score.records += 1;
        self.check_limit(self.score.records, MAX_RECORDS, "moves, spans and markers");
        self.error.is_none()
    }

    /// An alarm for the current flow, not yet set to ring.
    pub fn alarm(&mut self, cause: Cause) -> Rc<Alarm> {
        self.spend_step();
        self.alarms_made += 1;
        let alarm = Rc::new(Alarm {
            serial: self.alarms_made,
            cause,
            spans: Rc::clone(&self.scope.spans),
            waiter: RefCell::new(self.flow.clone()),
            has_rung: Cell::new(false),
        });
        if !matches!(alarm.cause, Cause::Clock) {
            push_swept(&mut self.parked, Rc::downgrade(&alarm), |alarm| {
                pending(alarm).is_some()
            });
        }
        alarm
    }

    /// An alarm that rings at `time`, or never.
    pub fn alarm_at(&mut self, time: Option<Ticks>) -> Rc<Alarm> {
        let Some(time) = time else {
            return self.alarm(Cause::Never);
        };
        let alarm = self.alarm(Cause::Clock);
        self.agenda.push(&alarm, time);
        alarm
    }

    /// Rings an alarm at this instant, if someone still waits on it.
    pub fn ring(&mut self, alarm: &Weak<Alarm>) {
        if let Some(alarm) = pending(alarm) {
            self.agenda.push(&alarm, self.now);
        }
    }

    /// The instant `seconds` after `start`; `None` if it never comes, or on a fault.
    pub fn after(&mut self, start: Ticks, seconds: f64) -> Option<Ticks> {
        if seconds >= 0.0 && start.seconds() + seconds <= f64::from(MAX_SECONDS) {
            return Some(start + Ticks::from_seconds(seconds));
        }
        if seconds != f64::INFINITY {
            self.fail(Fault::Duration(seconds));
        }
        None
    }

    /// Stops the script, blaming the current span.
    pub fn fail(&mut self, fault: Fault) {
        if self.error.is_none() {
            self.error = Some(self.blame(fault, &self.scope.spans));
        }
    }

    pub fn blame(&self, fault: Fault, spans: &[SpanId]) -> ScriptError {
        let mut path = String::new();
        for span in spans.iter().filter_map(|&id| self.score.span(id)) {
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

    fn check_limit(&mut self, count: usize, limit: usize, what: &'static str) {
        if count > limit {
            self.fail(Fault::Limit { what, limit });
        }
    }
}
