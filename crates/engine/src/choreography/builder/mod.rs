//! The rules by which moves, spans and markers enter a score. Nothing here knows a future or a
//! clock: every time is passed in, so any executor can drive it.

mod bake;
pub mod checks;
mod clips;
mod data;
pub mod flatten;
mod profiles;
pub mod score_builder;
mod store;
mod table;
mod takeover;
mod to_data;
