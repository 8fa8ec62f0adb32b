//! Building a machine, and exporting it.

use gasket_motion_engine::machine::{
    Guard, MAX_ROWS_PER_STATE, MAX_STATES, Machine, MachineError, Row, State, Trigger,
};
use gasket_motion_engine::{MotionError, Tween};

/// A machine whose every state goes from 0 to 1 in a second.
fn build(states: &[&str], rows: Vec<Row<f64, u32>>) -> Result<Machine<f64, u32>, MachineError> {
    let state = |name: &&str| State::new(name, Tween::new(0.0, 1.0, 1.0).unwrap());
    Machine::new(0.0, states.iter().map(state).collect(), rows)
}

fn refusal(states: &[&str], rows: Vec<Row<f64, u32>>) -> MachineError {
    build(states, rows).expect_err("the table should be refused")
}

fn on(from: &str, event: &str, to: &str) -> Row<f64, u32> {
    Row::new(&[from], Trigger::event(event), to)
}

#[test]
fn an_unknown_state_is_named_with_the_known_ones() {
    for row in [on("a", "go", "c"), on("c", "go", "a")] {
        let error = refusal(&["a", "b"], vec![row]);
        assert_eq!(error.to_string(), "unknown state c; the states are a, b");
    }
}

#[test]
fn a_repeated_or_unreachable_state_is_refused() {
    assert_eq!(
        refusal(&["a", "a"], vec![]),
        MachineError::DuplicateState("a".into())
    );
    let island = vec![on("b", "go", "c"), on("c", "go", "b"), on("c", "back", "a")];
    assert_eq!(
        refusal(&["a", "b", "c"], island),
        MachineError::Unreachable("b".into())
    );
}

#[test]
fn rows_that_share_an_event_or_an_instant_are_ambiguous() {
    let ambiguous = MachineError::Ambiguous {
        state: "a".into(),
        first: 0,
        second: 1,
    };
    assert_eq!(
        refusal(&["a", "b"], vec![on("a", "go", "a"), on("a", "go", "b")]),
        ambiguous
    );
    let same_instant = vec![
        Row::new(&["a"], Trigger::after(0.25), "a"),
        Row::new(&["a"], Trigger::when("a quarter", |x| *x >= 0.25), "b"),
    ];
    assert_eq!(refusal(&["a", "b"], same_instant), ambiguous);
}

#[test]
fn only_opposite_guards_tell_two_rows_apart() {
    let small = Guard::new("small", |n| *n < 5);
    let with = |other| {
        vec![
            on("a", "go", "a").only_if(small.clone()),
            on("a", "go", "b").only_if(other),
        ]
    };
    assert!(build(&["a", "b"], with(small.opposite("large"))).is_ok());
    for other in [small.clone(), Guard::new("even", |n| n % 2 == 0)] {
        assert!(matches!(
            refusal(&["a", "b"], with(other)),
            MachineError::Ambiguous { .. }
        ));
    }
}

#[test]
fn a_cycle_that_takes_no_time_is_refused() {
    let rows = vec![
        on("a", "go", "b"),
        Row::new(&["b"], Trigger::when("begun", |x| *x >= 0.0), "c"),
        Row::new(&["c"], Trigger::after(1e-7), "b"),
    ];
    assert_eq!(
        refusal(&["a", "b", "c"], rows),
        MachineError::InstantCycle("b".into())
    );
}

#[test]
fn a_condition_that_the_clip_never_meets_is_refused() {
    let rows = vec![Row::new(&["a"], Trigger::when("past 2", |x| *x > 2.0), "a")];
    let (state, condition) = ("a".into(), "past 2".into());
    assert_eq!(
        refusal(&["a"], rows),
        MachineError::NeverMet { state, condition }
    );
}

#[test]
fn bad_numbers_and_empty_lists_are_refused() {
    let rows = [
        on("a", "go", "a").fade(-1.0),
        Row::new(&["a"], Trigger::after(f64::NAN), "a"),
        Row::new(&[], Trigger::finished(), "a"),
    ];
    for row in rows {
        assert!(matches!(
            refusal(&["a"], vec![row]),
            MachineError::Invalid(_)
        ));
    }
    assert_eq!(refusal(&[], vec![]), MotionError::Empty("state").into());
}

#[test]
fn the_largest_table_builds_and_a_larger_one_names_the_limit() {
    let names: Vec<_> = (0..=MAX_STATES).map(|n| format!("s{n}")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let chain = |names: &[&str]| {
        names
            .windows(2)
            .map(|pair| on(pair[0], "go", pair[1]))
            .collect()
    };
    assert!(build(&names[1..], chain(&names[1..])).is_ok());
    assert_eq!(
        refusal(&names, chain(&names)).to_string(),
        "too many states: the limit is 10000"
    );

    let fan = names[..=MAX_ROWS_PER_STATE]
        .iter()
        .map(|event| on("a", event, "a"));
    assert!(
        refusal(&["a"], fan.collect())
            .to_string()
            .ends_with("the limit is 256")
    );
}

#[test]
fn mermaid_has_an_arrow_for_each_way_out_and_escapes_its_own_syntax() {
    let rows = vec![
        Row::new(&["Idle", "note"], Trigger::event("go"), "mid \"air\"")
            .action("count", |n| *n += 1),
        Row::new(
            &["mid \"air\""],
            Trigger::when("y > 0;\n", |y| *y > 0.0),
            "note",
        ),
    ];
    let machine = build(&["Idle", "mid \"air\"", "note"], rows).unwrap();
    let expected = [
        "stateDiagram-v2",
        "    state \"mid #34;air#34;\" as s_1",
        "    state \"note\" as s_2",
        "    [*] --> Idle",
        "    Idle --> s_1: go / count",
        "    s_1 --> s_2: y #62; 0#59;#10;",
        "    s_2 --> s_1: go / count",
    ];
    assert_eq!(machine.to_mermaid().lines().collect::<Vec<_>>(), expected);
}
