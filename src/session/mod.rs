//! One scene with its parameters and playhead: all of a player that needs no browser.

mod catalogue;
mod frame_clock;
mod inputs;
mod limits;
mod link;
mod playback;
mod steps;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::{
    frame::{Frame, View},
    motion::Playhead,
    scenes::{
        Data, Definition, Error, Gesture, Host, Input, Kind, Param, Params, Reaction, SCENES,
        Scene, Value, find_named,
    },
};

pub use catalogue::{catalogue, describe};
pub use frame_clock::FrameClock;

/// A scene being played. A call that fails changes nothing.
pub struct Session {
    definition: Definition,
    host: Host,
    params: Params,
    scene: Box<dyn Scene>,
    playhead: Playhead,
    playing: bool,
    /// Whether a scene that repeats itself plays backwards past zero, into the period before.
    pub wraps: bool,
    revisions: Revisions,
}

/// Counts of changes, by which an observer can tell that there was one.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Revisions {
    /// Of a parameter, the rate or the inputs.
    pub settings: u64,
    /// Of the scene itself.
    pub content: u64,
}

/// The built-in scene that `name` spells, by its name or its title.
pub fn built_in(name: &str) -> Result<Definition, Error> {
    let titled = find_named("scene", name, SCENES, |info| info.title);
    let info = titled.or_else(|_| find_named("scene", name, SCENES, |info| info.name))?;
    Ok(info.into())
}

impl Session {
    /// Opens a built-in scene by name.
    #[cfg(test)]
    pub fn new(name: &str, host: Host) -> Result<Self, Error> {
        Self::open(built_in(name)?, host)
    }

    /// The scene with its defaults, paused at zero.
    pub fn open(definition: Definition, host: Host) -> Result<Self, Error> {
        let params = Params::defaults(&definition.params);
        let scene = (definition.create)(&params, host)?;
        let mut session = Self {
            definition,
            host,
            params,
            scene,
            playhead: Playhead::START,
            playing: false,
            wraps: false,
            revisions: Revisions::default(),
        };
        if session.step().is_some() {
            session.stand(Playhead::START)?;
        }
        Ok(session)
    }

    /// Puts another scene in this one's place, at the same step or time, or as near as it lasts.
    /// Playback goes on, and a parameter that was changed keeps its value if the new scene takes it.
    pub fn replace(&mut self, definition: Definition) -> Result<(), Error> {
        let mut next = Self::open(definition, self.host)?;
        for param in &self.definition.params {
            let value = self.get(&param.name)?;
            let has_namesake = (next.definition.params.iter()).any(|new| new.name == param.name);
            if has_namesake && value != param.default_value() {
                // A value that the new scene refuses gives way to its default.
                next.set(&param.name, &value).ok();
            }
        }
        next.playhead.set_rate(self.rate())?;
        next.stand(next.counterpart(self))?;
        *self = Self {
            playing: self.playing,
            wraps: self.wraps,
            revisions: Revisions {
                content: self.revisions.content + 1,
                ..self.revisions
            },
            ..next
        };
        Ok(())
    }

    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub fn revisions(&self) -> Revisions {
        self.revisions
    }

    pub fn param(&self, name: &str) -> Result<&Param, Error> {
        self.params.find(name)
    }

    /// Whether the parameter has any effect with the others as they are.
    pub fn applies(&self, name: &str) -> Result<bool, Error> {
        let condition = self.param(name)?.applies_when;
        Ok(condition.is_none_or(|holds| holds(&self.params)))
    }

    pub fn get(&self, name: &str) -> Result<Value, Error> {
        let param = self.param(name)?;
        let logged = param
            .logged
            .then(|| self.scene.logged(&param.name))
            .flatten();
        Ok(logged.map_or_else(|| self.params.value(&param.name).clone(), Value::Number))
    }

    pub fn set(&mut self, name: &str, given: &Value) -> Result<(), Error> {
        let param = self.param(name)?;
        let name = param.name.clone();
        if param.logged {
            // While time stands still, a glide would never show.
            let glides = param.glide > 0.0 && self.playing() && self.rate() > 0.0;
            let numbers = &[param.accept_number(given)?, param.glide][..=usize::from(glides)];
            return self.log(Input::new(name, numbers));
        }
        let mut params = self.params.clone();
        params.set(&name, given)?;
        if params.value(&name) == self.params.value(&name) {
            return Ok(());
        }
        self.scene.configure(&params, &name)?;
        if let Err(error) = self.go_to(self.now()) {
            self.scene.configure(&self.params, &name)?;
            self.go_to(self.now())?;
            return Err(error);
        }
        self.params = params;
        self.revisions.settings += 1;
        Ok(())
    }

    /// How to touch the picture, while the scene answers the pointer.
    pub fn gesture_hint(&self) -> Option<&'static str> {
        (self.definition.gesture_hint).filter(|_| self.scene.takes_gestures())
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
                        // Thousandths follow the slowest pinch, and keep links short.
                        let number = (1000.0 * number).round() / 1000.0;
                        let value = Value::Number(number.clamp(min, max));
                        changed |= value != self.get(name)?;
                        self.set(name, &value)?;
                    }
                }
                Ok(changed)
            }
            Reaction::Play(input) => {
                self.log(input)?;
                self.play_on();
                Ok(true)
            }
        }
    }

    pub fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        self.scene.draw(view, frame);
    }

    pub fn state(&self) -> Data {
        self.scene.state()
    }
}
