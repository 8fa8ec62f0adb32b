//! One texture that holds every face, and the winds' names for a table's felt.

use glam::{Vec2, Vec3, vec2};

use super::brush::Brush;
use super::characters::WINDS;
use super::face::{FACE_COUNT, Face};
use super::faces::{self, FACE};
use crate::frame::{Buffer, Texels, Texture, rgb};
use crate::paint::font;

const PIXELS_PER_UNIT: f32 = 1.2;
const COLUMNS: usize = 7;
const FACE_ROWS: usize = FACE_COUNT.div_ceil(COLUMNS);
/// Clear space around each picture, so that smaller mipmaps do not mix neighbours.
const MARGIN: f32 = 5.0;
const CELL: Vec2 = vec2(FACE.x + 2.0 * MARGIN, FACE.y + 2.0 * MARGIN);
/// The last row holds the four names, two by two.
const SIZE: Vec2 = vec2(CELL.x * COLUMNS as f32, CELL.y * (FACE_ROWS + 1) as f32);
pub const NAME: Vec2 = vec2(SIZE.x / 2.0 - 2.0 * MARGIN, CELL.y / 2.0 - 2.0 * MARGIN);
pub const NAME_INK: u32 = 0xcdbb84;

/// A rectangle of the atlas, in the brush's units.
#[derive(Clone, Copy)]
pub struct Region {
    corner: Vec2,
    size: Vec2,
}

impl Region {
    pub fn of_face(index: usize) -> Self {
        let cell = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        Self {
            corner: cell * CELL + MARGIN,
            size: FACE,
        }
    }

    pub fn of_name(wind: usize) -> Self {
        let cell = vec2((wind % 2) as f32, (2 * FACE_ROWS + wind / 2) as f32);
        Self {
            corner: cell * (NAME + 2.0 * MARGIN) + MARGIN,
            size: NAME,
        }
    }

    /// Its top left and bottom right, as texture coordinates.
    pub fn coordinates(self) -> [Vec2; 2] {
        [self.corner / SIZE, (self.corner + self.size) / SIZE]
    }

    fn brush(self, pixels: &mut [[u8; 4]]) -> Brush<'_> {
        let [left, top] = in_pixels(self.corner);
        let [stride, _] = in_pixels(SIZE);
        Brush {
            pixels: &mut pixels[top * stride + left..],
            stride,
            size: self.size * PIXELS_PER_UNIT,
            pixels_per_unit: PIXELS_PER_UNIT,
            ink: Vec3::ZERO,
        }
    }
}

pub fn paint() -> Texture {
    let [width, height] = in_pixels(SIZE);
    let mut pixels = vec![[0; 4]; width * height];
    for index in 0..FACE_COUNT {
        faces::paint(
            Face::from_index(index),
            &mut Region::of_face(index).brush(&mut pixels),
        );
    }
    for (wind, name) in ["East", "South", "West", "North"].into_iter().enumerate() {
        let mut brush = Region::of_name(wind).brush(&mut pixels);
        let height = NAME.y - 26.0;
        let left = (NAME.x - NAME.y - height * font::width(name)) / 2.0;
        let (corner, size) = (vec2(left, 6.0), Vec2::splat(NAME.y - 12.0));
        brush
            .dip(rgb(NAME_INK))
            .write(WINDS[wind], corner, size, 2.8);
        brush.letter(name, vec2(left + NAME.y, 13.0), height);
    }
    Texture {
        width,
        texels: Texels::Image(Buffer::new(pixels)),
    }
}

fn in_pixels(units: Vec2) -> [usize; 2] {
    (units * PIXELS_PER_UNIT)
        .round()
        .to_array()
        .map(|pixels| pixels as usize)
}
