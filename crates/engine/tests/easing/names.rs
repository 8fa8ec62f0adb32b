//! Easings, colours and paths as text.

use gasket_motion_engine::batch::{Batch, Seconds, Tweens};
use gasket_motion_engine::{Color, Easing, Path, Spring};
use proptest::prelude::*;

use crate::{Outcome, assert_close, seeded};

/// Each name with its values at the progresses in the first line, as the libraries compute them.
fn peer_table() -> impl Iterator<Item = (&'static str, Vec<f64>)> {
    include_str!("peer-easings.txt").lines().map(|line| {
        let mut words = line.split(' ');
        (
            words.next().unwrap(),
            words.map(|word| word.parse().unwrap()).collect(),
        )
    })
}

#[test]
fn every_named_curve_of_gsap_anime_and_motion_gives_that_librarys_values() -> Outcome {
    let mut table = peer_table();
    let (_, progresses) = table.next().unwrap();
    let mut count = 0;
    for (name, expected) in table {
        let easing: Easing = name.parse().map_err(|error| format!("{name}: {error}"))?;
        for (progress, expected) in progresses.iter().zip(expected) {
            let found = easing.apply(*progress);
            assert!(
                (found - expected).abs() < 1e-10,
                "{name} at {progress}: {found}, not {expected}"
            );
        }
        assert_eq!([easing.apply(0.0), easing.apply(1.0)], [0.0, 1.0], "{name}");
        assert_eq!(easing.to_string().parse::<Easing>()?, easing, "{name}");
        count += 1;
    }
    assert!(count > 150);
    Ok(())
}

#[test]
fn a_batch_follows_the_libraries_curves_too() -> Outcome {
    let starts: Vec<f32> = (0..1024_u16).map(|step| f32::from(step) / 1024.0).collect();
    for name in [
        "anticipate",
        "outInCirc",
        "outInBounce",
        "outIn(0.5)",
        "elastic.inOut(3,0.1)",
    ] {
        let easing: Easing = name.parse()?;
        let mut batch = Batch::new(Tweens {
            channels: 1,
            from: vec![0.0; starts.len()],
            to: vec![1.0; starts.len()],
            start: Seconds::Each(starts.clone()),
            duration: Seconds::All(1.0),
            easing: easing.clone(),
        })?;
        for (found, start) in batch.sample(0.9997).iter().zip(&starts) {
            assert_close(
                f64::from(*found),
                easing.apply(0.9997 - f64::from(*start)),
                1e-4,
            );
        }
    }
    Ok(())
}

#[test]
fn an_easing_prints_under_its_plainest_name() -> Outcome {
    for (written, printed) in [
        ("none", "linear"),
        ("cubic-bezier(.42,0,.58,1)", "ease-in-out"),
        ("Power3.easeIn", "easeInQuart"),
        ("inOutQuad", "easeInOutQuad"),
        (
            "cubic-bezier(.1,-2,calc(1/3),1e3)",
            "cubic-bezier(0.1, -2, 0.3333333333333333, 1000)",
        ),
        ("step-start", "steps(1, jump-start)"),
        (" back.out(1.7) ; ", "back.out(1.7)"),
        ("linear(0, 1 10% 20%, 0.5);", "linear(0, 1 10% 20%, 0.5)"),
    ] {
        assert_eq!(written.parse::<Easing>()?.to_string(), printed);
    }
    Ok(())
}

#[test]
fn a_slip_in_a_librarys_name_is_explained() {
    for (text, reason) in [
        ("power2.otu", "did you mean power2.out?"),
        ("inOutQaud", "did you mean inOutQuad?"),
        ("power2.", "expected in, out or inOut"),
        ("power2.out(3)", "takes no numbers"),
        ("back.out(1, 2)", "expected \")\""),
        ("in(0)", "the power must be more than 0"),
        ("elastic.out(1, -1)", "the period must be more than 0"),
    ] {
        let message = text.parse::<Easing>().unwrap_err().to_string();
        assert!(message.contains(reason), "{text}: {message}");
    }
}

