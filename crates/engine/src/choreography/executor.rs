//! Runs a script by jumping the clock from one wake-up to the next.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;
use std::task::{Context, Waker};

use super::alarm::{Address, Alarm, Cause, pending};
use super::error::{Fault, ScriptError};
use super::limits::MAX_STEPS;
use super::recorder::Recorder;
use super::score::Score;
use super::stage::{Stage, Strand};
use crate::{MotionError, Ticks};

pub(super) struct Executor<'a> {
    stage: Stage,
    script: Option<Strand<'a>>,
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
        let start = recorder.alarm_at(Some(Ticks::ZERO));
        let stage = Stage(Rc::new(RefCell::new(recorder)));
        let lent = Stage(Rc::clone(&stage.0));
        let future = Box::pin(async move { script(&lent).await });
        let script = Some(Strand::new(future, Default::default(), start));
        Self { stage, script }
    }

    /// The instant of the latest step.
    pub fn now(&self) -> Ticks {
        self.stage.recorder().now
    }

    /// Trades the score being written for another, so that the caller can lend it out.
    pub fn swap_score(&mut self, score: &mut Score) {
        mem::swap(&mut self.stage.recorder().score, score);
    }

    /// Forgets what ended more than `history` ago, once enough has built up.
    pub fn tidy(&mut self, history: Ticks) {
        let mut recorder = self.stage.recorder();
        let time = recorder.now - history;
        recorder.score.tidy(time);
    }

    /// Takes the next step, unless none is due by `until`. `taken` counts the steps of one call.
    pub fn step(&mut self, until: Ticks, taken: &mut usize) -> Result<bool, ScriptError> {
        let alarm = {
            let mut recorder = self.stage.recorder();
            if let Some(error) = &recorder.error {
                return Err(error.clone());
            }
            let Some((time, alarm)) = recorder.agenda.next().filter(|next| next.0 <= until) else {
                return Ok(false);
            };
            *taken += 1;
            if *taken > MAX_STEPS {
                let (what, limit) = ("steps in one call; is the script endless?", MAX_STEPS);
                return Err(recorder.blame(Fault::Limit { what, limit }, &alarm.spans));
            }
            recorder.advance_to(time);
            alarm
        };
        self.wake(&alarm);
        self.check_for_an_end();
        Ok(true)
    }

    /// Wakes every flow that waits for this signal at `time`.
    pub fn signal(&mut self, name: &str, time: Ticks) {
        let mut recorder = self.stage.recorder();
        recorder.advance_to(time);
        let mut parked = mem::take(&mut recorder.parked);
        parked.retain(|waiting| match pending(waiting) {
            Some(alarm) if matches!(&alarm.cause, Cause::Signal(awaited) if awaited == name) => {
                recorder.ring(waiting);
                false
            }
            alarm => alarm.is_some(),
        });
        recorder.parked = parked;
    }

    /// Why a script with no step left has not ended, if it has not.
    pub fn unfinished(&self) -> Option<ScriptError> {
        let recorder = self.stage.recorder();
        let mut waits = recorder.parked.iter().filter_map(pending);
        waits.find_map(|alarm| {
            let fault = match &alarm.cause {
                Cause::Signal(name) => Fault::NeedsSignal(name.clone()),
                Cause::Never => Fault::Endless,
                Cause::Clock | Cause::Flow => return None,
            };
            Some(recorder.blame(fault, &alarm.spans))
        })
    }

    fn wake(&mut self, alarm: &Alarm) {
        alarm.has_rung.set(true);
        let mut address = alarm.waiter.borrow().clone();
        // Flows wake through their alarms, so the standard waker has nothing to do.
        let context = &mut Context::from_waker(Waker::noop());
        loop {
            match address {
                Address::Member(mailbox, index) => {
                    mailbox.woken.borrow_mut().push_back(index);
                    address = mailbox.owner.borrow().clone();
                }
                Address::Spawned(task) => {
                    if let Some(task) = task.upgrade() {
                        task.resume(&self.stage, context);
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
        if recorder.error.is_some() || recorder.agenda.next().is_some() {
            return;
        }
        if self.script.is_none() && recorder.flows() == 0 {
            recorder.score.end = Some(recorder.now);
            return;
        }
        let mut newest = None;
        for alarm in recorder.parked.iter().rev().filter_map(pending) {
            if !matches!(alarm.cause, Cause::Flow) {
                return;
            }
            newest.get_or_insert(alarm);
        }
        let spans = match &newest {
            Some(alarm) => alarm.spans.to_vec(),
            None => recorder.score.newest_open_span().into_iter().collect(),
        };
        recorder.error = Some(recorder.blame(Fault::Deadlock, &spans));
    }
}

impl Drop for Executor<'_> {
    /// Spawned flows hold the recorder that holds them, so they have to be let go of here.
    fn drop(&mut self) {
        let tasks = mem::take(&mut self.stage.recorder().tasks);
        for task in tasks {
            task.cancel();
        }
    }
}
