mod every_scene;
mod links;
mod random_calls;
mod transport;
mod typed_input;

use proptest::test_runner::{Config, RngSeed};

use super::Session;
use crate::scenes::{Host, SCENES, Value};

fn open(scene: &str) -> Session {
    Session::new(scene, Host::default()).unwrap()
}

fn every_scene() -> impl Iterator<Item = Session> {
    SCENES.iter().map(|info| open(info.name))
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

/// `cases` seeded cases, unless `PROPTEST_CASES` asks for a longer run.
fn seeded(cases: u32) -> Config {
    let asked = std::env::var("PROPTEST_CASES").ok();
    Config {
        cases: asked.map_or(cases, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

impl Session {
    fn go(&mut self, time: f64) {
        self.seek(&Value::Number(time)).unwrap();
    }

    fn put(&mut self, name: &str, number: f64) {
        self.set(name, &Value::Number(number)).unwrap();
    }
}
