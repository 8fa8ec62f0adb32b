//! The engine alone as a small WebAssembly module, for `gasket-motion/script`.
//!
//! Every export takes and gives plain numbers, so the module needs no glue. Text
//! and lists pass through the two buffers of `exchange.rs`. `package/script/builder.js` is the
//! other side, and the only caller.

// An export needs `no_mangle`, which counts as unsafe. There is no unsafe block.
#![expect(unsafe_code)]

mod colors;
mod exchange;
#[cfg(target_arch = "wasm32")]
mod maths;
mod morph;
mod reading;
mod scores;
mod writing;

/// A third of the size of the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
