use proptest::prelude::*;

use super::{open, text};
use crate::scenes::{Param, SCENES, Value};
use crate::seeded::seeded;

const COUNT: Param = Param::whole("count", "Count", [1000, 1_000_000], 1000);
const FLIGHT: Param = Param::number("flight", "Flight", [-5.0, 2000.0], 5.0).unit("s");

#[test]
fn numbers_are_read_as_people_type_them() {
    for typed in [
        "1.5",
        " 1.5 ",
        "1,5",
        "+1.5",
        "1.50",
        "1.5s",
        "1.5 S",
        "1.5;",
        "1.5/",
        "1.5.",
        "1.5),",
        "\"1.5\"",
        "15e-1",
        "１．５",
        "\u{a0}1.5\r\n",
        "\u{feff}1.5",
    ] {
        let read = FLIGHT.accept(&text(typed));
        assert_eq!(read, Ok(Value::Number(1.5)), "{typed:?}");
    }
    assert_eq!(FLIGHT.accept(&text("−2")), Ok(Value::Number(-2.0)));
    for typed in ["50,000", "50 000", "50.000", "50’000", "50_000", "5E4"] {
        let read = COUNT.accept(&text(typed));
        assert_eq!(read, Ok(Value::Number(50_000.0)), "{typed:?}");
    }
}

#[test]
fn units_clocks_and_other_scripts_are_read_as_meant() {
    let mut mahjong = open("mahjong");
    for (name, typed, meant) in [
        ("turn", "30deg", 30.0),
        ("turn", "-45 Degrees", -45.0),
        ("turn", "20º", 20.0),
        ("stagger", "50ms", 0.05),
        ("stagger", "0,25 secs", 0.25),
        ("zoom", "2x", 2.0),
        ("flight", "0:05", 5.0),
        ("flight", "0.25 min", 15.0),
        ("deal", "٤", 4.0),
        ("deal", "१२३", 123.0),
        ("flight", "\u{200f}۲٫۵", 2.5),
    ] {
        mahjong.set(name, &text(typed)).unwrap();
        assert_eq!(mahjong.get(name), Ok(Value::Number(meant)), "{typed}");
    }
    let mut gasket = open("gasket");
    gasket.seek(&text("1:02:03,5")).unwrap();
    gasket.set_rate(&text("-0.5x")).unwrap();
    assert_eq!((gasket.time(), gasket.rate()), (3723.5, -0.5));
}

#[test]
fn a_number_with_two_valid_readings_is_refused_with_both() {
    let message = FLIGHT.accept(&text("1,500")).unwrap_err().0;
    assert!(message.contains("could mean 1.5 or 1500"), "{message}");
}

#[test]
fn what_is_no_number_is_never_read_as_one() {
    for typed in [
        "", " ", "s", "1.5 deg", "ms", "0:5", "0:60", "-0:05", "0:0:0:05", ":05", "1..5", "1,5,0",
        "0x10", "NaN", "inf", "1/2", "1 5", "5%",
    ] {
        assert!(FLIGHT.accept(&text(typed)).is_err(), "{typed:?}");
    }
}

#[test]
fn names_are_read_whatever_their_case_and_spacing() {
    let mut session = open(" Gasket/");
    session.set(" MAPPING", &text("Opposite; ")).unwrap();
    session.set("Cascade", &text("ON")).unwrap();
    assert_eq!(session.get("mapping"), Ok(text("opposite")));
    assert_eq!(session.get("cascade"), Ok(Value::Toggle(true)));
    session.set("mapping", &text("Center).")).unwrap();
    assert_eq!(session.get("mapping"), Ok(text("centre")));
    assert_eq!(open("Mah-Jongg").definition().name, "mahjong");
    assert_eq!(open("wave").get("min-angle"), Ok(Value::Number(30.0)));
}

#[test]
fn a_message_repeats_only_the_start_of_a_long_text() {
    let error = COUNT.accept(&text(&"é".repeat(1_000_000))).unwrap_err();
    assert!(error.0.len() < 200);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, ..seeded(1) })]

    #[test]
    fn any_text_is_refused_by_name_or_gives_a_valid_value(
        typed in prop_oneof![".{0,20}", "[-+0-9.,'_ eEs−１]{0,10}"],
    ) {
        for param in SCENES.iter().flat_map(|info| info.params) {
            match param.accept(&text(&typed)) {
                Ok(value) => prop_assert_eq!(param.accept(&value), Ok(value)),
                Err(error) => prop_assert!(error.0.starts_with(&*param.name)),
            }
        }
    }

    #[test]
    fn a_number_survives_being_written_in_a_link(number in -5.0..2000.0f64, digits in 0..6) {
        let number = (number * 10f64.powi(digits)).round() / 10f64.powi(digits);
        prop_assert_eq!(FLIGHT.accept(&text(&number.to_string())), Ok(Value::Number(number)));
    }
}
