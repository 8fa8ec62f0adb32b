//! The animation engine.

pub mod batch;
pub mod choreography;
pub mod limits;
pub mod machine;
pub mod simulation;

mod clip;
mod color;
mod decimal;
pub(crate) mod easing;
mod error;
mod marker;
mod pose;
mod rotation;
mod scratch;
mod time;
mod transform;
mod tween;
mod value;
mod vector;

pub use glam;

pub use self::color::Color;
pub use clip::{BoxedClip, Clip, Outline};
pub use easing::{EaseFamily, Easing, StepPosition};
pub use error::{MotionError, ParseError, ParseErrorKind};
pub use marker::{Crossing, Crossings, Marked};
pub use pose::Pose;
pub use time::{INSTANT, Ticks};
pub use transform::Transform;
pub use tween::Tween;
pub use value::Animatable;
pub use vector::Vector;
