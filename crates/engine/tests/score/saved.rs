//! The saved format.

use gasket_motion_engine::Ticks;
use gasket_motion_engine::choreography::{
    Kind, Literal, LoadError, Sampler, ScoreBuilder, ScoreData, SpanId, TrackId, Value,
};
use proptest::prelude::*;
use serde_json::{Value as Json, json};

use super::random::{scores, seeded};
use super::{assert_near, default_spring};

/// Files like this one are in users' hands, so it must never be edited.
const VERSION_1: &str = include_str!("version-1.json");
const VERSION_2: &str = include_str!("version-2.json");

fn fixture() -> Json {
    serde_json::from_str(VERSION_1).unwrap()
}

#[test]
fn the_first_version_reads_as_it_always_has() {
    let score = ScoreData::from_json(VERSION_1).unwrap();
    let [x, place, turn, fill, visible, top] = [0, 1, 2, 3, 4, 5].map(TrackId);
    let numbers = [0.25, 0.625, 0.9, 2.4, 2.5, 3.5].map(|time| score.value(x, time).0[0]);
    assert_eq!(numbers, [20.0, 45.0, 20.0, 1.0, 5.0, 5.0]);
    assert_near(
        score.value(x, 1.2).0[0],
        default_spring(20.0, 5.0, 0.2).0,
        1e-9,
    );
    let first = score.get(score.moves(x)[0]);
    assert_eq!((first.tag, first.span), (7, Some(SpanId::new(1))));

    assert_eq!(score.get(score.moves(place)[0]).start, Ticks((1 << 53) + 1));
    assert_eq!(
        [score.kind(place), score.kind(turn)],
        [Kind::Vector3, Kind::Rotation]
    );
    assert!(
        score
            .initial(fill)
            .color()
            .to_srgba()
            .iter()
            .all(|&part| part > 0.999)
    );
    assert_eq!(
        score.literal(score.value(visible, 0.5).0[0]),
        Some(&Literal::Bool(true))
    );
    let Value([_, to, progress, _]) = score.value(top, 0.25);
    assert_eq!(
        (score.literal(to), progress),
        (Some(&Literal::Text("100px".into())), 0.25)
    );
    assert_eq!(score.spans()[2].after(), [SpanId::new(1)]);
    assert!(score.markers()[0].pauses());
}

/// JSON has one kind of number, but serde_json tells 1 from 1.0.
fn with_floats(json: Json) -> Json {
    match json {
        Json::Number(number) => json!(number.as_f64()),
        Json::Array(list) => list.into_iter().map(with_floats).collect(),
        Json::Object(map) => map
            .into_iter()
            .map(|(key, value)| (key, with_floats(value)))
            .collect(),
        other => other,
    }
}

#[test]
fn it_is_written_as_it_was_read() {
    let written = ScoreData::from_json(VERSION_2).unwrap().to_json().unwrap();
    let [written, pinned] = [&written, VERSION_2].map(|text| serde_json::from_str(text).unwrap());
    assert_eq!(with_floats(written), with_floats(pinned));

    let first = ScoreData::from_json(VERSION_1).unwrap();
    assert_eq!(ScoreData::from_json(&first.to_json().unwrap()), Ok(first));
}

#[test]
fn the_second_version_has_steps_rests_and_lists_of_times() {
    let score = ScoreData::from_json(VERSION_2).unwrap();
    let [x, y] = [0, 1].map(TrackId);
    // Out for a second, at rest for half of one, and back.
    let places = [0.5, 1.25, 1.75, 2.5].map(|time| score.value(x, time).0[0]);
    assert_eq!(places, [40.0, 80.0, 60.0, 0.0]);
    assert_eq!(score.duration(), 2.5);

    assert_eq!(score.value(y, 0.25), 5.0.into());
    let steps = [0, 1].map(|marker| score.value_at_pause(y, marker).0[0]);
    assert_eq!((steps, score.value(y, 1.0)), ([4.0, 6.0], 7.0.into()));
}

#[test]
fn a_byte_order_mark_other_line_ends_and_unknown_keys_are_no_matter() {
    let edited = format!(
        "\u{feff}{}",
        VERSION_1
            .replace('\n', "\r\n")
            .replace("\"tag\"", "\"note\": [\"[[\\\"\"], \"tag\"")
    );
    assert_eq!(
        ScoreData::from_json(&edited).unwrap(),
        ScoreData::from_json(VERSION_1).unwrap()
    );
}

#[test]
fn a_file_that_is_cut_anywhere_is_called_truncated() {
    let whole = VERSION_1.trim_end();
    for length in 0..whole.len() {
        assert_eq!(
            ScoreData::from_json(&whole[..length]),
            Err(LoadError::Truncated),
            "at {length}"
        );
    }
}

