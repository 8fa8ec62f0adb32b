//! Lengths along an outline. A move from one contour to the next has none.

use kurbo::{BezPath, ParamCurve, ParamCurveArclen, PathEl, PathSeg, Point};

/// As a share of the length of a curve's controls.
const ACCURACY: f64 = 1e-7;

fn accuracy(segment: PathSeg) -> f64 {
    let curve = segment.to_cubic();
    let reach =
        curve.p0.distance(curve.p1) + curve.p1.distance(curve.p2) + curve.p2.distance(curve.p3);
    ACCURACY * reach + f64::MIN_POSITIVE
}

fn length_of(segment: PathSeg) -> f64 {
    segment.arclen(accuracy(segment))
}

/// The length of all its contours.
#[must_use]
pub fn length(path: &BezPath) -> f64 {
    path.segments().map(length_of).sum()
}

/// The point at this share of its length, held at both ends. An empty path has none.
#[must_use]
pub fn point_at(path: &BezPath, share: f64) -> Option<Point> {
    let drawn = trimmed(path, share);
    match drawn.segments().last() {
        Some(last) => Some(last.end()),
        None => path.elements().first()?.end_point(),
    }
}

/// Its first part, up to this share of its length. A contour stays closed only if it is whole.
#[must_use]
pub fn trimmed(path: &BezPath, share: f64) -> BezPath {
    if share >= 1.0 {
        return path.clone();
    }
    let mut left = share * length(path);
    let (mut drawn, mut start) = (BezPath::new(), Point::ZERO);
    for (index, &element) in path.elements().iter().enumerate() {
        if left <= 0.0 || left.is_nan() {
            break;
        }
        let pen = index
            .checked_sub(1)
            .and_then(|before| path.elements()[before].end_point());
        let pen = pen.unwrap_or(start);
        let segment = match element {
            PathEl::MoveTo(point) => {
                start = point;
                drawn.push(element);
                continue;
            }
            PathEl::LineTo(end) => PathSeg::Line(kurbo::Line::new(pen, end)),
            PathEl::QuadTo(a, end) => PathSeg::Quad(kurbo::QuadBez::new(pen, a, end)),
            PathEl::CurveTo(a, b, end) => PathSeg::Cubic(kurbo::CubicBez::new(pen, a, b, end)),
            PathEl::ClosePath => PathSeg::Line(kurbo::Line::new(pen, start)),
        };
        let whole = length_of(segment);
        drawn.push(if whole <= left {
            element
        } else {
            let end = segment.inv_arclen(left, accuracy(segment));
            segment.subsegment(0.0..end).as_path_el()
        });
        left -= whole;
    }
    drawn
}
