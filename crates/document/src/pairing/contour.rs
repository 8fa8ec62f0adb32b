//! One unbroken line of an outline, as cubic curves.

use kurbo::{Affine, BezPath, CubicBez, ParamCurve, PathEl, Point, QuadBez, Rect};

/// The straight pieces that stand for one curve when an area or an inside is worked out.
const PIECES: usize = 8;

#[derive(Clone)]
pub struct Contour {
    /// Never empty.
    pub curves: Vec<CubicBez>,
    pub is_closed: bool,
}

impl Contour {
    pub fn all_of(path: &BezPath) -> Vec<Self> {
        let mut contours: Vec<Self> = Vec::new();
        let (mut start, mut pen, mut is_drawing) = (Point::ZERO, Point::ZERO, false);
        for &element in path.elements() {
            let curve = match element {
                PathEl::MoveTo(point) => {
                    (start, pen, is_drawing) = (point, point, false);
                    continue;
                }
                PathEl::LineTo(point) => straight(pen, point),
                PathEl::QuadTo(control, point) => QuadBez::new(pen, control, point).raise(),
                PathEl::CurveTo(first, second, point) => CubicBez::new(pen, first, second, point),
                PathEl::ClosePath => straight(pen, start),
            };
            let is_closed = element == PathEl::ClosePath;
            match contours.last_mut().filter(|_| is_drawing) {
                Some(contour) => {
                    let is_needless = is_closed && meet(pen, start);
                    contour.curves.extend((!is_needless).then_some(curve));
                    contour.is_closed = is_closed;
                }
                None => contours.push(Self {
                    curves: vec![curve],
                    is_closed,
                }),
            }
            (pen, is_drawing) = (curve.p3, !is_closed);
        }
        contours
    }

    /// The same number of curves, all at one point.
    pub fn collapsed(&self, point: Point) -> Self {
        Self {
            curves: vec![straight(point, point); self.curves.len()],
            is_closed: self.is_closed,
        }
    }

    /// Whether it ends where it starts, and so could start anywhere.
    pub fn is_loop(&self) -> bool {
        meet(self.curves[0].p0, self.curves[self.curves.len() - 1].p3)
    }

    pub fn reverse(&mut self) {
        self.curves.reverse();
        for curve in &mut self.curves {
            *curve = CubicBez::new(curve.p3, curve.p2, curve.p1, curve.p0);
        }
    }

    /// The corners of a polygon that is close to it.
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        let last = self.curves[self.curves.len() - 1].p3;
        let along =
            |curve: CubicBez| (0..PIECES).map(move |at| curve.eval(at as f64 / PIECES as f64));
        self.curves.iter().copied().flat_map(along).chain([last])
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        let ends = self.corners().skip(1).chain([self.curves[0].p0]);
        self.corners().zip(ends)
    }

    pub fn bounds(&self) -> Rect {
        let first = Rect::from_points(self.curves[0].p0, self.curves[0].p0);
        self.corners().fold(first, |all, at| all.union_pt(at))
    }

    /// Positive if it runs clockwise, with y pointing down.
    pub fn area(&self) -> f64 {
        let start = self.curves[0].p0;
        let sweeps = self.edges().map(|(a, b)| (a - start).cross(b - start));
        sweeps.sum::<f64>() / 2.0
    }

    pub fn contains(&self, point: Point) -> bool {
        let crosses = |&(a, b): &(Point, Point)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        self.edges().filter(crosses).count() % 2 == 1
    }

    /// The share of its length at which each curve starts, and then 1, as it lies after `frame`.
    pub fn shares(&self, frame: Affine) -> Vec<f64> {
        let mut shares = vec![0.0];
        let mut total = 0.0;
        for &curve in &self.curves {
            let CubicBez { p0, p1, p2, p3 } = frame * curve;
            // A curve is longer than its chord, and shorter than the line through its controls.
            total += p0.distance(p3) + p0.distance(p1) + p1.distance(p2) + p2.distance(p3) + 1e-12;
            shares.push(total);
        }
        shares.iter().map(|length| length / total).collect()
    }

    /// The stretch between two shares, which must lie on one curve.
    pub fn stretch(&self, shares: &[f64], from: f64, to: f64) -> CubicBez {
        let index =
            shares[1..shares.len() - 1].partition_point(|&start| start <= from.midpoint(to));
        let (start, length) = (shares[index], shares[index + 1] - shares[index]);
        let along = |share: f64| ((share - start) / length.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        self.curves[index].subsegment(along(from)..along(to))
    }

    /// The same line, with its curves starting and ending at `cuts`, which include its own.
    pub fn cut(&mut self, shares: &[f64], cuts: &[f64]) {
        let stretch = |ends: &[f64]| self.stretch(shares, ends[0], ends[1]);
        self.curves = cuts.windows(2).map(stretch).collect();
    }

    pub fn append_to(&self, path: &mut BezPath, closes: bool) {
        path.move_to(self.curves[0].p0);
        for curve in &self.curves {
            path.curve_to(curve.p1, curve.p2, curve.p3);
        }
        if closes {
            path.close_path();
        }
    }
}

/// Relative coordinates add up to a little rounding.
fn meet(a: Point, b: Point) -> bool {
    a.distance_squared(b) < 1e-12
}

fn straight(from: Point, to: Point) -> CubicBez {
    CubicBez::new(from, from.lerp(to, 1.0 / 3.0), from.lerp(to, 2.0 / 3.0), to)
}
