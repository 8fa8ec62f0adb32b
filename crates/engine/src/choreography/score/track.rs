//! The handle by which a script names an animated value.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

/// A handle on one animated value of a [`Cast`](crate::choreography::Cast), or on one
/// [field](crate::choreography::Stage::field) of it. It also reads the score made from that cast.
pub struct Track<T> {
    pub(in crate::choreography) address: TrackAddress,
    value: PhantomData<fn() -> T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrackAddress {
    /// The same for the tracks of one cast, and for no others.
    pub cast: u64,
    pub index: usize,
    /// `None` for the whole value.
    pub field: Option<usize>,
}

impl<T> Track<T> {
    pub(in crate::choreography) fn new(address: TrackAddress) -> Self {
        let value = PhantomData;
        Self { address, value }
    }
}

impl<T> Clone for Track<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Track<T> {}

impl<T> PartialEq for Track<T> {
    fn eq(&self, other: &Self) -> bool {
        self.address == other.address
    }
}

impl<T> Eq for Track<T> {}

impl<T> Hash for Track<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address.hash(state);
    }
}

impl<T> fmt::Debug for Track<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Track({})", self.address.index)
    }
}
