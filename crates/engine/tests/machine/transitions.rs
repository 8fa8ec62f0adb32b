//! Actors in motion.

use gasket_motion_engine::machine::{Actor, Guard, Machine, MachineError, Row, State, Trigger};
use gasket_motion_engine::simulation::{Replay, SeekError};
use gasket_motion_engine::{BlendGroup, EaseFamily, Easing, Interpolation, Keyframes, Tween};
use proptest::prelude::*;

use crate::{at, seeded};

fn tween(from: f64, to: f64, seconds: f64) -> Tween<f64> {
    Tween::new(from, to, seconds).unwrap()
}

fn value<D: Clone>(actor: &Actor<f64, D>) -> f64 {
    let mut value = f64::NAN;
    actor.sample(&mut value);
    value
}

/// Rises at 10 a second until it reaches 7, falls back in 0.35 s, and counts its rises.
fn shuttle() -> Machine<f64, u32> {
    let states = vec![
        State::new("rise", tween(0.0, 10.0, 1.0)).on_entry(|rises| *rises += 1),
        State::new("fall", tween(7.0, 0.0, 0.35)),
    ];
    let rows = vec![
        Row::new(&["rise"], Trigger::when("high", |x| *x >= 7.0), "fall"),
        Row::new(&["fall"], Trigger::finished(), "rise"),
        Row::new(&["rise"], Trigger::event("drop"), "fall"),
    ];
    Machine::new(0.0, states, rows).unwrap()
}

/// Three moving states, each with a faded event into it from every state.
fn faded() -> Machine<f64> {
    let all = ["a", "b", "c"];
    let clips = [
        tween(0.0, 10.0, 10.0),
        tween(100.0, 100.0, 0.0),
        tween(-50.0, -60.0, 10.0),
    ];
    let states = all
        .iter()
        .zip(clips)
        .map(|(name, clip)| State::new(name, clip));
    let rows = all.map(|name| Row::new(&all, Trigger::event(name), name).fade(1.0));
    Machine::new(0.0, states.collect(), rows.into()).unwrap()
}

#[test]
fn leftover_time_carries_into_the_next_state() {
    let mut actor = shuttle().spawn(0).unwrap();
    actor.advance(0.8).unwrap();
    assert_eq!(actor.state(), "fall");
    assert_eq!(actor.last_transition().unwrap().time, at(0.7));
    assert!((value(&actor) - 5.0).abs() < 1e-12);
}

#[test]
fn one_step_of_ten_seconds_equals_six_hundred_small_ones() {
    let (mut once, mut often) = (shuttle().spawn(0).unwrap(), shuttle().spawn(0).unwrap());
    once.advance(10.0).unwrap();
    (0..600).for_each(|_| often.advance(1.0 / 60.0).unwrap());
    assert_eq!(
        (once.state(), value(&once), once.data()),
        (often.state(), value(&often), often.data())
    );
    // Nine cycles of 1.05 s, then 0.55 s of the tenth rise.
    assert_eq!(*once.data(), 10);
    assert!((value(&once) - 5.5).abs() < 1e-12);
}

#[test]
fn a_condition_on_a_curve_is_met_at_the_root_to_the_tick() {
    let square = tween(0.0, 1.0, 1.0).ease(Easing::ease_in(EaseFamily::Quad));
    let states = vec![
        State::new("a", square),
        State::new("b", tween(0.0, 0.0, 0.0)),
    ];
    let rows = vec![Row::new(&["a"], Trigger::when("half", |x| *x >= 0.5), "b")];
    let mut actor = Machine::new(0.0, states, rows).unwrap().spawn(()).unwrap();
    actor.advance(5.0).unwrap();
    let error = actor.last_transition().unwrap().time - at(0.5_f64.sqrt());
    assert!(error.0.abs() <= 1);
}

#[test]
fn a_condition_met_at_the_end_of_a_clip_does_not_drift() {
    let states = vec![State::new("a", tween(0.0, 1.0, 1.0 / 7.0))];
    let rows = vec![Row::new(&["a"], Trigger::when("there", |x| *x >= 1.0), "a")];
    let mut actor = Machine::new(0.0, states, rows).unwrap().spawn(()).unwrap();
    actor.advance(3600.0).unwrap();
    assert_eq!(actor.last_transition().unwrap().time, at(3600.0));
}

