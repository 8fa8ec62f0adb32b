//! Motion that reacts to outside events and can still be sought.
//!
//! A [`Replay`] makes any [`Process`] a function of time, by logging its inputs and keeping
//! checkpoints. A [`Stepper`] builds on it to run a [`Simulation`] at a fixed step.

mod checkpoints;
mod process;
mod replay;
mod stepper;

pub(crate) use process::Budget;
pub use process::{MAX_INPUTS, MAX_STEPS, MAX_STEPS_PER_INSTANT, Process, SeekError};
pub use replay::Replay;
pub use stepper::{Simulation, Step, Stepper};
