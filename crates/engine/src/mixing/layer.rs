//! One animation in a property's chain.

use crate::clips::additive::add_sample;
use crate::clips::clip::AFTERMATH_SECONDS;
use crate::clips::ending::Ending;
use crate::debug::debug_fields;
use crate::error::require;
use crate::values::scratch::Scratch;
use crate::values::value::same_size;
use crate::{Animatable, BoxedClip, Clip, MotionError, Outline};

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
    pub fn replacing(clip: impl Clip<Value = T> + Send + Sync + 'static) -> Self {
        Self::of(Box::new(clip), false)
    }

    /// Adds to the result before it. The clip's input is the identity.
    #[must_use]
    pub fn adding(clip: impl Clip<Value = T> + Send + Sync + 'static) -> Self {
        Self::of(Box::new(clip), true)
    }

    fn of(clip: BoxedClip<T>, adds: bool) -> Self {
        let weight = Weight::Fixed(1.0);
        Self { clip, adds, weight }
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
    pub fn animated_weight(self, weight: impl Clip<Value = f64> + Send + Sync + 'static) -> Self {
        Self {
            weight: Weight::Animated(Box::new(weight)),
            ..self
        }
    }

    pub(crate) fn clip(&self) -> &dyn Clip<Value = T> {
        self.clip.as_ref()
    }

    /// When both the clip and its weight have come to rest.
    pub(crate) fn duration(&self) -> f64 {
        match &self.weight {
            Weight::Fixed(_) => self.clip().duration(),
            Weight::Animated(weight) => self.clip().duration().max(weight.duration()),
        }
    }

    /// Whether the layer leaves its input alone after its [`duration`](Self::duration).
    pub(crate) fn lets_go(&self) -> bool {
        let is_faded_out = matches!(self.weight, Weight::Animated(_))
            && self.weight_at(self.duration() + AFTERMATH_SECONDS) <= 0.0;
        is_faded_out || matches!(self.clip().ending(), Ending::Passes)
    }

    /// Checks the layer against a property's base value, and gives its depth of nesting.
    pub(crate) fn validate(&self, base: &T) -> Result<usize, MotionError> {
        let clips = [self.clip()];
        let outline = Outline::around(&clips)?;
        outline
            .template
            .map_or(Ok(()), |found| same_size(base, found))?;
        let weight_depth = match &self.weight {
            Weight::Fixed(weight) => valid_weight(*weight).map(|_| 0)?,
            Weight::Animated(weight) => Outline::around(&[weight])?.depth,
        };
        Ok(outline.depth.max(weight_depth))
    }

    pub(crate) fn set_weight(&mut self, weight: f64) -> Result<(), MotionError> {
        self.weight = Weight::Fixed(valid_weight(weight)?);
        Ok(())
    }

    #[inline]
    fn weight_at(&self, time: f64) -> f64 {
        match &self.weight {
            Weight::Fixed(weight) => *weight,
            Weight::Animated(clip) => {
                let mut weight = 1.0;
                clip.sample(time, &mut weight);
                weight
            }
        }
    }

    #[inline]
    pub(crate) fn apply(&self, time: f64, value: &mut T, scratch: &[Scratch<T>; 2]) {
        let weight = self.weight_at(time);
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
            add_sample(self.clip(), time, value, scratch);
        } else {
            self.clip().sample(time, value);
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

debug_fields!([T: Animatable] Layer<T>, |it| clip: it.clip(), adds: it.adds, weight: it.weight);
