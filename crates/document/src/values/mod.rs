//! The values of properties that are not numbers: how each is read, mixed and written.

mod json;
mod literals;
mod paint;
mod value;

pub use json::{Members, damaged, items, members, read, refusal, string};
pub use literals::Literals;
pub use paint::{Colour, Paint};
pub use value::{Cells, Curves, Value, path_data};