#[test]
fn a_state_plays_a_blend_group_and_can_wait_on_its_mix() {
    let clips = [tween(0.0, 2.0, 1.0), tween(0.0, 4.0, 1.0)];
    let states = vec![
        State::new("mix", BlendGroup::new(clips, &[1.0, 3.0]).unwrap()),
        State::new("still", tween(0.0, 0.0, 0.0)),
    ];
    let rows = vec![Row::new(
        &["mix"],
        Trigger::when("half", |x| *x >= 1.75),
        "still",
    )];
    let mut actor = Machine::new(0.0, states, rows).unwrap().spawn(()).unwrap();
    actor.advance(0.25).unwrap();
    assert_eq!(value(&actor), 3.5 / 4.0);
    actor.advance(2.0).unwrap();
    assert_eq!(actor.last_transition().unwrap().time, at(0.5));
}

#[test]
fn exit_row_and_entry_actions_run_once_each_in_that_order() {
    let logging = |name: &'static str| {
        State::new(name, tween(0.0, 4.0, 1.0))
            .on_entry(move |log: &mut Vec<String>| log.push(format!("enter {name}")))
            .on_exit(move |log, value| log.push(format!("leave {name} at {value}")))
    };
    let row = Row::new(&["a"], Trigger::after(0.5), "b").fade(0.2);
    let rows = vec![row.action("note", |log: &mut Vec<String>| log.push("row".into()))];
    let machine = Machine::new(0.0, vec![logging("a"), logging("b")], rows).unwrap();
    let mut actor = machine.spawn(Vec::new()).unwrap();
    (0..90).for_each(|_| actor.advance(1.0 / 30.0).unwrap());
    assert_eq!(actor.data(), &["enter a", "leave a at 2", "row", "enter b"]);
}

#[test]
fn the_old_state_plays_on_under_a_cross_fade() {
    let mut actor = faded().spawn(()).unwrap();
    actor.advance(1.5).unwrap();
    actor.send("b").unwrap();
    actor.advance(0.5).unwrap();
    assert_eq!(
        (value(&actor), actor.is_settled()),
        ((2.0 + 100.0) / 2.0, false)
    );
    actor.advance(0.5).unwrap();
    assert_eq!((value(&actor), actor.is_settled()), (100.0, true));
}

#[test]
fn a_row_with_no_fade_lets_a_fade_in_progress_run_on() {
    let states = vec![
        State::new("a", tween(100.0, 100.0, 0.0)),
        State::new("b", tween(0.0, 1.0, 0.5)),
        State::new("c", tween(1.0, 2.0, 0.5)),
    ];
    let rows = vec![
        Row::new(&["a"], Trigger::at_once(), "b").fade(1.0),
        Row::new(&["b"], Trigger::finished(), "c"),
    ];
    let mut actor = Machine::new(0.0, states, rows).unwrap().spawn(()).unwrap();
    actor.advance(0.5).unwrap();
    assert_eq!((actor.state(), value(&actor)), ("c", 50.5));
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn interrupting_a_fade_never_jumps(calls in prop::collection::vec((0.0..1.5_f64, "[abc]"), 1..20)) {
        let mut actor = faded().spawn(()).unwrap();
        for (step, event) in calls {
            actor.advance(step).unwrap();
            let before = value(&actor);
            actor.send(&event).unwrap();
            prop_assert_eq!(value(&actor), before);
        }
    }

    #[test]
    fn a_replayed_actor_shows_what_happened(calls in prop::collection::vec((1..90_u32, "[abc]"), 1..20)) {
        let machine = faded();
        let mut live = machine.spawn(()).unwrap();
        let mut replay = Replay::new(live.clone());
        let mut seen = Vec::new();
        for (frames, event) in calls {
            live.advance(f64::from(frames) / 60.0).unwrap();
            live.send(&event).unwrap();
            replay.seek(live.time()).unwrap();
            replay.input(machine.event(&event).unwrap()).unwrap();
            seen.push((live.time(), event, value(&live)));
        }
        for (time, state, shown) in seen.into_iter().rev() {
            replay.seek(time).unwrap();
            prop_assert_eq!((replay.state().state(), value(replay.state())), (&*state, shown));
        }
    }
}

