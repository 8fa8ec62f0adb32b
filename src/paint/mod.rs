//! Painters that several scenes share. Each turns shapes into draws on a [`Frame`](crate::frame::Frame).

pub mod figure;
pub mod font;
pub mod sketch;
pub mod stage;
