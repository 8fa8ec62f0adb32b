mod every_scene;
mod frame_clock;
mod links;
mod made_at_run_time;
mod random_calls;
mod steps;
mod transport;
mod typed_input;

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

impl Session {
    fn go(&mut self, time: f64) {
        self.seek(&Value::Number(time)).unwrap();
    }

    fn put(&mut self, name: &str, number: f64) {
        self.set(name, &Value::Number(number)).unwrap();
    }
}
