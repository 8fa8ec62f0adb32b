//! The engine alone as a small WebAssembly module, for `gasket-motion/script`.
//!
//! `package/script/builder.js` is the other side. Times are in ticks unless a
//! name says otherwise, and infinity stands for never.

#![allow(missing_docs)]

mod colors;
mod error;
mod outlines;
mod playing;
mod reading;
mod score;
mod settings;
mod time;
mod writing;

pub use error::RangeError;
pub use score::Score;
