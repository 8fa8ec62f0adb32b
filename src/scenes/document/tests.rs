use std::f32::consts::PI;

use glam::{UVec2, Vec2};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::outline::{Allowance, Outline};
use super::*;
use crate::frame::Recording;

/// Sets each character as a square.
fn squares(text: &str, _: Font, em: u32, max_width: u32) -> Option<Printed> {
    let size = UVec2::new(
        (text.chars().count() as u32 * em + 2).min(max_width),
        em + 2,
    );
    let metrics = Metrics {
        size,
        pen: Vec2::new(1.0, em as f32),
        advance: size.x as f32,
        em: em as f32,
    };
    Some(Printed {
        metrics,
        texels: vec![[255, 0, 0, 0]; size.element_product() as usize],
    })
}

fn ticks(seconds: f64) -> String {
    Ticks::from_seconds(seconds).0.to_string()
}

/// A track that goes from one value to another over the first two seconds.
fn track(name: &str, kind: &str, from: impl Into<Value>, to: impl Into<Value>) -> Value {
    let (from, to) = (from.into(), to.into());
    let tween = json!({ "from": from, "to": to, "duration": 2 });
    json!({ "name": name, "kind": kind, "initial": from, "moves": [{ "start": "0", "tween": tween }] })
}

fn document(shapes: Value, tracks: &[Value]) -> Value {
    let score = json!({
        "format": "gasket-motion-score", "version": 1, "end": ticks(2.0),
        "tracks": tracks, "spans": [], "markers": [],
    });
    json!({ "format": "gasket-motion-document", "version": 1, "shapes": shapes, "score": score })
}

fn read(text: &str) -> Result<Document, Error> {
    let File { shapes, score, .. } = File::read(text)?;
    let host = Host {
        typeset: Some(squares),
        ..Host::default()
    };
    Ok(Document::new(Tree::new(shapes, score)?, host))
}

fn opened(shapes: Value, tracks: &[Value]) -> Document {
    read(&document(shapes, tracks).to_string()).unwrap()
}

fn refusal(document: &Value) -> String {
    read(&document.to_string())
        .err()
        .expect("it should be refused")
        .0
}

fn shape_at(document: &mut Document, time: f64, index: usize) -> Data {
    document.seek(Ticks::from_seconds(time)).unwrap();
    document.state()["shapes"].items()[index].clone()
}

fn one_of_everything() -> Value {
    let shapes = json!([
        { "kind": "group", "x": 400, "rotate": 30 },
        { "kind": "rect", "parent": 0, "width": 50, "height": 20, "fill": "red", "stroke": "grey", "strokeWidth": 2 },
        { "kind": "circle", "radius": 9, "draw": 0.5, "stroke": "#123", "strokeWidth": 2 },
        { "kind": "arrow", "x2": 40, "stroke": "#123", "strokeWidth": 2 },
        { "kind": "polygon", "points": [[0, 0], [9, 0], [0, 9]], "fill": "red" },
        { "kind": "path", "d": "M0 0q9 9 20 0z", "fill": "red", "stroke": "#123", "strokeWidth": 2 },
        { "kind": "text", "size": 20, "decimals": 1, "suffix": " m", "fill": "red" },
        { "kind": "box", "parent": 0, "width": 1, "height": 1, "depth": 1, "fill": "red" },
        { "kind": "cylinder", "radius": 1, "height": 1, "fill": "red" },
        { "kind": "camera", "tilt": 30 },
    ]);
    let numbers = [
        "group0.scale",
        "rect1.order",
        "path5.draw",
        "text6.count",
        "box7.height",
    ];
    document(shapes, &numbers.map(|name| track(name, "number", 1, 9)))
}

#[test]
fn tracks_move_the_shapes_that_they_name() {
    let shapes = json!([{ "kind": "rect" }, { "kind": "circle", "x": 3, "y": 7 }]);
    let mut document = opened(
        shapes,
        &[
            track("circle1.x", "number", 100, 300),
            track("target0.a.b", "number", 0, 1),
        ],
    );
    for (time, x) in [(1.5, 250.0), (0.0, 100.0), (2.0, 300.0), (0.5, 150.0)] {
        let circle = shape_at(&mut document, time, 1);
        assert_eq!((circle["x"].number(), circle["y"].number()), (x, 7.0));
    }
}