#[test]
fn actors_of_one_machine_each_have_their_own_state() {
    let machine = shuttle();
    let (mut first, second) = (machine.spawn(0).unwrap(), machine.spawn(40).unwrap());
    assert_eq!(first.send("drop"), Ok(true));
    assert_eq!((first.state(), first.data()), ("fall", &1));
    assert_eq!((second.state(), second.data()), ("rise", &41));
}

#[test]
fn a_known_event_with_no_row_is_ignored_and_an_unknown_one_is_an_error() {
    let mut actor = shuttle().spawn(0).unwrap();
    actor.advance(0.8).unwrap();
    let before = value(&actor);
    assert_eq!(actor.send("drop"), Ok(false));
    let error = actor.send("jump").unwrap_err();
    assert_eq!(error.to_string(), "unknown event jump; the events are drop");
    assert_eq!(value(&actor), before);
}

/// Goes to "on" while its data is true. Once there, `back` decides whether it returns at once.
fn switch(back: fn(Guard<bool>) -> Guard<bool>) -> Actor<f64, bool> {
    let pressed = Guard::new("pressed", |pressed| *pressed);
    let states = ["off", "on"].map(|name| State::new(name, tween(0.0, 10.0, 10.0)));
    let rows = vec![
        Row::new(&["off"], Trigger::at_once(), "on").only_if(pressed.clone()),
        Row::new(&["on"], Trigger::at_once(), "off").only_if(back(pressed)),
    ];
    Machine::new(0.0, states.into(), rows)
        .unwrap()
        .spawn(false)
        .unwrap()
}

#[test]
fn a_guarded_row_is_taken_when_the_data_changes() {
    let mut actor = switch(|pressed| pressed.opposite("released"));
    actor.advance(3.0).unwrap();
    actor.update(|pressed| *pressed = true).unwrap();
    actor.advance(1.0).unwrap();
    assert_eq!((actor.state(), value(&actor)), ("on", 1.0));
}

#[test]
fn a_guarded_cycle_that_takes_no_time_is_an_error_and_changes_nothing() {
    let mut actor = switch(|pressed| pressed);
    actor.advance(3.0).unwrap();
    let error = actor.update(|pressed| *pressed = true).unwrap_err();
    assert_eq!(
        error,
        MachineError::Seek(SeekError::InstantCycle { at: 3.0 })
    );
    assert_eq!(
        (actor.state(), *actor.data(), value(&actor)),
        ("off", false, 3.0)
    );
}

#[test]
fn a_bad_or_huge_step_is_refused_and_changes_nothing() {
    let mut actor = shuttle().spawn(0).unwrap();
    for step in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(actor.advance(step), Err(MachineError::Invalid(_))));
    }
    assert!(matches!(
        actor.advance(1e9),
        Err(MachineError::Seek(SeekError::TooFar { .. }))
    ));
    assert_eq!((actor.time(), *actor.data()), (at(0.0), 1));
}

#[test]
fn a_condition_met_at_a_jump_inside_a_clip_does_not_drift() {
    for jump in [0.007, 0.01, 0.105, 1.0 / 30.0, 2.31] {
        let keys = [(0.0, 0.0), (jump, 1.0), (3.0, 0.0)];
        let blink = State::new("Blink", Keyframes::new(Interpolation::Step, keys).unwrap());
        let again = Row::new(&["Blink"], Trigger::when("lit", |lit| *lit > 0.5), "Blink");
        let machine: Machine<f64> = Machine::new(0.0, vec![blink], vec![again]).unwrap();
        let mut actor = machine.spawn(()).unwrap();
        actor.advance(1000.5 * jump).unwrap();
        assert_eq!(actor.last_transition().unwrap().time, at(1000.0 * jump));
    }
}
