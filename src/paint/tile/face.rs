//! The faces of a Mah-Jongg set.

/// Three suits of nine, four winds and three dragons; then four flowers and four seasons.
pub const FACE_COUNT: usize = REPEATED_FACES + 8;
pub const REPEATED_FACES: usize = 34;
pub(super) const RANKS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// What a tile shows. The number counts from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Dots(usize),
    Bamboo(usize),
    Characters(usize),
    Wind(usize),
    Dragon(usize),
    Flower(usize),
    Season(usize),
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
