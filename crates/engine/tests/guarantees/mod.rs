//! What every part of the engine promises about memory, cost and threads.

mod allocation;
mod costs;
mod limits;
mod threads;
