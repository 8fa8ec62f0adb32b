//! A base value under a chain of animations.

use std::fmt::Debug;

use crate::debug::debug_fields;
use crate::error::{at_most, non_negative};
use crate::limits::MAX_CLIPS;
use crate::mixing::chain::Chain;
use crate::mixing::link::{Entrance, Link};
use crate::values::value::same_size;
use crate::{Animatable, Clip, Crossings, Layer, LayerId, MotionError, Outline, Takeover};

/// A base value and a chain of animations, each acting on the result before it.
///
/// Layers are logged with their start times, so a property is itself a [`Clip`] (one that ignores
/// its input) and going back in time shows what was playing then.
///
/// ```
/// use gasket_motion_engine::{ClipExt, Layer, Property, Takeover, Tween};
///
/// let mut x = Property::new(10.0)?;
/// let slide = x.play(1.0, Layer::replacing(Tween::to(20.0, 2.0)?), Takeover::Replace)?;
/// assert_eq!(x.at(2.0), 15.0);
///
/// x.remove(slide);
/// assert_eq!(x.at(2.0), 10.0);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
pub struct Property<T> {
    chain: Chain<T>,
    next_serial: u64,
    depth: usize,
}

impl<T: Animatable> Property<T> {
    /// A property that rests at `base`.
    ///
    /// # Errors
    /// If `base` is invalid.
    pub fn new(base: T) -> Result<Self, MotionError> {
        base.validate()?;
        Ok(Self {
            chain: Chain::new(base),
            next_serial: 0,
            depth: 1,
        })
    }

    /// The value underneath every layer.
    #[must_use]
    pub fn base(&self) -> &T {
        self.chain.base()
    }

    /// Changes the base value, at all times.
    ///
    /// # Errors
    /// If `base` is invalid or differs in size from the one before.
    pub fn set_base(&mut self, base: &T) -> Result<(), MotionError> {
        base.validate()?;
        same_size(self.chain.base(), base)?;
        self.chain.set_base(base);
        Ok(())
    }

    /// Starts `layer` at `time`, after every layer that starts by then.
    ///
    /// # Errors
    /// If a time or the weight is out of range, the clip's values differ in size from the base
    /// value, or the log is full. The property is then unchanged.
    pub fn play(
        &mut self,
        time: f64,
        layer: Layer<T>,
        takeover: Takeover,
    ) -> Result<LayerId, MotionError> {
        // Zero loses its sign, since a layer is found by the bits of its start.
        let start = non_negative("a start time", time)?.abs();
        if let Takeover::CrossFade { duration, .. } = takeover {
            non_negative("a duration", duration)?;
        }
        at_most("layers", self.chain.links().len() + 1, MAX_CLIPS)?;
        self.depth = self.depth.max(layer.validate(self.chain.base())?);

        let link = Link {
            start,
            serial: self.next_serial,
            entrance: Entrance::new(takeover, self.chain.base()),
            layer: Some(layer),
        };
        let id = link.id();
        self.next_serial += 1;
        self.chain.insert(link);
        Ok(id)
    }

    /// Gives a layer a fixed weight, at all times. Returns whether the layer was there.
    ///
    /// # Errors
    /// Unless the weight is from 0 to 1.
    pub fn set_weight(&mut self, id: LayerId, weight: f64) -> Result<bool, MotionError> {
        match self.chain.layer_mut(id) {
            Some(layer) => layer.set_weight(weight).map(|()| true),
            None => Ok(false),
        }
    }

    /// Takes a layer out, at all times; those that it took over from stay stopped. Returns whether
    /// it was there. A later snapshot is then taken without it: to free a layer and change
    /// nothing, use [`forget_before`](Self::forget_before).
    pub fn remove(&mut self, id: LayerId) -> bool {
        self.chain.remove(id)
    }

    /// Takes every layer out.
    pub fn clear(&mut self) {
        self.chain.clear();
    }

    /// Frees the layers that have no bearing from `time` on: those that have been taken over from,
    /// and those that have ended and let go, by [`Fill::Release`](crate::Fill::Release) or by an
    /// animated weight that ends at 0. A snapshot of freed layers keeps its value for good.
    pub fn forget_before(&mut self, time: f64) {
        self.chain.forget_before(time);
    }
}

impl<T: Animatable> Clip for Property<T> {
    type Value = T;

    fn duration(&self) -> f64 {
        self.chain.duration()
    }

    #[inline]
    fn sample(&self, time: f64, value: &mut T) {
        self.chain.sample(time, value);
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline {
            template: Some(self.chain.base()),
            reads_input: false,
            releases: true,
            depth: self.depth,
        }
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        self.chain.markers(from, to, found);
    }
}

debug_fields!(
    [T: Debug] Property<T>,
    |it| base: it.chain.base(), layers: it.chain.links().flat_map(|link| &link.layer).count()
);
