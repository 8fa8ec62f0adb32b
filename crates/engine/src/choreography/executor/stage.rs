//! The script's handle on the clock and the score.

use std::cell::{RefCell, RefMut};
use std::future::{pending, poll_fn};
use std::mem;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll};

use super::recorder::{Recorder, Scope};
use super::wait::{Address, Cause, Wait};
use crate::choreography::score::span::SpanId;
use crate::debug::debug_fields;

/// What a script directs its animation with.
///
/// Like all futures, those made here do nothing until they are awaited, and dropping one cancels it.
pub struct Stage(pub(super) Rc<RefCell<Recorder>>);

impl Stage {
    /// The time on the script's clock, in seconds.
    #[must_use]
    pub fn now(&self) -> f64 {
        self.recorder().now.seconds()
    }

    /// Lets `seconds` pass. Zero lets the other flows of this instant go first, and infinity
    /// waits until the flow is cancelled.
    pub async fn wait(&self, seconds: f64) {
        let wait = {
            let mut recorder = self.recorder();
            let now = recorder.now;
            let end = recorder.after(now, seconds);
            recorder.wait_until(end)
        };
        self.sleep(&wait).await;
    }

    /// Waits for the next signal of this name from [`Performance::send`](crate::choreography::Performance::send).
    pub async fn signal(&self, name: impl Into<String>) {
        let name: Rc<str> = name.into().into();
        let wait = self.recorder().wait_for(Cause::Signal(Rc::clone(&name)));
        let key = (name, wait.serial);
        self.recorder()
            .signal_waits
            .insert(key.clone(), Rc::downgrade(&wait));
        let _listening = Listening { stage: self, key };
        self.sleep(&wait).await;
    }

    /// Writes a marker on the score, at this instant and in this lane.
    pub fn mark(&self, name: impl Into<String>) {
        self.add_marker(name.into(), false);
    }

    /// Writes a marker at which a player stops until it is told to go on, as between two slides.
    /// The script itself does not wait.
    pub fn pause(&self, name: impl Into<String>) {
        self.add_marker(name.into(), true);
    }

    /// Runs `part` under a name. The score lists the span and counts its moves, and an error
    /// inside it names it.
    pub fn span<'a, F: IntoFuture + 'a>(
        &'a self,
        name: impl Into<String>,
        part: F,
    ) -> impl Future<Output = F::Output> {
        self.run_span(name.into(), on_heap(part))
    }

    /// Runs `part` in a named lane: the row of a chart that its spans and markers belong to.
    pub fn lane<'a, F: IntoFuture + 'a>(
        &'a self,
        name: impl Into<String>,
        part: F,
    ) -> impl Future<Output = F::Output> {
        self.run_lane(name.into(), on_heap(part))
    }

    fn add_marker(&self, name: String, pauses: bool) {
        let mut recorder = self.recorder();
        if recorder.error.is_none() {
            let (time, lane) = (recorder.now, recorder.scope.lane.clone());
            let marked = recorder.builder.mark(&name, lane.as_deref(), time, pauses);
            recorder.checked(marked);
        }
    }

    pub(super) fn recorder(&self) -> RefMut<'_, Recorder> {
        self.0.borrow_mut()
    }

    pub(super) async fn sleep(&self, wait: &Wait) {
        poll_fn(|_| {
            if wait.is_over.get() {
                return Poll::Ready(());
            }
            // A pinned future can be started by one flow and finished by another.
            wait.waiter.replace(self.recorder().flow.clone());
            Poll::Pending
        })
        .await;
    }

    /// A nested scope. After a fault this never returns, which ends a loop of empty spans.
    pub(super) async fn enter(&self) -> Scope {
        self.recorder().spend_step();
        let scope = self.recorder().inner_scope();
        if self.recorder().error.is_some() {
            pending::<()>().await;
        }
        scope
    }

    async fn open_span(&self, name: String) -> (OpenSpan<'_>, Scope) {
        let mut scope = self.enter().await;
        let (lane, parent) = (scope.lane.as_deref(), scope.spans.last().copied());
        let opened = {
            let mut recorder = self.recorder();
            let now = recorder.now;
            let opened = recorder
                .builder
                .open_span(&name, lane, parent, &scope.after, now);
            recorder.checked(opened)
        };
        let Some(id) = opened else {
            return pending().await;
        };
        scope.spans = scope.spans.iter().copied().chain([id]).collect();
        scope.after = Arc::default();
        (OpenSpan { stage: self, id }, scope)
    }

    async fn run_span<T>(&self, name: String, part: BoxedFuture<'_, T>) -> T {
        let (span, mut scope) = self.open_span(name).await;
        let output = self.run_in(&mut scope, part).await;
        self.recorder().scope.after = Arc::new([span.id]);
        output
    }

    async fn run_lane<T>(&self, name: String, part: BoxedFuture<'_, T>) -> T {
        let mut scope = self.enter().await;
        scope.lane = Some(name.into());
        let output = self.run_in(&mut scope, part).await;
        self.recorder().scope.after = scope.after;
        output
    }

    async fn run_in<T>(&self, scope: &mut Scope, mut part: BoxedFuture<'_, T>) -> T {
        poll_fn(|context| {
            self.swap_scope(scope);
            let poll = part.as_mut().poll(context);
            self.swap_scope(scope);
            poll
        })
        .await
    }

    fn swap_scope(&self, scope: &mut Scope) {
        mem::swap(&mut self.recorder().scope, scope);
    }
}

/// Ends its span when dropped, whether the part finished or was cancelled.
struct OpenSpan<'a> {
    stage: &'a Stage,
    id: SpanId,
}

impl Drop for OpenSpan<'_> {
    fn drop(&mut self) {
        let mut recorder = self.stage.recorder();
        let now = recorder.now;
        recorder.builder.close_span(self.id, now);
    }
}

/// Takes a wait off the list of those for a signal when dropped.
struct Listening<'a> {
    stage: &'a Stage,
    key: (Rc<str>, u64),
}

impl Drop for Listening<'_> {
    fn drop(&mut self) {
        self.stage.recorder().signal_waits.remove(&self.key);
    }
}

/// Unwinds a flow that has failed where it can neither wait nor return an error.
pub(super) struct Abandoned;

pub(super) type BoxedFuture<'a, T = ()> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// An `async fn` holds its argument several times over, so parts that were nested by value would
/// grow exponentially and overflow the stack. Erasing the type also lets them share their code.
pub(super) fn on_heap<'a, F: IntoFuture + 'a>(part: F) -> BoxedFuture<'a, F::Output> {
    Box::pin(async move { part.await })
}

/// The future of one flow, with the scope that it runs in.
pub(super) struct FlowFuture<'a> {
    future: BoxedFuture<'a>,
    pub scope: Scope,
    /// Held so that the flow's first wake-up stays in the queue.
    _start: Rc<Wait>,
}

impl<'a> FlowFuture<'a> {
    pub fn new(future: BoxedFuture<'a>, scope: Scope, start: Rc<Wait>) -> Self {
        Self {
            future,
            scope,
            _start: start,
        }
    }

    pub fn resume(&mut self, stage: &Stage, address: Address, context: &mut Context) -> Poll<()> {
        let outer = mem::replace(&mut stage.recorder().flow, address);
        stage.swap_scope(&mut self.scope);
        let poll = self.future.as_mut().poll(context);
        stage.swap_scope(&mut self.scope);
        stage.recorder().flow = outer;
        poll
    }
}

debug_fields!(Stage, |it| now: it.now());