#[test]
fn foreign_newer_and_deep_files_are_told_apart() {
    for foreign in [
        "<html>",
        "[1, 2]",
        "{}",
        r#"{"v": "5.7", "version": "2", "format": 3}"#,
        r#"{"format": "lottie", "version": 9}"#,
    ] {
        assert_eq!(
            ScoreData::from_json(foreign),
            Err(LoadError::Foreign),
            "{foreign}"
        );
    }
    let newer =
        r#"{"tracks": {"of": "another shape"}, "format": "gasket-motion-score", "version": 3}"#;
    assert_eq!(ScoreData::from_json(newer), Err(LoadError::Newer(3)));
    let deep = format!(r#"{{"extra": {}"#, "[".repeat(1_000_000));
    assert_eq!(ScoreData::from_json(&deep), Err(LoadError::TooDeep));
    assert_eq!(
        ScoreData::from_json(&"{".repeat(256_000_001)),
        Err(LoadError::TooLarge)
    );
}

#[test]
fn damage_is_named_with_its_place() {
    for (pointer, value, cause) in [
        ("/version", json!("1"), "version"),
        ("/end", json!(5), "ticks, in a string"),
        ("/end", json!("9223372036854775807"), "its end"),
        (
            "/tracks/0/moves/0/tween/easing",
            json!("wobbly"),
            "move 0 of track \"ball.x\": invalid easing",
        ),
        ("/tracks/0/moves/0/span", json!(3), "span"),
        ("/tracks/0/moves/1/spring/mass", json!(0), "the mass"),
        ("/tracks/0/moves/2/start", json!("1"), "in order of start"),
        (
            "/tracks/0/moves/2/keyframes/keys",
            json!([]),
            "at least one key",
        ),
        (
            "/tracks/0/moves/2/keyframes",
            json!({"times": [0, 1], "values": [0]}),
            "as many times as values",
        ),
        ("/tracks/0/moves/3/path", json!(null), "exactly one of"),
        (
            "/tracks/1/moves/0/tween/to",
            json!([1, 2]),
            "a list of 3 numbers",
        ),
        (
            "/tracks/2/initial",
            json!([0, 0, 0, 2]),
            "track \"ball.turn\": a rotation's length",
        ),
        ("/tracks/5/initial", json!(1), "expected a string"),
        ("/spans/1/parent", json!(1), "span \"there\""),
        ("/spans/2/end", json!("0"), "ends before it starts"),
    ] {
        let mut damaged = fixture();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let error = ScoreData::from_json(&damaged.to_string()).unwrap_err();
        assert!(
            matches!(&error, LoadError::Damaged(text) if text.contains(cause)),
            "{error}"
        );
    }
}

#[test]
fn a_score_inside_another_file_is_checked_too() {
    let mut saved: Json = serde_json::from_str(VERSION_2).unwrap();
    let scores: Vec<ScoreData> = serde_json::from_value(json!([saved])).unwrap();
    assert_eq!(
        with_floats(serde_json::to_value(&scores[0]).unwrap()),
        with_floats(saved.clone())
    );
    saved["version"] = json!(3);
    assert!(
        serde_json::from_value::<ScoreData>(saved)
            .unwrap_err()
            .to_string()
            .contains("newer")
    );
}

#[test]
fn an_index_with_no_literal_cannot_be_saved() {
    let mut builder = ScoreBuilder::new();
    builder.track("label", Kind::Stepped, 0.0.into()).unwrap();
    assert!(
        builder
            .finish(Ticks::ZERO)
            .to_json()
            .unwrap_err()
            .to_string()
            .contains("\"label\"")
    );
}

fn pointers(json: &Json, path: &str, found: &mut Vec<String>) {
    found.push(path.into());
    let items = json
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .map(|(index, item)| (index.to_string(), item));
    let fields = json
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, item)| (key.clone(), item));
    for (key, item) in items.chain(fields) {
        pointers(item, &format!("{path}/{key}"), found);
    }
}

/// Whatever is accepted can be read everywhere, and saved again.
fn use_if_accepted(text: &str) {
    let Ok(score) = ScoreData::from_json(text) else {
        return;
    };
    let mut sampler = Sampler::new(score.clone());
    for time in [0.0, 0.3, 1.1, 2.2, 3.3, 1e9, f64::INFINITY] {
        assert!(
            sampler.sample(time).iter().all(|number| number.is_finite()),
            "{text}"
        );
        score
            .spans_at(time)
            .for_each(|span| _ = score.tally(span, time));
    }
    assert_eq!(ScoreData::from_json(&score.to_json().unwrap()), Ok(score));
}

#[test]
fn no_odd_value_in_any_place_breaks_the_reader() {
    let odd = json!([
        null,
        true,
        -1,
        0,
        1e-300,
        0.5,
        2,
        1e9,
        1e149,
        1e308,
        4_294_967_295_u32,
        "",
        "0",
        "-1",
        "705600000000000000",
        "forever",
        "css",
        [],
        [0, 0],
        [0, 0, 0, 0, 0],
        {}
    ]);
    let (whole, mut places) = (fixture(), Vec::new());
    pointers(&whole, "", &mut places);
    for place in places {
        for value in odd.as_array().unwrap() {
            let mut changed = whole.clone();
            *changed.pointer_mut(&place).unwrap() = value.clone();
            use_if_accepted(&changed.to_string());
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_score_comes_back_the_same(score in scores(8, 40)) {
        let loaded = ScoreData::from_json(&score.to_json().unwrap()).unwrap();
        prop_assert_eq!(&loaded, &score);
        prop_assert_eq!(loaded.duration(), score.duration());
        for track in score.tracks().filter(|&track| !matches!(score.kind(track), Kind::Stepped | Kind::Css)) {
            for time in (0..40).map(|step| f64::from(step) / 7.0) {
                prop_assert_eq!(loaded.value(track, time), score.value(track, time));
            }
        }
    }

    #[test]
    fn no_changed_byte_breaks_the_reader(changes in prop::collection::vec((0..VERSION_1.len(), any::<u8>()), 20)) {
        for (place, byte) in changes {
            let mut bytes = VERSION_1.as_bytes().to_vec();
            bytes[place] = byte;
            use_if_accepted(&String::from_utf8_lossy(&bytes));
        }
    }
}
