//! The input log, the fixed stepper and state machines, through the public interface.
#![cfg(not(target_arch = "wasm32"))]

mod machine;
mod replay;
mod stepper;
mod table;

use gasket_motion::motion::Ticks;
use proptest::test_runner::{Config, RngSeed};

fn at(seconds: f64) -> Ticks {
    Ticks::from_seconds(seconds)
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    }
}
