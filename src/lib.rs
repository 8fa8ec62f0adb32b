//! An exact, seekable animation engine. Start at [`motion`].

pub mod motion;
