//! The browser's tests also compare a file of this format with the pictures that it used to give.

use gasket_motion_document::display::{Form, Line};
use gasket_motion_document::kurbo::Affine;
use gasket_motion_document::{Align, Document, Family, Property, Theme};

use crate::making::{FORMAT_1, file, frame, marks, nested_groups, open, plain, refusal};

fn as_format_1(shapes: &str) -> String {
    file(shapes, &[]).replacen("\"version\":2", "\"version\":1", 1)
}

#[test]
fn the_pinned_file_of_format_1_opens_whole() {
    let mut playback = open(FORMAT_1);
    assert_eq!(playback.document().score().duration(), 3.0);
    playback.seek(1.5);
    assert_eq!(playback.shapes()[1].number(Property::X), 400.0);
    assert_eq!(&*playback.shapes()[2].words(), "50 </script><b>é😀");
    assert_eq!(playback.solids(Theme::Light).unwrap().camera.zoom, 0.5);
    for (time, strokes) in [(0.0, ["#1f2230", "#eceef5"]), (3.0, ["#e0561c", "#ff8f5e"])] {
        playback.seek(time);
        assert_eq!(
            [Theme::Light, Theme::Dark]
                .map(|theme| playback.colour(3, Property::Stroke, theme).hex()),
            strokes
        );
    }
    assert_eq!(&*playback.shapes()[2].words(), "Done");
}

#[test]
fn format_1_keeps_its_own_defaults_and_all_that_it_accepted() {
    let shapes = r#"{"kind":"circle","radius":9},{"kind":"polygon","radius":5,"x":5e6,"points":[[0,0],[1,0],[0,1]],"stroke":"red"}"#;
    let mut playback = open(&as_format_1(shapes));
    // One has no colour, and the other's stroke no width.
    assert_eq!(marks(&frame(&mut playback, 0.0).items), []);
    assert_eq!(playback.shapes()[1].number(Property::X), 1e6);
    assert!(Document::from_json(&as_format_1(&nested_groups(65))).is_ok());
}

#[test]
fn its_text_keeps_its_lines_its_face_and_its_stroke_behind_it() {
    let text = r#"{"kind":"text","text":"a\r\nb\n","size":40,"x":100,"y":200,"align":"right","font":"mono",
        "bold":true,"fill":"red","darkFill":"red","stroke":"blue","darkStroke":"blue","strokeWidth":4,"draw":0}"#;
    let found = marks(&frame(&mut open(&as_format_1(text)), 0.0).items);
    let fills: Vec<_> = found.iter().map(|mark| mark.fill.clone()).collect();
    assert_eq!(fills, [None, None, plain(0xff0000), plain(0xff0000)]);
    // Lines are 1.25 ems apart, and a baseline is 0.35 below the middle of its line.
    for (mark, (words, baseline)) in found.iter().zip([("a", 189.0), ("b", 239.0)]) {
        let Form::Text(line) = &mark.form else {
            panic!()
        };
        let face = (line.font.family, line.font.bold, line.align);
        assert_eq!(
            (&*line.text, face),
            (words, (Family::Mono, true, Align::Right))
        );
        let scale = 40.0 / Line::EM;
        assert_eq!(
            mark.transform,
            Affine::new([scale, 0.0, 0.0, scale, 100.0, baseline])
        );
        assert_eq!(mark.stroke.as_ref().unwrap().width * scale, 4.0);
    }
}

#[test]
fn its_label_without_words_shows_its_count() {
    let text =
        r#"{"kind":"text","count":-2.5,"decimals":2,"prefix":"$","suffix":"!","align":"centre"}"#;
    assert_eq!(&*open(&as_format_1(text)).shapes()[0].words(), "$-2.50!");
}

#[test]
fn its_groups_pass_on_no_paint_and_no_draw() {
    let shapes = r#"{"kind":"group","fill":"red","draw":0},{"kind":"circle","radius":9,"parent":0},
        {"kind":"circle","radius":9,"fill":"blue","darkFill":"blue","parent":0}"#;
    let found = marks(&frame(&mut open(&as_format_1(shapes)), 0.0).items);
    assert_eq!(
        found
            .iter()
            .map(|mark| mark.fill.clone())
            .collect::<Vec<_>>(),
        [plain(0x0000ff)]
    );
}

#[test]
fn what_it_refused_is_still_refused() {
    for (text, cause) in [
        (
            as_format_1(r#"{"kind":"circle","dash":[1,1]}"#),
            "no property \"dash\"",
        ),
        (
            FORMAT_1.replace("circle1.x", "circle99.x"),
            "names no shape",
        ),
        (
            FORMAT_1.replace("circle1.x", "circle1.hue"),
            "names no property",
        ),
    ] {
        let found = refusal(Document::from_json(&text));
        assert!(found.contains(cause), "{found}");
    }
}
