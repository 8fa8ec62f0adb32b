//! The levels of a morph: which is on show at a percent, and what it is made of.

use std::ops::RangeInclusive;

use super::mapping::Mapping;

/// What decides the vertices.
#[derive(Clone, Copy, PartialEq)]
pub struct Morph {
    /// Of a cell: 3 or 4.
    pub corners: usize,
    pub depth: u32,
    pub mapping: Mapping,
    pub cascade: bool,
}

impl Morph {
    /// The greatest depth for cells of so many corners. Either makes about 60,000 triangles.
    pub const fn deepest(corners: usize) -> u32 {
        if corners == 3 { 10 } else { 7 }
    }

    /// The last generation alone or, for a cascade, every generation in order.
    pub fn generations(&self) -> RangeInclusive<u32> {
        (if self.cascade { 0 } else { self.depth })..=self.depth
    }

    /// How many generations move, one after another.
    pub fn turns(&self) -> u32 {
        if self.cascade { self.depth } else { 1 }
    }

    /// The level on show. In a cascade that is the one on the move, or just finished.
    pub fn level(&self, percent: f64) -> u32 {
        if !self.cascade {
            return self.depth;
        }
        // The allowance keeps a time that names the end of a level from rounding into the next.
        (percent * f64::from(self.depth) - 1e-4).ceil() as u32
    }

    /// How many turns are over at `percent`, and how much of the next has passed.
    pub fn turn(&self, percent: f64) -> (u32, f64) {
        let over = self.level(percent).clamp(1, self.turns()) - 1;
        let progress = percent * f64::from(self.turns()) - f64::from(over);
        (over, progress.min(1.0))
    }

    pub fn cells(&self, level: u32) -> usize {
        self.corners.pow(level)
    }

    /// The share of the whole figure's area or volume that is left at `level`.
    pub fn share(&self, level: u32) -> f64 {
        self.cells(level) as f64 / f64::from(1 << (self.corners - 1)).powi(level as i32)
    }
}
