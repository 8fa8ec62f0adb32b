//! The most that a document may hold.

/// The bytes of its file.
pub const MAX_BYTES: usize = 32_000_000;
/// Shapes of every kind.
pub const MAX_SHAPES: usize = 50_000;
/// Each solid is a row of a texture, and WebGL2 promises 2,048 rows.
pub const MAX_SOLIDS: usize = 2000;
/// Each lens draws the picture once more.
pub const MAX_LENSES: usize = 16;
/// Groups inside one another.
pub const MAX_DEPTH: usize = 64;
/// The characters of one text or caption.
pub const MAX_TEXT_CHARS: usize = 1000;
/// The characters of all the texts together, each at its longest.
pub const MAX_TOTAL_CHARS: usize = 100_000;
/// The points of one polygon, path or mesh.
pub const MAX_POINTS: usize = 200_000;
/// The colours of one gradient.
pub const MAX_STOPS: usize = 64;
/// The cells of one image that is given as rows of colours.
pub const MAX_CELLS: usize = 1_000_000;
/// Those along either of its sides. A canvas cannot be much longer.
pub const MAX_CELLS_ALONG: usize = 8192;
/// The size of a coordinate, a length or an angle. An overshoot past it is held there.
pub const MAX_MAGNITUDE: f64 = 1e6;
/// The size of a value or a count.
pub const MAX_COUNT: f64 = 1e15;
/// The pictures in a document.
pub const MAX_IMAGES: usize = 64;
/// The bytes of their files together.
pub const MAX_IMAGE_BYTES: usize = 16_000_000;
/// Their pixels together, once decoded.
pub const MAX_IMAGE_PIXELS: usize = 32_000_000;
