//! The 144 tiles of a set.

use crate::paint::tile::{Face, REPEATED_FACES};

pub(super) const TILE_COUNT: usize = 144;
const COPIES: usize = 4;

/// One physical tile. Ids are in the order in which a hand is sorted, identical tiles together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile(pub u8);

impl Tile {
    pub fn all() -> [Self; TILE_COUNT] {
        std::array::from_fn(|id| Self(id as u8))
    }

    pub fn id(self) -> usize {
        usize::from(self.0)
    }

    /// From 0 to the number of faces, equal for identical tiles.
    pub fn face_index(self) -> usize {
        match self.id().checked_sub(REPEATED_FACES * COPIES) {
            Some(bonus) => REPEATED_FACES + bonus,
            None => self.id() / COPIES,
        }
    }

    pub fn face(self) -> Face {
        Face::from_index(self.face_index())
    }

    pub fn is_bonus(self) -> bool {
        matches!(self.face(), Face::Flower(_) | Face::Season(_))
    }
}
