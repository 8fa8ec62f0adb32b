//! Fan-out and fan-in: flows that start together and may borrow from the flow that awaits them.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use super::recorder::Scope;
use super::stage::{BoxedFuture, FlowFuture, Stage, on_heap};
use super::wait::{Address, WokenMembers};
use crate::choreography::error::Fault;
use crate::choreography::limits::MAX_FLOWS;

/// Which part of a [`Stage::race`] ended first, with its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner<A, B> {
    /// The part given first.
    First(A),
    /// The part given second.
    Second(B),
}

/// When a group is over.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    AllEnd,
    OneEnds,
}

impl Stage {
    /// Runs every part at once. Ends with the last of them, and gives their outputs in order.
    pub fn all<'a, F: IntoFuture + 'a>(
        &'a self,
        parts: impl IntoIterator<Item = F> + 'a,
    ) -> impl Future<Output = Vec<F::Output>> {
        self.stagger(0.0, parts)
    }

    /// Like [`all`](Self::all), but each part starts `gap` seconds after the one before.
    pub fn stagger<'a, F: IntoFuture + 'a>(
        &'a self,
        gap: f64,
        parts: impl IntoIterator<Item = F> + 'a,
    ) -> impl Future<Output = Vec<F::Output>> {
        self.run_staggered(each_on_heap(parts), gap)
    }

    /// Runs two parts of different types at once. Ends with the later one.
    pub fn join<'a, A: IntoFuture + 'a, B: IntoFuture + 'a>(
        &'a self,
        a: A,
        b: B,
    ) -> impl Future<Output = (A::Output, B::Output)> {
        let pair = self.run_pair(on_heap(a), on_heap(b), Until::AllEnd);
        async move {
            match pair.await {
                (Some(a), Some(b)) => (a, b),
                _ => unreachable!("a group that waits for all has every output"),
            }
        }
    }

    /// Runs two parts at once, until one ends. The other is cancelled: its moves stop where they are.
    pub fn race<'a, A: IntoFuture + 'a, B: IntoFuture + 'a>(
        &'a self,
        a: A,
        b: B,
    ) -> impl Future<Output = Winner<A::Output, B::Output>> {
        let pair = self.run_pair(on_heap(a), on_heap(b), Until::OneEnds);
        async move {
            match pair.await {
                (Some(a), _) => Winner::First(a),
                (_, Some(b)) => Winner::Second(b),
                _ => unreachable!("a race ends only when it has a winner"),
            }
        }
    }

    /// Races any number of parts. Gives the winner's index and output, or `None` for no parts.
    pub fn race_all<'a, F: IntoFuture + 'a>(
        &'a self,
        parts: impl IntoIterator<Item = F> + 'a,
    ) -> impl Future<Output = Option<(usize, F::Output)>> {
        let outputs = self.run_each(each_on_heap(parts), 0.0, Until::OneEnds);
        async move {
            let mut outputs = outputs.await.into_iter().enumerate();
            outputs.find_map(|(index, output)| Some((index, output.into_inner()?)))
        }
    }

    async fn run_staggered<T>(&self, parts: Parts<'_, T>, gap: f64) -> Vec<T> {
        let outputs = self.run_each(parts, gap, Until::AllEnd).await;
        outputs.into_iter().filter_map(Cell::into_inner).collect()
    }

    async fn run_each<T>(
        &self,
        parts: Parts<'_, T>,
        gap: f64,
        until: Until,
    ) -> Vec<Cell<Option<T>>> {
        // One more than the limit is enough to refuse an endless iterator.
        let parts: Vec<_> = parts.take(MAX_FLOWS + 1).collect();
        let outputs: Vec<_> = parts.iter().map(|_| Cell::new(None)).collect();
        let futures = parts.into_iter().zip(&outputs).map(storing).collect();
        self.run_group(futures, gap, until).await;
        outputs
    }

    async fn run_pair<A, B>(
        &self,
        a: BoxedFuture<'_, A>,
        b: BoxedFuture<'_, B>,
        until: Until,
    ) -> (Option<A>, Option<B>) {
        let (first, second) = (Cell::new(None), Cell::new(None));
        let futures = vec![storing((a, &first)), storing((b, &second))];
        self.run_group(futures, 0.0, until).await;
        (first.into_inner(), second.into_inner())
    }

    async fn run_group(&self, futures: Vec<BoxedFuture<'_>>, gap: f64, until: Until) {
        if !(gap >= 0.0 && gap.is_finite()) {
            self.recorder().fail(Fault::Duration(gap));
        }
        let scope = self.enter().await;
        let members_woken = Rc::new(WokenMembers {
            owner: RefCell::new(self.recorder().flow.clone()),
            woken: RefCell::default(),
        });
        let mut awaited = match until {
            Until::AllEnd => futures.len(),
            Until::OneEnds => futures.len().min(1),
        };
        let mut members = self.start_members(futures, gap, &scope, &members_woken);
        let mut last_spans = Vec::new();

        poll_fn(|context| {
            members_woken.owner.replace(self.recorder().flow.clone());
            while awaited > 0 {
                let Some(index) = members_woken.woken.borrow_mut().pop_front() else {
                    return Poll::Pending;
                };
                let address = Address::Member(Rc::clone(&members_woken), index);
                let ended = members[index]
                    .take_if(|member| member.flow.resume(self, address, context).is_ready());
                if let Some(Member { flow, .. }) = ended {
                    awaited -= 1;
                    if !Arc::ptr_eq(&flow.scope.after, &scope.after) {
                        last_spans.extend_from_slice(&flow.scope.after);
                    }
                }
            }
            Poll::Ready(())
        })
        .await;

        if !last_spans.is_empty() {
            self.recorder().scope.after = last_spans.into();
        }
    }

    fn start_members<'a>(
        &self,
        futures: Vec<BoxedFuture<'a>>,
        gap: f64,
        scope: &Scope,
        members_woken: &Rc<WokenMembers>,
    ) -> Vec<Option<Member<'a>>> {
        let mut recorder = self.recorder();
        let mut start = Some(recorder.now);
        let mut members = Vec::with_capacity(futures.len());
        for (index, future) in futures.into_iter().enumerate() {
            if index > 0 {
                start = start.and_then(|previous| recorder.after(previous, gap));
            }
            let flows_alive = recorder.admit_flow();
            let wait = recorder.wait_until(start);
            wait.waiter
                .replace(Address::Member(Rc::clone(members_woken), index));
            members.push(Some(Member {
                flow: FlowFuture::new(future, scope.clone(), wait),
                _alive: flows_alive,
            }));
        }
        members
    }
}

struct Member<'a> {
    flow: FlowFuture<'a>,
    _alive: Rc<()>,
}

/// The parts of a group. They are made when it starts.
type Parts<'a, T> = Box<dyn Iterator<Item = BoxedFuture<'a, T>> + 'a>;

fn each_on_heap<'a, F: IntoFuture + 'a>(
    parts: impl IntoIterator<Item = F> + 'a,
) -> Parts<'a, F::Output> {
    Box::new(parts.into_iter().map(on_heap))
}

/// Stores a part's output, so that one copy of the group's code serves every type.
fn storing<'a, T>((part, output): (BoxedFuture<'a, T>, &'a Cell<Option<T>>)) -> BoxedFuture<'a> {
    Box::pin(async move { output.set(Some(part.await)) })
}
