//! What each type makes of the operations of `Animatable`.

mod by_hand;
#[cfg(feature = "derive")]
mod deriving;
mod kinds;
mod laws;
mod operations;
