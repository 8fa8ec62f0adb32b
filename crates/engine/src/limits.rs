//! The largest sizes that the engine accepts. Past one, the refusal is quick and names it.

/// Bytes in the text of an easing or a spring.
pub const MAX_EASING_BYTES: usize = 65_536;
/// Levels of `calc()` and parentheses inside one another in an easing.
pub const MAX_CALC_DEPTH: usize = 32;
/// Bytes of SVG path data.
pub const MAX_PATH_BYTES: usize = 1_000_000;
/// The magnitude of a coordinate or radius in SVG path data.
pub const MAX_PATH_COORDINATE: f64 = 1e9;
/// Keys in one set of keyframes.
pub const MAX_KEYS: usize = 1_000_000;
/// Clips in one sequence, parallel set or blend group, and layers kept by one property.
pub const MAX_CLIPS: usize = 100_000;
/// Levels of clips inside one another.
pub const MAX_NESTING: usize = 128;
/// Markers crossed by one step.
pub const MAX_CROSSINGS: usize = 100_000;
/// Changes of weight kept by one blend group.
pub const MAX_WEIGHT_CHANGES: usize = 100_000;
