//! What every scene promises. A new scene is held to it without a line here.

use super::{every_scene, open};
use crate::{
    frame::Recording,
    scenes::{Kind, SCENES, Value},
};

#[test]
fn the_state_depends_on_the_time_and_not_on_the_way_there() {
    for mut sought in every_scene() {
        let name = sought.definition().name;
        sought.go(3.5);
        for rate in [30, 60, 144] {
            let mut stepped = open(name);
            for _ in 0..rate * 7 / 2 {
                stepped.advance(1.0 / f64::from(rate)).unwrap();
            }
            assert_eq!(stepped.time(), 3.5, "{name} at {rate} Hz");
            assert_eq!(stepped.state(), sought.state(), "{name} at {rate} Hz");
        }
        let mut reversed = open(name);
        reversed.go(5.0);
        for _ in 0..90 {
            reversed.advance(-1.0 / 60.0).unwrap();
        }
        assert_eq!(reversed.state(), sought.state(), "{name} backwards");
    }
}

#[test]
fn a_frame_allocates_nothing() {
    for mut session in every_scene() {
        let mut frame = Recording::default();
        session.draw(&Recording::VIEW, &mut frame);
        let period = session.scene().period();
        let mut play_through = || {
            session.go(0.0);
            for _ in 0..120 {
                session.advance(period / 120.0).unwrap();
                session.draw(&Recording::VIEW, &mut frame);
            }
        };
        // Buffers may grow to their working size on the first pass.
        play_through();
        let allocations = allocation_counter::measure(play_through).count_total;
        assert_eq!(allocations, 0, "{}", session.definition().name);
    }
}

#[test]
fn an_unchanged_frame_uploads_nothing() {
    for mut session in every_scene() {
        let mut frame = Recording::default();
        session.go(1.25);
        session.draw(&Recording::VIEW, &mut frame);
        assert!(frame.vertices > 0);
        let uploads = frame.uploads;
        session.go(1.25);
        session.draw(&Recording::VIEW, &mut frame);
        assert_eq!(frame.uploads, uploads, "{}", session.definition().name);
    }
}

#[test]
fn the_gasket_is_one_draw_a_frame_and_one_upload_in_all() {
    let (mut session, mut frame) = (open("gasket"), Recording::default());
    session.put("depth", 10.0);
    for _ in 0..5 {
        session.advance(0.5).unwrap();
        session.draw(&Recording::VIEW, &mut frame);
    }
    let counts = (frame.draws, frame.uploads, frame.vertices);
    assert_eq!(counts, (5, 1, 5 * 177_147));
}

#[test]
fn a_parameter_keeps_the_time_and_playback() {
    for mut session in every_scene() {
        session.go(1.0);
        session.play().unwrap();
        for param in &session.definition().params.clone() {
            let value = match param.kind {
                Kind::Number {
                    min, default, max, ..
                } => Value::Number(if default == min { max } else { min }),
                Kind::Choice { options, default } => {
                    Value::Text(options[(default + 1) % options.len()].into())
                }
                Kind::Toggle { default } => Value::Toggle(!default),
                Kind::Text { .. } => Value::Text("x".into()),
            };
            session.set(&param.name, &value).unwrap();
            assert_eq!(session.get(&param.name), Ok(value));
            assert_eq!((session.time(), session.playing()), (1.0, true));
            session.set(&param.name, &param.default_value()).unwrap();
        }
    }
}

#[test]
fn defaults_are_valid_and_no_name_clashes_with_a_link_key_or_an_attribute() {
    let taken = [
        "t", "in", "rate", "scene", "autoplay", "controls", "theme", "id", "class", "style",
        "title", "lang", "dir", "hidden", "slot", "part", "role", "tabindex",
    ];
    for param in SCENES.iter().flat_map(|info| info.params) {
        let default = param.default_value();
        assert_eq!(param.accept(&default), Ok(default));
        assert!(!taken.contains(&&*param.name), "{}", param.name);
    }
}
