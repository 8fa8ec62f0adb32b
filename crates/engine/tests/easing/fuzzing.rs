//! No text makes a reader panic or hang, and nothing that one accepts gives NaN.

use gasket_motion_engine::{ClipExt, Easing, ParseError, Path, Spring};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::seeded;

const PLACES: [f64; 11] = [
    f64::NEG_INFINITY,
    -1.0,
    0.0,
    1e-300,
    1e-9,
    0.1,
    0.5,
    0.999,
    1.0,
    1e300,
    f64::NAN,
];

fn one_of(words: &'static str) -> impl Strategy<Value = String> + Clone {
    select(words.split('|').map(String::from).collect::<Vec<_>>())
}

fn number(extremes: &'static str) -> impl Strategy<Value = String> + Clone {
    prop_oneof![
        3 => (0.0..1.0).prop_map(|number: f64| format!("{number:.3}")),
        2 => (-9_i32..100).prop_map(|number| number.to_string()),
        2 => one_of("0|-0|1|.5|1e-4|1e-7|1e-11|1e-320|1e9|-1e9|999999999.9999999"),
        1 => one_of(extremes),
    ]
}

fn css_text() -> impl Strategy<Value = String> {
    let number =
        || number("1e39|-1e39|1e99999999999|calc(0/0)|calc(1/0)|min(1, -infinity)|calc(1%/0%)");
    let call = |name: &'static str| {
        move |arguments: Vec<String>| format!("{name}({})", arguments.join(", "))
    };
    let stop = (number(), vec(number(), 0..3)).prop_map(|(output, inputs)| {
        inputs
            .iter()
            .fold(output, |stop, input| format!("{stop} calc({input} * 1%)"))
    });
    let steps =
        (number(), one_of("start|end|jump-none|jump-both")).prop_map(|(count, at)| vec![count, at]);
    prop_oneof![
        vec(number(), 4).prop_map(call("cubic-bezier")),
        vec(stop, 2..6).prop_map(call("linear")),
        steps.prop_map(call("steps")),
        vec(number(), 3..5).prop_map(call("spring")),
        one_of("ease|step-start|easeInOutElastic|easeOutCirc"),
    ]
}

fn path_data() -> impl Strategy<Value = String> {
    let letters = select("MLHVCSQTAZmlhvcsqtaz".chars().collect::<Vec<_>>());
    let command = (
        letters,
        vec(number("1e-5|2e-5|1e-12|180|1e8"), 7),
        one_of("0 0|0 1|1 0|1 1"),
    );
    let command = command.prop_map(|(letter, mut numbers, flags)| {
        let count = match letter.to_ascii_uppercase() {
            'Z' => 0,
            'H' | 'V' => 1,
            'S' | 'Q' => 4,
            'C' => 6,
            'A' => {
                numbers[3] = flags;
                6
            }
            _ => 2,
        };
        format!("{letter}{}", numbers[..count].join(" "))
    });
    vec(command, 0..6).prop_map(|commands| format!("M0 0{}", commands.concat()))
}

/// Half of the texts as they are, and half with pieces put in or cut out.
fn damaged(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        one_of("|(|)|,|;|%|.|-|e|/*|\\|\"|{|[|url(|\0|\n|\u{a0}|é|🙂| + |calc("),
        any::<char>().prop_map(String::from),
    ];
    let edits = prop_oneof![
        Just(Vec::new()),
        vec((any::<Index>(), 0_usize..3, piece), 1..4)
    ];
    (text, edits).prop_map(|(text, edits)| {
        let mut characters: Vec<char> = text.chars().collect();
        for (place, cut, piece) in edits {
            let at = place.index(characters.len() + 1);
            characters.splice(at..(at + cut).min(characters.len()), piece.chars());
        }
        characters.into_iter().collect()
    })
}

/// The value, after checking that a refusal points into the text.
fn read<T: std::str::FromStr<Err = ParseError>>(text: &str) -> Option<T> {
    let check = |error: &ParseError| assert!(error.offset() <= text.chars().count(), "{error}");
    text.parse().inspect_err(check).ok()
}

#[test]
fn the_random_texts_are_a_mix_of_valid_and_invalid() {
    fn valid<T: std::str::FromStr>(texts: impl Strategy<Value = String>) -> usize {
        let mut runner = TestRunner::new(seeded(3));
        let texts = (0..200).map(|_| texts.new_tree(&mut runner).unwrap().current());
        texts.filter(|text| text.parse::<T>().is_ok()).count()
    }
    for count in [
        valid::<Easing>(damaged(css_text())),
        valid::<Spring<f64>>(damaged(css_text())),
        valid::<Path>(damaged(path_data())),
    ] {
        assert!((5..=180).contains(&count), "{count} of 200 are valid");
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn any_easing_or_spring_is_refused_or_finite(texts in vec(damaged(css_text()), 4)) {
        for text in texts {
            if let Some(easing) = read::<Easing>(&text) {
                prop_assert!(PLACES.iter().all(|x| easing.apply(*x).is_finite()), "{text}");
            }
            if let Some(spring) = read::<Spring<f64>>(&text) {
                prop_assert!(PLACES.iter().all(|time| spring.at(*time).is_finite()), "{text}");
            }
        }
    }

    #[test]
    fn any_path_is_refused_or_finite(data in damaged(path_data())) {
        if let Some(path) = read::<Path>(&data) {
            prop_assert!(path.length().is_finite() && path.length() >= 0.0);
            for share in PLACES {
                let point = path.point_at(share * path.length());
                prop_assert!(point.position.is_finite() && point.heading.is_finite(), "at {share}");
            }
        }
    }
}
