//! A base value under a chain of animations.

use std::collections::VecDeque;
use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::error::{at_most, non_negative};
use crate::limits::MAX_CLIPS;
use crate::mixing::link::{Entrance, Link, lock};
use crate::threading::{Local, Shared, Threading};
use crate::timeline::{reach, reached};
use crate::values::scratch::Scratch;
use crate::values::value::same_size;
use crate::{Animatable, Clip, Crossings, INSTANT, Layer, LayerId, MotionError, Outline, Takeover};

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
pub struct Property<T, S: Threading = Local> {
    base: T,
    /// In order of start, and then of playing.
    links: VecDeque<Link<T, S>>,
    /// The snapshots of this many links at the front are up to date.
    up_to_date: AtomicUsize,
    /// When the last of the forgotten layers ended.
    forgotten_end: f64,
    next_serial: u64,
    depth: usize,
    layer_scratch: [Scratch<T>; 2],
    fade_scratch: Scratch<T>,
}

/// A property that is `Send + Sync`, from [`Property::new_sync`].
pub type SyncProperty<T> = Property<T, Shared>;

impl<T: Animatable> Property<T> {
    /// A property that rests at `base`.
    ///
    /// # Errors
    /// If `base` is invalid.
    pub fn new(base: T) -> Result<Self, MotionError> {
        Self::resting_at(base)
    }
}

impl<T: Animatable> SyncProperty<T> {
    /// As [`Property::new`], for a property that can cross threads. Its layers come from
    /// [`Layer::replacing_sync`] and [`Layer::adding_sync`].
    ///
    /// # Errors
    /// If `base` is invalid.
    pub fn new_sync(base: T) -> Result<Self, MotionError> {
        Self::resting_at(base)
    }
}

