//! Blends that follow an actor's data, markers, and conditions in long clips.

use gasket_motion_engine::machine::{Actor, Guard, Machine, MachineError, Row, State, Trigger};
use gasket_motion_engine::{Clip, ClipExt, Interpolation, Keyframes, Loop, Tween};
use proptest::prelude::*;

use crate::{Outcome, assert_close, seeded};

/// Its value is its phase times `size`.
fn cycle(size: f64, seconds: f64) -> impl Clip<Value = f64> {
    let clip = Tween::new(0.0, size, seconds).unwrap();
    clip.mark(0.0, "left")
        .unwrap()
        .mark(seconds / 2.0, "right")
        .unwrap()
}

/// Walks at a speed of 1 and runs at 3, unless it jumps or stops.
fn runner() -> Machine<f64, f64> {
    let gait = State::blend(
        "Move",
        [cycle(1.0, 1.0), cycle(3.0, 0.5)],
        |weights, speed: &f64| {
            weights.copy_from_slice(&[3.0 - speed, speed - 1.0]);
        },
    );
    let jump = Tween::new(0.0, 1.0, 0.3)
        .unwrap()
        .mark(0.0, "leap")
        .unwrap()
        .mark(0.3, "land");
    let states = vec![
        gait.unwrap(),
        State::new("Jump", jump.unwrap()),
        State::new("Stand", Tween::new(0.0, 0.0, 0.0).unwrap()),
    ];
    let rows = vec![
        Row::new(&["Move"], Trigger::event("jump"), "Jump").fade(0.1),
        Row::new(&["Jump"], Trigger::finished(), "Move"),
        Row::new(&["Move"], Trigger::at_once(), "Stand")
            .only_if(Guard::new("still", |speed| *speed == 0.0))
            .fade(0.2),
    ];
    Machine::new(0.0, states, rows).unwrap()
}

fn value(actor: &Actor<f64, f64>) -> f64 {
    let mut value = f64::NAN;
    actor.sample(&mut value);
    value
}

/// Each marker's name, with its time in milliseconds.
fn markers(actor: &mut Actor<f64, f64>, step: f64) -> Vec<String> {
    let crossings = actor.advance_with_markers(step).unwrap();
    crossings
        .iter()
        .map(|it| format!("{} {:.0}", it.name(), it.time() * 1e3))
        .collect()
}

#[test]
fn each_actors_speed_sets_its_own_mix_and_pace_and_keeps_its_phase() -> Outcome {
    let machine = runner();
    let (mut steady, mut hasty) = (machine.spawn(1.0)?, machine.spawn(1.0)?);
    hasty.advance(1.25)?;
    hasty.update(|speed| *speed = 2.0)?;
    assert_close(value(&hasty), 0.25 * 2.0, 1e-9);
    hasty.advance(0.375)?;
    assert_close(value(&hasty), 0.75 * 2.0, 1e-9);
    steady.advance(1.625)?;
    assert_close(value(&steady), 0.625, 1e-9);
    Ok(())
}

#[test]
fn a_blend_fades_out_with_the_mix_that_it_had() -> Outcome {
    let mut actor = runner().spawn(3.0)?;
    actor.advance(0.25)?;
    actor.update(|speed| *speed = 0.0)?;
    assert_eq!((actor.state(), value(&actor)), ("Stand", 1.5));
    Ok(())
}

#[test]
fn a_blend_with_no_valid_weight_shows_the_base_value() -> Outcome {
    let mut actor = runner().spawn(f64::NAN)?;
    assert!(markers(&mut actor, 5.25).is_empty());
    assert_eq!(value(&actor), 0.0);
    Ok(())
}

#[test]
fn a_condition_on_a_blend_that_follows_data_is_refused() -> Outcome {
    let state = State::blend("Move", [cycle(1.0, 1.0)], |weights, (): &()| {
        weights.fill(1.0)
    })?;
    let row = Row::new(&["Move"], Trigger::when("high", |x| *x > 0.5), "Move");
    let refusal = Machine::new(0.0, vec![state], vec![row]).unwrap_err();
    assert!(matches!(refusal, MachineError::FollowsData { .. }));
    Ok(())
}

#[test]
fn an_actor_reports_each_marker_of_its_current_state_once() -> Outcome {
    let mut actor = runner().spawn(1.0)?;
    assert_eq!(markers(&mut actor, 0.5), ["left 0", "right 500"]);
    actor.update(|speed| *speed = 2.0)?;
    assert_eq!(markers(&mut actor, 0.5), ["left 875"]);
    actor.send("jump")?;
    assert_eq!(
        markers(&mut actor, 0.7),
        ["leap 1000", "land 1300", "left 1300", "right 1675"]
    );
    assert!(markers(&mut actor, 0.0).is_empty());
    Ok(())
}

#[test]
fn a_step_over_too_many_markers_changes_nothing_and_a_plain_one_succeeds() -> Outcome {
    let mut actor = runner().spawn(1.0)?;
    actor.send("jump")?;
    assert!(actor.advance_with_markers(1e6).is_err());
    assert_eq!((actor.state(), actor.time().seconds()), ("Jump", 0.0));
    actor.advance(1e6)?;
    assert_eq!(markers(&mut actor, 0.5), ["left 1000000300"]);
    Ok(())
}

#[test]
fn a_brief_condition_is_found_however_long_the_clip() -> Outcome {
    let hop = Keyframes::new(Interpolation::Linear, [(0.0, 0.0), (0.5, 1.0), (1.0, 0.0)])?;
    for (delay, passes) in [(0.0, 4_000), (0.0, 1_000_000_000), (1_000.0, 4_000)] {
        let hops = State::new(
            "Hop",
            hop.clone().repeat(Loop::Cycle, passes)?.delay(delay)?,
        );
        let row = Row::new(
            &["Hop"],
            Trigger::when("top", |height| *height > 0.99),
            "Hop",
        );
        let mut actor = Machine::new(0.0, vec![hops], vec![row])?.spawn(())?;
        actor.advance(delay + 0.6)?;
        assert_close(
            actor.last_transition().unwrap().time.seconds(),
            delay + 0.495,
            1e-8,
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn markers_do_not_depend_on_how_time_is_cut_into_steps(
        twentieths in prop::collection::vec(0..12_u32, 1..12),
        speed in prop_oneof![Just(1.0), Just(3.0), 1.0..3.0],
    ) {
        let mut stepped = runner().spawn(speed)?;
        stepped.send("jump")?;
        let whole = markers(&mut stepped.clone(), f64::from(twentieths.iter().sum::<u32>()) / 20.0);
        let pieces = twentieths.iter().flat_map(|step| markers(&mut stepped, f64::from(*step) / 20.0));
        prop_assert_eq!(pieces.collect::<Vec<_>>(), whole);
    }
}
