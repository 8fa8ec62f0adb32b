//! The most that a document may hold. `www/playground/limits.js` stops a script at the same ones.

pub const MAX_BYTES: usize = 32_000_000;
pub const MAX_SHAPES: usize = 50_000;
/// Each is a row of a texture, and WebGL2 promises 2,048 rows.
pub const MAX_SOLIDS: usize = 2000;
/// Groups inside groups.
pub const MAX_DEPTH: usize = 64;
pub const MAX_TEXT_CHARS: usize = 1000;
/// In all the texts together, each at its longest.
pub const MAX_TOTAL_CHARS: usize = 50_000;
pub const MAX_DECIMALS: usize = 10;
/// In all polygons and paths together, once curves have been made straight pieces.
pub const MAX_POINTS: usize = 200_000;
/// Filling an outline that crosses itself can take its points times the vertices that result.
pub const MAX_FILL_WORK: usize = 200_000_000;
/// Of a coordinate, a size or an angle. A move that goes further is held there.
pub const MAX_MAGNITUDE: f32 = 1e6;
