//! Small documents for the other tests.

use gasket_motion_document::display::{Brush, Item, Mark};
use gasket_motion_document::{DisplayList, Document, Playback, Result, Rgba, Viewport};

pub const PINNED: &str = include_str!("format-2.gasket.json");
pub const FORMAT_1: &str = include_str!("../../../../tests/e2e/playground/pinned.gasket.json");

/// A file of these shapes. Each track is a binding, a kind, and the values that it goes between in a second.
pub fn file(shapes: &str, tracks: &[(&str, &str, &str, &str)]) -> String {
    let bindings: Vec<_> = tracks.iter().map(|track| track.0).collect();
    let tracks = tracks.iter().map(|(_, kind, from, to)| {
        let moves =
            format!(r#"[{{"start":"0","tween":{{"from":{from},"to":{to},"duration":1}}}}]"#);
        format!(r#"{{"name":"","kind":"{kind}","initial":{from},"moves":{moves}}}"#)
    });
    let (bindings, tracks) = (bindings.join(","), tracks.collect::<Vec<_>>().join(","));
    format!(
        r#"{{"format":"gasket-motion-document","version":2,"shapes":[{shapes}],"tracks":[{bindings}],
        "score":{{"format":"gasket-motion-score","version":1,"end":"0","tracks":[{tracks}],"spans":[],"markers":[]}}}}"#
    )
}

pub fn open(text: &str) -> Playback {
    Playback::new(Document::from_json(text).unwrap())
}

pub fn refusal<T>(outcome: Result<T>) -> String {
    outcome.err().expect("a refusal").0
}

/// At one pixel to a unit of the field.
pub fn frame(playback: &mut Playback, time: f64) -> DisplayList {
    playback.seek(time);
    playback.display_list(&Viewport::new(800.0, 450.0))
}

pub fn still(shapes: &str) -> Vec<Item> {
    frame(&mut open(&file(shapes, &[])), 0.0).items
}

/// Those in layers too.
pub fn marks(items: &[Item]) -> Vec<Mark> {
    let inside = |item: &Item| match item {
        Item::Mark(mark) => vec![mark.clone()],
        Item::Layer(layer) => marks(&layer.items),
    };
    items.iter().flat_map(inside).collect()
}

pub fn plain(rgb: u32) -> Option<Brush> {
    Some(Brush::Plain(Rgba::opaque(rgb)))
}

pub fn nested_groups(count: usize) -> String {
    let inner = (1..count).map(|index| format!(r#",{{"kind":"group","parent":{}}}"#, index - 1));
    String::from(r#"{"kind":"group"}"#) + &inner.collect::<String>()
}
