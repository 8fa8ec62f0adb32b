//! The input log, the fixed stepper and state machines, through the public interface.
#![cfg(not(target_arch = "wasm32"))]

mod machine;
mod replay;
mod stepper;
mod table;

#[path = "../../src/seeded.rs"]
mod seeded;

use gasket_motion::motion::Ticks;

use seeded::seeded;

fn at(seconds: f64) -> Ticks {
    Ticks::from_seconds(seconds)
}
