//! Several clips acting on one value at once.

pub(crate) mod blend;
mod chain;
pub(crate) mod layer;
pub(crate) mod link;
pub(crate) mod property;
pub(crate) mod weights;
