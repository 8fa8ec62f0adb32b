//! Lit 3D parts with shadows.
