//! The gasket's colours.

use color::{Oklab, OpaqueColor, Srgb};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::geometry::WHOLE;
use crate::frame::rgb;

pub const NAMES: [&str; 5] = ["sunset", "lagoon", "prism", "orchard", "graphite"];

/// The colours of the top, left and right corners. All are mid-tones, which hold up on both the
/// light and the dark backdrop.
const CORNERS: [[u32; 3]; NAMES.len()] = [
    [0xffb21e, 0xf5365c, 0x7b4dff],
    [0x2fd6a5, 0x1f6bff, 0x12b5e0],
    [0xff3d4f, 0x18c964, 0x2f7bff],
    [0xf7c325, 0x1fa463, 0xf2622e],
    [0xa9afbf, 0x66708c, 0x8a8496],
];

/// Three corner colours in Oklab, where mixing looks even.
pub struct Palette([Vec3; 3]);

impl Palette {
    pub fn new(index: usize) -> Self {
        let to_oklab = |hex| OpaqueColor::<Srgb>::new(rgb(hex).to_array()).convert::<Oklab>();
        Self(CORNERS[index].map(|hex| to_oklab(hex).components.into()))
    }

    /// The Oklab colour at a point of the figure.
    pub fn at(&self, point: Vec2) -> Vec3 {
        let share = |corner: Vec2| (1.0 + 2.0 * point.dot(corner)) / 3.0;
        let corners = || self.0.iter().zip(WHOLE.map(share));
        let mixed: Vec3 = corners().map(|(&colour, share)| colour * share).sum();
        // A straight line between distant hues passes near grey, so the chroma is mixed by itself.
        let chroma: f32 = corners()
            .map(|(colour, share)| colour.yz().length() * share)
            .sum();
        mixed.with_yz(mixed.yz().normalize_or_zero() * chroma)
    }
}
