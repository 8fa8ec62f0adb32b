//! The engine alone as a small WebAssembly module, for `gasket-motion/script`.
//!
//! Every export takes and gives plain numbers, so the module needs no glue and no imports. Text
//! and lists pass through the two buffers of [`exchange`]. `package/script/builder.js` is the
//! other side, and the only caller.

// An export needs `no_mangle`, which counts as unsafe. There is no unsafe block.
#![expect(unsafe_code)]

mod exchange;
mod morph;
mod reading;
mod scores;
mod writing;
