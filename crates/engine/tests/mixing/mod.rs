//! Blend groups, and layers on a property.

mod blending;
mod history;
mod properties;
