//! A clip that adds to its input.

use crate::clips::clip::AFTERMATH_SECONDS;
use crate::clips::ending::Ending;
use crate::values::scratch::Scratch;
use crate::{Animatable, Clip, Crossings, MotionError, Outline};

/// A clip that is added to its input, from [`ClipExt::additive`](crate::ClipExt::additive).
#[derive(Clone, Debug)]
pub struct Additive<C: Clip> {
    clip: C,
    scratch: Scratch<C::Value>,
}

impl<C: Clip> Additive<C> {
    pub(crate) fn new(clip: C) -> Result<Self, MotionError> {
        let scratch = Scratch::new(Outline::around(std::slice::from_ref(&clip))?.template);
        Ok(Self { clip, scratch })
    }
}

impl<C: Clip> Clip for Additive<C> {
    type Value = C::Value;

    fn duration(&self) -> f64 {
        self.clip.duration()
    }

    fn sample(&self, time: f64, value: &mut C::Value) {
        add_sample(&self.clip, time, value, &self.scratch);
    }

    fn outline(&self) -> Outline<'_, C::Value> {
        self.clip.outline().wrapped().reading_input(true)
    }

    fn ending(&self) -> Ending<C::Value> {
        match (self.clip.ending(), self.clip.outline().template) {
            (Ending::Passes, _) => Ending::Passes,
            (Ending::Sets(offset) | Ending::Adds(offset), _) => Ending::Adds(offset),
            (Ending::Unknown, Some(template)) if self.duration().is_finite() => {
                let mut offset = template.clone();
                offset.set_identity();
                self.clip
                    .sample(self.duration() + AFTERMATH_SECONDS, &mut offset);
                Ending::Adds(offset)
            }
            (Ending::Unknown, _) => Ending::Unknown,
        }
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        self.clip.markers(from, to, found);
    }
}

/// Adds to `value` what `clip` makes of the identity.
pub(crate) fn add_sample<C: Clip + ?Sized>(
    clip: &C,
    time: f64,
    value: &mut C::Value,
    scratch: &Scratch<C::Value>,
) {
    let mut offset = scratch.copy_of(value);
    offset.set_identity();
    clip.sample(time, &mut offset);
    value.add(&offset);
}
