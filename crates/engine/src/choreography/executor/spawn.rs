//! Flows that run on their own, beside the one that started them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::task::Context;

use super::cue::Cue;
use super::recorder::Scope;
use super::stage::{FlowFuture, Stage};
use super::wait::{Address, SpawnedFlow, push_swept};
use crate::choreography::score::span::SpanId;
use crate::debug::debug_fields;

/// How a spawned flow ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It ran to its end.
    Finished,
    /// [`Flow::cancel`] stopped it.
    Cancelled,
}

/// A handle on a spawned flow. Dropping it leaves the flow running, and clones are the same flow.
#[derive(Clone)]
pub struct Flow {
    task: Rc<Task>,
}

struct Task {
    stage: Stage,
    /// Empty while the flow is being polled, and once it has ended.
    running: Cell<Option<Running>>,
    ending: Cell<Option<Ending>>,
    ended: Cue,
    /// The last spans of the flow, if it finished and had any.
    last_spans: RefCell<Option<Arc<[SpanId]>>>,
}

struct Running {
    flow: FlowFuture<'static>,
    first_after: Arc<[SpanId]>,
    _alive: Rc<()>,
}

impl Stage {
    /// Starts a flow at this instant, and goes on without waiting for it.
    ///
    /// The flow can outlive its parent, so it cannot borrow from it as the parts of
    /// [`all`](Self::all) can. The script lasts until every flow has ended.
    pub fn spawn(&self, flow: impl AsyncFnOnce(&Stage) + 'static) -> Flow {
        let lent = Self(Rc::clone(&self.0));
        let future = Box::pin(async move { flow(&lent).await });
        let task = Rc::new(Task {
            stage: Self(Rc::clone(&self.0)),
            running: Cell::new(None),
            ending: Cell::new(None),
            ended: self.cue(),
            last_spans: RefCell::default(),
        });

        let mut recorder = self.recorder();
        let scope = Scope {
            // The executor polls the flow directly, so only its spans still count as nesting.
            depth: recorder.scope.spans.len(),
            ..recorder.scope.clone()
        };
        let now = recorder.now;
        let start = recorder.wait_until(Some(now));
        start.waiter.replace(task.address());
        task.running.set(Some(Running {
            first_after: Arc::clone(&scope.after),
            flow: FlowFuture::new(future, scope, start),
            _alive: recorder.admit_flow(),
        }));
        push_swept(&mut recorder.spawned, task.clone(), |flow| {
            !flow.has_ended()
        });
        Flow { task }
    }
}

impl Flow {
    /// Stops the flow and the groups it awaits. Its moves stop where they are, its spans end, and
    /// whoever waits for it goes on. Flows that it spawned keep running.
    ///
    /// A flow that cancels itself stops at its next wait. An ended flow stays as it ended.
    pub fn cancel(&self) {
        self.task.cancel();
    }

    /// Waits until the flow has finished or been cancelled.
    pub async fn ended(&self) -> Ending {
        self.task.ended.given().await;
        if let Some(theirs) = &*self.task.last_spans.borrow() {
            let ours = &mut self.task.stage.recorder().scope.after;
            *ours = merged(ours, theirs);
        }
        self.task.ending.get().unwrap_or(Ending::Cancelled)
    }
}

/// A flow that joins many others in turn remembers the last spans of only this many.
const MAX_JOINED_SPANS: usize = 64;

fn merged(ours: &[SpanId], theirs: &[SpanId]) -> Arc<[SpanId]> {
    let recent = |spans: &[SpanId]| spans.len().saturating_sub(MAX_JOINED_SPANS);
    let (ours, theirs) = (&ours[recent(ours)..], &theirs[recent(theirs)..]);
    let new = theirs.iter().filter(|span| !ours.contains(span));
    ours.iter().chain(new).copied().collect()
}

impl SpawnedFlow for Task {
    fn resume(self: Rc<Self>, context: &mut Context) {
        let Some(mut running) = self.running.take() else {
            return;
        };
        let address = self.address();
        if running
            .flow
            .resume(&self.stage, address, context)
            .is_ready()
        {
            let after = running.flow.scope.after;
            if !Arc::ptr_eq(&after, &running.first_after) {
                self.last_spans.replace(Some(after));
            }
            self.end(Ending::Finished);
        } else if self.ending.get().is_none() {
            self.running.set(Some(running));
        }
    }

    fn cancel(&self) {
        self.end(Ending::Cancelled);
        drop(self.running.take());
    }

    fn has_ended(&self) -> bool {
        self.ending.get().is_some()
    }
}

impl Task {
    fn address(self: &Rc<Self>) -> Address {
        Address::Spawned(Rc::<Self>::downgrade(self))
    }

    fn end(&self, ending: Ending) {
        if self.ending.get().is_none() {
            self.ending.set(Some(ending));
            self.ended.give();
        }
    }
}

debug_fields!(Flow, |it| ending: it.task.ending.get());
