//! Easing curves, and the text that names them.

mod curves;
mod fuzzing;
mod names;
mod typed;
