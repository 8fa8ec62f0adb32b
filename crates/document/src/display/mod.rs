//! A frame as a list of things to paint, from back to front.
//!
//! Everything has been worked out: a painter needs to know nothing of shapes, groups or time. Two
//! lists that are equal give the same picture.

mod brushes;
mod drawing;
mod lettering;
mod list;
mod marks;
mod viewport;
mod walk;

pub use crate::values::{Cells, Curves};
pub use list::{Brush, Dash, DisplayList, Form, Gradient, Item, Layer, Line, Mark, Spread, Stroke};
pub use viewport::Viewport;
pub(crate) use walk::draw;
