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
//! Endless and interactive scripts become a [`Performance`]. A score of named tracks becomes a
//! [`ScoreData`], which can be listed, sent to a thread and saved.
//!
//! Flows that wake at the same instant resume in the order in which they began to wait.

// Each of these uses only those below it.
mod executor;
#[cfg(feature = "serde")]
mod saved;

mod builder;

mod score;

mod error;
pub mod limits;

pub use builder::score_builder::ScoreBuilder;
pub use error::{DataError, Fault, ScriptError, SignalError};
pub use executor::cast::Cast;
pub use executor::cue::Cue;
pub use executor::group::Winner;
pub use executor::moves::{IntoClip, Tweening};
pub use executor::performance::Performance;
pub use executor::spawn::{Ending, Flow};
pub use executor::stage::Stage;
#[cfg(feature = "serde")]
pub use saved::LoadError;
pub use score::course::{Course, Travel};
pub use score::data::motion::{Goal, Keyframe, Motion, Move, MoveId, PathPart, TrackId};
pub use score::data::sampler::Sampler;
pub use score::data::score::ScoreData;
pub use score::data::track_clip::TrackClip;
pub use score::data::value::{Kind, Literal, Value};
pub use score::marker::Marker;
pub use score::recorded::{Moment, Score};
pub use score::span::{Span, SpanId, Tally};
pub use score::track::Track;
