//! Runs `async` scripts on a virtual clock, and tells a builder what they do.

pub mod cast;
pub mod cue;
pub mod group;
pub mod moves;
pub mod performance;
mod recorder;
mod run;
pub mod spawn;
pub mod stage;
mod wait;
