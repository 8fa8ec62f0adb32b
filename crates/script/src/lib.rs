//! The engine alone as a small WebAssembly module, for `gasket-motion/script`.
