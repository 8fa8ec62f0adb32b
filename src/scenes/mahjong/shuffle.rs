//! What chance decides in a deal: the order of the wall and the dice.
//!
//! Deal numbers are in people's links, so their meaning must never change. Only PCG's raw output,
//! which its specification fixes, comes from a dependency.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::tile::{TILE_COUNT, Tile};

/// PCG's stream selector; the deal number is its state.
const STREAM: u64 = 144;

/// Two dice, each from 1 to 6.
pub(super) type Throw = [usize; 2];

#[derive(Clone)]
pub(super) struct Shuffle {
    /// The wall, clockwise from the right end of East's side, the top tile of each stack first.
    pub wall: [Tile; TILE_COUNT],
    pub throws: [Throw; 2],
}

impl Shuffle {
    pub fn new(deal: u32) -> Self {
        let mut random = Pcg32::new(u64::from(deal), STREAM);
        let mut wall = Tile::all();
        for last in (1..TILE_COUNT).rev() {
            wall.swap(last, below(&mut random, last as u32 + 1));
        }
        let mut die = || 1 + below(&mut random, 6);
        let throws = [[die(), die()], [die(), die()]];
        Self { wall, throws }
    }
}

/// A uniform draw from `0..bound`. Skipping the lowest 2³² mod `bound` outputs removes the bias.
fn below(random: &mut Pcg32, bound: u32) -> usize {
    let skipped = bound.wrapping_neg() % bound;
    loop {
        let raw = random.next_u32();
        if raw >= skipped {
            return (raw % bound) as usize;
        }
    }
}
