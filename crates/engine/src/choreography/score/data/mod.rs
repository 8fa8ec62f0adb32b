//! The score whose moves come from a closed set, so that it can be listed, sent and saved.

mod columns;
mod equality;
pub mod fields;
pub mod flat;
mod kernel;
pub mod motion;
pub mod profile;
pub mod sampler;
pub mod score;
pub mod store;
mod tallies;
pub mod track_clip;
pub mod value;
