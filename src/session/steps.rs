//! The steps of a talk: each of a scene's pauses, and then its end.
//!
//! Several steps may share a time, so a position is a time and which of its steps. Steps are
//! counted from 1, as a presenter counts them.

use super::Session;
use crate::{
    motion::{Playhead, Ticks, choreography::Course},
    scenes::{Data, Error, Param, Value},
};

impl Session {
    /// Each step's name and time.
    pub fn steps(&self) -> Data {
        let describe = |index: usize| {
            let pause = self.scene.pauses().get(index);
            let name = pause.map_or("", |pause| pause.name());
            let time = self.playhead_at_step(index + 1).seconds(self.length());
            Data::record([
                ("name", name.to_owned().into()),
                ("time", time.into()),
                ("isPause", pause.is_some().into()),
            ])
        };
        Data::list((0..self.step_count()).map(describe))
    }

    /// The step at which the playhead stands, if any.
    pub fn step(&self) -> Option<usize> {
        let at_pause = self.course().pause(self.playhead).map(|index| index + 1);
        at_pause.or(Some(self.step_count()).filter(|&last| last > 0 && self.now() == self.end()))
    }

    /// Goes to a step, whose number may be text as a person typed it.
    pub fn seek_step(&mut self, step: &Value) -> Result<(), Error> {
        let count = self.step_count();
        if count == 0 {
            return Err(Error(
                "this scene has no steps; a script makes them with stage.pause".into(),
            ));
        }
        let step = Param::whole("step", "Step", [1, count as u32], 1).accept_number(step)?;
        self.stand(self.playhead_at_step(step as usize))
    }

    /// Plays to the next step, or finishes the one that is running. A scene without pauses is one
    /// step long. Returns whether there was anything left.
    pub fn next(&mut self) -> Result<bool, Error> {
        if self.has_ended() || self.scene.duration().is_infinite() {
            return Ok(false);
        }
        let next = self.playhead_at_step(self.step().unwrap_or(self.pauses_before_now()) + 1);
        if next.time() == self.now() || self.playing && self.rate() > 0.0 {
            self.stand(next)?;
            self.pause();
        } else {
            self.turn_forwards();
            self.playing = true;
        }
        Ok(true)
    }

    /// Goes back to the step before, or to the start. Returns whether it was anywhere else.
    pub fn previous(&mut self) -> Result<bool, Error> {
        if self.is_at_start() || self.scene.duration().is_infinite() {
            return Ok(false);
        }
        match (self.step()).map_or(self.pauses_before_now(), |step| step - 1) {
            0 => self.go_to(Ticks::ZERO)?,
            step => self.stand(self.playhead_at_step(step))?,
        }
        self.pause();
        Ok(true)
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.now() == Ticks::ZERO && self.step().is_none_or(|step| step == 1)
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.now() == self.end() && self.step().is_none_or(|step| step == self.step_count())
    }

    /// The place in this session that matches another's: the same step if both have as many, and
    /// otherwise the same time.
    pub(super) fn counterpart(&self, other: &Self) -> Playhead {
        match other.step() {
            Some(step) if self.step_count() == other.step_count() => self.playhead_at_step(step),
            _ => self.playhead_at(other.now()),
        }
    }

    /// A time names the first step that it has. One beyond the end is past them all.
    pub(super) fn playhead_at(&self, time: Ticks) -> Playhead {
        let pauses = self.scene.pauses();
        let index = pauses.partition_point(|pause| pause.ticks() < time);
        match pauses.get(index) {
            Some(pause) if pause.ticks() == time => self.course().at_pause(self.playhead, index),
            _ => self.playhead.at(time, self.length()),
        }
    }

    /// Takes the scene to a position.
    pub(super) fn stand(&mut self, playhead: Playhead) -> Result<(), Error> {
        match self.course().pause(playhead) {
            Some(index) => self.scene.seek_pause(index)?,
            None => self.scene.seek(playhead.time())?,
        }
        self.playhead = playhead;
        Ok(())
    }

    pub(super) fn course(&self) -> Course<'_> {
        Course::new(self.length(), self.scene.pauses())
    }

    fn playhead_at_step(&self, step: usize) -> Playhead {
        if step <= self.scene.pauses().len() {
            self.course().at_pause(self.playhead, step - 1)
        } else {
            self.playhead_at(self.beyond_end())
        }
    }

    /// The end is no step of its own if it is only the last pause over again.
    fn step_count(&self) -> usize {
        let pauses = self.scene.pauses();
        pauses.last().map_or(0, |last| {
            let has_more = last.ticks() < self.end() || self.scene.changes_after_last_pause();
            pauses.len() + usize::from(has_more)
        })
    }

    fn pauses_before_now(&self) -> usize {
        (self.scene.pauses()).partition_point(|pause| pause.ticks() < self.now())
    }
}
