//! Outlines that are gathered in one space, to be measured together.

use gasket_motion_document::kurbo::{Affine, BezPath, Line, PathEl, Point, QuadBez, Shape as _};
use gasket_motion_document::{Kind, Property, Shape, geometry};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Outlines(BezPath);

#[wasm_bindgen]
impl Outlines {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn clear(&mut self) {
        self.0.truncate(0);
    }

    /// Takes SVG path data in place of what it holds.
    pub fn read(&mut self, data: &str) -> Result<(), JsError> {
        let mut path = Shape::new(Kind::Path);
        path.set(Property::D, data)?;
        self.clear();
        self.add(Affine::IDENTITY, &path.outline().unwrap_or_default());
        Ok(())
    }

    /// Left, top, right and bottom, or nothing if it is empty.
    pub fn bounds(&self) -> Option<Vec<f64>> {
        let first = self.0.elements().first()?.end_point()?;
        let bounds = match self.0.segments().next() {
            Some(_) => self.0.bounding_box(),
            None => (first, first).into(),
        };
        Some(vec![bounds.x0, bounds.y0, bounds.x1, bounds.y1])
    }

    /// A letter for each command: `M`, `L`, `C` or `Z`.
    pub fn commands(&self) -> String {
        let letter = |element: &PathEl| match element {
            PathEl::MoveTo(_) => 'M',
            PathEl::LineTo(_) => 'L',
            PathEl::QuadTo(..) | PathEl::CurveTo(..) => 'C',
            PathEl::ClosePath => 'Z',
        };
        self.0.elements().iter().map(letter).collect()
    }

    /// The coordinates of those commands.
    pub fn numbers(&self) -> Vec<f64> {
        let mut points = Vec::new();
        for &element in self.0.elements() {
            match element {
                PathEl::CurveTo(first, second, end) => points.extend([first, second, end]),
                _ => points.extend(element.end_point()),
            }
        }
        points.iter().flat_map(|point| [point.x, point.y]).collect()
    }

    /// The point at a share of its length. It goes round and round a closed outline.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&self, share: f64) -> Option<Vec<f64>> {
        let is_closed = self.0.elements().last() == Some(&PathEl::ClosePath);
        let share = if is_closed && share != 1.0 {
            share.rem_euclid(1.0)
        } else {
            share
        };
        geometry::point_at(&self.0, share).map(|point| vec![point.x, point.y])
    }

    /// How far along a ray it is left for the last time, where 1 is at the second point. Without a
    /// crossing that is 0.
    pub fn exit(&self, x1: f64, y1: f64, x2: f64, y2: f64) -> f64 {
        let (from, toward) = (Point::new(x1, y1), Point::new(x2, y2));
        let bounds = self.0.control_box().union_pt(from);
        let reach = (bounds.width() + bounds.height()) / from.distance(toward);
        if !reach.is_normal() {
            return 0.0;
        }
        let ray = Line::new(from, from.lerp(toward, 2.0 * reach));
        let crossings = self
            .0
            .segments()
            .flat_map(|segment| segment.intersect_line(ray));
        crossings
            .map(|crossing| 2.0 * reach * crossing.line_t)
            .fold(0.0, f64::max)
    }
}

impl Outlines {
    /// A quadratic curve is kept as the cubic one of the same shape.
    pub(crate) fn add(&mut self, matrix: Affine, outline: &BezPath) {
        for element in outline.iter().map(|element| matrix * element) {
            match (element, self.0.current_position()) {
                (PathEl::QuadTo(control, end), Some(pen)) => {
                    let cubic = QuadBez::new(pen, control, end).raise();
                    self.0.curve_to(cubic.p1, cubic.p2, cubic.p3);
                }
                _ => self.0.push(element),
            }
        }
    }
}