#[test]
fn a_number_out_of_range_is_not_blamed_on_decimal_commas() {
    let messages = [
        "cubic-bezier(2,0,0,1)".parse::<Easing>().unwrap_err(),
        "cubic-bezier(0,0,1)".parse::<Easing>().unwrap_err(),
        "spring(0,100,10)".parse::<Spring<f64>>().unwrap_err(),
    ];
    for message in messages.map(|error| error.to_string()) {
        assert!(!message.contains("0,5"), "{message}");
    }
}

#[test]
fn colours_are_read_from_css_in_either_spelling() -> Outcome {
    for (text, rgb) in [
        ("grey", 0x808080),
        ("darkgrey", 0xa9a9a9),
        ("DarkSlateGrey", 0x2f4f4f),
        ("dimgrey", 0x696969),
        ("lightgrey", 0xd3d3d3),
        ("lightslategrey", 0x778899),
        ("slategrey", 0x708090),
        ("\u{feff} tomato ", 0xff6347),
        ("#F63", 0xff6633),
        ("rgb(255 99 71)", 0xff6347),
        ("hsl(120, 100%, 50%)", 0x00ff00),
    ] {
        let color: Color = text.parse()?;
        for read in [color, color.to_string().parse()?] {
            for (found, expected) in read.to_array().into_iter().zip(Color::hex(rgb).to_array()) {
                assert_close(found.into(), expected.into(), 1e-5);
            }
        }
    }
    assert_eq!("transparent".parse::<Color>()?, Color::TRANSPARENT);
    for text in [
        "",
        "gren",
        "#12345",
        "rgb(1 2)",
        "red blue",
        "oklab(1 1e999 0)",
    ] {
        assert!(text.parse::<Color>().is_err(), "{text}");
    }
    Ok(())
}

#[test]
fn path_data_may_follow_a_byte_order_mark() -> Outcome {
    let path: Path = "\u{feff}M0 0 h3 v4".parse()?;
    assert_eq!(path.length(), 7.0);
    assert_eq!(path.to_string().parse::<Path>()?, path);
    Ok(())
}

fn bezier_coordinate(first: f64, second: f64, t: f64) -> f64 {
    3.0 * (1.0 - t) * t * ((1.0 - t) * first + t * second) + t * t * t
}

#[test]
fn the_curves_that_css_names_are_exact_everywhere() {
    for (easing, [x1, y1, x2, y2]) in [
        (Easing::EASE, [0.25, 0.1, 0.25, 1.0]),
        (Easing::EASE_IN, [0.42, 0.0, 1.0, 1.0]),
        (Easing::EASE_OUT, [0.0, 0.0, 0.58, 1.0]),
        (Easing::EASE_IN_OUT, [0.42, 0.0, 0.58, 1.0]),
    ] {
        for t in (0..=20_000).map(|step| f64::from(step) / 20_000.0) {
            let found = easing.apply(bezier_coordinate(x1, x2, t));
            assert_close(found, bezier_coordinate(y1, y2, t), 4e-15);
        }
    }
}

fn control_x() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), Just(1.0), 0.0..=1.0]
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn any_bezier_prints_as_text_that_parses_back(
        (x1, x2) in (control_x(), control_x()),
        (y1, y2) in (prop::num::f64::NORMAL, -2.0..2.0),
    ) {
        let easing = Easing::cubic_bezier(x1, y1, x2, y2)?;
        prop_assert_eq!(easing.to_string().parse::<Easing>()?, easing);
    }

    #[test]
    fn a_bezier_passes_through_the_points_of_its_parameter(
        (x1, x2) in (control_x(), control_x()),
        (y1, y2) in (-2.0..2.0, -2.0..2.0),
    ) {
        let easing = Easing::cubic_bezier(x1, y1, x2, y2)?;
        for t in (1..200).map(|step| (f64::from(step) - 0.3) / 200.0) {
            // Where x is flat, its own rounding leaves the parameter that much in doubt.
            let slope = (bezier_coordinate(x1, x2, t + 1e-4) - bezier_coordinate(x1, x2, t)) / 1e-4;
            let miss = easing.apply(bezier_coordinate(x1, x2, t)) - bezier_coordinate(y1, y2, t);
            prop_assert!(miss.abs() < 2e-14 * (1.0 + 1.0 / slope), "{} at {}", miss, t);
        }
    }
}
