//! Clips side by side.

use crate::clips::ending::Ending;
use crate::clips::marker::in_order_of_travel;
use crate::clips::members::Members;
use crate::error::non_negative;
use crate::{Clip, Crossings, MotionError, Outline};

/// Clips played at once, or staggered. It ends when the last of them does.
///
/// As one clip, it applies them in order to the same value, which suits clips that are
/// [`additive`](crate::ClipExt::additive) or move a [`part_of`](crate::ClipExt::part_of) it.
/// [`sample_each`](Self::sample_each) gives each a value of its own.
#[derive(Clone, Debug)]
pub struct Parallel<C: Clip> {
    clips: Members<C, C::Value>,
    /// Seconds from one start to the next.
    gap: f64,
    duration: f64,
}

impl<C: Clip> Parallel<C> {
    /// Clips that start together. With none, it takes no time and passes its input through.
    ///
    /// # Errors
    /// If their values differ in size.
    pub fn new(clips: impl IntoIterator<Item = C>) -> Result<Self, MotionError> {
        Self::staggered(clips, 0.0)
    }

    /// Clips that start `gap` seconds apart.
    ///
    /// # Errors
    /// If the gap is negative or not finite, or their values differ in size.
    pub fn staggered(clips: impl IntoIterator<Item = C>, gap: f64) -> Result<Self, MotionError> {
        let gap = non_negative("a stagger", gap)?;
        let clips = Members::new(clips)?;
        non_negative("the resulting duration", gap * clips.len() as f64)?;
        let mut parallel = Self {
            clips,
            gap,
            duration: 0.0,
        };
        let ends = parallel
            .starts()
            .map(|(start, clip)| start + clip.duration());
        parallel.duration = ends.fold(0.0, f64::max);
        Ok(parallel)
    }

    /// Samples the first clip into the first value, and so on, for as many as there are of both.
    pub fn sample_each(&self, time: f64, values: &mut [C::Value]) {
        for ((start, clip), value) in self.starts().zip(values) {
            clip.sample(time - start, value);
        }
    }

    fn starts(&self) -> impl Iterator<Item = (f64, &C)> {
        let clips = self.clips.iter().enumerate();
        clips.map(|(index, clip)| (index as f64 * self.gap, clip))
    }
}

impl<C: Clip> Clip for Parallel<C> {
    type Value = C::Value;

    fn duration(&self) -> f64 {
        self.duration
    }

    fn sample(&self, time: f64, value: &mut C::Value) {
        for (start, clip) in self.starts() {
            clip.sample(time - start, value);
        }
    }

    fn outline(&self) -> Outline<'_, C::Value> {
        self.clips.outline()
    }

    fn ending(&self) -> Ending<C::Value> {
        self.clips.ending()
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        for index in in_order_of_travel(0..self.clips.len() as u64, from, to) {
            let (clip, start) = (&self.clips[index as usize], index as f64 * self.gap);
            found.visit(clip, from - start, to - start, &|time| Some(start + time));
        }
    }
}
