//! Redraws two outlines with the same commands, so that their numbers can be mixed.

use gasket_motion_engine::{ParseError, Path};
use kurbo::{CubicBez, Line, ParamCurve, PathEl, Point, QuadBez};
use wasm_bindgen::prelude::*;

use crate::error::RangeError;

/// Looking for the best starting corner is quadratic, so only this many are tried.
const MAX_CORNERS_TRIED: usize = 256;

/// One subpath.
struct Figure {
    curves: Vec<CubicBez>,
    is_closed: bool,
}

/// For each figure it gives the count of its coordinates, whether it is closed, and the coordinates
/// in the first outline and in the second.
#[wasm_bindgen(js_name = matchOutlines)]
pub fn match_outlines(from: &str, to: &str) -> Result<Vec<f64>, RangeError> {
    let mut numbers = Vec::new();
    for [start, end] in paired(figures(from)?, figures(to)?) {
        let is_closed = u8::from(start.is_closed && end.is_closed);
        numbers.extend([(2 + 6 * start.curves.len()) as f64, is_closed.into()]);
        for Figure { curves, .. } in [&start, &end] {
            numbers.extend([curves[0].p0.x, curves[0].p0.y]);
            for CubicBez { p1, p2, p3, .. } in curves {
                numbers.extend([p1.x, p1.y, p2.x, p2.y, p3.x, p3.y]);
            }
        }
    }
    Ok(numbers)
}

fn figures(data: &str) -> Result<Vec<Figure>, ParseError> {
    let mut figures: Vec<Figure> = Vec::new();
    let (mut start, mut pen, mut is_drawing) = (Point::ZERO, Point::ZERO, false);
    for &element in Path::elements(data)?.elements() {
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
        let closes = matches!(element, PathEl::ClosePath);
        match figures.last_mut().filter(|_| is_drawing) {
            Some(figure) => {
                figure
                    .curves
                    .extend((!closes || pen != start).then_some(curve));
                figure.is_closed = closes;
            }
            None => figures.push(Figure {
                curves: vec![curve],
                is_closed: closes,
            }),
        }
        (pen, is_drawing) = (curve.p3, !closes);
    }
    Ok(figures)
}

fn straight(from: Point, to: Point) -> CubicBez {
    let line = Line::new(from, to);
    CubicBez::new(from, line.eval(1.0 / 3.0), line.eval(2.0 / 3.0), to)
}

/// A figure without a partner grows from its own centre, or shrinks to it.
fn paired(from: Vec<Figure>, to: Vec<Figure>) -> Vec<[Figure; 2]> {
    let (mut from, mut to) = (from.into_iter(), to.into_iter());
    let mut pairs = Vec::new();
    loop {
        let mut pair = match (from.next(), to.next()) {
            (Some(start), Some(end)) => [start, end],
            (None, Some(end)) => [end.collapsed(), end],
            (Some(start), None) => {
                let end = start.collapsed();
                [start, end]
            }
            (None, None) => return pairs,
        };
        let [start, end] = &mut pair;
        // Figures that match already are mixed as CSS would mix them.
        if start.curves.len() != end.curves.len() {
            let count = start.curves.len().max(end.curves.len());
            start.divide(count);
            end.divide(count);
            if start.is_closed && end.is_closed {
                end.turn_towards(start);
            }
        }
        pairs.push(pair);
    }
}

impl Figure {
    fn collapsed(&self) -> Self {
        let sum = (self.curves.iter()).fold(Point::ZERO, |sum, curve| sum + curve.p0.to_vec2());
        let centre = (sum.to_vec2() / self.curves.len() as f64).to_point();
        Self {
            curves: vec![straight(centre, centre)],
            is_closed: self.is_closed,
        }
    }

    /// Cuts the curves until there are `count`, the long ones most often.
    fn divide(&mut self, count: usize) {
        let length = |curve: &CubicBez| {
            curve.p0.distance(curve.p1)
                + curve.p1.distance(curve.p2)
                + curve.p2.distance(curve.p3)
                + 1e-9
        };
        let total: f64 = self.curves.iter().map(length).sum();
        let spare = count - self.curves.len();
        let (mut divided, mut travelled, mut cuts) = (Vec::new(), 0.0, 0);
        for curve in &self.curves {
            travelled += length(curve);
            let cuts_so_far =
                ((spare as f64 * (travelled / total)).round() as usize).clamp(cuts, spare);
            let pieces = 1 + cuts_so_far - cuts;
            let share = |piece: usize| piece as f64 / pieces as f64;
            divided
                .extend((0..pieces).map(|piece| curve.subsegment(share(piece)..share(piece + 1))));
            cuts = cuts_so_far;
        }
        self.curves = divided;
    }

    /// Starts a closed figure at the corner that makes its points travel least from `other`'s.
    fn turn_towards(&mut self, other: &Self) {
        let count = self.curves.len();
        let (mut best, mut least) = (0, f64::INFINITY);
        for turn in (0..count).step_by(count.div_ceil(MAX_CORNERS_TRIED)) {
            let partners = other.curves.iter().enumerate();
            let travel: f64 = partners
                .map(|(at, curve)| {
                    curve
                        .p0
                        .distance_squared(self.curves[(at + turn) % count].p0)
                })
                .sum();
            if travel < least {
                (best, least) = (turn, travel);
            }
        }
        self.curves = (0..count)
            .map(|at| self.curves[(at + best) % count])
            .collect();
    }
}
