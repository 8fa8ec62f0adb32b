use crate::{
    frame::{Frame, View},
    motion::{Ticks, choreography::Marker},
    scenes::{Data, Definition, Error, Host, Param, Params, Scene, Value},
    session::Session,
};

/// Its state is its time.
struct Slides {
    duration: f64,
    pauses: [Marker; 3],
    time: Ticks,
}

impl Scene for Slides {
    fn configure(&mut self, _: &Params, _: &str) -> Result<(), Error> {
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.time = time;
        Ok(())
    }

    fn draw(&mut self, _: &View, _: &mut dyn Frame) {}

    fn state(&self) -> Data {
        self.time.seconds().into()
    }

    fn period(&self) -> f64 {
        self.duration
    }

    fn duration(&self) -> f64 {
        self.duration
    }

    fn pauses(&self) -> &[Marker] {
        &self.pauses
    }
}

/// Each parameter is a name and a maximum.
fn slides(duration: f64, params: &[(&str, f64)]) -> Definition {
    let param = |&(name, max): &(&str, f64)| {
        Param::number("", "", [0.0, max], 1.0).named(name.into(), name.into())
    };
    Definition {
        params: params.iter().map(param).collect(),
        ..Definition::new("slides", format!("{duration} s"), move |_, _| {
            Ok(Box::new(Slides {
                duration,
                pauses: [0.0, 1.1, 1.15].map(|time| Marker::pause("", Ticks::from_seconds(time))),
                time: Ticks::ZERO,
            }))
        })
    }
}

fn open(definition: Definition) -> Session {
    Session::open(definition, Host::default()).unwrap()
}

#[test]
fn playback_stops_at_each_pause_in_either_direction_and_a_step_passes_them() {
    let mut session = open(slides(2.0, &[]));
    let stops = [1.0, 1.0, 1.0, -1.0, -1.0, -1.0].map(|rate| {
        session.set_rate(&Value::Number(rate)).unwrap();
        session.play().unwrap();
        while session.playing() {
            session.tick(0.25).unwrap();
        }
        session.state().number()
    });
    assert_eq!(stops, [1.1, 1.15, 2.0, 1.15, 1.1, 0.0]);
    session.advance(1.5).unwrap();
    assert_eq!(session.time(), 1.5);
}

#[test]
fn new_content_keeps_the_playhead_and_the_settings_that_fit_it() {
    let mut session = open(slides(9.0, &[("size", 9.0), ("Size", 9.0), ("gone", 9.0)]));
    for (name, value) in [("size", 5.0), ("Size", 6.0), ("gone", 7.0)] {
        session.put(name, value);
    }
    session.go(4.0);
    session.set_rate(&Value::Number(2.0)).unwrap();
    session.play().unwrap();
    session
        .replace(slides(5.0, &[("size", 5.0), ("Size", 5.0)]))
        .unwrap();
    assert_eq!(session.definition().title, "5 s");
    assert_eq!(
        (session.state().number(), session.rate(), session.playing()),
        (4.0, 2.0, true)
    );
    let values = ["size", "Size"].map(|name| session.get(name).unwrap());
    assert_eq!(values, [5.0, 1.0].map(Value::Number));

    session.replace(slides(3.0, &[])).unwrap();
    assert_eq!(session.time(), 3.0);
}

#[test]
fn content_that_cannot_be_built_replaces_nothing() {
    let mut session = open(slides(9.0, &[]));
    let broken = Definition::new("broken", "Broken", |_, _| Err(Error("no".into())));
    assert_eq!(session.replace(broken), Err(Error("no".into())));
    assert_eq!(session.definition().title, "9 s");
}

#[test]
fn a_parameter_without_effect_keeps_its_value() {
    let mut session = open(Definition {
        params: vec![
            Param::toggle("shown", "Shown", false),
            Param::number("size", "Size", [0.0, 9.0], 1.0).applies_when(|all| all.toggle("shown")),
        ],
        ..slides(9.0, &[])
    });
    session.put("size", 4.0);
    assert_eq!(session.applies("size"), Ok(false));
    session.set("shown", &Value::Toggle(true)).unwrap();
    assert_eq!(session.applies("size"), Ok(true));
    assert_eq!(session.get("size"), Ok(Value::Number(4.0)));
}
