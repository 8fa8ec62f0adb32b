//! Random sequences of a player's calls, good and bad, on every scene.

use glam::{Vec2, vec2};
use proptest::{prelude::*, sample::Index};

use super::open;
use crate::seeded::seeded;
use crate::{
    frame::{Recording, View},
    scenes::{Data, Error, Gesture, Kind, Param, SCENES, Value},
    session::Session,
};

/// Larger swarms only make the test slow.
const MAX_COUNT: f64 = 5000.0;

#[derive(Clone, Debug)]
enum Call {
    Play,
    Pause,
    Seek(f64),
    Advance(f64),
    Tick(f64),
    Rate(f64),
    /// A parameter, and a place in its range from 0 to 1.
    Set(Index, f64),
    Send(Index),
    Touch(Gesture),
    Draw(Vec2),
}

fn call() -> impl Strategy<Value = Call> {
    const EXTREMES: [f64; 8] = [0.0, -0.0, 1e-9, 1e9, -1e300, 1e300, f64::INFINITY, f64::NAN];
    let seconds =
        || prop_oneof![6 => -3.0..12.0, 1 => 0.0..2000.0, 2 => prop::sample::select(&EXTREMES[..])];
    let place = prop_oneof![4 => -0.1..1.1, 1 => Just(0.0), 1 => Just(1.0), 1 => Just(f64::NAN)];
    let point = || (-900.0..1700.0f32, -900.0..1500.0f32).prop_map(|(x, y)| vec2(x, y));
    let gesture = prop_oneof![
        point().prop_map(|at| Gesture::Press { at }),
        (point(), point()).prop_map(|(at, by)| Gesture::Drag { at, by }),
        (point(), point()).prop_map(|(at, by)| Gesture::Release {
            at,
            velocity: by * 100.0
        }),
        Just(Gesture::Cancel),
        (0.001..1000.0f32).prop_map(|factor| Gesture::Zoom { factor }),
    ];
    let side = || prop::sample::select(&[1.0, 300.0, 8192.0][..]);
    prop_oneof![
        1 => Just(Call::Play),
        1 => Just(Call::Pause),
        2 => seconds().prop_map(Call::Seek),
        2 => seconds().prop_map(Call::Advance),
        2 => (0.0..0.5).prop_map(Call::Tick),
        1 => seconds().prop_map(Call::Rate),
        4 => (any::<Index>(), place).prop_map(|(param, place)| Call::Set(param, place)),
        2 => any::<Index>().prop_map(Call::Send),
        2 => gesture.prop_map(Call::Touch),
        3 => (side(), side()).prop_map(|(x, y)| Call::Draw(vec2(x, y))),
    ]
}

fn value_at(param: &Param, place: f64) -> Value {
    match param.kind {
        Kind::Number {
            min, max, whole, ..
        } => {
            let max = if param.name == "count" {
                MAX_COUNT
            } else {
                max
            };
            let number = min + place * (max - min);
            Value::Number(if whole { number.round() } else { number })
        }
        Kind::Choice { options, .. } => {
            let option = options.get((place * options.len() as f64) as usize);
            Value::Text((*option.unwrap_or(&"other")).into())
        }
        Kind::Toggle { .. } => Value::Toggle(place > 0.5),
        Kind::Text { max_chars, .. } => {
            Value::Text("é".repeat((place * max_chars as f64) as usize))
        }
    }
}

fn apply(session: &mut Session, call: &Call, frame: &mut Recording) -> Result<(), Error> {
    let info = session.definition();
    match *call {
        Call::Play => session.play()?,
        Call::Pause => session.pause(),
        Call::Seek(time) => session.seek(&Value::Number(time))?,
        Call::Advance(step) => session.advance(step)?,
        Call::Tick(elapsed) => session.tick(elapsed)?,
        Call::Rate(rate) => session.set_rate(&Value::Number(rate))?,
        Call::Set(index, place) => {
            let param = index.get(&info.params).clone();
            session.set(&param.name, &value_at(&param, place))?;
        }
        Call::Send(index) => {
            session.send(index.get::<&str>(&[info.events, &["other"]].concat()))?
        }
        Call::Touch(gesture) => drop(session.gesture(gesture, &Recording::VIEW)?),
        Call::Draw(size) => session.draw(
            &View {
                size,
                ..Recording::VIEW
            },
            frame,
        ),
    }
    Ok(())
}

fn is_finite(data: &Data) -> bool {
    match data {
        Data::Number(number) => number.is_finite(),
        Data::List(items) => items.iter().all(is_finite),
        Data::Record(fields) => fields.iter().all(|(_, value)| is_finite(value)),
        _ => true,
    }
}

fn settings(session: &Session) -> Vec<(String, Value)> {
    let setting = |param: &Param| (param.name.to_string(), session.get(&param.name).unwrap());
    session.definition().params.iter().map(setting).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, ..seeded(1) })]

    #[test]
    fn no_calls_panic_or_give_nan_and_a_refusal_changes_nothing(
        scene in any::<Index>(),
        calls in prop::collection::vec(call(), 1..25),
    ) {
        let (mut session, mut frame) = (open(scene.get(SCENES).name), Recording::default());
        let snapshot = |session: &Session| {
            let transport = (session.time(), session.playing(), session.rate());
            (transport, session.state(), settings(session), session.inputs())
        };
        for call in &calls {
            let before = snapshot(&session);
            if apply(&mut session, call, &mut frame).is_err() {
                prop_assert_eq!(snapshot(&session), before, "after {:?}", call);
            }
            prop_assert!(is_finite(&session.state()));
            prop_assert!((0.0..=session.scene().duration()).contains(&session.time()));
        }
    }

    #[test]
    fn a_link_opens_the_frame_that_any_calls_led_to(
        scene in any::<Index>(),
        calls in prop::collection::vec(call(), 1..15),
    ) {
        let name = scene.get(SCENES).name;
        let (mut session, mut opened) = (open(name), open(name));
        for call in &calls {
            let _ = apply(&mut session, call, &mut Recording::default());
        }
        let Some(inputs) = session.inputs() else { return Ok(()) };
        for (name, value) in settings(&session) {
            opened.set(&name, &value).unwrap();
        }
        opened.set_inputs(&inputs).unwrap();
        // A very late time in seconds is some ticks off, so both runs go to it.
        let time = session.time();
        session.go(time);
        opened.go(time);
        prop_assert_eq!(opened.state(), session.state());
    }
}
