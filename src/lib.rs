//! The lab's scenes, their WebGL2 renderer and their JavaScript interface, for wasm32.
//!
//! This crate has no Rust interface. Rust programs depend on `gasket-motion-engine`.

// The scenes hold no browser type, so their tests run natively. There, the parts that only the
// browser calls look unused; the wasm32 build still reports code that really is.
#![cfg_attr(test, allow(dead_code, unused_imports))]
// The module of solids has no player, and linking drops what only a player calls.
#![cfg_attr(
    all(feature = "_solids", not(feature = "player")),
    allow(dead_code, unused_imports)
)]

#[cfg(any(test, all(target_arch = "wasm32", feature = "_web")))]
use gasket_motion_engine as motion;

#[cfg(any(test, all(target_arch = "wasm32", feature = "_web")))]
mod frame;
#[cfg(any(test, all(target_arch = "wasm32", feature = "_web")))]
mod paint;
#[cfg(any(test, all(target_arch = "wasm32", feature = "_web")))]
mod scenes;
#[cfg(any(test, all(target_arch = "wasm32", feature = "_web")))]
mod session;

#[cfg(all(target_arch = "wasm32", feature = "_web"))]
mod render;
#[cfg(all(target_arch = "wasm32", feature = "_web"))]
mod web;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod seeded;
