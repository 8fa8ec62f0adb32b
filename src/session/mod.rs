//! One scene with its parameters and playhead: all of a player that needs no browser.

mod catalogue;
mod link;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::{
    frame::{Frame, View},
    motion::Ticks,
    scenes::{
        Data, Error, Gesture, Host, Input, Kind, Param, Params, Reaction, SCENES, Scene, SceneInfo,
        Value, find_named, spelled,
    },
};

pub use catalogue::catalogue;

/// The latest time, in seconds (31 years). Up to here an `f64` still resolves a microsecond.
const MAX_TIME: f64 = 1e9;
const TIME: Param = Param::number("time", "Time", [0.0, MAX_TIME], 0.0).unit("s");
const RATE: Param = Param::number("rate", "Speed", [-100.0, 100.0], 1.0);

/// A scene being played. A call that fails changes nothing.
pub struct Session {
    info: &'static SceneInfo,
    host: Host,
    params: Params,
    scene: Box<dyn Scene>,
    time: Ticks,
    playing: bool,
    rate: f64,
}

impl Session {
    /// The named scene with its defaults, paused at zero.
    pub fn new(name: &str, host: Host) -> Result<Self, Error> {
        let titled = find_named("scene", name, SCENES, |info| info.title);
        let info = titled.or_else(|_| find_named("scene", name, SCENES, |info| info.name))?;
        let params = Params::defaults(info.params);
        let scene = (info.create)(&params, host)?;
        Ok(Self {
            info,
            host,
            params,
            scene,
            time: Ticks::ZERO,
            playing: false,
            rate: 1.0,
        })
    }

