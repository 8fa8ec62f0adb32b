use crate::making::{file, open};

fn reading(shapes: &str, time: f64) -> String {
    let mut playback = open(&file(shapes, &[]));
    playback.seek(time);
    playback.reading()
}

#[test]
fn a_label_is_read_once_something_in_its_group_shows() {
    let formula = r#"{"kind":"group","label":"x squared"},
        {"kind":"path","d":"M0 0H9","parent":0,"from":1},{"kind":"text","text":"2","parent":0,"from":1}"#;
    assert_eq!(
        [0.0, 1.0].map(|time| reading(formula, time)),
        ["", "x squared"]
    );
}

#[test]
fn what_is_hidden_or_not_yet_written_is_not_read() {
    let shapes = r#"{"kind":"text","text":"a","draw":0},{"kind":"text","text":"b","opacity":0},
        {"kind":"group","draw":0},{"kind":"text","text":"c","parent":2},{"kind":"text","text":"d\u2028e"}"#;
    assert_eq!(reading(shapes, 0.0), "d e");
}

#[test]
fn a_text_is_read_whole_and_not_by_its_letters() {
    let letters = r#"{"kind":"text","text":"Hi"},
        {"kind":"text","text":"H","parent":0},{"kind":"text","text":"i","parent":0}"#;
    assert_eq!(reading(letters, 0.0), "Hi");
    assert_eq!(
        reading(
            &letters.replace("\"parent\"", "\"opacity\":0,\"parent\""),
            0.0
        ),
        ""
    );
}
