//! What can be animated, and the arithmetic that it needs.

pub(crate) mod blend_step;
pub(crate) mod color;
pub(crate) mod fields;
#[cfg(feature = "mint")]
mod mint;
pub(crate) mod pose;
pub(crate) mod rotation;
pub(crate) mod scratch;
pub(crate) mod sprung;
pub(crate) mod stepped;
pub(crate) mod transform;
pub(crate) mod trs;
pub(crate) mod value;
pub(crate) mod vector;
