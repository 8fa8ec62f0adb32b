//! Antialiased 2D shapes.
