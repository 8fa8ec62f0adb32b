use gasket_motion_document::{Viewport, svg};

use crate::making::{PINNED, file, frame, open};

#[test]
fn a_shape_is_one_element_at_its_place() {
    let playback = open(&file(
        r#"{"kind":"circle","x":100,"y":50,"fill":"sky","fillOpacity":0.2,"stroke":"red"}"#,
        &[],
    ));
    let list = playback.display_list(&Viewport {
        transparent: true,
        ..Viewport::new(1600.0, 900.0)
    });
    let written = svg::write(&list, &Default::default());
    let circle = r##"<circle r="40" fill="#2b87d9" fill-opacity="0.2" stroke="#ff0000" stroke-width="3" stroke-linecap="round" transform="matrix(2 0 0 2 200 100)"/>"##;
    assert_eq!(
        written.lines().skip(1).collect::<Vec<_>>(),
        [circle, "</svg>"]
    );
}

#[test]
fn a_strangers_words_stay_words() {
    let mut playback = open(PINNED);
    let list = frame(&mut playback, 1.5);
    let options = svg::Options {
        title: "</title>\0",
        images: playback.document().images(),
        ..Default::default()
    };
    let written = svg::write(&list, &options);
    assert!(written.contains(">50 &lt;/script&gt;&lt;b&gt;é😀</text>"));
    assert!(written.contains("<title>&lt;/title&gt; </title>"));
    assert_eq!(
        written.matches("href=\"data:image/png;").count(),
        written.matches("href=").count() - written.matches("href=\"#").count()
    );
    assert!(written.contains("href="));
}

#[test]
fn a_picture_that_many_shapes_show_is_written_once() {
    let again = r#"{"kind":"image","width":80,"height":40,"source":"two.png"}"#;
    let mut playback = open(&PINNED.replace(r#"{"kind":"value","value":2}"#, again));
    let list = frame(&mut playback, 0.0);
    let images = playback.document().images();
    let written = svg::write(
        &list,
        &svg::Options {
            images,
            ..Default::default()
        },
    );
    assert_eq!(written.matches("data:image/png").count(), 1);
    assert!(written.matches("<use ").count() > 1);
}
