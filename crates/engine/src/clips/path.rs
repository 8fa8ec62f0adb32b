//! Motion along a path at constant speed.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use glam::{DVec2, Quat};
use kurbo::{
    Affine, BezPath, CubicBez, ParamCurve, ParamCurveArclen, ParamCurveDeriv, PathSeg, Point, Vec2,
};

use crate::error::non_negative;
use crate::{Clip, Easing, MotionError, Outline, ParseError, Transform, text::path_data};

/// The error allowed in a distance along a segment, as a share of the segment's size.
const DISTANCE_TOLERANCE: f64 = 1e-7;
/// A segment no larger than this is a point, and has no direction.
const SMALLEST_SEGMENT: f64 = 1e-12;
/// How far into a curve to look for its direction, where it starts or ends at a standstill.
const HEADING_INSET: f64 = 1e-7;

/// A measured path in the plane, parsed from SVG path data. It prints as that data. Cloning is cheap.
///
/// A move between subpaths is a jump that adds no length.
///
/// ```
/// use gasket_motion_engine::{Path, glam::dvec2};
///
/// let corner: Path = "M0 0 h30 v10".parse()?;
/// assert_eq!(corner.length(), 40.0);
/// assert_eq!(corner.point_at(35.0).position, dvec2(30.0, 5.0));
/// assert_eq!(corner.point_at(35.0).heading.to_degrees(), 90.0);
/// # Ok::<(), gasket_motion_engine::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Path {
    data: Arc<str>,
    segments: Arc<[Segment]>,
    /// Where a path with no length stays.
    first_point: Point,
}

/// A place on a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathPoint {
    /// In the path's own coordinates.
    pub position: DVec2,
    /// The direction of travel, in radians from the x axis toward the y axis.
    pub heading: f64,
}

#[derive(Clone, Debug, PartialEq)]
struct Segment {
    curve: PathSeg,
    /// The distances along the whole path at which the segment starts and ends.
    start: f64,
    end: f64,
}

impl Path {
    /// The curves that SVG path data draws, unmeasured. Arcs become cubics.
    #[doc(hidden)]
    pub fn elements(data: &str) -> Result<BezPath, ParseError> {
        path_data::parse(data)
    }

    /// The distance from start to end.
    #[must_use]
    pub fn length(&self) -> f64 {
        self.segments.last().map_or(0.0, |segment| segment.end)
    }

    /// The place `distance` along the path, held at both ends.
    #[must_use]
    pub fn point_at(&self, distance: f64) -> PathPoint {
        let behind = self
            .segments
            .partition_point(|segment| segment.end <= distance);
        let (point, direction) = match self.segments.get(behind).or(self.segments.last()) {
            Some(segment) => segment.point_at(distance),
            None => (self.first_point, Vec2::ZERO),
        };
        PathPoint {
            position: DVec2::new(point.x, point.y),
            heading: direction.atan2(),
        }
    }
}

impl FromStr for Path {
    type Err = ParseError;

    fn from_str(data: &str) -> Result<Self, ParseError> {
        let drawn = path_data::parse(data)?;
        let mut distance = 0.0;
        let measure = |curve: PathSeg| {
            let size = size(curve.to_cubic());
            (size > SMALLEST_SEGMENT).then(|| {
                // The closed form for a quadratic's length fails on one that doubles back.
                let curve = match curve {
                    PathSeg::Quad(quadratic) => PathSeg::Cubic(quadratic.raise()),
                    other => other,
                };
                let start = distance;
                distance += at_origin(curve).arclen(size * DISTANCE_TOLERANCE);
                Segment {
                    curve,
                    start,
                    end: distance,
                }
            })
        };
        let first_point = drawn.elements().first().and_then(|first| first.end_point());
        Ok(Self {
            data: data.into(),
            segments: drawn.segments().filter_map(measure).collect(),
            first_point: first_point.unwrap_or_default(),
        })
    }
}

impl fmt::Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.data)
    }
}

/// Paths are equal if they are drawn alike, however their data is written.
impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        self.first_point == other.first_point && self.segments == other.segments
    }
}

impl Segment {
    fn point_at(&self, distance: f64) -> (Point, Vec2) {
        let t = if distance >= self.end {
            1.0
        } else if distance > self.start {
            let tolerance = (self.end - self.start) * DISTANCE_TOLERANCE;
            at_origin(self.curve).inv_arclen(distance - self.start, tolerance)
        } else {
            0.0
        };
        let direction = match self.curve {
            PathSeg::Line(line) => line.p1 - line.p0,
            curve => {
                let inside = t.clamp(HEADING_INSET, 1.0 - HEADING_INSET);
                curve.to_cubic().deriv().eval(inside).to_vec2()
            }
        };
        let point = if t == 1.0 {
            self.curve.end()
        } else {
            self.curve.eval(t)
        };
        (point, direction)
    }
}

/// Far from the origin, rounding would keep the measuring of a small curve from converging.
fn at_origin(curve: PathSeg) -> PathSeg {
    Affine::translate(-curve.start().to_vec2()) * curve
}

/// The length of the control polygon, which no curve inside it exceeds.
fn size(CubicBez { p0, p1, p2, p3 }: CubicBez) -> f64 {
    p0.distance(p1) + p1.distance(p2) + p2.distance(p3)
}

/// Travels a [`Path`] at constant speed, unless given an [`ease`](Self::ease).
///
/// Its value is a [`Transform`] in the xy plane whose x axis points along the path.
#[derive(Clone, Debug, PartialEq)]
pub struct MotionPath {
    pub(crate) path: Path,
    pub(crate) duration: f64,
    pub(crate) easing: Easing,
}

impl MotionPath {
    /// From one end of `path` to the other in `duration` seconds.
    ///
    /// # Errors
    /// If the duration is negative or not finite.
    pub fn new(path: Path, duration: f64) -> Result<Self, MotionError> {
        let duration = non_negative("a duration", duration)?;
        Ok(Self {
            path,
            duration,
            easing: Easing::LINEAR,
        })
    }

    /// Eases the distance travelled. An overshoot waits at the path's end.
    #[must_use]
    pub fn ease(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }

    /// The position and heading at `time`, in full precision.
    #[must_use]
    pub fn point_at(&self, time: f64) -> PathPoint {
        let progress = self.easing.at(time, self.duration);
        self.path.point_at(progress * self.path.length())
    }
}

impl Clip for MotionPath {
    type Value = Transform;

    fn duration(&self) -> f64 {
        self.duration
    }

    fn sample(&self, time: f64, value: &mut Transform) {
        let PathPoint { position, heading } = self.point_at(time);
        let rotation = Quat::from_rotation_z(heading as f32);
        *value = Transform::new(position.as_vec2().extend(0.0), rotation, 1.0);
    }

    fn outline(&self) -> Outline<'_, Transform> {
        Outline::new(&Transform::IDENTITY).reading_input(false)
    }
}
