//! One animation in a property's chain.

use std::fmt;

use crate::error::require;
use crate::mixing::additive::add_sample;
use crate::values::scratch::Scratch;
use crate::values::value::same_size;
use crate::{Animatable, BoxedClip, Clip, ClipExt, MotionError, Outline};

/// A clip for a [`Property`](crate::Property), with how and how strongly it acts on the result
/// before it. The weight is 1 unless set.
pub struct Layer<T> {
    clip: BoxedClip<T>,
    adds: bool,
    weight: Weight,
}

#[derive(Debug)]
enum Weight {
    Fixed(f64),
    Animated(BoxedClip<f64>),
}

impl<T: Animatable> Layer<T> {
    /// Replaces the result before it, which is also the clip's input.
    #[must_use]
    pub fn replacing(clip: impl Clip<Value = T> + 'static) -> Self {
        Self {
            clip: clip.boxed(),
            adds: false,
            weight: Weight::Fixed(1.0),
        }
    }

    /// Adds to the result before it. The clip's input is the identity.
    #[must_use]
    pub fn adding(clip: impl Clip<Value = T> + 'static) -> Self {
        Self {
            adds: true,
            ..Self::replacing(clip)
        }
    }

    /// Acts to this degree, from 0 (not at all) to 1. It is checked when the layer is played.
    #[must_use]
    pub fn weight(self, weight: f64) -> Self {
        Self {
            weight: Weight::Fixed(weight),
            ..self
        }
    }

    /// Takes its weight from a clip that starts with the layer. The clip's input is 1, and its
    /// values are clipped to 0–1.
    #[must_use]
    pub fn animated_weight(self, weight: impl Clip<Value = f64> + 'static) -> Self {
        Self {
            weight: Weight::Animated(weight.boxed()),
            ..self
        }
    }

    pub(crate) fn clip(&self) -> &BoxedClip<T> {
        &self.clip
    }

    /// When both the clip and its weight have come to rest.
    pub(crate) fn duration(&self) -> f64 {
        match &self.weight {
            Weight::Fixed(_) => self.clip.duration(),
            Weight::Animated(weight) => self.clip.duration().max(weight.duration()),
        }
    }

    /// Checks the layer against a property's base value, and gives its depth of nesting.
    pub(crate) fn validate(&self, base: &T) -> Result<usize, MotionError> {
        let outline = Outline::around(std::slice::from_ref(&self.clip))?;
        outline
            .template
            .map_or(Ok(()), |found| same_size(base, found))?;
        let weight_depth = match &self.weight {
            Weight::Fixed(weight) => valid_weight(*weight).map(|_| 0)?,
            Weight::Animated(weight) => Outline::around(std::slice::from_ref(weight))?.depth,
        };
        Ok(outline.depth.max(weight_depth))
    }

    pub(crate) fn set_weight(&mut self, weight: f64) -> Result<(), MotionError> {
        self.weight = Weight::Fixed(valid_weight(weight)?);
        Ok(())
    }

    pub(crate) fn apply(&self, time: f64, value: &mut T, scratch: &[Scratch<T>; 2]) {
        let weight = match &self.weight {
            Weight::Fixed(weight) => *weight,
            Weight::Animated(clip) => {
                let mut weight = 1.0;
                clip.sample(time, &mut weight);
                weight
            }
        };
        if weight >= 1.0 {
            self.apply_in_full(time, value, &scratch[0]);
        } else if weight > 0.0 {
            let mut full = scratch[1].copy_of(value);
            self.apply_in_full(time, &mut full, &scratch[0]);
            value.interpolate(&full, weight);
        }
    }

    fn apply_in_full(&self, time: f64, value: &mut T, scratch: &Scratch<T>) {
        if self.adds {
            add_sample(&self.clip, time, value, scratch);
        } else {
            self.clip.sample(time, value);
        }
    }
}

fn valid_weight(weight: f64) -> Result<f64, MotionError> {
    require(
        "a layer's weight",
        "from 0 to 1",
        weight,
        (0.0..=1.0).contains(&weight),
    )
}

impl<T: Animatable> fmt::Debug for Layer<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Layer")
            .field("clip", &self.clip)
            .field("adds", &self.adds)
            .field("weight", &self.weight)
            .finish_non_exhaustive()
    }
}
