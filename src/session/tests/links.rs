use proptest::prelude::*;

use super::open;
use crate::seeded::seeded;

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

#[test]
fn too_many_inputs_give_no_link_rather_than_a_wrong_one() {
    let mut session = open("ball");
    for step in 0..400 {
        session.advance(0.1).unwrap();
        session.put("gravity", 100.0 + f64::from(step));
    }
    assert_eq!(session.inputs(), None);
}

#[test]
fn damaged_inputs_are_refused_and_the_run_stays() {
    let mut session = open("ball");
    session.go(1.0);
    session.put("gravity", 300.0);
    let before = session.inputs();
    for (inputs, cause) in [
        ("2~0_throw", "format 1"),
        ("1~0_thr", "damaged"),
        ("1~-5_throw", "damaged"),
        ("1~0_gravity_5", "damaged"),
        ("1~0_gravity_NaN", "damaged"),
        ("1~1_throw~9223372036854775807_throw", "damaged"),
        (&"1".repeat(4001), "at most 4000"),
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