#[test]
fn a_group_carries_turns_fades_and_hides_what_it_holds() {
    let shapes = json!([
        { "kind": "circle", "parent": 1, "x": 10, "opacity": 0.5, "from": 0.5 },
        { "kind": "group", "x": 100, "y": 50, "rotate": 90, "scale": 2, "opacity": 0.5, "until": 1.5 },
    ]);
    let mut document = opened(shapes, &[]);
    for (time, opacity) in [(0.4, 0.0), (0.5, 0.25), (1.4, 0.25), (1.5, 0.0)] {
        document.tree.seek(time);
        let placed = document.tree.placed[0];
        assert!(
            placed
                .transform
                .translation
                .abs_diff_eq(Vec2::new(100.0, 70.0), 1e-4)
        );
        assert_eq!(placed.opacity, opacity, "at {time} s");
    }
}

#[test]
fn order_sorts_shapes_within_their_group() {
    let shapes = json!([
        { "kind": "group" },
        { "kind": "rect" },
        { "kind": "rect", "parent": 0, "order": 5 },
        { "kind": "rect", "parent": 0 },
    ]);
    let mut document = opened(shapes, &[track("group0.order", "number", -1, 1)]);
    for (time, order) in [
        (0.0, [0, 3, 2, 1]),
        (2.0, [1, 0, 3, 2]),
        (1.0, [0, 3, 2, 1]),
    ] {
        document.tree.seek(time);
        assert_eq!(document.tree.order, order, "at {time} s");
    }
}

#[test]
fn a_label_counts_until_it_is_given_words() {
    let shapes = json!([{ "kind": "text", "decimals": 1, "prefix": "≈ ", "suffix": " m" }]);
    let tracks = [
        track("text0.count", "number", -0.01, 9.99),
        track("text0.text", "stepped", false, "done"),
    ];
    let mut document = opened(shapes, &tracks);
    for (time, text) in [(0.0, "≈ 0.0 m"), (0.5, "≈ 2.5 m"), (2.0, "done")] {
        assert_eq!(shape_at(&mut document, time, 0)["text"], text.into());
    }
}

#[test]
fn filling_covers_the_area_of_a_ring() {
    let ring = "M-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0zM-5 0a5 5 0 0 1 10 0a5 5 0 0 1-10 0z";
    let mut outline = Outline::path(ring).unwrap();
    outline.fill(&mut Allowance::default()).unwrap();
    let area: f32 = outline
        .triangles
        .iter()
        .map(|[a, b, c]| (b - a).perp_dot(c - a).abs() / 2.0)
        .sum();
    assert!((area / (PI * (81.0 - 25.0)) - 1.0).abs() < 1e-3, "{area}");
    assert!((outline.length / (2.0 * PI * 14.0) - 1.0).abs() < 1e-3);
    assert_eq!(path_centre("M10 20q10 40 20 0").unwrap(), [20.0, 30.0]);
}

#[test]
fn ten_thousand_shapes_take_one_draw_and_no_allocation() {
    let circle = json!({ "kind": "circle", "radius": 2, "fill": "red" });
    let tracks: Vec<_> = (0..10_000)
        .map(|index| track(&format!("circle{index}.x"), "number", 0, index))
        .collect();
    let mut document = opened(vec![circle; 10_000].into(), &tracks);
    let mut frame = Recording::default();
    document.draw(&Recording::VIEW, &mut frame);
    let heap = allocation_counter::measure(|| {
        document.seek(Ticks::from_seconds(1.0)).unwrap();
        document.draw(&Recording::VIEW, &mut frame);
    });
    assert_eq!((frame.draws, heap.count_total), (2, 0));
}

