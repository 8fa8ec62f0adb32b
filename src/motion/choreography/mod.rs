//! Scripts recorded to a score.
