//! A session's inputs: logging them, and carrying the log as text.

use std::ops::Range;

use super::{Session, link};
use crate::{
    motion::Ticks,
    scenes::{Error, Input, Value, find_named},
};

/// The moves of a control during playback are logged at multiples of this.
const ADJUSTMENT_STEP: i64 = Ticks::PER_SECOND / 60;

impl Session {
    /// Sets a parameter for a visitor who is watching.
    ///
    /// A logged change lies behind a playhead that moves backwards, so playback turns forwards to
    /// show it. And it is logged up to a frame early, on a regular beat: the jitter of a browser's
    /// frames would otherwise take up most of a link.
    pub fn adjust(&mut self, name: &str, given: &Value) -> Result<(), Error> {
        let param = self.param(name)?;
        if !(param.logged && self.playing()) {
            return self.set(name, given);
        }
        param.accept(given)?;
        self.turn_forwards();
        let now = self.now();
        let beat = Ticks(now.0 - now.0 % ADJUSTMENT_STEP);
        let last = self.scene.last_input().unwrap_or(Ticks::ZERO);
        self.go_within_run(beat.max(last).min(now))?;
        let outcome = self.set(name, given);
        self.go_within_run(now).and(outcome)
    }

    pub fn send(&mut self, event: &str) -> Result<(), Error> {
        let event = find_named("event", event, self.definition.events, |event| event)?;
        self.log(Input::new(*event, &[]))
    }

    pub(super) fn log(&mut self, input: Input) -> Result<(), Error> {
        self.scene.input(input)?;
        self.revisions.settings += 1;
        Ok(())
    }

    pub(super) fn has_later_input(&self) -> bool {
        self.scene.last_input() > Some(self.now())
    }

    /// The inputs as a link carries them: empty when the parameters say it all, and `None` when
    /// they are too many.
    pub fn inputs(&self) -> Option<String> {
        self.all_inputs()
            .filter(|text| text.len() <= link::MAX_LINK_LENGTH)
    }

    /// The same at any length. It is still `None` once the start of the run is forgotten.
    pub fn all_inputs(&self) -> Option<String> {
        let inputs = self.scene.inputs()?;
        let is_setting = |(time, input): &(Ticks, Input)| {
            let is_event = self.definition.events.contains(&&*input.name);
            *time == Ticks::ZERO && !is_event && input.numbers().len() == 1
        };
        if inputs.iter().all(is_setting) {
            Some(String::new())
        } else {
            link::write(&inputs)
        }
    }

    /// One period of the motion on show, in seconds, which is what an export offers.
    pub fn loop_range(&self) -> Range<f64> {
        let (period, duration) = (self.scene.period(), self.scene.duration());
        if duration.is_finite() {
            return 0.0..duration;
        }
        self.scene.loop_range().unwrap_or_else(|| {
            let start = match self.definition.events {
                [] => (self.time() / period).floor() * period,
                _ => self.last_start(),
            };
            start..start + period
        })
    }

    /// When the scene's first event, which starts it afresh, was last sent; or else zero.
    pub fn last_start(&self) -> f64 {
        let starts = |(time, input): &(Ticks, Input)| {
            *time <= self.now() && self.definition.events.first() == Some(&&*input.name)
        };
        match self.scene.inputs() {
            Some(inputs) => inputs
                .into_iter()
                .rfind(starts)
                .map_or(0.0, |(time, _)| time.seconds()),
            // The start of the run is forgotten.
            None => self.time(),
        }
    }

    /// Replaces the inputs with those from a link, and keeps the time. Empty text keeps only the
    /// current values of the logged parameters.
    pub fn set_inputs(&mut self, text: &str) -> Result<(), Error> {
        self.open_inputs(text, &[]).map(drop)
    }

    /// The same for a link that also gives `settings`, as names and texts. Returns a sentence for
    /// each of them that the inputs override.
    ///
    /// A link names the value that a logged parameter has at its time. So a value that the inputs
    /// reach needs nothing more, and any other is meant to hold from the start.
    pub fn open_inputs(
        &mut self,
        text: &str,
        settings: &[(String, String)],
    ) -> Result<Vec<String>, Error> {
        let mut inputs = link::read(text, &self.definition)?;
        let mut overridden = Vec::new();
        for (name, given) in settings.iter().filter(|_| !text.trim().is_empty()) {
            // Whoever applies the settings reports those that are not valid.
            let Some(param) = self.param(name).ok().filter(|param| param.logged) else {
                continue;
            };
            let Ok(value) = param.accept_number(&Value::Text(given.clone())) else {
                continue;
            };
            let own = || inputs.iter().filter(|(_, input)| input.name == param.name);
            if own().any(|(_, input)| input.numbers()[0] == value) {
                continue;
            }
            match own().rfind(|(time, _)| *time == Ticks::ZERO) {
                Some((_, first)) => overridden.push(format!(
                    "{name}={value} has no effect, because the inputs (in) start {name} at {}.",
                    first.numbers()[0],
                    name = param.name,
                )),
                // A link never names a default, and a run starts with them anyway.
                None if Value::Number(value) == param.default_value() => {}
                None => inputs.insert(0, (Ticks::ZERO, Input::new(param.name.clone(), &[value]))),
            }
        }
        self.start_run(inputs, self.now())?;
        Ok(overridden)
    }

    /// Puts a new run of `inputs`, at `time`, in the place of this one. With no inputs, the logged
    /// parameters keep their current values.
    pub(super) fn start_run(
        &mut self,
        mut inputs: Vec<(Ticks, Input)>,
        time: Ticks,
    ) -> Result<(), Error> {
        if inputs.is_empty() {
            for param in self.definition.params.iter().filter(|param| param.logged) {
                let value = param.accept_number(&self.get(&param.name)?)?;
                inputs.push((Ticks::ZERO, Input::new(param.name.clone(), &[value])));
            }
        }
        let mut scene = (self.definition.create)(&self.params, self.host)?;
        for (time, input) in inputs {
            scene.seek(time)?;
            scene.input(input)?;
        }
        scene.seek(time)?;
        self.scene = scene;
        self.stand(self.playhead_at(time))?;
        self.revisions.settings += 1;
        Ok(())
    }
}
