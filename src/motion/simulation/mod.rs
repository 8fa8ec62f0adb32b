//! Fixed-step simulation.
