//! The 144 tiles of a set.

pub(super) const TILE_COUNT: usize = 144;
/// Three suits of nine, four winds and three dragons; then four flowers and four seasons.
pub(in crate::scenes) const FACE_COUNT: usize = REPEATED_FACES + 8;
const REPEATED_FACES: usize = 34;
const COPIES: usize = 4;
pub(super) const RANKS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// One physical tile. Ids are in the order in which a hand is sorted, identical tiles together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile(pub u8);

/// What a tile shows. The number counts from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::scenes) enum Face {
    Dots(usize),
    Bamboo(usize),
    Characters(usize),
    Wind(usize),
    Dragon(usize),
    Flower(usize),
    Season(usize),
}

impl Tile {
    pub fn all() -> [Self; TILE_COUNT] {
        std::array::from_fn(|id| Self(id as u8))
    }

    pub fn id(self) -> usize {
        usize::from(self.0)
    }

    /// From 0 to [`FACE_COUNT`], equal for identical tiles.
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

impl Face {
    pub fn from_index(index: usize) -> Self {
        match index {
            0..9 => Self::Dots(index),
            9..18 => Self::Bamboo(index - 9),
            18..27 => Self::Characters(index - 18),
            27..31 => Self::Wind(index - 27),
            31..34 => Self::Dragon(index - 31),
            34..38 => Self::Flower(index - 34),
            _ => Self::Season(index - 38),
        }
    }

    /// Such as `bamboo-3` or `dragon-red`.
    pub fn name(self) -> String {
        let (family, member) = match self {
            Self::Dots(n) => ("dots-", RANKS[n]),
            Self::Bamboo(n) => ("bamboo-", RANKS[n]),
            Self::Characters(n) => ("characters-", RANKS[n]),
            Self::Wind(n) => ("wind-", ["east", "south", "west", "north"][n]),
            Self::Dragon(n) => ("dragon-", ["red", "green", "white"][n]),
            Self::Flower(n) => ("flower-", ["plum", "orchid", "chrysanthemum", "bamboo"][n]),
            Self::Season(n) => ("season-", ["spring", "summer", "autumn", "winter"][n]),
        };
        String::from(family) + member
    }
}
