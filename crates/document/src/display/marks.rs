//! Draws the shapes that have an outline, and images.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point};

use super::drawing::{Drawing, Subject};
use super::list::{Brush, Form, Item, Mark, Stroke};
use crate::geometry::trimmed;
use crate::schema::{Kind, Property};
use crate::shape::Shape;
use crate::values::{Curves, Value};

impl Drawing<'_> {
    #[inline]
    pub fn add_outline(&mut self, Subject { index, transform, turn }: Subject) {
        let shape = self.tree.get(index);
        // The curves of a polygon or a path are shared as they are, and so keep their origin.
        let curves = shape.curves();
        let own = curves.map_or(Affine::IDENTITY, |_| Affine::translate(-shape.origin()));
        let transform = curves.map_or(transform, |_| transform * own);
        let fill_opacity = shape.number(Property::FillOpacity).clamp(0.0, 1.0) * turn;
        let mut fill = self.brush(index, Property::Fill, fill_opacity, own);
        let mut brush = self.brush(index, Property::Stroke, 1.0, own);
        if matches!(shape.kind(), Kind::Line | Kind::Arrow) {
            // It has no inside, so its fill stands in for a stroke that it lacks.
            brush = brush.or_else(|| self.brush(index, Property::Fill, 1.0, own));
            fill = None;
        }
        // A lens has a rim of its own, over which half of its frame's would show.
        brush = brush.filter(|_| self.lens_frame != Some(index));
        let share = shape.number(Property::Draw).min(1.0) * turn;
        let stroke = self.stroke(index, brush.filter(|_| share > 0.0), || transform.determinant().abs().sqrt());
        let is_dashed = stroke.as_ref().is_some_and(|stroke| stroke.dash.is_some());
        let (radius, size) = (shape.number(Property::Radius), shape.size());
        let form = match (curves, shape.kind()) {
            (Some(curves), _) => Form::Path(curves.clone()),
            (_, Kind::Circle | Kind::Arc) if radius <= 0.0 => return,
            (_, Kind::Rect) if size.is_zero_area() => return,
            (_, Kind::Circle) if !is_dashed && shape.origin() == kurbo::Vec2::ZERO => Form::Circle(radius),
            (_, Kind::Rect) if !is_dashed && shape.origin() == kurbo::Vec2::ZERO && radius <= 0.0 => Form::Rect(size),
            _ => path(shape.region().unwrap_or_default()),
        };
        if share >= 1.0 && !matches!(shape.kind(), Kind::Line | Kind::Arrow | Kind::Arc) {
            return self.add_mark(transform, form, fill, stroke);
        }
        self.add_mark(transform, form, fill, None);
        if let Some(stroke) = stroke {
            let outline = curves.map(|curves| curves.path.clone()).or_else(|| shape.outline());
            self.add_traced(shape, transform, trimmed(&outline.unwrap_or_default(), share), stroke);
        }
    }

    /// The part of a stroke that is drawn, with an arrow's head at its end.
    fn add_traced(&mut self, shape: &Shape, transform: Affine, mut line: BezPath, stroke: Stroke) {
        let reach = line.control_box().size();
        if reach.max_side() == 0.0 {
            return;
        }
        let mut head = BezPath::new();
        if let (Kind::Arrow, Some(last)) = (shape.kind(), line.segments().last().map(|last| last.to_cubic())) {
            let back = [last.p2, last.p1, last.p0].map(|at| at - last.p3).into_iter().find(|back| back.hypot() > 0.0);
            let back = back.map(|back| back.normalize()).unwrap_or_default() * (6.0 + 2.0 * stroke.width).min(reach.to_vec2().hypot());
            let wing = |side: f64| -> Point { last.p3 + back + back.turn_90() * side };
            head.move_to(wing(-0.7));
            head.line_to(last.p3);
            head.line_to(wing(0.7));
        }
        if stroke.dash.is_none() || head.elements().is_empty() {
            line.extend(head);
            return self.add_mark(transform, path(line), None, Some(stroke));
        }
        self.add_mark(transform, path(line), None, Some(stroke.clone()));
        self.add_mark(transform, path(head), None, Some(Stroke { dash: None, ..stroke }));
    }

    pub fn add_image(&mut self, Subject { index, transform, turn }: Subject) {
        let shape = self.tree.get(index);
        let form = match shape.value(Property::Source) {
            _ if shape.size().is_zero_area() => return,
            Some(Value::Text(name)) => Form::Image(Arc::clone(name), shape.size()),
            Some(Value::Cells(cells)) if cells.columns > 0 => Form::Cells(Arc::clone(cells), shape.size()),
            _ => return,
        };
        self.items.push(Item::Mark(Mark { transform, form, fill: None, stroke: None, opacity: turn }));
    }

    #[inline]
    pub fn add_mark(&mut self, transform: Affine, form: Form, fill: Option<Brush>, stroke: Option<Stroke>) {
        if fill.is_some() || stroke.is_some() {
            self.items.push(Item::Mark(Mark { transform, form, fill, stroke, opacity: 1.0 }));
        }
    }
}

pub fn path(path: BezPath) -> Form {
    Form::Path(Curves::new(path))
}
