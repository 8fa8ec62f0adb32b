//! The pieces of CSS and SVG grammar that the engine reads.

pub(crate) mod calc;
pub(crate) mod path_data;
pub(crate) mod tokens;
