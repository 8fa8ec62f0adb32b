//! A score that JavaScript holds: first while it is built, and then while it is read.

use std::mem;

use gasket_motion_engine::choreography::Value;
use gasket_motion_engine::choreography::{
    Fault, Kind, MoveId, PathPart, Sampler, ScoreBuilder, ScoreData,
};
use gasket_motion_engine::{Interpolation, Path, Playhead, Spring, SpringConfig};
use wasm_bindgen::prelude::*;

use crate::error::RangeError;
use crate::settings::MoveSettings;
use crate::time::ticks;

/// These lists are in `package/script/codes.js` too.
pub const KINDS: [Kind; 8] = [
    Kind::Number,
    Kind::Vector2,
    Kind::Vector3,
    Kind::Vector4,
    Kind::Rotation,
    Kind::Color,
    Kind::Stepped,
    Kind::Css,
];
pub const PATH_PARTS: [PathPart; 4] = [
    PathPart::Position,
    PathPart::X,
    PathPart::Y,
    PathPart::Degrees,
];
pub const INTERPOLATIONS: [Interpolation; 5] = [
    Interpolation::Linear,
    Interpolation::Step,
    Interpolation::Spline,
    Interpolation::ClosedSpline,
    Interpolation::Monotone,
];

#[wasm_bindgen]
#[derive(Default)]
pub struct Score {
    #[wasm_bindgen(skip)]
    pub builder: ScoreBuilder,
    pub(crate) settings: MoveSettings,
    /// How many moves have been added.
    #[wasm_bindgen(skip)]
    pub moves: u32,
    /// Moves that may settle at another time than was last reported.
    pub(crate) changed: Vec<MoveId>,
    /// Present once the score is finished.
    pub(crate) sampler: Option<Sampler>,
    pub(crate) playhead: Playhead,
}

impl Score {
    pub fn data(&self) -> &ScoreData {
        match &self.sampler {
            Some(sampler) => sampler.score(),
            None => self.builder.score(),
        }
    }
}

#[wasm_bindgen]
impl Score {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts new settings, with the easing of the last.
    pub fn configure(&mut self, duration: f64, passes: f64, ping_pong: bool, repeat_delay: f64) {
        self.settings = MoveSettings {
            duration,
            easing: mem::take(&mut self.settings.easing),
            passes,
            ping_pong,
            repeat_delay,
            ..MoveSettings::default()
        };
    }

    /// What a saved move has besides.
    #[wasm_bindgen(js_name = setSaved)]
    pub fn set_saved(&mut self, step: u32, stop: Option<f64>, velocity: &[f64]) {
        self.settings.step = Some(step);
        self.settings.stop = stop.map(ticks);
        self.settings.velocity = Some(Value::from_slice(velocity));
    }

    #[wasm_bindgen(js_name = setEasing)]
    pub fn set_easing(&mut self, text: &str) -> Result<(), RangeError> {
        self.settings.easing = text.parse()?;
        Ok(())
    }

    #[wasm_bindgen(js_name = setPath)]
    pub fn set_path(&mut self, data: String) -> Result<(), RangeError> {
        Path::elements(&data)?;
        self.settings.path = data;
        Ok(())
    }

    #[wasm_bindgen(js_name = setSpring)]
    pub fn set_spring(&mut self, mass: f64, stiffness: f64, damping: f64) {
        self.settings.spring = Some(SpringConfig {
            mass,
            stiffness,
            damping,
        });
    }

    #[wasm_bindgen(js_name = parseSpring)]
    pub fn parse_spring(&mut self, text: &str) -> Result<(), RangeError> {
        let spring: Spring<f64> = text.parse()?;
        self.settings.spring = Some(spring.config());
        self.settings.launch = spring.velocity(0.0);
        Ok(())
    }

    #[wasm_bindgen(js_name = setTimedSpring)]
    pub fn set_timed_spring(&mut self, duration: f64, bounce: f64) -> Result<(), RangeError> {
        let config = SpringConfig::from_duration(duration, bounce).map_err(Fault::Move)?;
        self.settings.spring = Some(config);
        Ok(())
    }

    /// Adds a marker, whose name stays in JavaScript.
    pub fn mark(&mut self, time: f64, pauses: bool) -> Result<(), RangeError> {
        Ok(self.builder.mark("", None, ticks(time), pauses)?)
    }

    /// Ends the building, and gives the duration in seconds.
    pub fn finish(&mut self, end: f64) -> f64 {
        let data = mem::take(self).builder.finish(ticks(end));
        self.sampler = Some(Sampler::new(data));
        self.data().duration()
    }
}
