//! The animation engine.

pub mod batch;
pub mod choreography;
pub mod machine;
pub mod simulation;
mod time;

pub use time::{INSTANT, Ticks};
