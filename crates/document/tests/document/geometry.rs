use std::f64::consts::{PI, TAU};

use gasket_motion_document::Shape;
use gasket_motion_document::geometry::{length, point_at, trimmed};
use gasket_motion_document::kurbo::{BezPath, Point, Rect, Shape as _};

fn shape(json: &str) -> Shape {
    Shape::from_json(json).unwrap()
}

fn outline(json: &str) -> BezPath {
    shape(json).outline().unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() < 1e-4 * expected.abs().max(1.0),
        "{found} is not {expected}"
    );
}

#[test]
fn lengths_and_areas_agree_with_their_formulas() {
    let circle = outline(r#"{"kind":"circle","radius":50}"#);
    assert_near(length(&circle), TAU * 50.0);
    assert_near(circle.area(), PI * 2500.0);
    let rect = outline(r#"{"kind":"rect","width":200,"height":100,"radius":20}"#);
    assert_near(length(&rect), 600.0 - 8.0 * 20.0 + TAU * 20.0);
    assert_near(rect.area(), 20_000.0 - (4.0 - PI) * 400.0);
    let arc = shape(r#"{"kind":"arc","radius":60,"startAngle":30,"endAngle":-90}"#);
    assert_near(length(&arc.outline().unwrap()), TAU * 20.0);
    assert_near(arc.region().unwrap().area().abs(), PI * 1200.0);
    // y = x² from 0 to 1, enlarged a hundred times.
    let parabola = outline(r#"{"kind":"path","d":"M0 0Q50 0 100 100"}"#);
    assert_near(
        length(&parabola),
        25.0 * (2.0 * 5_f64.sqrt() + 2_f64.asinh()),
    );
}

#[test]
fn a_circle_is_traced_clockwise_from_its_top() {
    let circle = outline(r#"{"kind":"circle","radius":50}"#);
    for step in 0..=24 {
        let share = f64::from(step) / 24.0;
        let expected = Point::new(50.0 * (TAU * share).sin(), -50.0 * (TAU * share).cos());
        assert!(
            point_at(&circle, share).unwrap().distance(expected) < 1e-3,
            "{share}"
        );
    }
}

#[test]
fn a_share_is_of_the_ink_and_not_of_the_gaps() {
    let dashes = outline(r#"{"kind":"path","d":"M0 30h100M200 30h300"}"#);
    assert_eq!(point_at(&dashes, 0.5), Some(Point::new(300.0, 30.0)));
    assert_near(length(&trimmed(&dashes, 0.125)), 50.0);
    assert!(trimmed(&dashes, -1.0).is_empty());
    assert_eq!(point_at(&BezPath::new(), 0.5), None);
}

#[test]
fn a_shape_scales_then_turns_about_its_origin() {
    let line = shape(
        r#"{"kind":"line","x1":10,"y1":5,"x2":30,"y2":5,"originX":20,"originY":5,"x":100,"y":200,"rotate":90,"scaleX":3}"#,
    );
    let bounds = (line.transform() * line.outline().unwrap()).bounding_box();
    assert_eq!(bounds.round(), Rect::new(100.0, 170.0, 100.0, 230.0));
}

#[test]
fn a_view_shows_its_point_at_the_centre() {
    let view = shape(r#"{"kind":"view","x":100,"y":50,"zoom":4,"rotate":90}"#).transform();
    assert!((view * Point::new(100.0, 50.0)).distance(Point::new(400.0, 225.0)) < 1e-9);
    // The camera turns clockwise, so what was below it is now to its right.
    assert!((view * Point::new(100.0, 60.0)).distance(Point::new(440.0, 225.0)) < 1e-9);
}

#[test]
fn a_text_box_follows_its_lines_and_its_alignment() {
    let text = shape(r#"{"kind":"text","size":20,"align":"right"}"#);
    assert_eq!(
        text.text_box(&[3.0, 5.0]),
        Rect::new(-100.0, -22.5, 0.0, 22.5)
    );
}
