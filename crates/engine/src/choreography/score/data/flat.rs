//! A track on its way from a score of clips to a score of data.

use super::fields::Datum;
use super::motion::Keyframe;
use super::value::{Kind, Value};
use crate::choreography::score::span::SpanId;
use crate::choreography::score::timing::Timing;
use crate::{Easing, Interpolation, SpringConfig};

/// One number, vector, rotation, colour or switch of a value, with its moves.
pub struct FlatTrack {
    pub name: String,
    pub kind: Kind,
    pub initial: Datum,
    pub moves: Vec<FlatMove>,
}

pub struct FlatMove {
    pub timing: Timing,
    pub step: u32,
    pub span: Option<SpanId>,
    pub motion: FlatMotion,
}

pub enum FlatMotion {
    Tween {
        ends: [Datum; 2],
        duration: f64,
        easing: Easing,
    },
    Spring {
        ends: [Datum; 2],
        velocity: Value,
        config: SpringConfig,
    },
    Keyframes(Vec<FlatKey>, Interpolation),
}

pub struct FlatKey {
    pub time: f64,
    pub value: Datum,
    pub easing: Easing,
}

impl FlatKey {
    pub fn into_keyframe(self, value_of: impl FnOnce(Datum) -> Value) -> Keyframe {
        Keyframe {
            time: self.time,
            value: value_of(self.value),
            easing: self.easing,
        }
    }
}
