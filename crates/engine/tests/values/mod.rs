//! What each type makes of the operations of `Animatable`.

#[cfg(feature = "derive")]
mod deriving;
mod kinds;
mod laws;
mod operations;
