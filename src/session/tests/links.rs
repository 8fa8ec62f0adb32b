use proptest::prelude::*;
use rand_pcg::{Pcg32, rand_core::Rng};

use super::open;
use crate::{
    scenes::{Data, Value},
    seeded::seeded,
    session::Session,
};

#[test]
fn inputs_are_written_as_ticks_since_the_one_before() {
    let mut session = open("ball");
    assert_eq!(session.inputs().as_deref(), Some(""));
    session.go(1.0);
    session.put("gravity", 300.5);
    session.go(1.5);
    session.send("throw").unwrap();
    let expected = "1~705600000_gravity_300.5~352800000_throw";
    assert_eq!(session.inputs().as_deref(), Some(expected));
}

#[test]
fn however_late_an_input_is_its_time_leads_back_to_it() {
    let mut session = open("ball");
    session.go(9e8);
    for step in 0..50 {
        session.advance(1.0 + f64::from(step) * 1e-8).unwrap();
        session.send("throw").unwrap();
        session.go(session.time());
        assert_eq!(session.state()["x"].number(), 40.0);
    }
}

/// A hand that sweeps a slider of 100 stops to and fro, at an uneven pace.
fn hand(frame: u32) -> f64 {
    let time = f64::from(frame) / 60.0;
    (50.0 + 35.0 * (2.9 * time).sin() + 14.0 * (7.3 * time).sin()).round()
}

/// Plays for a minute with a move on every frame. The frames' timestamps jitter, as a browser's do.
fn drag(scene: &str, move_slider: impl Fn(&mut Session, f64)) -> Session {
    let (mut session, mut random) = (open(scene), Pcg32::new(7, 7));
    session.play().unwrap();
    for frame in 0..3600 {
        let tenths = [166, 167, 167, 168][random.next_u32() as usize % 4];
        session.tick(f64::from(tenths) / 10_000.0).unwrap();
        move_slider(&mut session, hand(frame));
    }
    session
}

#[track_caller]
fn assert_opens_the_same_run(session: &mut Session, inputs: &str) {
    let mut opened = open(session.definition().name);
    opened.set_inputs(inputs).unwrap();
    assert_eq!(opened.scene().inputs(), session.scene().inputs());
    opened.go(session.time());
    assert_eq!(opened.state(), session.state());
}

#[test]
fn a_minute_of_dragging_fits_in_a_chat_message_and_opens_the_same_frame() {
    let gravity = |stop: f64| Value::Number(100.0 + 10.0 * stop);
    let run = |stop: f64| Value::Number(stop / 10.0);
    for (mut session, longest) in [
        (
            drag("ball", |ball, stop| {
                ball.adjust("gravity", &gravity(stop)).unwrap()
            }),
            2000,
        ),
        (
            drag("blend", |blend, stop| {
                blend.adjust("run", &run(stop)).unwrap()
            }),
            2000,
        ),
        // A script's calls keep their exact times, which cost more.
        (
            drag("blend", |blend, stop| blend.set("run", &run(stop)).unwrap()),
            4000,
        ),
    ] {
        let inputs = session.inputs().unwrap();
        assert!(inputs.len() < longest, "{}", inputs.len());
        assert_opens_the_same_run(&mut session, &inputs);
    }
}

#[test]
fn a_kept_link_in_format_2_holds_the_inputs_that_it_was_written_from() {
    const KEPT: &str = "2~gravity_1~elasticity_1~throw_0~_vhsOP_S--hx1-3aiGfL33rdjNe-UkZt4SNFuwvgLZ18qeznmDejGUBb\
        KVjASerGKuXdW44hxsKfG9kyMFMb8q1____juAs_RKYEAAlhUeEHg7BAYVY22IVWyF3aAH623d";
    let mut session = open("ball");
    for frame in 0..120_u32 {
        session.advance(1.0 / 60.0).unwrap();
        session.put("gravity", f64::from(300 + 10 * (frame * frame % 17)));
        match frame % 40 {
            7 => session.put("elasticity", 1.0 / 3.0 + f64::from(frame) / 256.0),
            20 => session.send("throw").unwrap(),
            _ => {}
        }
    }
    assert_opens_the_same_run(&mut session, KEPT);
    for length in 3..KEPT.len() {
        let message = session.set_inputs(&KEPT[..length]).unwrap_err().0;
        assert!(message.contains("cut short"), "{message}");
    }
    let message = open("wave").set_inputs(KEPT).unwrap_err().0;
    assert!(message.contains("not for wave"), "{message}");
}

