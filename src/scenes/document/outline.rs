//! Polygons and paths: straight pieces to stroke, and triangles to fill.

use glam::Vec2;
use kurbo::{BezPath, PathEl, Shape as _};
use lyon_tessellation::{
    FillGeometryBuilder, FillOptions, FillTessellator, FillVertex, GeometryBuilder,
    GeometryBuilderError, VertexId, math, path,
};

use super::file::within;
use super::limits::{MAX_FILL_WORK, MAX_MAGNITUDE, MAX_POINTS};
use crate::motion::Path;
use crate::scenes::Error;

/// How far a straight piece may stray from its curve, as a share of the path's size. That is
/// under half a pixel when the path fills a 4K picture.
const FLATNESS: f64 = 1e-4;

/// One unbroken line. No two neighbouring points are the same.
#[derive(Clone)]
pub struct Contour {
    pub points: Vec<Vec2>,
    pub closed: bool,
}

#[derive(Clone)]
pub struct Outline {
    pub contours: Vec<Contour>,
    /// Of all the contours.
    pub length: f32,
    /// Empty until it has been filled.
    pub triangles: Vec<[Vec2; 3]>,
}

/// What filling may still use up, in one document.
pub struct Allowance {
    vertices: usize,
    work: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            vertices: MAX_POINTS,
            work: MAX_FILL_WORK,
        }
    }
}

impl Outline {
    pub fn polygon(points: Vec<Vec2>) -> Result<Self, Error> {
        Self::new(vec![Contour {
            points,
            closed: true,
        }])
    }

    /// From SVG path data.
    pub fn path(data: &str) -> Result<Self, Error> {
        let curves = curves(data)?;
        let tolerance = (curves.control_box().size().max_side() * FLATNESS).max(1e-9);
        let (mut contours, mut count) = (Vec::<Contour>::new(), 0);
        kurbo::flatten(&curves, tolerance, |element| {
            count += 1;
            let point = element
                .end_point()
                .map(|at| Vec2::new(at.x as f32, at.y as f32));
            match (element, contours.last_mut()) {
                _ if count > MAX_POINTS => {}
                (PathEl::ClosePath, Some(contour)) => contour.closed = true,
                (PathEl::LineTo(_), Some(contour)) if !contour.closed => {
                    contour.points.extend(point)
                }
                (_, before) => {
                    // A line that follows a closed contour starts where that one did.
                    let start = before.filter(|_| matches!(element, PathEl::LineTo(_)));
                    let points = start
                        .map(|contour| contour.points[0])
                        .into_iter()
                        .chain(point);
                    contours.push(Contour {
                        points: points.collect(),
                        closed: false,
                    });
                }
            }
        });
        within(count, MAX_POINTS, "points in a path")?;
        Self::new(contours)
    }

    fn new(mut contours: Vec<Contour>) -> Result<Self, Error> {
        let mut length = 0.0;
        for Contour { points, closed } in &mut contours {
            if !points
                .iter()
                .all(|point| point.abs().max_element() <= MAX_MAGNITUDE)
            {
                return Err(Error(format!(
                    "a point lies further out than {MAX_MAGNITUDE}"
                )));
            }
            points.dedup();
            if *closed && points.len() > 1 && points.first() == points.last() {
                points.pop();
            }
            length += length_of(points, *closed);
        }
        contours.retain(|contour| contour.points.len() > 1);
        Ok(Self {
            contours,
            length,
            triangles: Vec::new(),
        })
    }

    /// The same outline, with `origin` as its (0, 0).
    pub fn about(mut self, origin: Vec2) -> Self {
        for point in self
            .contours
            .iter_mut()
            .flat_map(|contour| &mut contour.points)
        {
            *point -= origin;
        }
        self
    }

    pub fn points(&self) -> usize {
        self.contours
            .iter()
            .map(|contour| contour.points.len())
            .sum()
    }

    /// Finds the triangles, by the non-zero rule, as SVG does.
    pub fn fill(&mut self, allowance: &mut Allowance) -> Result<(), Error> {
        let mut builder = path::Path::builder();
        for Contour { points, .. } in &self.contours {
            builder.begin(math::point(points[0].x, points[0].y));
            for point in &points[1..] {
                builder.line_to(math::point(point.x, point.y));
            }
            builder.close();
        }
        let points = self.points().max(1);
        let mut mesh = Triangles {
            room: allowance.vertices.min(allowance.work / points),
            vertices: Vec::new(),
            triangles: Vec::new(),
        };
        // There are no curves left for the tolerance to flatten, but lyon also merges points by it.
        let options = FillOptions::non_zero().with_tolerance((self.length * 1e-6).max(1e-6));
        FillTessellator::new()
            .tessellate_path(&builder.build(), &options, &mut mesh)
            .map_err(|_| Error("the polygons and paths are too intricate to fill".into()))?;
        allowance.vertices -= mesh.vertices.len();
        allowance.work -= mesh.vertices.len() * points;
        self.triangles = mesh.triangles;
        Ok(())
    }
}

/// The middle of the box around a path, which is where its `x` and `y` are.
pub fn path_centre(data: &str) -> Result<[f64; 2], Error> {
    let centre = curves(data)?.bounding_box().center();
    Ok([centre.x, centre.y])
}

fn curves(data: &str) -> Result<BezPath, Error> {
    Ok(Path::elements(data)?)
}

pub fn length_of(points: &[Vec2], closed: bool) -> f32 {
    let ends = points
        .iter()
        .chain(points.first().filter(|_| closed))
        .skip(1);
    points
        .iter()
        .zip(ends)
        .map(|(from, to)| from.distance(*to))
        .sum()
}

/// Collects lyon's output, and stops it when there is no more room.
struct Triangles {
    room: usize,
    vertices: Vec<Vec2>,
    triangles: Vec<[Vec2; 3]>,
}

impl GeometryBuilder for Triangles {
    fn add_triangle(&mut self, a: VertexId, b: VertexId, c: VertexId) {
        self.triangles
            .push([a, b, c].map(|id| self.vertices[id.to_usize()]));
    }
}

impl FillGeometryBuilder for Triangles {
    fn add_fill_vertex(&mut self, vertex: FillVertex) -> Result<VertexId, GeometryBuilderError> {
        if self.vertices.len() == self.room {
            return Err(GeometryBuilderError::TooManyVertices);
        }
        self.vertices.push(vertex.position().to_array().into());
        Ok(VertexId::from_usize(self.vertices.len() - 1))
    }
}
