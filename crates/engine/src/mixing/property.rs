//! A base value under a chain of animations.

use std::fmt;

use crate::clips::clip::reached;
use crate::error::{at_most, non_negative};
use crate::limits::MAX_CLIPS;
use crate::values::scratch::Scratch;
use crate::values::value::same_size;
use crate::{Animatable, Clip, Crossings, Easing, INSTANT, Layer, MotionError, Outline};

/// How a new layer takes over from those that a [`Property`] already has.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Takeover {
    /// They stop, and the new layer acts on the base value.
    Replace,
    /// They stop, and the new layer acts on the value that they had reached, until it is removed.
    /// A [`Tween::to`](crate::Tween::to) then sets off with no jump.
    SnapshotAndReplace,
    /// They go on, and the new layer acts on their result.
    #[default]
    Compose,
    /// They go on while the result fades over to the new layer acting on the base value.
    CrossFade {
        /// The length of the fade in seconds.
        duration: f64,
        /// The fade's curve.
        easing: Easing,
    },
}

/// Names a layer of one [`Property`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayerId(u64);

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
    base: T,
    /// In order of start.
    links: Vec<Link<T>>,
    next_id: u64,
    depth: usize,
    layer_scratch: [Scratch<T>; 2],
    fade_scratch: Scratch<T>,
}

struct Link<T> {
    id: LayerId,
    start: f64,
    takeover: Takeover,
    snapshot: Option<T>,
    /// `None` once removed. The link stays, so that the layers it stopped do not come back.
    layer: Option<Layer<T>>,
}

impl<T> Link<T> {
    /// When the links before this one stop having an effect.
    fn takes_over_at(&self) -> f64 {
        match self.takeover {
            Takeover::Replace | Takeover::SnapshotAndReplace => self.start,
            Takeover::Compose => f64::INFINITY,
            Takeover::CrossFade { duration, .. } => self.start + duration,
        }
    }
}

impl<T: Animatable> Property<T> {
    /// A property that rests at `base`.
    ///
    /// # Errors
    /// If `base` is invalid.
    pub fn new(base: T) -> Result<Self, MotionError> {
        base.validate()?;
        let scratch = || Scratch::new(Some(&base));
        Ok(Self {
            links: Vec::new(),
            next_id: 0,
            depth: 1,
            layer_scratch: [scratch(), scratch()],
            fade_scratch: scratch(),
            base,
        })
    }

    /// The value underneath every layer.
    #[must_use]
    pub fn base(&self) -> &T {
        &self.base
    }

    /// Changes the base value, at all times.
    ///
    /// # Errors
    /// If `base` is invalid or differs in size from the one before.
    pub fn set_base(&mut self, base: &T) -> Result<(), MotionError> {
        base.validate()?;
        same_size(&self.base, base)?;
        self.base.clone_from(base);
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
        let start = non_negative("a start time", time)?;
        if let Takeover::CrossFade { duration, .. } = takeover {
            non_negative("a duration", duration)?;
        }
        at_most("layers", self.links.len() + 1, MAX_CLIPS)?;
        self.depth = self.depth.max(layer.validate(&self.base)?);

        let snapshot = (takeover == Takeover::SnapshotAndReplace).then(|| {
            let mut value = self.base.clone();
            self.sample(start, &mut value);
            value
        });
        let (id, layer) = (LayerId(self.next_id), Some(layer));
        self.next_id += 1;
        let place = self.links.partition_point(|link| link.start <= start);
        self.links.insert(
            place,
            Link {
                id,
                start,
                takeover,
                snapshot,
                layer,
            },
        );
        Ok(id)
    }

    /// Gives a layer a fixed weight, at all times. Returns whether the layer was there.
    ///
    /// # Errors
    /// Unless the weight is from 0 to 1.
    pub fn set_weight(&mut self, id: LayerId, weight: f64) -> Result<bool, MotionError> {
        let link = self.links.iter_mut().rfind(|link| link.id == id);
        match link.and_then(|link| link.layer.as_mut()) {
            Some(layer) => layer.set_weight(weight).map(|()| true),
            None => Ok(false),
        }
    }

