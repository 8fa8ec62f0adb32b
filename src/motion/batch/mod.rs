//! Many tweens at once.
