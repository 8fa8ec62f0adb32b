//! Draws the shapes that have an outline, and images.

use std::sync::Arc;

use kurbo::{Affine, BezPath, CubicBez, PathEl, Vec2};

use super::drawing::{Drawing, Subject};
use super::list::{Brush, Form, Item, Mark, Stroke};
use crate::geometry::trimmed;
use crate::schema::{Kind, Property};
use crate::values::{Curves, Value};

/// In pixels. Firefox makes a circle of four curves, which stray by a fifth of a pixel at this radius.
const LARGEST_PLAIN_RADIUS: f64 = 800.0;

impl Drawing<'_> {
    #[inline]
    pub fn add_outline(&mut self, subject: Subject) {
        let (index, turn) = (subject.index, subject.turn);
        let shape = self.tree.get(index);
        // The curves of a polygon or a path are shared as they are, and so keep their origin.
        let curves = shape.curves();
        let own = curves.map_or(Affine::IDENTITY, |_| Affine::translate(-shape.origin()));
        let transform = curves.map_or(subject.transform, |_| subject.transform * own);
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
        let scale = transform.determinant().abs().sqrt();
        let stroke = self.stroke(index, brush.filter(|_| share > 0.0), scale);
        // Dashes start where the outline does, which is not where a painter would start.
        let is_dashed = stroke.as_ref().is_some_and(|stroke| stroke.dash.is_some());
        let is_plain = !is_dashed && shape.origin() == Vec2::ZERO;
        let (radius, size) = (shape.number(Property::Radius), shape.size());
        let form = match (curves, shape.kind()) {
            (Some(curves), _) => Form::Path(curves.clone()),
            (_, Kind::Circle | Kind::Arc) if radius <= 0.0 => return,
            (_, Kind::Rect) if size.is_zero_area() => return,
            (_, Kind::Circle) if is_plain && radius * scale <= LARGEST_PLAIN_RADIUS => {
                Form::Circle(radius)
            }
            (_, Kind::Rect) if is_plain && radius <= 0.0 => Form::Rect(size),
            _ => path(shape.region().unwrap_or_default()),
        };
        if share >= 1.0 && !matches!(shape.kind(), Kind::Line | Kind::Arrow | Kind::Arc) {
            return self.add_mark(transform, form, fill, stroke);
        }
        self.add_mark(transform, form, fill, None);
        if let Some(stroke) = stroke {
            let outline = curves
                .map(|curves| curves.path.clone())
                .or_else(|| shape.outline());
            let line = trimmed(&outline.unwrap_or_default(), share);
            self.add_traced(shape.kind(), transform, line, stroke);
        }
    }

    /// The part of a stroke that is drawn, with an arrow's head at its end.
    fn add_traced(&mut self, kind: Kind, transform: Affine, mut line: BezPath, mut stroke: Stroke) {
        if line.control_box().size().max_side() == 0.0 {
            return;
        }
        let head = (kind == Kind::Arrow).then(|| arrowhead(&line, stroke.width));
        match head.flatten() {
            Some(head) if stroke.dash.is_some() => {
                self.add_mark(transform, path(line), None, Some(stroke.clone()));
                (line, stroke.dash) = (head, None);
            }
            Some(head) => line.extend(head),
            None => {}
        }
        self.add_mark(transform, path(line), None, Some(stroke));
    }

    pub fn add_image(&mut self, subject: Subject) {
        let shape = self.tree.get(subject.index);
        let form = match shape.value(Property::Source) {
            _ if shape.size().is_zero_area() => return,
            Some(Value::Text(name)) => Form::Image(Arc::clone(name), shape.size()),
            Some(Value::Cells(cells)) if cells.columns > 0 => {
                Form::Cells(Arc::clone(cells), shape.size())
            }
            _ => return,
        };
        self.items.push(Item::Mark(Mark {
            transform: subject.transform,
            form,
            fill: None,
            stroke: None,
            opacity: subject.turn,
        }));
    }

    #[inline]
    pub fn add_mark(
        &mut self,
        transform: Affine,
        form: Form,
        fill: Option<Brush>,
        stroke: Option<Stroke>,
    ) {
        if fill.is_some() || stroke.is_some() {
            self.items.push(Item::Mark(Mark {
                transform,
                form,
                fill,
                stroke,
                opacity: 1.0,
            }));
        }
    }
}

/// Two wings at the end of a line, which are no longer than it is.
fn arrowhead(line: &BezPath, stroke_width: f64) -> Option<BezPath> {
    let CubicBez {
        p0,
        p1,
        p2,
        p3: tip,
    } = line.segments().last()?.to_cubic();
    let behind = [p2, p1, p0].into_iter().find(|&point| point != tip)?;
    let reach = line.control_box().size().to_vec2().hypot();
    let back = (behind - tip).normalize() * (6.0 + 2.0 * stroke_width).min(reach);
    let [left, right] = [-0.7, 0.7].map(|side| tip + back + back.turn_90() * side);
    let wings = [
        PathEl::MoveTo(left),
        PathEl::LineTo(tip),
        PathEl::LineTo(right),
    ];
    Some(wings.into_iter().collect())
}

pub fn path(path: BezPath) -> Form {
    Form::Path(Curves::new(path))
}
