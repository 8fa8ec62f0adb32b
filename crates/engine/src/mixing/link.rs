//! A layer in its place in a property's chain.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::time::reached;
use crate::{Easing, Layer};

/// How a new layer takes over from those that a [`Property`](crate::Property) already has.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Takeover {
    /// They stop, and the new layer acts on the base value.
    Replace,
    /// They stop, and the new layer acts on the value that they had reached, until it is removed.
    /// A [`Tween::to`](crate::Tween::to) then sets off with no jump, even if the base value or
    /// the earlier layers are changed afterwards.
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

/// Names a layer of one [`Property`](crate::Property).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayerId {
    /// The bits of its start time, by which a binary search finds it.
    pub(super) start: u64,
    pub(super) serial: u64,
}

pub(super) struct Link<T> {
    pub(super) start: f64,
    pub(super) serial: u64,
    pub(super) entrance: Entrance<T>,
    /// `None` once removed. The link stays, so that the layers it stopped do not come back.
    pub(super) layer: Option<Layer<T>>,
}

/// A [`Takeover`] with what it needs at hand. The rarer parts are boxed to keep a link small.
pub(super) enum Entrance<T> {
    Compose,
    Replace,
    /// It is brought up to date when it is read, so that changing the past costs nothing.
    Snapshot(Box<Mutex<T>>),
    /// A snapshot of layers that have been forgotten.
    Kept(Box<T>),
    CrossFade(Box<(f64, Easing)>),
}

impl<T: Clone> Entrance<T> {
    pub(super) fn new(takeover: Takeover, base: &T) -> Self {
        match takeover {
            Takeover::Compose => Self::Compose,
            Takeover::Replace => Self::Replace,
            Takeover::SnapshotAndReplace => Self::Snapshot(Box::new(Mutex::new(base.clone()))),
            Takeover::CrossFade { duration, easing } => {
                Self::CrossFade(Box::new((duration, easing)))
            }
        }
    }
}

/// A snapshot that a panic left half-made is still out of date, and is made again before its use.
pub(super) fn lock<T>(snapshot: &Mutex<T>) -> MutexGuard<'_, T> {
    snapshot.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Link<T> {
    pub(super) fn id(&self) -> LayerId {
        LayerId {
            start: self.start.to_bits(),
            serial: self.serial,
        }
    }

    pub(super) fn composes(&self) -> bool {
        matches!(self.entrance, Entrance::Compose)
    }

    /// When the links before this one stop having an effect.
    pub(super) fn takes_over_at(&self) -> f64 {
        match &self.entrance {
            Entrance::Compose => f64::INFINITY,
            Entrance::CrossFade(fade) => self.start + fade.0,
            Entrance::Replace | Entrance::Snapshot(_) | Entrance::Kept(_) => self.start,
        }
    }

    pub(super) fn has_taken_over(&self, time: f64) -> bool {
        !self.composes() && reached(time, self.takes_over_at())
    }
}
