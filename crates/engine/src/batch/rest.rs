//! Finds the blocks that need writing, without looking at each of those that do not.

/// Blocks in a group, which is passed over as one.
const GROUP: usize = 32;

/// The times, from the first up to the second, at which some values hold as they are.
pub type Rest = [f64; 2];

/// The rest of values that move.
pub const NEVER: Rest = [f64::INFINITY, f64::NEG_INFINITY];

/// How long each block's values hold, and each group's.
#[derive(Clone)]
pub struct Rests {
    blocks: Vec<Rest>,
    groups: Vec<Rest>,
}

impl Rests {
    pub fn new(blocks: usize) -> Self {
        Self {
            blocks: vec![NEVER; blocks],
            groups: vec![NEVER; blocks.div_ceil(GROUP)],
        }
    }

    pub fn forget(&mut self) {
        self.blocks.fill(NEVER);
        self.groups.fill(NEVER);
    }

    /// Calls `write` for each block that does not hold at `time`. It says how long the new values do.
    #[inline(always)]
    pub fn update(&mut self, time: f64, mut write: impl FnMut(usize) -> Rest) {
        let holds = |[since, until]: Rest| since <= time && time < until;
        for (index, group) in self.groups.iter_mut().enumerate() {
            if holds(*group) {
                continue;
            }
            let (mut since, mut until) = (f64::NEG_INFINITY, f64::INFINITY);
            for block in index * GROUP..self.blocks.len().min((index + 1) * GROUP) {
                let rest = &mut self.blocks[block];
                if !holds(*rest) {
                    *rest = write(block);
                }
                // `f64::min` and `max` must mind NaN, which makes them library calls in WebAssembly.
                since = if rest[0] > since { rest[0] } else { since };
                until = if rest[1] < until { rest[1] } else { until };
            }
            *group = [since, until];
        }
    }
}