impl<T: Animatable, S: Threading> Property<T, S> {
    fn resting_at(base: T) -> Result<Self, MotionError> {
        base.validate()?;
        let scratch = || Scratch::new(Some(&base));
        Ok(Self {
            links: VecDeque::new(),
            up_to_date: AtomicUsize::new(0),
            forgotten_end: 0.0,
            next_serial: 0,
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
        self.changed_from(0);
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
        layer: Layer<T, S>,
        takeover: Takeover,
    ) -> Result<LayerId, MotionError> {
        let start = non_negative("a start time", time)?.abs();
        if let Takeover::CrossFade { duration, .. } = takeover {
            non_negative("a duration", duration)?;
        }
        at_most("layers", self.links.len() + 1, MAX_CLIPS)?;
        self.depth = self.depth.max(layer.validate(&self.base)?);

        let link = Link {
            start,
            serial: self.next_serial,
            entrance: Entrance::new(takeover, &self.base),
            layer: Some(layer),
        };
        let (id, place) = (
            link.id(),
            self.links.partition_point(|link| link.start <= start),
        );
        self.next_serial += 1;
        if self.links.is_empty() {
            // Most properties only ever have one layer at a time.
            self.links.reserve_exact(1);
        }
        self.links.insert(place, link);
        self.changed_from(place);
        Ok(id)
    }

    /// Gives a layer a fixed weight, at all times. Returns whether the layer was there.
    ///
    /// # Errors
    /// Unless the weight is from 0 to 1.
    pub fn set_weight(&mut self, id: LayerId, weight: f64) -> Result<bool, MotionError> {
        let Some(index) = self.index_of(id) else {
            return Ok(false);
        };
        self.changed_from(index);
        match &mut self.links[index].layer {
            Some(layer) => layer.set_weight(weight).map(|()| true),
            None => Ok(false),
        }
    }

    /// Takes a layer out, at all times; those that it took over from stay stopped. Returns whether
    /// it was there.
    pub fn remove(&mut self, id: LayerId) -> bool {
        let Some(index) = self.index_of(id) else {
            return false;
        };
        self.changed_from(index);
        let link = &mut self.links[index];
        let was_there = link.layer.take().is_some();
        match link.entrance {
            Entrance::Compose => drop(self.links.remove(index)),
            Entrance::Snapshot(_) | Entrance::Kept(_) => link.entrance = Entrance::Replace,
            Entrance::Replace | Entrance::CrossFade(_) => {}
        }
        // Empty links at the front have nothing left to stop, and would only fill the log.
        let idle = self.links.iter().take_while(|link| link.layer.is_none());
        self.drop_oldest(idle.count());
        was_there
    }

    /// Takes every layer out.
    pub fn clear(&mut self) {
        self.drop_oldest(self.links.len());
        self.forgotten_end = 0.0;
    }

    /// Frees the layers that have no bearing from `time` on: those that have been taken over from,
    /// and those that have ended and let go, by [`Fill::Release`](crate::Fill::Release) or by an
    /// animated weight that ends at 0. A snapshot of freed layers keeps its value for good.
    pub fn forget_before(&mut self, time: f64) {
        let Range { start, end } = self.chain_at(time, self.links.len());
        if start > 0 && matches!(self.links[start].entrance, Entrance::Snapshot(_)) {
            let mut kept = self.base.clone();
            self.enter(start, &mut kept);
            self.links[start].entrance = Entrance::Kept(Box::new(kept));
        }
        // The links that stay close up toward the back, so that later ones need not move.
        let mut first_kept = end;
        for index in (start..end).rev() {
            let link = &self.links[index];
            let ends_at = link.start + link.layer.as_ref().map_or(0.0, Layer::duration);
            let is_over = link.composes() && !reached(ends_at, time);
            if is_over && link.layer.as_ref().is_some_and(Layer::lets_go) {
                self.forgotten_end = self.forgotten_end.max(ends_at);
                self.changed_from(index);
            } else {
                first_kept -= 1;
                self.links.swap(index, first_kept);
            }
        }
        self.drop_oldest(first_kept);
    }

    fn drop_oldest(&mut self, count: usize) {
        self.links.drain(..count);
        let up_to_date = self.up_to_date.get_mut();
        *up_to_date = up_to_date.saturating_sub(count);
    }

    /// Puts the snapshots from the link at `index` onward out of date.
    fn changed_from(&mut self, index: usize) {
        let up_to_date = self.up_to_date.get_mut();
        *up_to_date = index.min(*up_to_date);
    }

    fn index_of(&self, id: LayerId) -> Option<usize> {
        // The bits of times that are not negative are in the order of the times.
        let order = |id: LayerId| (id.start, id.serial);
        self.links
            .binary_search_by_key(&order(id), |link| order(link.id()))
            .ok()
    }

    /// The links in effect at `time`, of the first `count`.
    fn chain_at(&self, time: f64, count: usize) -> Range<usize> {
        let end = self
            .links
            .partition_point(|link| reached(time, link.start))
            .min(count);
        let start = self
            .links
            .range(..end)
            .rposition(|link| link.has_taken_over(time));
        start.unwrap_or(0)..end
    }

    /// Sets `value` to what the first `count` links give at `time`.
    fn sample_links(&self, count: usize, time: f64, value: &mut T) {
        value.clone_from(&self.base);
        for index in self.chain_at(time, count) {
            self.apply(index, time, value);
        }
    }

    #[inline]
    fn apply(&self, index: usize, time: f64, value: &mut T) {
        let link = &self.links[index];
        let play = |value: &mut T| {
            if let Some(layer) = &link.layer {
                layer.apply((time - link.start).max(0.0), value, &self.layer_scratch);
            }
        };
        match &link.entrance {
            Entrance::CrossFade(fade) if !link.has_taken_over(time) => {
                let (duration, easing) = &**fade;
                let mut incoming = self.fade_scratch.copy_of(&self.base);
                play(&mut incoming);
                return value.interpolate(&incoming, easing.at(time - link.start, *duration));
            }
            Entrance::Snapshot(_) | Entrance::Kept(_) => self.enter(index, value),
            Entrance::Compose | Entrance::Replace | Entrance::CrossFade(_) => {}
        }
        play(value);
    }

    /// Sets `value` to the snapshot of the link at `index`, if it has one.
    fn enter(&self, index: usize, value: &mut T) {
        // From the front, so that each finds those that it depends on up to date.
        for stale in self.up_to_date.load(Ordering::Acquire)..=index {
            let link = &self.links[stale];
            if let Entrance::Snapshot(snapshot) = &link.entrance {
                self.sample_links(stale, link.start, value);
                lock(snapshot).clone_from(value);
            }
            self.up_to_date.fetch_max(stale + 1, Ordering::AcqRel);
        }
        match &self.links[index].entrance {
            Entrance::Snapshot(snapshot) => value.clone_from(&lock(snapshot)),
            Entrance::Kept(kept) => value.clone_from(kept),
            Entrance::Compose | Entrance::Replace | Entrance::CrossFade(_) => {}
        }
    }
}

impl<T: Animatable, S: Threading> Clip for Property<T, S> {
    type Value = T;

    fn duration(&self) -> f64 {
        // What was taken over from has no bearing, so a long log costs a playhead nothing.
        let first = self.links.iter().rposition(|link| !link.composes());
        let mut end: f64 = 0.0;
        for link in self.links.range(first.unwrap_or(0)..) {
            if !link.composes() {
                end = link.takes_over_at();
            }
            end = end.max(link.start + link.layer.as_ref().map_or(0.0, Layer::duration));
        }
        end.max(self.forgotten_end)
    }

    #[inline]
    fn sample(&self, time: f64, value: &mut T) {
        // Most reads are of the present, where the newest layer is the only one in effect.
        let count = self.links.len();
        if let Some(newest) = self.links.back()
            && (newest.has_taken_over(time) || count == 1 && reached(time, newest.start))
        {
            value.clone_from(&self.base);
            return self.apply(count - 1, time, value);
        }
        self.sample_links(count, time, value);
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
        let chain_at = |time| self.chain_at(time, self.links.len());
        let links = chain_at(from.min(to) - 2.0 * INSTANT).start..chain_at(from.max(to)).end;
        let mut stop = f64::INFINITY;
        for link in self.links.range(links).rev() {
            if let Some(layer) = &link.layer {
                let own_time = |time: f64| time.min(reach(stop)) - link.start;
                found.visit(layer.clip(), own_time(from), own_time(to), &|time| {
                    Some(link.start + time)
                });
            }
            stop = stop.min(link.takes_over_at());
        }
    }
}

impl<T: fmt::Debug, S: Threading> fmt::Debug for Property<T, S> {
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
