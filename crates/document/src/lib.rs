//! The playground's documents.

pub mod pairing;

pub use kurbo;