    pub fn info(&self) -> &'static SceneInfo {
        self.info
    }

    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub fn time(&self) -> f64 {
        // The last tick stands for the duration, which need not be a whole number of them.
        if self.time == self.end() {
            return self.scene.duration().min(MAX_TIME);
        }
        // After months an `f64` cannot name every tick. Rounding up keeps a seek to this time from
        // landing before an input that was given at it.
        let mut seconds = self.time.seconds();
        while Ticks::from_seconds(seconds) < self.time {
            seconds = seconds.next_up();
        }
        seconds
    }

    pub fn playing(&self) -> bool {
        self.playing
    }

    pub fn rate(&self) -> f64 {
        self.rate
    }

    pub fn set_rate(&mut self, rate: &Value) -> Result<(), Error> {
        self.rate = number(&RATE, rate)?;
        Ok(())
    }

    pub fn param(&self, name: &str) -> Result<&'static Param, Error> {
        self.params.find(name)
    }

    pub fn get(&self, name: &str) -> Result<Value, Error> {
        let param = self.param(name)?;
        let logged = param
            .logged
            .then(|| self.scene.logged(param.name))
            .flatten();
        Ok(logged.map_or_else(|| self.params.value(param.name).clone(), Value::Number))
    }

    pub fn set(&mut self, name: &str, given: &Value) -> Result<(), Error> {
        let param = self.param(name)?;
        if param.logged {
            // While time stands still, a glide would never show.
            let glides = param.glide > 0.0 && self.playing && self.rate > 0.0;
            let numbers = &[number(param, given)?, param.glide][..=usize::from(glides)];
            return self.scene.input(Input::new(param.name, numbers));
        }
        let mut params = self.params.clone();
        params.set(param.name, given)?;
        if params.value(param.name) == self.params.value(param.name) {
            return Ok(());
        }
        self.scene.configure(&params, param.name)?;
        if let Err(error) = self.go_to(self.time) {
            self.scene.configure(&self.params, param.name)?;
            self.go_to(self.time)?;
            return Err(error);
        }
        self.params = params;
        Ok(())
    }

    pub fn send(&mut self, event: &str) -> Result<(), Error> {
        let event = find_named("event", event, self.info.events, |event| event)?;
        self.scene.input(Input::new(event, &[]))
    }

    /// Starts playback. Where it would stop at once, it starts over, so it always does something.
    pub fn play(&mut self) -> Result<(), Error> {
        if self.rate < 0.0 {
            if self.time == Ticks::ZERO {
                self.go_to(Ticks::from_seconds(self.scene.period()))?;
            }
        } else if self.time == self.end() {
            self.go_to(Ticks::ZERO)?;
        } else if let Some(event) = self.scene.restart_event() {
            self.send(event)?;
        }
        self.playing = true;
        Ok(())
    }

    /// Plays forwards to show what an input has set off, if it set off anything.
    pub fn play_on(&mut self) {
        self.rate = self.rate.abs();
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
                self.scene.duration()
            }
            _ => number(&TIME, time)?,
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
        self.go_to(self.time + Ticks::from_seconds(step))?;
        if step > 0.0 && self.rate > 0.0 {
            self.playing &= self.time < self.end() && !self.scene.is_settled();
        } else if step < 0.0 && self.rate < 0.0 {
            self.playing &= self.time > Ticks::ZERO;
        }
        Ok(())
    }

    /// One frame of playback, `elapsed` wall-clock seconds after the one before.
    pub fn tick(&mut self, elapsed: f64) -> Result<(), Error> {
        let step = elapsed.clamp(0.0, self.scene.longest_step()) * self.rate;
        let advanced = self.advance(step.min(MAX_TIME - self.time()));
        if step < 0.0 && advanced.is_err() {
            // The scene remembers nothing earlier, so this is as far back as playback goes.
            self.pause();
            return Ok(());
        }
        advanced
    }

    /// Passes a gesture to the scene, and returns whether it changed anything.
    pub fn gesture(&mut self, gesture: Gesture, view: &View) -> Result<bool, Error> {
        match self.scene.gesture(gesture, view) {
            Reaction::Ignore => Ok(false),
            Reaction::Redraw => Ok(true),
            Reaction::Set(numbers) => {
                let mut changed = false;
                for (name, number) in numbers {
                    if let Kind::Number { min, max, .. } = self.param(name)?.kind {
                        let value = Value::Number(number.clamp(min, max));
                        changed |= value != self.get(name)?;
                        self.set(name, &value)?;
                    }
                }
                Ok(changed)
            }
            Reaction::Play(input) => {
                self.scene.input(input)?;
                self.play_on();
                Ok(true)
            }
        }
    }

    pub fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        self.scene.draw(view, frame);
    }

    /// Shows `look` the session at another time, then puts it back.
    pub fn visit(
        &mut self,
        time: f64,
        look: &mut dyn FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let now = self.time;
        self.go_within_run(Ticks::from_seconds(time))?;
        let outcome = look(self);
        self.go_within_run(now).and(outcome)
    }

    pub fn state(&self) -> Data {
        self.scene.state()
    }

    /// The inputs as a link carries them: empty when the parameters say it all, and `None` when
    /// they are too many.
    pub fn inputs(&self) -> Option<String> {
        let inputs = self.scene.inputs()?;
        let is_setting = |(time, input): &(Ticks, Input)| {
            let is_event = self.info.events.contains(&input.name);
            *time == Ticks::ZERO && !is_event && input.numbers().len() == 1
        };
        if inputs.iter().all(is_setting) {
            Some(String::new())
        } else {
            link::write(&inputs)
        }
    }

    /// When the scene's first event, which starts it afresh, was last sent; or else zero.
    pub fn last_start(&self) -> f64 {
        let starts = |(time, input): &(Ticks, Input)| {
            *time <= self.time && self.info.events.first() == Some(&input.name)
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
        self.start_run(link::read(text, self.info)?, self.time)
    }

    /// Puts a new run of `inputs`, at `time`, in the place of this one. With no inputs, the logged
    /// parameters keep their current values.
    fn start_run(&mut self, mut inputs: Vec<(Ticks, Input)>, time: Ticks) -> Result<(), Error> {
        if inputs.is_empty() {
            for param in self.info.params.iter().filter(|param| param.logged) {
                let value = number(param, &self.get(param.name)?)?;
                inputs.push((Ticks::ZERO, Input::new(param.name, &[value])));
            }
        }
        let mut scene = (self.info.create)(&self.params, self.host)?;
        for (time, input) in inputs {
            scene.seek(time)?;
            scene.input(input)?;
        }
        scene.seek(time)?;
        (self.scene, self.time) = (scene, time);
        Ok(())
    }

    fn end(&self) -> Ticks {
        Ticks::from_seconds(self.scene.duration().min(MAX_TIME))
    }

    /// Going to zero works even once the start has been forgotten: it begins a fresh run.
    fn go_to(&mut self, time: Ticks) -> Result<(), Error> {
        match self.go_within_run(time) {
            Err(_) if time <= Ticks::ZERO && self.scene.inputs().is_none() => {
                self.start_run(Vec::new(), Ticks::ZERO)
            }
            outcome => outcome,
        }
    }

    fn go_within_run(&mut self, time: Ticks) -> Result<(), Error> {
        let time = time.clamp(Ticks::ZERO, self.end());
        self.scene.seek(time)?;
        self.time = time;
        Ok(())
    }
}

fn number(param: &Param, given: &Value) -> Result<f64, Error> {
    match param.accept(given)? {
        Value::Number(number) => Ok(number),
        _ => unreachable!("only numbers are logged"),
    }
}
