//! Runs a script by jumping the clock from one wake-up to the next.

use std::cell::RefCell;
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::task::{Context, Waker};

use super::recorder::Recorder;
use super::stage::{Abandoned, FlowFuture, Stage};
use super::wait::{Address, Cause, Wait, pending};
use crate::choreography::error::{Fault, ScriptError};
use crate::choreography::limits::MAX_STEPS;
use crate::choreography::score::recorded::Score;
use crate::{MotionError, Ticks};

pub(super) struct Executor<'a> {
    stage: Stage,
    script: Option<FlowFuture<'a>>,
}

impl<'a> Executor<'a> {
    /// `invalid` is why one of the score's initial values was refused, if one was.
    pub fn new(
        score: Score,
        invalid: Option<MotionError>,
        script: impl AsyncFnOnce(&Stage) + 'a,
    ) -> Self {
        let mut recorder = Recorder::new(score);
        if let Some(error) = invalid {
            recorder.fail(Fault::Move(error));
        }
        let start = recorder.wait_until(Some(Ticks::ZERO));
        let stage = Stage(Rc::new(RefCell::new(recorder)));
        let lent = Stage(Rc::clone(&stage.0));
        let future = Box::pin(async move { script(&lent).await });
        let script = Some(FlowFuture::new(future, Default::default(), start));
        Self { stage, script }
    }

    /// The instant of the latest step.
    pub fn now(&self) -> Ticks {
        self.stage.recorder().now
    }

    /// Trades the score being written for another, so that the caller can lend it out.
    pub fn swap_score(&mut self, score: &mut Score) {
        mem::swap(&mut self.stage.recorder().builder.score, score);
    }

    /// Forgets what ended more than `history` ago, but for the markers from `unheard` on.
    pub fn tidy(&mut self, history: Ticks, unheard: Ticks) {
        let mut recorder = self.stage.recorder();
        let time = recorder.now - history;
        recorder.builder.tidy(time, unheard);
    }

    /// Takes the next step, unless none is due by `until`. `taken` counts the steps of one call.
    pub fn step(&mut self, until: Ticks, taken: &mut usize) -> Result<bool, ScriptError> {
        let wait = {
            let mut recorder = self.stage.recorder();
            if let Some(error) = &recorder.error {
                return Err(error.clone());
            }
            let Some((time, wait)) = recorder.queue.next().filter(|next| next.0 <= until) else {
                return Ok(false);
            };
            *taken += 1;
            if *taken > MAX_STEPS {
                let (what, limit) = ("steps in one call; is the script endless?", MAX_STEPS);
                return Err(recorder.blame(Fault::Limit { what, limit }, &wait.spans));
            }
            recorder.advance_to(time);
            wait
        };
        if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| self.wake(&wait)))
            && !payload.is::<Abandoned>()
        {
            panic::resume_unwind(payload);
        }
        self.check_for_an_end();
        Ok(true)
    }

    /// Wakes every flow that waits for this signal, at `time` unless the clock is past that. False
    /// if none does.
    pub fn signal(&mut self, name: &str, time: Ticks) -> bool {
        let mut recorder = self.stage.recorder();
        recorder.advance_to(time);
        let Recorder {
            signal_waits,
            queue,
            now,
            ..
        } = &mut *recorder;
        let name: Rc<str> = name.into();
        let mut is_heard = false;
        for (_, wait) in signal_waits.range((Rc::clone(&name), 0)..=(name, u64::MAX)) {
            is_heard |= pending(wait).is_some();
            queue.wake(wait, *now);
        }
        is_heard
    }

    /// Why a script with no step left has not ended, if it has not.
    pub fn unfinished(&self) -> Option<ScriptError> {
        let recorder = self.stage.recorder();
        let mut waits = recorder.parked.iter().filter_map(pending);
        waits.find_map(|wait| {
            let fault = match &wait.cause {
                Cause::Signal(name) => Fault::NeedsSignal(name.to_string()),
                Cause::Never => Fault::Endless,
                Cause::Clock | Cause::Flow => return None,
            };
            Some(recorder.blame(fault, &wait.spans))
        })
    }

    fn wake(&mut self, wait: &Wait) {
        wait.is_over.set(true);
        wait.on_the_outside.take();
        let mut address = wait.waiter.borrow().clone();
        // Flows wake through their waits, so the standard waker has nothing to do.
        let context = &mut Context::from_waker(Waker::noop());
        loop {
            match address {
                Address::Member(members_woken, index) => {
                    members_woken.woken.borrow_mut().push_back(index);
                    address = members_woken.owner.borrow().clone();
                }
                Address::Spawned(task) => {
                    if let Some(task) = task.upgrade() {
                        task.resume(context);
                    }
                    return;
                }
                Address::Script => {
                    self.script
                        .take_if(|script| script.resume(&self.stage, address, context).is_ready());
                    return;
                }
            }
        }
    }

    /// Notes the duration once every flow has ended, or a deadlock once none can.
    fn check_for_an_end(&mut self) {
        let mut recorder = self.stage.recorder();
        if recorder.error.is_some() || recorder.queue.next().is_some() {
            return;
        }
        if self.script.is_none() && recorder.flows() == 0 {
            let now = recorder.now;
            return recorder.builder.note_end(now);
        }
        if recorder.waits_on_the_outside() {
            return;
        }
        let spans = match recorder.parked.iter().rev().find_map(pending) {
            Some(newest) => newest.spans.to_vec(),
            None => {
                let open = recorder
                    .builder
                    .score
                    .spans()
                    .iter()
                    .rfind(|span| span.end.is_none());
                open.map(|span| span.id).into_iter().collect()
            }
        };
        recorder.error = Some(recorder.blame(Fault::Deadlock, &spans));
    }
}

impl Drop for Executor<'_> {
    /// Spawned flows hold the recorder that holds them, so they have to be let go of here.
    fn drop(&mut self) {
        let spawned = mem::take(&mut self.stage.recorder().spawned);
        for flow in spawned {
            flow.cancel();
        }
    }
}
