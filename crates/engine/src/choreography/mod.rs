//! Sequences that branch and loop, written as plain `async` Rust, that can still be scrubbed.
//!
//! A script runs on a virtual clock, which jumps from one wake-up to the next, and is recorded to
//! a [`Score`]. Playback only reads the score, so it can seek, reverse and export, and each step
//! starts at exactly the instant that the one before ends.
//!
//! ```
//! use gasket_motion_engine::choreography::Cast;
//!
//! let mut cast = Cast::new();
//! let height = cast.track(0.0);
//! let score = cast.record(async |stage| {
//!     let mut peak = 8.0;
//!     while peak >= 1.0 {
//!         stage.tween(height, peak, 0.5).await;
//!         stage.tween(height, 0.0, 0.5).await;
//!         peak /= 2.0;
//!     }
//! })?;
//!
//! assert_eq!(score.duration(), 4.0);
//! assert_eq!(score.at(1.25).value(height), 2.0);
//! # Ok::<(), gasket_motion_engine::choreography::ScriptError>(())
//! ```
//!
//! A [`Cast`] holds the animated values, and the [`Stage`] has everything that a script can await.
//! Endless and interactive scripts become a [`Performance`].
//!
//! Flows that wake at the same instant resume in the order in which they began to wait.

mod alarm;
mod cast;
mod cue;
mod error;
mod executor;
mod group;
pub mod limits;
mod moves;
mod performance;
mod recorder;
mod score;
mod span;
mod spawn;
mod stage;
mod track;

pub use cast::Cast;
pub use cue::Cue;
pub use error::{Fault, ScriptError, SignalError};
pub use group::Winner;
pub use moves::{IntoClip, Tweening};
pub use performance::Performance;
pub use score::{Marker, Moment, Score};
pub use span::{Span, SpanId, Tally};
pub use spawn::{Ending, Flow};
pub use stage::Stage;
pub use track::Track;
