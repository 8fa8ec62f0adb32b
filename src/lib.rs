//! An exact, seekable animation engine. Start at [`motion`].
//!
//! On wasm32 the default `player` feature adds the JavaScript interface and the scenes of the
//! lab. They are not part of the Rust interface.

// The scenes hold no browser type, so their tests run natively. There, the parts that only the
// browser calls look unused; the wasm32 build still reports code that really is.
#![cfg_attr(test, allow(dead_code, unused_imports))]

pub mod motion;

#[cfg(any(test, all(target_arch = "wasm32", feature = "player")))]
mod frame;
#[cfg(any(test, all(target_arch = "wasm32", feature = "player")))]
mod paint;
#[cfg(any(test, all(target_arch = "wasm32", feature = "player")))]
mod scenes;
#[cfg(any(test, all(target_arch = "wasm32", feature = "player")))]
mod session;

#[cfg(all(target_arch = "wasm32", feature = "player"))]
mod render;
#[cfg(all(target_arch = "wasm32", feature = "player"))]
mod web;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod seeded;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
