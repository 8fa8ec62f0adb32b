//! The figure's joints, as indices into a pose.
//!
//! A joint's transform is relative to its resting place, in its parent's axes, so the identity
//! pose stands upright with its arms hanging. The feet have no parent: a pose says where they
//! are on the ground, and the legs bend to reach them.

pub const HIPS: usize = 0;
pub const CHEST: usize = 1;
pub const HEAD: usize = 2;
pub const EYES: usize = 3;
pub const ANTENNA: usize = 4;
/// The loose end of the scarf, from the knot outwards. It hangs down the back.
pub const SCARF: [usize; 3] = [5, 6, 7];
/// Where the limbs start. Each has a left joint, then a right one.
const LIMBS: usize = 8;
pub const COUNT: usize = LIMBS + 8;

/// The figure's own left or right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The sign of x on this side.
    pub fn sign(self) -> f32 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }

    pub fn upper_arm(self) -> usize {
        LIMBS + self as usize
    }

    pub fn forearm(self) -> usize {
        self.upper_arm() + 2
    }

    pub fn hand(self) -> usize {
        self.upper_arm() + 4
    }

    /// Its translation moves the footprint, and its rotation rocks it on its heel or toe.
    pub fn foot(self) -> usize {
        self.upper_arm() + 6
    }

    /// A part that is drawn but not posed.
    pub(super) fn thigh(self) -> usize {
        COUNT + self as usize
    }

    /// A part that is drawn but not posed.
    pub(super) fn shin(self) -> usize {
        self.thigh() + 2
    }
}