#[test]
fn too_many_inputs_give_no_link_rather_than_a_wrong_one_and_can_still_be_carried() {
    let (mut session, mut random) = (open("blend"), Pcg32::new(1, 1));
    for _ in 0..1500 {
        session.advance(0.1).unwrap();
        session.put("run", f64::from(random.next_u32()) / 1e9);
    }
    assert_eq!(session.inputs(), None);
    let inputs = session.all_inputs().unwrap();
    assert_opens_the_same_run(&mut session, &inputs);
}

#[test]
fn a_parameter_beside_the_inputs_holds_from_the_start_unless_they_account_for_it() {
    let opened = |inputs: &str, name: &str, given: &str| {
        let mut session = open("ball");
        let overridden = session.open_inputs(inputs, &[(name.into(), given.into())]);
        let values = [0.0, 2.0].map(|time| {
            session.go(time);
            Data::from(session.get(name).unwrap()).number()
        });
        (values, overridden.unwrap().concat())
    };
    let (later, at_zero) = ("1~705600000_gravity_300", "1~0_gravity_300~705600000_throw");
    assert_eq!(opened(at_zero, "Elasticity", "0,4"), ([0.4; 2], "".into()));
    assert_eq!(
        opened("1~705600000_throw", "gravity", "300"),
        ([300.0; 2], "".into())
    );
    // The lab names the value at the link's time.
    assert_eq!(opened(later, "gravity", "300"), ([900.0, 300.0], "".into()));
    assert_eq!(opened(later, "gravity", "500"), ([500.0, 300.0], "".into()));
    let (values, notice) = opened(at_zero, "gravity", "500");
    assert_eq!(values, [300.0; 2]);
    assert!(notice.starts_with("gravity=500 has no effect"), "{notice}");
}

#[test]
fn damaged_inputs_are_refused_and_the_run_stays() {
    let mut session = open("ball");
    session.go(1.0);
    session.put("gravity", 300.0);
    let before = session.inputs();
    for (inputs, cause) in [
        ("3~0_throw", "format 1 or 2"),
        ("2~0_throw", "damaged"),
        ("1~0_thr", "damaged"),
        ("1~-5_throw", "damaged"),
        ("1~0_gravity_5", "damaged"),
        ("1~0_gravity_NaN", "damaged"),
        ("1~1_throw~9223372036854775807_throw", "damaged"),
        (&format!("1{}", "~0_throw".repeat(500)), "at most 4000"),
    ] {
        let message = session.set_inputs(inputs).unwrap_err().0;
        assert!(message.contains(cause), "{message}");
        assert_eq!(session.inputs(), before);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..seeded(1) })]

    #[test]
    fn any_inputs_are_refused_or_survive_another_link(
        scene in prop::sample::select(&["blend", "wave", "ball"][..]),
        inputs in "1(~[0-9]{1,10}_(throw|reset|stop|gravity|walk)(_-?[0-9]{1,3}(e[0-9]{1,3})?){0,4}){0,3}",
    ) {
        let (mut first, mut second) = (open(scene), open(scene));
        if first.set_inputs(&inputs).is_ok()
            && let Some(written) = first.inputs().filter(|written| !written.is_empty())
        {
            second.set_inputs(&written).unwrap();
            first.go(20.0);
            second.go(20.0);
            prop_assert_eq!(first.state(), second.state());
        }
    }
}