    /// Takes a layer out, at all times; those that it took over from stay stopped. Returns whether
    /// it was there.
    pub fn remove(&mut self, id: LayerId) -> bool {
        let Some(index) = self.links.iter().rposition(|link| link.id == id) else {
            return false;
        };
        let link = &mut self.links[index];
        let was_there = link.layer.take().is_some();
        link.snapshot = None;
        if link.takeover == Takeover::Compose {
            self.links.remove(index);
        }
        // Empty links at the front have nothing left to stop, and would only fill the log.
        let idle = self.links.iter().take_while(|link| link.layer.is_none());
        self.links.drain(..idle.count());
        was_there
    }

    /// Takes every layer out.
    pub fn clear(&mut self) {
        self.links.clear();
    }

    /// Frees the layers that have been taken over from by `time`.
    pub fn forget_before(&mut self, time: f64) {
        self.links.drain(..self.chain_at(time).start);
    }

    /// The links in effect at `time`.
    fn chain_at(&self, time: f64) -> std::ops::Range<usize> {
        let end = self.links.partition_point(|link| reached(time, link.start));
        let has_taken_over = |link: &Link<T>| {
            link.takeover != Takeover::Compose && reached(time, link.takes_over_at())
        };
        self.links[..end]
            .iter()
            .rposition(has_taken_over)
            .unwrap_or(0)..end
    }

    fn apply(&self, link: &Link<T>, time: f64, value: &mut T) {
        if let Some(layer) = &link.layer {
            layer.apply((time - link.start).max(0.0), value, &self.layer_scratch);
        }
    }
}

impl<T: Animatable> Clip for Property<T> {
    type Value = T;

    fn duration(&self) -> f64 {
        // What was taken over from has no bearing, so a long log costs a playhead nothing.
        let takes_over = |link: &Link<T>| link.takeover != Takeover::Compose;
        let first = self.links.iter().rposition(takes_over).unwrap_or(0);
        let mut end: f64 = 0.0;
        for link in &self.links[first..] {
            if takes_over(link) {
                end = link.takes_over_at();
            }
            end = end.max(link.start + link.layer.as_ref().map_or(0.0, Layer::duration));
        }
        end
    }

    fn sample(&self, time: f64, value: &mut T) {
        value.clone_from(&self.base);
        for link in &self.links[self.chain_at(time)] {
            if let Takeover::CrossFade { duration, easing } = &link.takeover
                && !reached(time, link.takes_over_at())
            {
                let mut incoming = self.fade_scratch.copy_of(&self.base);
                self.apply(link, time, &mut incoming);
                value.interpolate(&incoming, easing.at(time - link.start, *duration));
            } else {
                if let Some(snapshot) = &link.snapshot {
                    value.clone_from(snapshot);
                }
                self.apply(link, time, value);
            }
        }
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline {
            template: Some(&self.base),
            reads_input: false,
            releases: true,
            depth: self.depth,
        }
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        // A takeover is reached an instant early, and the layer that it stops is heard an instant late.
        let first = self.chain_at(from.min(to) - 2.0 * INSTANT).start;
        let links = first..self.chain_at(from.max(to)).end;
        let mut stop = f64::INFINITY;
        for link in self.links[links].iter().rev() {
            if let Some(layer) = &link.layer {
                let own_time = |time: f64| time.min(stop + INSTANT) - link.start;
                found.visit(layer.clip(), own_time(from), own_time(to), &|time| {
                    Some(link.start + time)
                });
            }
            stop = stop.min(link.takes_over_at());
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Property<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Property")
            .field("base", &self.base)
            .field(
                "layers",
                &self.links.iter().flat_map(|link| &link.layer).count(),
            )
            .finish_non_exhaustive()
    }
}
