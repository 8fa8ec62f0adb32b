//! The crate's tests, in one binary.

mod display;
mod file;
mod format1;
mod geometry;
mod making;
mod pairing;
mod reading;
mod svg;
mod values;
