//! Clips, and the ways to time and chain them.

mod interface;
mod keyframes;
mod markers;
mod nesting;
mod paths;
mod refusals;
mod retargeting;
#[cfg(feature = "serde")]
mod saving;
mod springs;
mod tangents;
mod timing;
