//! The gasket's colours.

use color::{Oklab, OpaqueColor, Srgb};
use glam::{Mat4, Vec3, Vec3Swizzles};

use crate::frame::rgb;

pub const NAMES: [&str; 5] = ["sunset", "lagoon", "prism", "orchard", "graphite"];

/// The colours of the top, left, right and far corners. All are mid-tones, which hold up on both
/// the light and the dark backdrop.
const CORNERS: [[u32; 4]; NAMES.len()] = [
    [0xffb21e, 0xf5365c, 0x7b4dff, 0xf04fd0],
    [0x2fd6a5, 0x1f6bff, 0x12b5e0, 0x7a6cff],
    [0xff3d4f, 0x18c964, 0x2f7bff, 0xf7c325],
    [0xf7c325, 0x1fa463, 0xf2622e, 0x9ac22f],
    [0xa9afbf, 0x66708c, 0x8a8496, 0x778a94],
];

#[derive(Clone, Copy)]
pub struct Palette {
    /// In sRGB.
    pub corners: [Vec3; 4],
    /// From a point of the figure to its colour in Oklab, where mixing looks even, and then its
    /// chroma. A straight line between distant hues passes near grey, so that is mixed by itself.
    pub mixer: Mat4,
}

impl Palette {
    /// The palette at `index` in [`NAMES`], spread over the figure with the corners `whole`.
    pub fn new(index: usize, whole: &[Vec3]) -> Self {
        let (corners, count) = (CORNERS[index].map(rgb), whole.len() as f32);
        let mut mixer = Mat4::ZERO;
        for (colour, &corner) in corners.iter().zip(whole) {
            let oklab = OpaqueColor::<Srgb>::new(colour.to_array()).convert::<Oklab>();
            let oklab = Vec3::from(oklab.components);
            let share = (corner * (count - 1.0)).extend(1.0) / count;
            for axis in 0..4 {
                *mixer.col_mut(axis) += oklab.extend(oklab.yz().length()) * share[axis];
            }
        }
        Self { corners, mixer }
    }
}
