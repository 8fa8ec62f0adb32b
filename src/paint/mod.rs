//! Painters that several scenes share. Each turns shapes into draws on a [`Frame`](crate::frame::Frame).

pub mod figure;
pub mod font;
pub mod sketch;
#[cfg(any(feature = "_documents", feature = "_solids"))]
pub mod solids;
pub mod stage;
pub mod tile;
