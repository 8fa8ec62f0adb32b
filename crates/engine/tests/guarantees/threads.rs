//! Properties and machines on other threads.

use std::thread;

use gasket_motion_engine::machine::{Guard, Machine, Row, State, Trigger};
use gasket_motion_engine::{ClipExt, Layer, Property, Takeover, Tween};

use crate::Outcome;

#[test]
fn threads_that_share_a_property_read_the_same_values() -> Outcome {
    let mut x = Property::new(0.0)?;
    for second in 0..500 {
        let layer = Layer::replacing(Tween::by(1.0, 1.0)?).animated_weight(Tween::to(1.0, 1.0)?);
        x.play(second.into(), layer, Takeover::SnapshotAndReplace)?;
    }
    x.play(0.0, Layer::adding(Tween::by(10.0, 1.0)?), Takeover::Compose)?;
    let x = &x;
    thread::scope(|scope| {
        for time in [499.5, 20.25, 300.0, 499.0] {
            scope.spawn(move || assert_eq!(x.at(time), 10.0 + time));
        }
    });
    Ok(())
}

#[test]
fn actors_of_one_machine_run_on_their_own_threads() -> Outcome {
    let tired = Guard::new("tired", |laps: &u32| *laps >= 3);
    let lap = || Trigger::when("lap", |x: &f64| *x >= 1.0);
    let states = vec![
        State::new("Run", Tween::new(0.0, 1.0, 1.0)?).on_entry(|laps| *laps += 1),
        State::blend("Rest", [Tween::new(0.0, 1.0, 1.0)?], |weights, _| {
            weights.fill(1.0)
        })?,
    ];
    let rows = vec![
        Row::new(&["Run"], lap(), "Run").only_if(tired.opposite("fresh")),
        Row::new(&["Run"], lap(), "Rest")
            .only_if(tired)
            .action("count", |laps| *laps *= 10),
        Row::new(&["Rest"], Trigger::event("go"), "Run"),
    ];
    let machine = Machine::new(0.0, states, rows)?;
    let runs = [1.5, 9.0].map(|seconds| {
        let mut actor = machine.spawn(0).unwrap();
        thread::spawn(move || actor.advance(seconds).map(|()| actor))
    });
    let [short, long] = runs.map(|run| run.join().unwrap().unwrap());
    assert_eq!((short.state(), *short.data()), ("Run", 2));
    assert_eq!((long.state(), *long.data()), ("Rest", 30));
    Ok(())
}

#[test]
fn parts_need_no_annotation_and_can_be_printed() -> Outcome {
    let state = State::new("Idle", Tween::to(1.0, 1.0)?.boxed()).on_entry(|(): &mut ()| ());
    let row = Row::new(&["Idle"], Trigger::when("high", |x: &f64| *x > 0.5), "Idle")
        .action("count", |count: &mut u32| *count += 1);
    let (guard, layer) = (
        Guard::new("on", |on: &bool| *on),
        Layer::adding(Tween::to(1.0, 1.0)?),
    );
    let printed = format!("{state:?} {row:?} {guard:?} {layer:?}");
    assert!(
        ["Idle", "high", "\"on\"", "adds: true"]
            .iter()
            .all(|part| printed.contains(part))
    );
    Ok(())
}
