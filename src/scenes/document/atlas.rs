//! Lines of text as pictures, packed into one texture as they come to be needed.

use std::collections::BTreeMap;

use glam::{UVec2, Vec2};
use serde::Deserialize;

use crate::frame::{Buffer, Texels, Texture};

pub const WIDTH: u32 = 4096;
pub const MAX_HEIGHT: u32 = 2048;
/// The texture grows by this many rows, since each change uploads all of it.
const GROWTH: u32 = 64;

/// Sets a line in the system's fonts, at `em` pixels, or smaller if it must be to fit `max_width`.
pub type Typeset = fn(text: &str, font: Font, em: u32, max_width: u32) -> Option<Printed>;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Font {
    pub family: Family,
    pub bold: bool,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    #[default]
    Sans,
    Serif,
    Mono,
}

/// A line's measures, in texels.
#[derive(Clone, Copy)]
pub struct Metrics {
    pub size: UVec2,
    /// Where the baseline starts, from the top left.
    pub pen: Vec2,
    pub advance: f32,
    pub em: f32,
}

/// A line as a picture, with a clear margin, in the form that a sketch's patch takes.
pub struct Printed {
    pub metrics: Metrics,
    pub texels: Vec<[u8; 4]>,
}

#[derive(Clone, Copy)]
pub struct Patch {
    pub metrics: Metrics,
    /// Its top left in the texture.
    pub corner: UVec2,
}

/// A row of patches of about one height.
struct Shelf {
    top: u32,
    height: u32,
    filled: u32,
}

pub struct Atlas {
    pub texture: Texture,
    typeset: Typeset,
    /// By font and em, and then by text.
    patches: BTreeMap<(Font, u32), BTreeMap<Box<str>, Patch>>,
    shelves: Vec<Shelf>,
}

impl Atlas {
    pub fn new(typeset: Typeset) -> Self {
        let texels = Texels::Image(Buffer::new(Vec::new()));
        Self {
            texture: Texture {
                width: WIDTH as usize,
                texels,
            },
            typeset,
            patches: BTreeMap::new(),
            shelves: Vec::new(),
        }
    }

    pub fn height(&self) -> u32 {
        self.shelves
            .last()
            .map_or(0, |shelf| shelf.top + shelf.height)
    }

    pub fn get(&self, text: &str, font: Font, em: u32) -> Option<Patch> {
        self.patches.get(&(font, em))?.get(text).copied()
    }

    /// Sets a line unless it is here already. False means that it does not fit in `max_height`.
    pub fn add(&mut self, text: &str, font: Font, em: u32, max_height: u32) -> bool {
        if self.get(text, font, em).is_some() {
            return true;
        }
        let Some(Printed { metrics, texels }) = (self.typeset)(text, font, em, WIDTH) else {
            return true;
        };
        let Some(corner) = self.find_room(metrics.size, max_height) else {
            return false;
        };
        let rows = self.height().next_multiple_of(GROWTH);
        if let Texels::Image(image) = &mut self.texture.texels {
            let image = image.edit();
            image.resize((rows * WIDTH) as usize, [0; 4]);
            for (y, row) in (corner.y..).zip(texels.chunks_exact(metrics.size.x as usize)) {
                image[(y * WIDTH + corner.x) as usize..][..row.len()].copy_from_slice(row);
            }
        }
        let lines = self.patches.entry((font, em)).or_default();
        lines.insert(text.into(), Patch { metrics, corner });
        true
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.typeset);
    }

    fn find_room(&mut self, size: UVec2, max_height: u32) -> Option<UVec2> {
        let (top, height) = (self.height(), size.y.next_multiple_of(8));
        let suits = |shelf: &Shelf| {
            (height..=2 * height).contains(&shelf.height) && shelf.filled + size.x <= WIDTH
        };
        let shelf = match self.shelves.iter().position(suits) {
            Some(index) => &mut self.shelves[index],
            None if top + height > max_height || size.x > WIDTH => return None,
            None => self.shelves.push_mut(Shelf {
                top,
                height,
                filled: 0,
            }),
        };
        shelf.filled += size.x;
        Some(UVec2::new(shelf.filled - size.x, shelf.top))
    }
}
