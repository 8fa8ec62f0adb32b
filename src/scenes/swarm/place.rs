//! Where one tile lies in a formation.

pub const CHANNELS: usize = 4;
/// A tile's x, y, rotation in radians, and side.
pub type Place = [f32; CHANNELS];
