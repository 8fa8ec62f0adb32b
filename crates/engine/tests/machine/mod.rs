//! State machines and their actors.

mod actors;
mod table;
mod transitions;
