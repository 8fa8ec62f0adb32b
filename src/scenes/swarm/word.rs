//! The visitor's word as a formation.

use glam::{Vec2, vec2};

use super::place::Place;
use crate::scenes::{Error, Host, Mask, quoted};

/// The most width and height that the word takes up.
const ROOM: Vec2 = vec2(2.32, 1.7);
/// The coverage from which a point is part of a letter.
const INKED: u8 = 128;
/// A tile's side, in spacings. Tiles this small must overlap for their colour to be full.
const FILL: f32 = 1.08;

/// A picture of some text, with at least one inked pixel.
pub struct Word {
    mask: Mask,
    /// The box around the ink, in pixels.
    corner: Vec2,
    size: Vec2,
    inked_pixels: usize,
}

impl Word {
    /// Fails if the text leaves no ink. A host that cannot set text gets a [bar](Self::bar).
    pub fn set(text: &str, host: Host) -> Result<Self, Error> {
        let Some(mask) = host.letter.and_then(|letter| letter(text)) else {
            return Ok(Self::bar());
        };
        let word = Self::measure(mask);
        if word.inked_pixels == 0 {
            let text = quoted(text);
            return Err(Error(format!(
                "word must have a visible character, but {text} has none"
            )));
        }
        Ok(word)
    }

    /// What stands in for a word where there is no font.
    pub fn bar() -> Self {
        Self::measure(Mask {
            width: 64,
            coverage: vec![u8::MAX; 64 * 16],
        })
    }

    fn measure(mask: Mask) -> Self {
        let (mut low, mut high, mut inked_pixels) = (Vec2::MAX, Vec2::ZERO, 0);
        for (index, &coverage) in mask.coverage.iter().enumerate() {
            if coverage >= INKED {
                let pixel = vec2((index % mask.width) as f32, (index / mask.width) as f32);
                (low, high) = (low.min(pixel), high.max(pixel + 1.0));
                inked_pixels += 1;
            }
        }
        Self {
            mask,
            corner: low,
            size: high - low,
            inked_pixels,
        }
    }

    /// The points of a square lattice that fall on ink, from left to right: 1 to `count` of them.
    pub fn places(&self, count: usize) -> Vec<Place> {
        let scale = (ROOM / self.size).min_element();
        let mut spacing = (self.inked_pixels as f32 / count as f32).sqrt();
        let mut places = Vec::with_capacity(count);
        // The area is only a guide to how many points a lattice catches.
        loop {
            spacing *= 1.01;
            places.clear();
            let lines = (self.size / spacing).ceil();
            for column in 0..lines.x as usize {
                for row in 0..lines.y as usize {
                    let at = (vec2(column as f32, row as f32) + 0.5 - lines / 2.0) * spacing;
                    if self.coverage(self.corner + self.size / 2.0 + at) >= INKED.into() {
                        places.push([at.x * scale, -at.y * scale, 0.0, FILL * spacing * scale]);
                    }
                }
            }
            if places.is_empty() {
                // Specks so faint that the lattice missed them all.
                return Self::bar().places(count);
            } else if places.len() <= count {
                return places;
            }
        }
    }

    /// Mixes the four nearest pixels, which keeps edges smooth when tiles are finer than the mask.
    fn coverage(&self, point: Vec2) -> f32 {
        let Mask { width, coverage } = &self.mask;
        let point = (point - 0.5).max(Vec2::ZERO);
        let (column, row) = (point.x as usize, point.y as usize);
        let pixel = |column: usize, row: usize| {
            let found = coverage.get(row * width + column.min(width - 1));
            found.map_or(0.0, |&value| f32::from(value))
        };
        let mix = |a: f32, b: f32, amount: f32| a + (b - a) * amount;
        let along = |row| {
            let amount = point.x - column as f32;
            mix(pixel(column, row), pixel(column + 1, row), amount)
        };
        mix(along(row), along(row + 1), point.y - row as f32)
    }
}
