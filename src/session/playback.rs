//! How a session moves through time.

use super::{Session, limits::MAX_TIME};
use crate::{
    motion::Ticks,
    scenes::{Error, Param, Value, spelled},
};

const TIME: Param = Param::number("time", "Time", [0.0, MAX_TIME], 0.0).unit("s");
const RATE: Param = Param::number("rate", "Speed", [-100.0, 100.0], 1.0).unit("×");

impl Session {
    pub fn time(&self) -> f64 {
        self.playhead.seconds(self.length())
    }

    pub(super) fn now(&self) -> Ticks {
        self.playhead.time()
    }

    /// The earliest time that the scene still remembers.
    pub fn earliest(&self) -> f64 {
        let earliest = self.playhead.at(self.scene.earliest(), self.length());
        earliest.seconds(self.length())
    }

    pub fn playing(&self) -> bool {
        self.playing
    }

    /// Whether the playhead is at the end of a scene that has one.
    pub fn has_ended(&self) -> bool {
        self.time() >= self.scene.duration() && self.is_at_end()
    }

    /// Whether playing on would show no more motion.
    pub fn is_at_rest(&self) -> bool {
        self.has_ended() || self.scene.is_at_rest() && !self.has_later_input()
    }

    pub fn rate(&self) -> f64 {
        self.playhead.rate()
    }

    pub fn set_rate(&mut self, rate: &Value) -> Result<(), Error> {
        self.change_rate(RATE.accept_number(rate)?)
    }

    pub(super) fn turn_forwards(&mut self) {
        // The size of a valid rate is valid.
        self.change_rate(self.rate().abs()).ok();
    }

    fn change_rate(&mut self, rate: f64) -> Result<(), Error> {
        self.revisions.settings += u64::from(rate != self.rate());
        Ok(self.playhead.set_rate(rate)?)
    }

    /// Starts playback. If there is nothing left to play, it starts again from the other end, or
    /// sends the scene the event that restarts it. It never does so ahead of a logged input, which
    /// that would erase.
    pub fn play(&mut self) -> Result<(), Error> {
        if self.rate() < 0.0 {
            if self.is_at_start() {
                self.go_to(Ticks::from_seconds(self.scene.period()))?;
            }
        } else if self.is_at_end() {
            self.go_to(Ticks::ZERO)?;
        } else if let Some(event) = self.scene.restart_event()
            && !self.has_later_input()
        {
            self.send(event)?;
        }
        self.playing = true;
        Ok(())
    }

    /// Plays forwards to show what an input has set off, if it set off anything.
    pub fn play_on(&mut self) {
        self.turn_forwards();
        self.playing = !self.scene.is_settled();
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// Goes to a time in seconds, which may be text as a person typed it.
    pub fn seek(&mut self, time: &Value) -> Result<(), Error> {
        let time = match *time {
            // Any time past a finite scene's end means its end, however far past.
            Value::Number(time) if time.is_finite() && time > self.scene.duration() => {
                return self.go_to(self.beyond_end());
            }
            _ => TIME.accept_number(time)?,
        };
        self.go_to(Ticks::from_seconds(time))
    }

    /// Moves by exactly `step` seconds, short of either end, where playback pauses.
    pub fn advance(&mut self, step: f64) -> Result<(), Error> {
        if !step.is_finite() {
            return Err(Error(format!(
                "a step must be a finite number of seconds, not {}",
                spelled(step)
            )));
        }
        if self.time() + step > MAX_TIME && self.scene.duration().is_infinite() {
            return Err(Error(format!(
                "the step would pass the latest time, {MAX_TIME} s"
            )));
        }
        let mut target = self.now() + Ticks::from_seconds(step);
        if let Some(period) = self.repeats_every()
            && target <= Ticks::ZERO
            && self.playing
            && step < 0.0
        {
            target = period + Ticks(target.0 % period.0);
        }
        // Playback that was started in a lull goes on to the next input.
        let is_in_lull = self.scene.is_settled() && self.has_later_input();
        if target != self.now() {
            self.go_to(target)?;
        }
        if step > 0.0 && self.rate() > 0.0 {
            self.playing &= !self.is_at_end() && (is_in_lull || !self.scene.is_settled());
        } else if step < 0.0 && self.rate() < 0.0 {
            self.playing &= !self.is_at_start();
        }
        Ok(())
    }

    /// One frame of playback, `elapsed` wall-clock seconds after the one before.
    pub fn tick(&mut self, elapsed: f64) -> Result<(), Error> {
        let step = elapsed.clamp(0.0, self.scene.longest_step()) * self.rate();
        let travel = self.course().travel(self.playhead, step)?;
        if travel.paused {
            self.pause();
            return self.stand(travel.playhead);
        }
        let advanced = self.advance(step.min(MAX_TIME - self.time()));
        if step < 0.0 && advanced.is_err() {
            // The scene remembers nothing earlier, so this is as far back as playback goes.
            self.pause();
            return Ok(());
        }
        advanced
    }

    /// Shows `look` the session at a step, or else at a time, and then puts it back. Here the
    /// duration names the very end, which is what an export closes on.
    pub fn visit(
        &mut self,
        time: f64,
        step: Option<usize>,
        look: &mut dyn FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let before = self.playhead;
        match step {
            Some(step) => self.seek_step(&Value::Number(step as f64))?,
            None if time >= self.scene.duration() => self.go_within_run(self.beyond_end())?,
            None => self.go_within_run(Ticks::from_seconds(time))?,
        }
        let outcome = look(self);
        self.stand(before).and(outcome)
    }

    /// The period to wrap by. An endless scene without inputs looks the same one period later.
    fn repeats_every(&self) -> Option<Ticks> {
        let repeats = self.scene.duration().is_infinite() && !self.definition.takes_inputs();
        let period = Ticks::from_seconds(self.scene.period());
        (self.wraps && repeats && period > Ticks::ZERO).then_some(period)
    }

    /// The seconds that the playhead can cover.
    pub(super) fn length(&self) -> f64 {
        self.scene.duration().min(MAX_TIME)
    }

    pub(super) fn end(&self) -> Ticks {
        Ticks::from_seconds(self.length())
    }

    /// A time that is past even the pauses at the end.
    pub(super) fn beyond_end(&self) -> Ticks {
        self.end() + Ticks(1)
    }

    /// Going to zero works even once the start has been forgotten: it begins a fresh run.
    pub(super) fn go_to(&mut self, time: Ticks) -> Result<(), Error> {
        match self.go_within_run(time) {
            Err(_) if time <= Ticks::ZERO && self.scene.inputs().is_none() => {
                self.start_run(Vec::new(), Ticks::ZERO)
            }
            outcome => outcome,
        }
    }

    pub(super) fn go_within_run(&mut self, time: Ticks) -> Result<(), Error> {
        self.stand(self.playhead_at(time))
    }
}
