//! What the moves of one call share, which is sent once for them all.

use gasket_motion_engine::choreography::{Goal, Keyframe, Motion, Move, TrackId, Value};
use gasket_motion_engine::{Easing, SpringConfig, Ticks};

#[derive(Default)]
pub struct MoveSettings {
    pub duration: f64,
    pub easing: Easing,
    pub passes: f64,
    pub ping_pong: bool,
    pub repeat_delay: f64,
    /// Only a saved move has these two.
    pub step: Option<u32>,
    pub stop: Option<Ticks>,
    pub spring: Option<SpringConfig>,
    pub velocity: Option<Value>,
    /// The fourth number of `spring(…)`: a starting velocity, in whole travels a second.
    pub launch: f64,
    pub path: String,
    /// Those of the next keyframed move.
    pub keys: Vec<Keyframe>,
}

impl MoveSettings {
    pub fn tween(&self, from: Option<Value>, to: Goal) -> Motion<'_> {
        Motion::Tween {
            from,
            to,
            duration: self.duration,
            easing: &self.easing,
        }
    }

    pub fn moving<'a>(&self, track: TrackId, start: Ticks, motion: Motion<'a>) -> Move<'a> {
        let mut next = Move::new(track, start, motion);
        (next.passes, next.ping_pong, next.stop) = (self.passes, self.ping_pong, self.stop);
        next.repeat_delay = self.repeat_delay;
        next
    }
}