#[test]
fn ever_new_text_does_not_outgrow_the_atlas() {
    let change = |step: u32| {
        let text = format!("This is step {step}");
        json!({ "start": ticks(step.into()), "tween": { "from": text, "to": text, "duration": 0 } })
    };
    let moves: Vec<_> = (0..60).map(change).collect();
    let track = json!({ "name": "text0.text", "kind": "stepped", "initial": "", "moves": moves });
    let mut document = opened(
        json!([{ "kind": "text", "size": 150, "fill": "red" }]),
        &[track],
    );
    for step in 0..60 {
        let mut frame = Recording::default();
        document.seek(Ticks::from_seconds(step.into())).unwrap();
        document.draw(&Recording::VIEW, &mut frame);
        // The text, and the two bands around the field.
        assert_eq!(frame.vertices, 3 * 6, "at step {step}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let with = |shape: Value| document(json!([shape]), &[]);
    let moving = |track| document(json!([{ "kind": "text" }]), &[track]);
    let many = |shape: Value, count| document(vec![shape; count].into(), &[]);
    let star: Vec<_> = (0..2001)
        .map(|at| Vec2::from_angle(at as f32 * 3.0).to_array())
        .collect();
    let cases = [
        (
            json!({ "format": "gasket-motion-document", "version": 2, "shapes": 7 }),
            "version 2, which is newer",
        ),
        (json!({ "version": 1 }), "not a playground document"),
        (with(json!({ "kind": "blob" })), "blob"),
        (
            with(json!({ "kind": "rect", "colour": "red" })),
            "no property \"colour\"",
        ),
        (
            with(json!({ "kind": "rect", "fill": "reddish" })),
            "reddish",
        ),
        (with(json!({ "kind": "path" })), "missing field `d`"),
        (
            with(json!({ "kind": "tile", "face": "dots-10" })),
            "dots-10",
        ),
        (with(json!({ "kind": "rect", "parent": 0 })), "not a group"),
        (
            with(json!({ "kind": "group", "parent": 0 })),
            "more than 64 groups",
        ),
        (
            with(json!({ "kind": "polygon", "points": star, "fill": "red" })),
            "too intricate",
        ),
        (
            with(json!({ "kind": "polygon", "points": [[1e30, 0]] })),
            "further out",
        ),
        (moving(track("text1.x", "number", 0, 1)), "names no shape"),
        (
            moving(track("text0.wobble", "number", 0, 1)),
            "names no property",
        ),
        (moving(track("text0.fill", "number", 0, 1)), "wrong kind"),
        (
            moving(track("text0.text", "stepped", "", "a".repeat(1001))),
            "more than 1000 characters",
        ),
        (
            many(json!({ "kind": "box" }), 2001),
            "more than 2000 solids",
        ),
        (
            many(json!({ "kind": "rect" }), 50_001),
            "more than 50000 shapes",
        ),
    ];
    for (document, cause) in cases {
        let message = refusal(&document);
        assert!(
            message.contains(cause),
            "{message:?} does not say {cause:?}"
        );
    }
}

#[test]
fn an_editor_may_add_a_byte_order_mark_and_carriage_returns() {
    let text = format!("\u{feff}{:#}\n", one_of_everything()).replace('\n', "\r\n");
    assert_eq!(read(&text).unwrap().tree.shapes.len(), 10);
    assert!(
        read(&text[..text.len() / 2])
            .err()
            .unwrap()
            .0
            .contains("damaged")
    );
}

/// Every number in a document, to be overwritten.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::seeded::seeded(15) })]

    /// The recording panics at anything that is not finite.
    #[test]
    fn any_numbers_are_refused_or_drawn(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&[0.0, -1.0, 1e-30, 0.5, 7e5, -1e300])), 1..6),
        time in 0.0..2.0,
    ) {
        let mut document = one_of_everything();
        let mut numbers = numbers(&mut document);
        for (index, number) in changes {
            let at = index.index(numbers.len());
            *numbers[at] = number.into();
        }
        if let Ok(mut document) = read(&document.to_string()) {
            document.seek(Ticks::from_seconds(time)).unwrap();
            document.draw(&Recording::VIEW, &mut Recording::default());
        }
    }

    #[test]
    fn a_filled_polygon_stays_within_its_bounds(points in prop::collection::vec((-4..4_i8, -4..4_i8), 0..12)) {
        let points = points.into_iter().map(|(x, y)| Vec2::new(x.into(), y.into()));
        let mut outline = Outline::polygon(points.collect()).unwrap();
        outline.fill(&mut Allowance::default()).unwrap();
        prop_assert!(outline.triangles.iter().flatten().all(|corner| corner.abs().max_element() <= 4.001));
    }
}
