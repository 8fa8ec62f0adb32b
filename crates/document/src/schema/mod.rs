//! Every kind of shape and every property, each declared once.

mod json;
mod kind;
mod property;

pub use json::schema_json;
pub use kind::Kind;
pub use property::{NUMBERS, Property, Type};
