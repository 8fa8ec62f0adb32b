//! The engine alone as a small WebAssembly module, for `gasket-motion/script`.
//!
//! `package/script/builder.js` is the other side, and the only caller. Times are in ticks unless a
//! name says otherwise, and infinity stands for never.

mod colors;
mod error;
mod morph;
mod reading;
mod score;
mod settings;
mod time;
mod writing;
