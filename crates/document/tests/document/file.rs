use base64::prelude::{BASE64_STANDARD, Engine};
use gasket_motion_document::{Document, Family, Property, svg};

use crate::making::{FORMAT_1, PINNED, file, frame, nested_groups, open, refusal};

#[test]
fn the_pinned_file_of_format_2_opens_whole() {
    let mut playback = open(PINNED);
    playback.seek(1.5);
    let (document, shapes) = (playback.document(), playback.shapes());
    assert_eq!(
        (&*document.name, document.score().duration(), shapes.len()),
        ("Pinned", 4.0, 15)
    );
    assert_eq!(
        (
            shapes[2].number(Property::X),
            shapes[7].number(Property::Draw)
        ),
        (400.0, 0.625)
    );
    assert_eq!(&*shapes[5].words(), "50 </script><b>é😀");
    let needs = document.needs();
    let serif = needs
        .fonts
        .iter()
        .find(|(font, _)| font.family == Family::Serif)
        .unwrap();
    assert_eq!((serif.0.italic, &serif.1[..]), (true, &['2', '4'][..]));
    assert_eq!(
        (needs.fonts.len(), needs.solids, needs.images.len()),
        (3, false, 1)
    );
    assert!("D×7".chars().all(|letter| {
        needs
            .fonts
            .iter()
            .any(|(_, letters)| letters.contains(&letter))
    }));
}

#[test]
fn writing_a_document_and_reading_it_back_changes_no_frame() {
    for text in [PINNED, FORMAT_1] {
        let mut first = open(text);
        let mut second = open(&first.document().to_json().unwrap());
        assert_eq!(first.document().images(), second.document().images());
        for time in [0.0, 0.7, 3.0, 3.5] {
            assert!(
                frame(&mut first, time) == frame(&mut second, time),
                "{time}"
            );
        }
    }
}

#[test]
fn a_file_that_cannot_be_drawn_is_refused_with_its_cause() {
    let circle = r#"{"kind":"circle"}"#;
    let many = |shape: &str, count| vec![shape; count].join(",");
    for (text, cause) in [
        (
            PINNED[..PINNED.len() / 2].into(),
            "the document is damaged: EOF",
        ),
        ("[1]".into(), "damaged"),
        ("{}".into(), "not a playground document"),
        (
            PINNED.replacen("\"version\": 2", "\"version\": 3", 1),
            "version 3, which is newer",
        ),
        (
            PINNED.replacen("two.png", "one.png", 1),
            "lacks the picture \"two.png\"",
        ),
        (
            PINNED.replace("data:image/png;base64,", "https://example.com/"),
            "not a PNG, JPEG, WebP or SVG",
        ),
        (
            file(r#"{"kind":"circle","parent":0}"#, &[]),
            "shape 0: its parent is not a group",
        ),
        (
            file(r#"{"kind":"group","parent":0}"#, &[]),
            "more than 64 groups",
        ),
        (file(&nested_groups(65), &[]), "more than 64 groups"),
        (
            file(r#"{"kind":"group","clip":0}"#, &[]),
            "clipped by itself",
        ),
        (file(r#"{"kind":"lens"}"#, &[]), "frame"),
        (
            file(&many(r#"{"kind":"box"}"#, 2001), &[]),
            "more than 2000 solids",
        ),
        (file(&many("0", 50_001), &[]), "more than 50000 shapes"),
        (
            file(circle, &[(r#"[1,"x"]"#, "number", "0", "1")]),
            "track 0: it names no shape",
        ),
        (
            file(circle, &[(r#"[0,"fill"]"#, "number", "0", "1")]),
            "fill needs another kind of track",
        ),
        (
            file(circle, &[(r#"[0,"parent"]"#, "number", "0", "1")]),
            "parent cannot move",
        ),
        (
            file(circle, &[(r#"[0,"fill"]"#, "css", "\"red\"", "\"rde\"")]),
            "\"rde\" is not a CSS colour",
        ),
    ] {
        let found = refusal(Document::from_json(&text));
        assert!(found.contains(cause), "{found}");
    }
    assert!(Document::from_json(&file(&nested_groups(64), &[])).is_ok());
    assert!(Document::from_json(&format!("\u{feff}{}", PINNED.replace('\n', "\r\n"))).is_ok());
}

#[test]
fn a_small_file_of_a_huge_picture_is_refused_before_it_is_decoded() {
    let url = open(PINNED).document().images()[0].url.clone();
    let base64 = url.split_once(',').unwrap().1;
    let mut png = BASE64_STANDARD.decode(base64).unwrap();
    // The width and the height, in a PNG's first chunk.
    png[16..24].copy_from_slice([6000_u32.to_be_bytes(); 2].as_flattened());
    let text = PINNED.replace(base64, &BASE64_STANDARD.encode(png));
    assert!(refusal(Document::from_json(&text)).contains("more than 32000000 pixels"));
}

#[test]
fn no_change_of_one_value_makes_a_file_panic() {
    let values = [
        "0", "-1", "1", "3", "1e6", "1e-300", "1e300", "null", "true", "\"\"", "[]", "{}",
    ];
    let mut opened = 0;
    for (turn, (colon, _)) in PINNED.match_indices("\":").enumerate() {
        let rest = &PINNED[colon + 2..];
        let rest = &rest[rest.find([',', '}']).unwrap()..];
        for value in values.iter().cycle().skip(turn).step_by(5).take(4) {
            let text = format!("{}\":{value}{rest}", &PINNED[..colon]);
            if Document::from_json(&text).is_ok() {
                let written = svg::write(&frame(&mut open(&text), 1.5), &Default::default());
                assert!(!written.contains("NaN"), "{text}");
                opened += 1;
            }
        }
    }
    assert!(opened > 100, "{opened}");
}

#[test]
fn the_file_in_the_guide_does_what_the_guide_says() {
    let guide = include_str!("../../../../docs/document.md");
    let json = guide.split_once("```json").unwrap().1;
    let mut playback = open(json.split_once("```").unwrap().0);
    playback.seek(1.5);
    assert_eq!(playback.document().score().duration(), 2.0);
    assert_eq!(playback.shapes()[1].number(Property::X), 550.0);
}
