//! `Batch` for JavaScript.
