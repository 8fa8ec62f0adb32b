//! Very many tweens at once, evaluated with SIMD.
//!
//! A [`Batch`] moves any number of objects along one easing. Each object has a few numbers, its
//! *channels*, and its own start and duration.
//!
//! ```
//! use gasket_motion_engine::Easing;
//! use gasket_motion_engine::batch::{Batch, Seconds, Tweens};
//!
//! // Three points, half a second apart. Values are channel-major: all x, then all y.
//! let mut batch = Batch::new(Tweens {
//!     channels: 2,
//!     from: vec![0.0, 0.0, 0.0, 10.0, 20.0, 30.0],
//!     to: vec![8.0, 8.0, 8.0, 0.0, 0.0, 0.0],
//!     start: Seconds::Each(vec![0.0, 0.5, 1.0]),
//!     duration: Seconds::All(1.0),
//!     easing: Easing::LINEAR,
//! })?;
//! assert_eq!(batch.sample(0.75), [6.0, 2.0, 0.0, 2.5, 15.0, 30.0]);
//! # Ok::<(), gasket_motion_engine::batch::BatchError>(())
//! ```

mod kernel;
mod lanes;
mod piece;
mod polynomial;
pub(crate) mod rest;
mod schedule;
mod table;
mod tweens;
mod vector_easing;

use super::Easing;
use crate::debug::debug_fields;
use kernel::Amounts;
use rest::Rests;
use schedule::{BLOCK, Phase, Schedule};
pub use tweens::{BatchError, MAX_CHANNELS, MAX_SECONDS, MAX_VALUES, Seconds, Tweens};
use vector_easing::VectorEasing;

/// Tweens stored as arrays, and their latest values.
///
/// A value is exactly `from` before its object starts, and exactly `to` once it has ended. In
/// between it is within 10⁻⁴ of `to − from` of what a [`Tween`](super::Tween) gives, apart from
/// the rounding of the result to `f32`. Times may be sampled in any order.
///
/// Objects are taken in blocks of 256, and a block that still waits or is still done costs
/// almost nothing. So list objects in order of their start. That also makes the moving ones
/// quicker, if they share a duration.
#[derive(Clone)]
pub struct Batch {
    channels: usize,
    from: Vec<f32>,
    to: Vec<f32>,
    easing: Easing,
    vector_easing: VectorEasing,
    schedule: Schedule,
    values: Vec<f32>,
    rests: Rests,
}

impl Batch {
    /// Checks the tweens and takes their arrays over. Nothing is allocated after this.
    ///
    /// # Errors
    /// If lengths disagree, a number is not finite, a duration is negative, or a size is past
    /// [`MAX_CHANNELS`], [`MAX_VALUES`] or [`MAX_SECONDS`].
    pub fn new(tweens: Tweens) -> Result<Self, BatchError> {
        let objects = tweens.validate()?;
        Ok(Self {
            channels: tweens.channels,
            vector_easing: VectorEasing::of(&tweens.easing),
            schedule: Schedule::new(objects, tweens.start, tweens.duration),
            values: vec![0.0; tweens.from.len()],
            rests: Rests::new(objects.div_ceil(BLOCK)),
            from: tweens.from,
            to: tweens.to,
            easing: tweens.easing,
        })
    }

    /// The number of objects.
    #[must_use]
    pub fn count(&self) -> usize {
        self.values.len() / self.channels
    }

    /// The time in seconds at which the last object ends, or 0 if there is none.
    #[must_use]
    pub fn end(&self) -> f64 {
        self.schedule.end()
    }

    /// Gives every object new ends and keeps its timing, without allocating.
    ///
    /// # Errors
    /// If a length differs from the batch's, or a value is not finite. Nothing changes then.
    pub fn retarget(&mut self, from: &[f32], to: &[f32]) -> Result<(), BatchError> {
        tweens::validate_ends(from, to, self.values.len())?;
        self.from.copy_from_slice(from);
        self.to.copy_from_slice(to);
        self.rests.forget();
        Ok(())
    }

    /// Every value at `time` seconds, channel-major. NaN counts as before every start.
    pub fn sample(&mut self, time: f64) -> &[f32] {
        let (time, objects) = (self.schedule.local(time), self.count());
        let mut amounts = Amounts::default();
        self.rests.update(time, |block| {
            let (phase, rest) = self.schedule.phase(block, time);
            let first = block * BLOCK;
            let length = BLOCK.min(objects - first);
            if matches!(phase, Phase::Moving | Phase::Mixed) {
                let timing = self.schedule.timing(block);
                if !self.vector_easing.ease(time, &timing, phase, &mut amounts) {
                    amounts.resolve(length, time, &timing, &self.easing);
                }
            }
            for channel in 0..self.channels {
                let part = channel * objects + first..channel * objects + first + length;
                let (from, to) = (&self.from[part.clone()], &self.to[part.clone()]);
                let values = &mut self.values[part];
                match phase {
                    Phase::Waiting => values.copy_from_slice(from),
                    Phase::Moving => amounts.interpolate::<false>(from, to, values),
                    Phase::Mixed => amounts.interpolate::<true>(from, to, values),
                    Phase::Done => values.copy_from_slice(to),
                }
            }
            rest
        });
        &self.values
    }
}

debug_fields!(Batch, |it| count: it.count(), channels: it.channels, easing: it.easing);
