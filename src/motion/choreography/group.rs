//! Fan-out and fan-in: flows that start together and may borrow from the flow that awaits them.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::alarm::{Address, Mailbox};
use super::error::Fault;
use super::limits::MAX_FLOWS;
use super::recorder::Scope;
use super::stage::{BoxedFuture, Stage, Strand};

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
    pub async fn all<F: IntoFuture>(&self, parts: impl IntoIterator<Item = F>) -> Vec<F::Output> {
        self.stagger(0.0, parts).await
    }

    /// Like [`all`](Self::all), but each part starts `gap` seconds after the one before.
    pub async fn stagger<F: IntoFuture>(
        &self,
        gap: f64,
        parts: impl IntoIterator<Item = F>,
    ) -> Vec<F::Output> {
        let outputs = self.run_each(parts, gap, Until::AllEnd).await;
        outputs.into_iter().filter_map(Cell::into_inner).collect()
    }

    /// Runs two parts of different types at once. Ends with the later one.
    pub async fn join<A: IntoFuture, B: IntoFuture>(&self, a: A, b: B) -> (A::Output, B::Output) {
        match self.run_pair(a, b, Until::AllEnd).await {
            (Some(a), Some(b)) => (a, b),
            _ => unreachable!("a group that waits for all has every output"),
        }
    }

    /// Runs two parts at once, until one ends. The other is cancelled: its moves stop where they are.
    pub async fn race<A: IntoFuture, B: IntoFuture>(
        &self,
        a: A,
        b: B,
    ) -> Winner<A::Output, B::Output> {
        match self.run_pair(a, b, Until::OneEnds).await {
            (Some(a), _) => Winner::First(a),
            (_, Some(b)) => Winner::Second(b),
            _ => unreachable!("a race ends only when it has a winner"),
        }
    }

    /// Races any number of parts. Gives the winner's index and output, or `None` for no parts.
    pub async fn race_all<F: IntoFuture>(
        &self,
        parts: impl IntoIterator<Item = F>,
    ) -> Option<(usize, F::Output)> {
        let outputs = self.run_each(parts, 0.0, Until::OneEnds).await;
        let mut outputs = outputs.into_iter().enumerate();
        outputs.find_map(|(index, output)| Some((index, output.into_inner()?)))
    }

    async fn run_each<F: IntoFuture>(
        &self,
        parts: impl IntoIterator<Item = F>,
        gap: f64,
        until: Until,
    ) -> Vec<Cell<Option<F::Output>>> {
        // One more than the limit is enough to refuse an endless iterator.
        let parts: Vec<F> = parts.into_iter().take(MAX_FLOWS + 1).collect();
        let outputs: Vec<_> = parts.iter().map(|_| Cell::new(None)).collect();
        let futures = parts.into_iter().zip(&outputs).map(boxed).collect();
        self.run_group(futures, gap, until).await;
        outputs
    }

    async fn run_pair<A: IntoFuture, B: IntoFuture>(
        &self,
        a: A,
        b: B,
        until: Until,
    ) -> (Option<A::Output>, Option<B::Output>) {
        let (first, second) = (Cell::new(None), Cell::new(None));
        let futures = vec![boxed((a, &first)), boxed((b, &second))];
        self.run_group(futures, 0.0, until).await;
        (first.into_inner(), second.into_inner())
    }

    async fn run_group(&self, futures: Vec<BoxedFuture<'_>>, gap: f64, until: Until) {
        if !(gap >= 0.0 && gap.is_finite()) {
            self.recorder().fail(Fault::Duration(gap));
        }
        let scope = self.enter().await;
        let mailbox = Rc::new(Mailbox {
            owner: RefCell::new(self.recorder().flow.clone()),
            woken: RefCell::default(),
        });
        let mut awaited = match until {
            Until::AllEnd => futures.len(),
            Until::OneEnds => futures.len().min(1),
        };
        let mut members = self.start_members(futures, gap, &scope, &mailbox);
        let mut last_spans = Vec::new();

        poll_fn(|context| {
            mailbox.owner.replace(self.recorder().flow.clone());
            while awaited > 0 {
                let Some(index) = mailbox.woken.borrow_mut().pop_front() else {
                    return Poll::Pending;
                };
                let address = Address::Member(Rc::clone(&mailbox), index);
                let ended = members[index]
                    .take_if(|member| member.strand.resume(self, address, context).is_ready());
                if let Some(Member { strand, .. }) = ended {
                    awaited -= 1;
                    if !Rc::ptr_eq(&strand.scope.after, &scope.after) {
                        last_spans.extend_from_slice(&strand.scope.after);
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
        mailbox: &Rc<Mailbox>,
    ) -> Vec<Option<Member<'a>>> {
        let mut recorder = self.recorder();
        let mut start = Some(recorder.now);
        let mut members = Vec::with_capacity(futures.len());
        for (index, future) in futures.into_iter().enumerate() {
            if index > 0 {
                start = start.and_then(|previous| recorder.after(previous, gap));
            }
            let census = recorder.admit_flow();
            let alarm = recorder.alarm_at(start);
            alarm
                .waiter
                .replace(Address::Member(Rc::clone(mailbox), index));
            members.push(Some(Member {
                strand: Strand::new(future, scope.clone(), alarm),
                _census: census,
            }));
        }
        members
    }
}

struct Member<'a> {
    strand: Strand<'a>,
    _census: Rc<()>,
}

/// Erases the type of a part, so that one copy of the group's code serves them all.
fn boxed<'a, F: IntoFuture + 'a>(
    (part, output): (F, &'a Cell<Option<F::Output>>),
) -> BoxedFuture<'a> {
    Box::pin(async move { output.set(Some(part.await)) })
}
