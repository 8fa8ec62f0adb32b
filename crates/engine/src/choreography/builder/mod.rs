//! The rules by which moves, spans and markers enter a score. Nothing here knows a future or a
//! clock: every time is passed in, so any executor can drive it.

mod bake;
pub mod clips;
pub mod data;
pub mod flatten;
mod shapes;
mod store;
mod table;
mod takeover;
pub mod timeline;
mod to_data;
