//! All that is known of the tiles before time runs: their places, starts and colours.

use rand_pcg::{Pcg32, rand_core::Rng};

use super::{
    formation::{self, NAMES},
    place::{CHANNELS, Place},
    timing::{FLIGHT, STAGGER},
    word::Word,
};
use crate::{
    frame::Buffer,
    motion::{Animatable, Color, reach},
};

/// From the first tile to the last. All are mid-tones, which hold up on both backdrops.
const RAMP: [u32; 6] = [0xffb21e, 0xff6a2b, 0xf5286e, 0x9b3dff, 0x2f6bff, 0x0fc2c0];
const SHADES_PER_STEP: usize = 64;
/// How far along the ramp a tile's colour may stray, which makes a mosaic of a gradient.
const SPECKLE: f32 = 0.14;
/// The share of the flock among which tiles trade turns, so that they fly as a cloud, not a sheet.
const SCATTER: f32 = 0.12;

pub struct Flock {
    /// Where each tile comes in a formation's order of places.
    ranks: Vec<u32>,
    /// Each is channel-major, as a batch takes it.
    formations: [Buffer<f32>; NAMES.len()],
    /// Ascending, so that a batch can skip the tiles at rest.
    pub starts: Buffer<f32>,
    /// Red in the lowest byte, then green, blue and alpha.
    pub colours: Buffer<u32>,
}

impl Flock {
    pub fn new(count: usize, word: &Word) -> Self {
        let start = |tile| (STAGGER * tile as f64 / (count - 1) as f64) as f32;
        let mut random = Pcg32::new(0, 0);
        let mut chance = || f32::from(random.next_u32() as u16) / 65_536.0;
        let ranks = ranks(count, &mut chance);
        Self {
            formations: std::array::from_fn(|index| {
                assign(&ranks, &formation::places(index, count, word))
            }),
            starts: Buffer::new((0..count).map(start).collect()),
            colours: Buffer::new(colours(&ranks, &mut chance)),
            ranks,
        }
    }

    /// Lays out the word's formation again.
    pub fn spell(&mut self, word: &Word) {
        self.formations[formation::WORD] = assign(&self.ranks, &word.places(self.count()));
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The formations that a leg goes from and to.
    pub fn ends(&self, leg: usize) -> [&Buffer<f32>; 2] {
        [leg, (leg + 1) % NAMES.len()].map(|index| &self.formations[index])
    }

    /// How many tiles are in the air, `time` seconds into a leg.
    pub fn moving(&self, time: f64) -> usize {
        let before = |time: f64| self.starts.partition_point(|&at| f64::from(at) < time);
        before(time) - before(reach(time - FLIGHT))
    }
}

/// The numbers below `count`, roughly in order. `chance` gives a number from 0 up to 1.
fn ranks(count: usize, chance: &mut dyn FnMut() -> f32) -> Vec<u32> {
    let mut ranks: Vec<u32> = (0..count as u32).collect();
    for tile in 0..count {
        let reach = (SCATTER * count as f32).min((count - tile) as f32);
        ranks.swap(tile, tile + (reach * chance()) as usize);
    }
    ranks
}

/// Gives each tile a place. With fewer places than tiles, some lie on top of others.
fn assign(ranks: &[u32], places: &[Place]) -> Buffer<f32> {
    let count = ranks.len();
    let mut values = vec![0.0; CHANNELS * count];
    for (tile, &rank) in ranks.iter().enumerate() {
        let place = places[(u64::from(rank) * places.len() as u64 / count as u64) as usize];
        for channel in 0..CHANNELS {
            values[channel * count + tile] = place[channel];
        }
    }
    Buffer::new(values)
}

fn colours(ranks: &[u32], chance: &mut dyn FnMut() -> f32) -> Vec<u32> {
    let shade = |index: usize| {
        let (step, part) = (index / SHADES_PER_STEP, index % SHADES_PER_STEP);
        let mut colour = Color::hex(RAMP[step]);
        let amount = part as f64 / SHADES_PER_STEP as f64;
        colour.interpolate(&Color::hex(RAMP[step + 1]), amount);
        u32::from_le_bytes(colour.to_srgba().map(|part| (255.0 * part + 0.5) as u8))
    };
    let shades: Vec<u32> = (0..(RAMP.len() - 1) * SHADES_PER_STEP).map(shade).collect();
    let colour = |&rank: &u32| {
        let along = (1.0 - SPECKLE) * rank as f32 / ranks.len() as f32 + SPECKLE * chance();
        shades[(along * (shades.len() - 1) as f32) as usize]
    };
    ranks.iter().map(colour).collect()
}
