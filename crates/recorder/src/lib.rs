//! What the playground's worker needs of Rust while a script is recorded: a document's shapes with
//! their geometry, the keys of a follower, and the finished file.
//!
//! The module holds the script library's `Score` too, so that the moves are read where they are
//! written. `www/playground/outside` is the only caller. Times are in ticks unless a name says otherwise.

#![allow(missing_docs)]

mod activity;
mod drawing;
mod file;
mod fitting;
mod outlines;
mod viewer;
