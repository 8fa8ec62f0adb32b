//! A property's layers in order of start, and the value that they give.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::mixing::link::{Entrance, Link, lock};
use crate::time::{reach, reached};
use crate::values::scratch::Scratch;
use crate::{Animatable, Crossings, INSTANT, Layer, LayerId};

/// Everything in it has been checked by its [`Property`](crate::Property).
pub(super) struct Chain<T> {
    base: T,
    /// In order of start, and then of playing.
    links: VecDeque<Link<T>>,
    /// The snapshots of this many links at the front are up to date.
    up_to_date: AtomicUsize,
    /// When the last of the forgotten layers ended.
    forgotten_end: f64,
    layer_scratch: [Scratch<T>; 2],
    fade_scratch: Scratch<T>,
}

impl<T> Chain<T> {
    pub(super) fn base(&self) -> &T {
        &self.base
    }

    pub(super) fn links(&self) -> impl ExactSizeIterator<Item = &Link<T>> {
        self.links.iter()
    }
}

impl<T: Animatable> Chain<T> {
    pub(super) fn new(base: T) -> Self {
        let scratch = || Scratch::new(Some(&base));
        Self {
            links: VecDeque::new(),
            up_to_date: AtomicUsize::new(0),
            forgotten_end: 0.0,
            layer_scratch: [scratch(), scratch()],
            fade_scratch: scratch(),
            base,
        }
    }

    pub(super) fn set_base(&mut self, base: &T) {
        self.base.clone_from(base);
        self.changed_from(0);
    }

    pub(super) fn insert(&mut self, link: Link<T>) {
        let place = self
            .links
            .partition_point(|other| other.start <= link.start);
        if self.links.is_empty() {
            // Most properties only ever have one layer at a time.
            self.links.reserve_exact(1);
        }
        self.links.insert(place, link);
        self.changed_from(place);
    }

    pub(super) fn layer_mut(&mut self, id: LayerId) -> Option<&mut Layer<T>> {
        let index = self.index_of(id)?;
        self.changed_from(index);
        self.links[index].layer.as_mut()
    }

    pub(super) fn remove(&mut self, id: LayerId) -> bool {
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

    pub(super) fn clear(&mut self) {
        self.drop_oldest(self.links.len());
        self.forgotten_end = 0.0;
    }

    pub(super) fn forget_before(&mut self, time: f64) {
        let Range { start, end } = self.in_effect(time, self.links.len());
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

    pub(super) fn duration(&self) -> f64 {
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
    pub(super) fn sample(&self, time: f64, value: &mut T) {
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

    pub(super) fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        // A takeover is reached an instant early, and the layer that it stops is heard an instant late.
        let in_effect = |time| self.in_effect(time, self.links.len());
        let links = in_effect(from.min(to) - 2.0 * INSTANT).start..in_effect(from.max(to)).end;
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
    fn in_effect(&self, time: f64, count: usize) -> Range<usize> {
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
        for index in self.in_effect(time, count) {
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
