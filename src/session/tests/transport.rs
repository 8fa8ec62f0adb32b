use super::{open, text};
use crate::{
    motion::simulation::MAX_INPUTS,
    scenes::{Host, Value},
    session::Session,
};

#[test]
fn a_frame_after_a_long_gap_moves_only_the_longest_step() {
    for (scene, longest) in [("gasket", 0.25), ("ball", 0.05)] {
        let mut session = open(scene);
        session.tick(30.0).unwrap();
        assert_eq!(session.time(), longest);
        session.advance(30.0).unwrap();
        assert_eq!(session.time(), 30.0 + longest);
    }
}

#[test]
fn playing_backwards_pauses_at_zero_and_starts_over_from_the_period() {
    let mut session = open("gasket");
    session.go(0.1);
    session.set_rate(&Value::Number(-1.0)).unwrap();
    session.play().unwrap();
    session.tick(0.2).unwrap();
    assert_eq!((session.time(), session.playing()), (0.0, false));
    session.play().unwrap();
    assert_eq!((session.time(), session.playing()), (11.5, true));
}

#[test]
fn playing_backwards_pauses_where_history_begins() {
    let mut session = open("ball");
    session.go(1.0);
    for step in 0..MAX_INPUTS + 10 {
        session.advance(0.001).unwrap();
        session.put("gravity", 100.0 + (step % 1000) as f64);
    }
    session.set_rate(&Value::Number(-10.0)).unwrap();
    session.play().unwrap();
    for _ in 0..30 {
        session.tick(0.05).unwrap();
    }
    assert!(!session.playing() && (1.0..1.6).contains(&session.time()));
}

#[test]
fn a_finite_scene_pauses_on_its_last_frame_and_play_starts_it_over() {
    let mut session = open("mahjong");
    let duration = session.scene().duration();
    session.go(duration - 0.1);
    session.play().unwrap();
    session.tick(0.2).unwrap();
    assert_eq!((session.time(), session.playing()), (duration, false));
    session.play().unwrap();
    assert_eq!((session.time(), session.playing()), (0.0, true));
    session.go(1e300);
    assert_eq!(session.time(), duration);
}

#[test]
fn a_frame_is_as_long_after_a_week_as_at_the_start() {
    let percents = |start: f64| {
        let mut session = open("gasket");
        session.go(start);
        [(); 60].map(|()| {
            session.advance(1.0 / 144.0).unwrap();
            session.state()["percent"].number()
        })
    };
    for (early, late) in percents(0.0).into_iter().zip(percents(11.5 * 52_592.0)) {
        assert!((early - late).abs() < 1e-9);
    }
}

#[test]
fn a_refusal_names_what_is_valid_and_changes_nothing() {
    let mut session = open("gasket");
    session.go(2.0);
    let before = session.state();
    let refusals = [
        (session.set("depth", &Value::Number(11.0)), "to 10"),
        (session.set("depth", &Value::Number(2.5)), "whole number"),
        (session.set("depth", &Value::Number(f64::NAN)), "not NaN"),
        (session.set("mapping", &text("spin")), "open, grow, centre"),
        (session.set("size", &text("1")), "depth, mapping"),
        (session.send("reset"), "has no events"),
        (session.seek(&Value::Number(-1.0)), "from 0 to"),
        (session.seek(&Value::Number(f64::INFINITY)), "not Infinity"),
        (session.advance(f64::NAN), "finite"),
        (session.set_rate(&Value::Number(1e3)), "-100 to 100"),
        (Session::new("cube", Host::default()).map(drop), "gasket, "),
    ];
    for (result, expected) in refusals {
        let message = result.unwrap_err().0;
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(session.state(), before);
    assert_eq!((session.time(), session.rate()), (2.0, 1.0));
}

#[test]
fn even_an_ignored_event_discards_later_inputs() {
    for (time, left) in [(0.0, ""), (1.0, "1~705600000_stop")] {
        let mut session = open("wave");
        session.go(2.0);
        session.send("reset").unwrap();
        session.go(time);
        session.send("stop").unwrap();
        assert_eq!(session.inputs().as_deref(), Some(left));
    }
}

#[test]
fn a_scene_that_repeats_can_play_backwards_for_ever() {
    let played_back = |scene: &str| {
        let mut session = open(scene);
        session.wraps = true;
        session.go(1.0);
        session.set_rate(&Value::Number(-1.0)).unwrap();
        session.play().unwrap();
        (0..6).for_each(|_| session.tick(0.25).unwrap());
        (session.playing(), session.time())
    };
    let period = open("gasket").scene().period();
    assert_eq!(played_back("gasket"), (true, period - 0.5));
    for scene in ["mahjong", "blend", "wave"] {
        assert_eq!(played_back(scene), (false, 0.0), "{scene}");
    }
}
