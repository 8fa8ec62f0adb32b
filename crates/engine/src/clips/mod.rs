//! Values as functions of time, and the ways to arrange them in time.

pub(crate) mod additive;
pub(crate) mod clip;
pub(crate) mod clip_ext;
pub(crate) mod ending;
pub(crate) mod fill;
pub(crate) mod function;
pub(crate) mod key;
pub(crate) mod keyframes;
pub(crate) mod marked;
pub(crate) mod marker;
pub(crate) mod members;
pub(crate) mod oscillator;
pub(crate) mod parallel;
pub(crate) mod part;
pub(crate) mod path;
pub(crate) mod playback;
pub(crate) mod repeat;
pub(crate) mod retime;
pub(crate) mod sequence;
mod spline;
pub(crate) mod spring;
mod spring_text;
pub(crate) mod tween;
