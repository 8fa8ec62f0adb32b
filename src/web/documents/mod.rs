//! Documents in a browser: reading one, and painting its display lists on a 2D canvas.

mod lines;
mod painter;
mod pen;
mod reading;
mod screen;
mod solids;
mod spares;

pub use reading::{ReadDocument, document_of};
pub use screen::DocumentScreen;
