//! What a script did, ready to be read at any time. Nothing here knows how a score is written.
//!
//! [`recorded`] is the score whose moves are any clip, and [`data`] the one whose moves come from
//! a closed set. They share their [`annotations`], which are spans and markers, and the [`timing`] of a move.

pub mod annotations;
pub mod clip_move;
pub mod clip_track;
pub mod course;
pub mod data;
pub mod marker;
pub mod recorded;
pub mod span;
pub mod span_ends;
pub mod timing;
pub mod track;
pub mod velocity;
