use std::f64::consts::{PI, TAU};

use gasket_motion_document::kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect, Shape, Vec2};
use gasket_motion_document::pairing::Pairing;

const SQUARE: &str = "M0 0H100V100H0Z";

fn path(data: &str) -> BezPath {
    BezPath::from_svg(data).unwrap()
}

fn halfway(from: &str, to: &str) -> BezPath {
    Pairing::new(&path(from), &path(to)).at(0.5)
}

fn ring(centre: (f64, f64), outer: f64, inner: f64) -> BezPath {
    let mut ring = Circle::new(centre, outer).to_path(1e-6);
    ring.extend(Circle::new(centre, inner).to_path(1e-6).reverse_subpaths());
    ring
}

fn regular(corners: u32, start: f64, radius: impl Fn(u32) -> f64) -> BezPath {
    let point =
        |at| Vec2::from_angle(start + TAU * f64::from(at) / f64::from(corners)) * radius(at);
    let mut path = BezPath::new();
    path.move_to(point(0).to_point());
    (1..corners).for_each(|at| path.line_to(point(at).to_point()));
    path.close_path();
    path
}

/// A fold shows as a place that is wound the other way, or twice.
fn assert_never_folds(pairing: &Pairing) {
    for progress in [0.1, 0.3, 0.5, 0.7, 0.9] {
        let outline = pairing.at(progress);
        let (bounds, sense) = (outline.bounding_box(), outline.area().signum() as i32);
        for cell in 0..400 {
            let (x, y) = (f64::from(cell % 20) + 0.47, f64::from(cell / 20) + 0.53);
            let point = bounds.origin() + Vec2::new(x * bounds.width(), y * bounds.height()) / 20.0;
            let winding = outline.winding(point) * sense;
            assert!(matches!(winding, 0 | 1), "{winding} at {point}, {progress}");
        }
    }
}

#[test]
fn a_square_stays_itself_however_it_is_written() {
    for other in [
        "M0 0V100H100V0Z",
        "M100 100H0V0H100Z",
        "M100 0H0V100H100Z",
        "M50 0H100V100H0V0Z",
        "M0 100H100V0H0V100",
    ] {
        let area = halfway(SQUARE, other).area();
        assert!((area - 10_000.0).abs() < 1e-6, "{other}: {area}");
    }
}

#[test]
fn a_rectangle_stays_a_rectangle() {
    let between = halfway(SQUARE, "M300 20H0V0H300Z");
    assert_eq!(between.bounding_box(), Rect::new(0.0, 0.0, 200.0, 60.0));
    assert!((between.area() - 200.0 * 60.0).abs() < 1e-6);
}

#[test]
fn both_ends_keep_their_outlines() {
    let (from, to) = (path("M0 0L100 0L50 80Z"), ring((300.0, 0.0), 50.0, 20.0));
    let pairing = Pairing::new(&from, &to);
    assert!((pairing.at(0.0).area() - 4000.0).abs() < 1e-6);
    assert!((pairing.at(1.0).area().abs() - PI * (2500.0 - 400.0)).abs() < 0.01);
}

#[test]
fn a_hole_stays_a_hole() {
    let from = ring((0.0, 0.0), 100.0, 50.0);
    // The hole is written first, and both run the other way.
    let mut to = Circle::new((200.0, 0.0), 30.0).to_path(1e-6);
    to.extend(
        Circle::new((200.0, 0.0), 60.0)
            .to_path(1e-6)
            .reverse_subpaths(),
    );
    let pairing = Pairing::new(&from, &to);
    let expected = PI * (80.0 * 80.0 - 40.0 * 40.0);
    assert!((pairing.at(0.5).area() / expected - 1.0).abs() < 1e-3);
    assert_never_folds(&pairing);
}

#[test]
fn a_hole_without_a_partner_closes_inside_its_rim() {
    let far_square = Affine::translate((900.0, 400.0)) * path(SQUARE);
    assert_never_folds(&Pairing::new(&ring((0.0, 0.0), 100.0, 70.0), &far_square));
    assert_never_folds(&Pairing::new(&far_square, &ring((0.0, 0.0), 100.0, 70.0)));
}

#[test]
fn contours_are_paired_by_place_and_not_by_order() {
    let (left, right) = ("M0 0h10v10h-10z", "M90 0h10v10h-10z");
    let between = halfway(&format!("{left}{right}"), &format!("{right}{left}"));
    assert_eq!(
        between.bounding_box().round(),
        Rect::new(0.0, 0.0, 100.0, 10.0)
    );
    assert!((between.area() - 200.0).abs() < 1e-6);
}

#[test]
fn a_contour_without_a_partner_grows_where_it_lies() {
    let between = halfway(SQUARE, &format!("M300 0h20v20h-20z{SQUARE}"));
    assert!((between.area() - 10_100.0).abs() < 1e-6);
    assert!(between.contains(Point::new(310.0, 10.0)));
}

#[test]
fn an_open_line_takes_the_shorter_way() {
    let between = halfway("M0 0L100 0", "M100 40L0 40");
    assert_eq!(
        between.bounding_box().round(),
        Rect::new(0.0, 20.0, 100.0, 20.0)
    );
    assert!(!between.elements().contains(&PathEl::ClosePath));
}

#[test]
fn polygons_and_stars_never_fold() {
    let mut shapes = vec![Circle::new((0.0, 0.0), 80.0).to_path(1e-3)];
    for corners in 3..7 {
        let start = f64::from(corners) * 1.7;
        shapes.push(regular(corners, start, |_| 100.0));
        let star = regular(2 * corners, -start, |at| [100.0, 45.0][at as usize % 2]);
        shapes.push(star.reverse_subpaths());
    }
    for from in &shapes {
        for to in &shapes {
            assert_never_folds(&Pairing::new(from, to));
        }
    }
}

#[test]
fn empty_and_degenerate_outlines_pair_too() {
    let outlines = ["", "M5 5", "M5 5Z", "M5 5L5 5", "M0 0H10H0Z", SQUARE].map(path);
    for from in &outlines {
        for to in &outlines {
            let pairing = Pairing::new(from, to);
            assert!(Pairing::point_by_point(&pairing.from, &pairing.to).is_some());
            assert!(pairing.at(0.5).is_finite());
        }
    }
}
