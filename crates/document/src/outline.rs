//! Where a flat shape lies, and its outline.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, Point, Size, Vec2};

use crate::schema::{Kind, Property};
use crate::shape::Shape;
use crate::values::{Curves, Value};

/// The size of the field that flat shapes lie in.
pub const FIELD: Size = Size::new(800.0, 450.0);

/// How far the curves that stand for a circle may stray from it, as a share of its radius.
const ROUNDNESS: f64 = 1e-7;

impl Shape {
    /// From its own coordinates to its group's. For the view, from the field to where it shows.
    #[inline]
    #[must_use]
    pub fn transform(&self) -> Affine {
        let (place, degrees) = (
            self.pair(Property::X, Property::Y),
            self.number(Property::Rotate),
        );
        let along = if degrees == 0.0 {
            Vec2::new(1.0, 0.0)
        } else {
            Vec2::from_angle(degrees.to_radians())
        };
        if self.kind() == Kind::View {
            let Vec2 { x: cos, y: sin } = along * self.number(Property::Zoom).max(0.0);
            return Affine::new([cos, -sin, sin, cos, FIELD.width / 2.0, FIELD.height / 2.0])
                .pre_translate(-place);
        }
        let scale = self.pair(Property::ScaleX, Property::ScaleY) * self.number(Property::Scale);
        let (x, y) = (along * scale.x, along.turn_90() * scale.y);
        Affine::new([x.x, x.y, y.x, y.y, place.x, place.y])
    }

    /// The line that its stroke follows, in its own coordinates. Text, groups and solids have none.
    ///
    /// That of a circle or a rectangle runs clockwise from the middle of its top. An arrow's has no head.
    #[must_use]
    pub fn outline(&self) -> Option<BezPath> {
        let radius = self.number(Property::Radius).max(0.0);
        let outline = match self.kind() {
            _ if let Some(curves) = self.curves() => curves.path.clone(),
            Kind::Rect | Kind::Image | Kind::Lens => rounded_rect(self.size(), radius),
            Kind::Circle => rounded_rect(Size::new(2.0 * radius, 2.0 * radius), radius),
            Kind::Line | Kind::Arrow => {
                let [from, to] = self.ends();
                BezPath::from_vec(vec![PathEl::MoveTo(from), PathEl::LineTo(to)])
            }
            Kind::Arc => {
                let angles = self.pair(Property::StartAngle, Property::EndAngle);
                let (start, sweep) = (angles.x.to_radians(), (angles.y - angles.x).to_radians());
                let mut path = BezPath::new();
                path.move_to((Vec2::from_angle(start) * radius).to_point());
                add_arc(
                    &mut path,
                    Point::ZERO,
                    radius,
                    start,
                    sweep.clamp(-TAU, TAU),
                );
                path
            }
            Kind::Polygon | Kind::Path => BezPath::new(),
            _ => return None,
        };
        Some(Affine::translate(-self.origin()) * outline)
    }

    /// The outline of what its fill covers, which for an arc is the sector.
    #[must_use]
    pub fn region(&self) -> Option<BezPath> {
        let mut region = self.outline()?;
        if self.kind() == Kind::Arc && self.curves().is_none() {
            region.line_to((-self.origin()).to_point());
            region.close_path();
        }
        Some(region)
    }

    /// Its outline, if that is given point by point, before its origin is taken off.
    #[inline]
    pub(crate) fn curves(&self) -> Option<&Arc<Curves>> {
        [Property::Bent, Property::D, Property::Points]
            .into_iter()
            .find_map(|property| match self.value(property)? {
                Value::Outline(curves) if !curves.path.elements().is_empty() => Some(curves),
                _ => None,
            })
    }

    #[inline]
    pub(crate) fn pair(&self, x: Property, y: Property) -> Vec2 {
        Vec2::new(self.number(x), self.number(y))
    }

    pub(crate) fn origin(&self) -> Vec2 {
        self.pair(Property::OriginX, Property::OriginY)
    }

    /// A side that a spring has taken past zero has no length.
    pub(crate) fn size(&self) -> Size {
        self.pair(Property::Width, Property::Height)
            .to_size()
            .max(Size::ZERO)
    }

    pub(crate) fn ends(&self) -> [Point; 2] {
        [
            self.pair(Property::X1, Property::Y1),
            self.pair(Property::X2, Property::Y2),
        ]
        .map(Vec2::to_point)
    }
}

/// About the origin.
pub fn rounded_rect(size: Size, radius: f64) -> BezPath {
    let half = size.to_vec2() / 2.0;
    let radius = radius.min(half.x).min(half.y);
    let mut path = BezPath::new();
    path.move_to((0.0, -half.y));
    for (quarter, (x, y)) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
        .into_iter()
        .enumerate()
    {
        let centre = Point::new(x * (half.x - radius), y * (half.y - radius));
        let start = FRAC_PI_2 * (quarter as f64 - 1.0);
        let corner = centre + Vec2::from_angle(start) * radius;
        if path
            .current_position()
            .is_some_and(|pen| pen.distance(corner) > 1e-9)
        {
            path.line_to(corner);
        }
        add_arc(&mut path, centre, radius, start, FRAC_PI_2);
    }
    path.close_path();
    path
}

fn add_arc(path: &mut BezPath, centre: Point, radius: f64, start: f64, sweep: f64) {
    if radius > 0.0 {
        let arc = kurbo::Arc::new(centre, (radius, radius), start, sweep, 0.0);
        path.extend(arc.append_iter(ROUNDNESS * radius));
    }
}
