//! Turns a shape's paints into brushes.

use kurbo::{Affine, Rect, Shape as _, Vec2};

use super::drawing::Drawing;
use super::list::{Brush, Dash, Gradient, Spread, Stroke};
use crate::schema::{Kind, Property};
use crate::text::lines;
use crate::theme::Rgba;
use crate::values::Paint;

/// Dashes that repeat within fewer pixels than this cannot be seen, and would take very long.
const FINEST_DASHES: f64 = 0.25;

impl Drawing<'_> {
    /// A shape's fill or stroke, unless it cannot be seen. `form` takes its form's coordinates to its own.
    #[inline]
    pub fn brush(&self, index: u32, property: Property, alpha: f64, form: Affine) -> Option<Brush> {
        let faded = |colour: Rgba| {
            if alpha < 1.0 {
                colour.with_alpha(colour.alpha() * alpha)
            } else {
                colour
            }
        };
        let theme = self.viewport.theme;
        self.tree
            .with_paint(index, property, |paint, owner| match paint {
                Paint::Gradient(angle, stops) => {
                    let stops = stops.iter().map(|stop| faded(stop.shown(theme))).collect();
                    Some(self.gradient(stops, *angle, [index, owner], form))
                }
                Paint::Plain(colour) => Some(faded(colour.shown(theme)))
                    .filter(|colour| colour.0[3] > 0)
                    .map(Brush::Plain),
                _ => None,
            })?
    }

    /// `scale` is the pixels in one of the shape's units.
    #[inline]
    pub fn stroke(&self, index: u32, brush: Option<Brush>, scale: f64) -> Option<Stroke> {
        let (brush, shape) = (brush?, self.tree.get(index));
        let width = Some(shape.number(Property::StrokeWidth)).filter(|&width| width > 0.0)?;
        let dash = shape.list(Property::Dash).map(|dash| Dash {
            on: dash[0].max(0.0),
            off: dash[1],
            offset: shape.number(Property::DashOffset),
        });
        let dash =
            dash.filter(|dash| dash.off > 0.0 && (dash.on + dash.off) * scale >= FINEST_DASHES);
        Some(Stroke {
            brush,
            width,
            dash: dash.map(Box::new),
        })
    }

    /// It spans the shape that was given it, which may be a group around the one that is painted.
    fn gradient(
        &self,
        mut stops: Vec<Rgba>,
        angle: Option<f64>,
        [index, owner]: [u32; 2],
        form: Affine,
    ) -> Brush {
        let between = self.tree.lineage(index).take_while(|&at| at != owner);
        let to_form = between
            .fold(form, |inner, at| self.tree.get(at).transform() * inner)
            .inverse();
        let bounds = self.bounds(owner).unwrap_or_default();
        let (centre, least) = (
            bounds.center(),
            self.tree.get(index).number(Property::StrokeWidth).max(1e-3),
        );
        let spread = match angle.map(|angle| Vec2::from_angle(angle.to_radians())) {
            Some(along) => {
                let length = (bounds.width() * along.x).abs() + (bounds.height() * along.y).abs();
                let half = along * length.max(least) / 2.0;
                Spread::Linear(to_form * (centre - half), to_form * (centre + half))
            }
            None => {
                let radius = bounds.size().max_side().max(least) / 2.0;
                Spread::Radial(
                    to_form * centre,
                    radius * to_form.determinant().abs().sqrt(),
                )
            }
        };
        // A canvas mixes without regard to alpha, so a fade to "none" would pass through grey.
        for at in 0..stops.len() {
            let neighbours = [at.wrapping_sub(1), at + 1]
                .into_iter()
                .filter_map(|at| stops.get(at).copied());
            if let (0, Some(seen)) = (stops[at].0[3], neighbours.max_by_key(|stop| stop.0[3])) {
                stops[at] = seen.with_alpha(0.0);
            }
        }
        Brush::Gradient(Box::new(Gradient { stops, spread }))
    }

    /// The box of a shape in its own coordinates, without its stroke.
    pub fn bounds(&self, index: u32) -> Option<Rect> {
        if let Some(&(_, known)) = self.measured.borrow().iter().rfind(|(at, _)| *at == index) {
            return known;
        }
        let bounds = self.bounds_in(index, Affine::IDENTITY);
        if !self.tree.members(Some(index)).is_empty() {
            self.measured.borrow_mut().push((index, bounds));
        }
        bounds
    }

    fn bounds_in(&self, index: u32, place: Affine) -> Option<Rect> {
        let shape = self.tree.get(index);
        match shape.kind() {
            Kind::Group => {
                let members = self
                    .tree
                    .members(Some(index))
                    .iter()
                    .map(|&at| (at, self.tree.get(at)));
                let existing = members.filter(|(_, member)| self.tree.exists(member));
                existing
                    .filter_map(|(at, member)| self.bounds_in(at, place * member.transform()))
                    .reduce(|a, b| a.union(b))
            }
            Kind::Text => {
                let words = shape.words();
                let width = |(line, _)| self.viewport.width_of(shape.font(), &words[line]);
                let widths: Vec<_> = lines(&words).into_iter().map(width).collect();
                Some(place.transform_rect_bbox(shape.text_box(&widths)))
            }
            _ => Some((place * shape.region()?).bounding_box()),
        }
    }
}
