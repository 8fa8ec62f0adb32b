//! The jumps of the chaos game, all made in advance.

use std::ops::Range;

use glam::Vec3;
use rand_pcg::{Pcg32, rand_core::Rng};

use crate::frame::Buffer;

pub const POINTS: usize = 200_000;
/// The deepest level whose cells are told apart.
const FINEST: u32 = 12;

pub struct Walk {
    /// The start, and then where each jump lands.
    pub path: Buffer<Vec3>,
    /// For each jump, the corner that it heads for.
    pub targets: Vec<u8>,
    /// For each level in turn, the points of `path` that are the first in their cell. Most of a
    /// long game lands on pixels that are already painted, and need not be drawn.
    pub firsts: Buffer<u32>,
    levels: Vec<Range<usize>>,
}

impl Walk {
    pub fn new(corners: &[Vec3], seed: u32) -> Self {
        let mut random = Pcg32::new(seed.into(), 0);
        let pick = |_| (random.next_u32() as usize % corners.len()) as u8;
        let targets: Vec<u8> = (0..POINTS).map(pick).collect();
        // Jumps to C, B and A come back to this point. So it is on the gasket, and every later one is.
        let mut path = vec![(4.0 * corners[0] + 2.0 * corners[1] + corners[2]) / 7.0];
        for (jump, &target) in targets.iter().enumerate() {
            path.push(path[jump].midpoint(corners[usize::from(target)]));
        }

        let (mut firsts, mut levels) = (Vec::new(), Vec::new());
        for level in 0..=FINEST {
            // A point's cell at level n is named by its last n targets, of two bits each.
            let cells = 1usize << (2 * level);
            let mut visited = vec![0u32; cells.div_ceil(32)];
            let mut cell = (0..level as usize).fold(0, |cell, ago| cell | (ago % 3) << (2 * ago));
            let start = firsts.len();
            for (&target, point) in targets.iter().zip(1..) {
                cell = (cell << 2 | usize::from(target)) & (cells - 1);
                let (word, bit) = (&mut visited[cell / 32], 1 << (cell % 32));
                if *word & bit == 0 {
                    *word |= bit;
                    firsts.push(point);
                }
            }
            levels.push(start..firsts.len());
        }
        Self {
            path: Buffer::new(path),
            targets,
            firsts: Buffer::new(firsts),
            levels,
        }
    }

    /// The entries of `firsts` that stand for the first `count` points, to within a cell of `level`.
    pub fn showing(&self, count: usize, level: u32) -> Range<usize> {
        let all = self.levels[level.min(FINEST) as usize].clone();
        let placed = self.firsts[all.clone()].partition_point(|&point| point as usize <= count);
        all.start..all.start + placed
    }
}
