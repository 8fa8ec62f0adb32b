//! The `wave` scene: two state machines, one for an arm and one for a greeting.

mod arm;
mod dial;
mod greeting;
mod picture;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod track;

use glam::DVec2;

use self::picture::{Moment, Picture};
use self::track::Track;
use super::{Data, Error, Host, Input, Param, Params, Scene, SceneInfo, excerpt};
use crate::frame::{Frame, View};
use crate::motion::Ticks;

pub const SCENE: SceneInfo = SceneInfo {
    name: "wave",
    title: "Wave",
    summary: "A friendly figure waves and says hello, driven by two state machines.",
    explanation: "The arm is a table of states and rows. Each transition happens at the exact \
        instant its condition is met and the rest of the frame is spent in the next state, so the \
        frame rate has no effect. Events go into a log: scrub back to see what happened, and send \
        one there to change what follows. A second machine moves the greeting.",
    source: excerpt!("arm.rs"),
    params: &[
        Param::number("minAngle", "Min angle", [0.0, 89.0], 30.0).unit("°"),
        Param::number("maxAngle", "Max angle", [90.0, 180.0], 150.0).unit("°"),
        Param::number("speed", "Arm speed", [10.0, 720.0], 120.0).unit("°/s"),
        Param::whole("waves", "Waves", [1, 20], 3),
    ],
    events: &["reset", "stop"],
    state_type: "state: \"START\" | \"UP\" | \"DOWN\" | \"STOP\"; angle: number; wavesLeft: number; \
        greeting: \"READY\" | \"HOP\" | \"REST\" | \"POP\"",
    gesture_hint: None,
    create,
};

/// The seconds that the scrubber offers after the last wave, in which the arm comes down.
const AFTERMATH: f64 = 1.0;

struct Waving {
    arm: Track,
    greeting: Track,
    params: Params,
    picture: Picture,
}

fn create(params: &Params, _: Host) -> Result<Box<dyn Scene>, Error> {
    Ok(Box::new(Waving {
        arm: Track::new(&arm::machine(params)?)?,
        greeting: Track::new(&greeting::machine()?)?,
        params: params.clone(),
        picture: Picture::new(),
    }))
}

impl Scene for Waving {
    fn configure(&mut self, params: &Params, _: &str) -> Result<(), Error> {
        self.arm = self.arm.on(&arm::machine(params)?)?;
        self.params = params.clone();
        Ok(())
    }

    /// The two logs hold the same events, so the greeting can go wherever the arm can.
    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.arm.replay.seek(time)?;
        Ok(self.greeting.replay.seek(time)?)
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        let moment = Moment {
            seconds: self.arm.replay.time().seconds(),
            arm: self.arm.value(),
            greeting: self.greeting.value(),
            range: ["minAngle", "maxAngle"].map(|name| self.params.number(name) as f32),
        };
        self.picture.draw(&moment, view, frame);
    }

    fn state(&self) -> Data {
        let (arm, mut value) = (self.arm.actor(), DVec2::ZERO);
        arm.sample_state(&mut value);
        let (angle, waves_left) = match arm.state() {
            "START" => (value.x, self.params.number("waves")),
            "STOP" => (arm.data().angle, 0.0),
            _ => (value.x, arm.data().left.into()),
        };
        Data::record([
            ("state", String::from(arm.state()).into()),
            ("angle", angle.into()),
            ("wavesLeft", waves_left.into()),
            (
                "greeting",
                String::from(self.greeting.actor().state()).into(),
            ),
        ])
    }

    fn period(&self) -> f64 {
        let number = |name| self.params.number(name);
        2.0 * number("waves") * (number("maxAngle") - number("minAngle")) / number("speed")
            + AFTERMATH
    }

    fn is_settled(&self) -> bool {
        let now = self.arm.replay.time();
        let soon = now + Ticks::from_seconds(AFTERMATH);
        // The `reset` that `play` logged comes a frame after the pause. A replay must reach it.
        let goes_on = || self.arm.sent().any(|(time, _)| now < time && time <= soon);
        self.arm.actor().is_settled() && greeting::is_over(self.greeting.actor()) && !goes_on()
    }

    fn restart_event(&self) -> Option<&'static str> {
        (self.arm.actor().state() == "STOP").then_some("reset")
    }

    fn input(&mut self, input: Input) -> Result<(), Error> {
        if !input.numbers().is_empty() {
            return Err(Error(format!("the event {} takes no numbers", input.name)));
        }
        self.arm.send(&input.name)?;
        self.greeting.send(&input.name)
    }

    fn inputs(&self) -> Option<Vec<(Ticks, Input)>> {
        let as_input = |(time, is_reset)| {
            (
                time,
                Input::new(if is_reset { "reset" } else { "stop" }, &[]),
            )
        };
        (!self.arm.replay.is_trimmed()).then(|| self.arm.sent().map(as_input).collect())
    }

    fn last_input(&self) -> Option<Ticks> {
        self.arm.sent().last().map(|(time, _)| time)
    }

    fn earliest(&self) -> Ticks {
        self.arm.replay.earliest()
    }

    fn inspect(&self, topic: &str, machine: &str) -> Result<Data, Error> {
        let track = if machine == "greeting" {
            &self.greeting
        } else {
            &self.arm
        };
        Ok(if topic == "table" {
            track.table()
        } else {
            track.position()
        })
    }
}
