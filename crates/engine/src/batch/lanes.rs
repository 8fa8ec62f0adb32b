//! Vector code that stays quick in a build for size, which leaves even the shortest loop rolled up.

use wide::f32x4;

/// Four copies of a number. `f32x4::splat`, which operators with a plain number call too, is a loop.
#[inline(always)]
pub const fn splat(number: f32) -> f32x4 {
    f32x4::from_array([number, number, number, number])
}

/// Sixteen numbers, as four vectors' worth.
pub type Run = [[f32; 4]; 4];

/// The whole runs at the start of `numbers`.
#[inline(always)]
pub fn runs(numbers: &[f32]) -> &[Run] {
    numbers.as_chunks().0.as_chunks().0
}

#[inline(always)]
pub fn runs_mut(numbers: &mut [f32]) -> &mut [Run] {
    numbers.as_chunks_mut().0.as_chunks_mut().0
}

/// Writes a run, one vector for each index from 0 to 3.
#[inline(always)]
pub fn fill(run: &mut Run, vector: impl Fn(usize) -> f32x4) {
    run[0] = vector(0).to_array();
    run[1] = vector(1).to_array();
    run[2] = vector(2).to_array();
    run[3] = vector(3).to_array();
}
