//! A stroke font.
