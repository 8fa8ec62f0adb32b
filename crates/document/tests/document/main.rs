//! The crate's tests, in one binary.

mod display;
mod file;
mod geometry;
mod making;
mod pairing;
mod svg;
mod values;
