//! The set-up of every property test.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run. `PROPTEST_CASES` overrides how many.
pub fn seeded(seed: u64) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    }
}
