//! What both playing and links keep within.

/// The latest time, in seconds (31 years). Up to here an `f64` still resolves a microsecond.
pub const MAX_TIME: f64 = 1e9;
