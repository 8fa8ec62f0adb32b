//! What a scene declares, and what it does.

use super::{Data, Error, Gesture, Input, Param, Params, Reaction};
use crate::{
    frame::{Frame, View},
    motion::{Ticks, choreography::Marker},
};

/// False in the lab's first view, which leaves out what it can to be a small download.
pub const WHOLE_MODULE: bool = cfg!(feature = "player");

/// Everything that the page, links, the element and the TypeScript types know of a scene.
pub struct SceneInfo {
    /// The name in routes and in `new Player`.
    pub name: &'static str,
    pub title: &'static str,
    /// A sentence that says what the picture shows. It is also the canvas's text alternative.
    pub summary: &'static str,
    /// A few sentences for "How it works".
    pub explanation: &'static str,
    /// The source lines shown with them, from [`excerpt!`](super::excerpt).
    pub source: &'static str,
    pub params: &'static [Param],
    /// The events that `send` takes. The first starts the scene afresh. The page has a button for each.
    pub events: &'static [&'static str],
    /// The members of [`Scene::state`], in TypeScript.
    pub state_type: &'static str,
    /// How to touch the picture, for a scene that takes [`Gesture`]s.
    pub gesture_hint: Option<&'static str>,
    pub create: Constructor,
}

/// Builds a scene at time zero.
pub type Constructor = fn(&Params, Host) -> Result<Box<dyn Scene>, Error>;

/// What the platform lends a scene.
#[derive(Clone, Copy, Default)]
pub struct Host {
    /// Sets a line of text, in any script, in the system's bold font.
    pub letter: Option<fn(&str) -> Option<Mask>>,
}

/// How much of each pixel is inked, 0–255, in rows from the top.
pub struct Mask {
    pub width: usize,
    pub coverage: Vec<u8>,
}

/// A picture as a function of time. A method that fails leaves the scene as it was.
pub trait Scene {
    /// Applies the parameter `changed`, already validated, to all times. A
    /// [`seek`](Self::seek) follows. Logged parameters arrive through [`input`](Self::input).
    fn configure(&mut self, params: &Params, changed: &str) -> Result<(), Error>;

    /// Goes to `time`, which is between zero and the duration, from anywhere. A scene that has
    /// forgotten that time refuses; if it is zero, the session then starts a fresh run.
    fn seek(&mut self, time: Ticks) -> Result<(), Error>;

    /// Draws the current time, without allocating.
    fn draw(&mut self, view: &View, frame: &mut dyn Frame);

    /// The current time as plain data.
    fn state(&self) -> Data;

    /// The seconds that the scrubber and exports offer.
    fn period(&self) -> f64;

    /// The seconds over which the motion on show loops, if its inputs decide that.
    fn loop_range(&self) -> Option<std::ops::Range<f64>> {
        None
    }

    /// The length in seconds; infinite for an endless scene.
    fn duration(&self) -> f64 {
        f64::INFINITY
    }

    /// Where playback stops until it is started again, in order. Several may share a time.
    fn pauses(&self) -> &[Marker] {
        &[]
    }

    /// Goes to one of the pauses, showing what was done before it and nothing after it.
    fn seek_pause(&mut self, index: usize) -> Result<(), Error> {
        self.seek(self.pauses()[index].ticks())
    }

    /// Whether anything is done after the last pause. It is asked only if that pause is at the end.
    fn changes_after_last_pause(&self) -> bool {
        true
    }

    /// The subtitle at the current position.
    fn caption(&self) -> Option<&str> {
        None
    }

    /// The document that it plays, which is painted from a display list in place of [`draw`](Self::draw).
    #[cfg(feature = "_documents")]
    fn playback(&self) -> Option<&gasket_motion_document::Playback> {
        None
    }

    /// The earliest time that is remembered: zero, until the oldest inputs are forgotten.
    fn earliest(&self) -> Ticks {
        Ticks::ZERO
    }

    /// Whether the parameters ask for something that only the [whole module](WHOLE_MODULE)
    /// can draw. The lab then downloads that.
    fn needs_whole_module(&self) -> bool {
        false
    }

    /// The most wall-clock time, in seconds, that one frame of playback makes up for.
    fn longest_step(&self) -> f64 {
        0.25
    }

    /// Whether the scene has come to a stop, where playback pauses.
    fn is_settled(&self) -> bool {
        false
    }

    /// Whether there will be no more motion until the next input.
    fn is_at_rest(&self) -> bool {
        self.is_settled()
    }

    /// Once the scene has stopped or is stopping, the event that `play` sends to start it again.
    fn restart_event(&self) -> Option<&'static str> {
        None
    }

    /// Logs an event or a logged parameter at the current time, and discards later inputs.
    /// The name is a declared one and the numbers are finite. Those of an event may come from a
    /// link, so check their count and range.
    fn input(&mut self, _input: Input) -> Result<(), Error> {
        Ok(())
    }

    /// Every input given so far, in order, or `None` once the oldest have been forgotten.
    /// Giving them to a new scene, each at its time, must bring back the same run.
    fn inputs(&self) -> Option<Vec<(Ticks, Input)>> {
        Some(Vec::new())
    }

    /// The time of the last input in the log, which may be later than now.
    fn last_input(&self) -> Option<Ticks> {
        None
    }

    /// The value that a logged parameter has at the current time.
    fn logged(&self, _name: &str) -> Option<f64> {
        None
    }

    /// Answers the visitor's pointer.
    fn gesture(&mut self, _gesture: Gesture, _view: &View) -> Reaction {
        Reaction::Ignore
    }

    /// Whether a scene with a gesture hint answers the pointer with its parameters as they are.
    fn takes_gestures(&self) -> bool {
        true
    }

    /// Whether a finger that moves up or down should scroll the page instead.
    fn drags_sideways_only(&self) -> bool {
        false
    }

    /// Data for the scene's own panel, which asks by `topic`. It is not a public interface.
    fn inspect(&self, _topic: &str, _argument: &str) -> Result<Data, Error> {
        Ok(Data::Null)
    }
}
