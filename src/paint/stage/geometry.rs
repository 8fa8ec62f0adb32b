//! Smooth solids and flat patches, centred on the origin unless they say otherwise.
//!
//! `steps` is the number of facets in a quarter turn.

use std::f32::consts::{FRAC_PI_2, PI};

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec2, Vec3};

/// The decal coordinates of a surface that has no decal.
const BARE: Vec2 = Vec2::NEG_ONE;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Point {
    pub position: Vec3,
    pub normal: Vec3,
    decal: Vec2,
}

impl Point {
    fn new(position: Vec3, normal: Vec3) -> Self {
        Self {
            position,
            normal,
            decal: BARE,
        }
    }
}

/// Triangles that run anticlockwise when seen from outside.
#[derive(Clone)]
pub struct Geometry {
    pub(super) points: Vec<Point>,
    pub(super) indices: Vec<u32>,
}

impl Geometry {
    /// A box of `size` whose edges are rounded to `radius`. One step makes a bevel, in 44
    /// triangles; two take 108.
    pub fn rounded_box(size: Vec3, radius: f32, steps: u32) -> Self {
        Self::slab(size, radius, radius, steps)
    }

    /// A box whose upright edges are rounded to `corner`, and the others to the smaller `bevel`.
    pub fn slab(size: Vec3, corner: f32, bevel: f32, steps: u32) -> Self {
        // A ball cut into octants and pulled apart; each cut is a repeated row or column.
        const QUADRANTS: [[f32; 2]; 4] = [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]];
        let core = size / 2.0 - Vec3::new(corner, bevel, corner);
        let quarter = steps + 1;
        let angle = |index: u32| FRAC_PI_2 * (index - index / quarter) as f32 / steps as f32;
        let columns = 4 * quarter;
        // Round corners need one more row at each end, to fill the flat faces.
        let fill = u32::from(corner > bevel);
        let rows = 2 * (quarter + fill);
        let mut shape = Self::sheet(rows, columns + 1, &|row, column| {
            let (ring, column) = (row.clamp(fill, rows - 1 - fill) - fill, column % columns);
            let normal = direction(angle(ring), angle(column));
            let flare = if ring + fill == row {
                corner - bevel
            } else {
                0.0
            };
            let [x, z] = QUADRANTS[(column / quarter) as usize];
            let y = if ring < quarter { 1.0 } else { -1.0 };
            let rounding = normal * bevel + direction(FRAC_PI_2, angle(column)) * flare;
            Point::new(core * Vec3::new(x, y, z) + rounding, normal)
        });
        let floor = (rows - 1) * (columns + 1);
        shape.quad([0, 1, 2, 3].map(|corner| corner * quarter));
        shape.quad([3, 2, 1, 0].map(|corner| floor + corner * quarter));
        shape
    }

    /// A box with sharp edges, in 12 triangles.
    pub fn cuboid(size: Vec3) -> Self {
        Self::rounded_box(size, 0.0, 1)
    }

    pub fn ellipsoid(radii: Vec3, steps: u32) -> Self {
        Self::dome(PI, steps).stretched(radii)
    }

    /// The part of the unit ball's surface within `reach` radians of +y.
    pub fn dome(reach: f32, steps: u32) -> Self {
        let rows = (reach / FRAC_PI_2 * steps as f32).round().max(1.0);
        Self::turned_on_lathe(rows as u32 + 1, steps, &|row, around| {
            let normal = direction(reach * row as f32 / rows, around);
            Point::new(normal, normal)
        })
    }

    /// The hull of two balls: one of radius `top` at the origin, and one of radius `bottom`
    /// that hangs `length` below it.
    pub fn capsule(top: f32, bottom: f32, length: f32, steps: u32) -> Self {
        let tangent = FRAC_PI_2 + (top - bottom) / length;
        Self::turned_on_lathe(2 * steps + 2, steps, &|row, around| {
            let share = (row % (steps + 1)) as f32 / steps as f32;
            let (polar, radius, drop) = if row <= steps {
                (tangent * share, top, 0.0)
            } else {
                (tangent + (PI - tangent) * share, bottom, length)
            };
            let normal = direction(polar, around);
            Point::new(normal * radius - Vec3::Y * drop, normal)
        })
    }

    /// A ring around the y axis, made of a tube of radius `tube`.
    pub fn torus(radius: f32, tube: f32, steps: u32) -> Self {
        const TUBE_FACETS: u32 = 8;
        Self::turned_on_lathe(TUBE_FACETS + 1, steps, &|row, around| {
            let normal = direction(2.0 * PI * row as f32 / TUBE_FACETS as f32, around);
            Point::new(
                direction(FRAC_PI_2, around) * radius + normal * tube,
                normal,
            )
        })
    }

    /// A flat circle that faces +y.
    pub fn disc(radius: f32, steps: u32) -> Self {
        Self::turned_on_lathe(2, steps, &|row, around| {
            Point::new(direction(FRAC_PI_2, around) * radius * row as f32, Vec3::Y)
        })
    }

    /// A rectangle that faces +y and shows the decal image from `top_left`, at its −x −z corner,
    /// to `bottom_right`.
    pub fn decal(size: Vec2, [top_left, bottom_right]: [Vec2; 2]) -> Self {
        Self::sheet(2, 2, &|row, column| {
            let share = Vec2::new(column as f32, row as f32);
            let at = (share - 0.5) * size;
            Point {
                position: Vec3::new(at.x, 0.0, at.y),
                normal: Vec3::Y,
                decal: top_left + (bottom_right - top_left) * share,
            }
        })
    }

    /// A bare rectangle that faces +y.
    pub fn rectangle(size: Vec2) -> Self {
        Self::grid(size, 1)
    }

    /// A bare rectangle that faces +y, cut into `cells` along each side.
    pub fn grid(size: Vec2, cells: u32) -> Self {
        Self::sheet(cells + 1, cells + 1, &|row, column| {
            let at = (Vec2::new(column as f32, row as f32) / cells as f32 - 0.5) * size;
            Point::new(Vec3::new(at.x, 0.0, at.y), Vec3::Y)
        })
    }

    pub(super) fn has_decal(&self) -> bool {
        self.points.iter().any(|point| point.decal != BARE)
    }

    /// What lies above y = `level`, left open underneath. The sides must be upright there.
    pub fn above(mut self, level: f32) -> Self {
        let is_above = |&index: &u32| self.points[index as usize].position.y > level;
        let triangles = self.indices.chunks(3);
        let kept = triangles.filter(|corners| corners.iter().any(is_above));
        self.indices = kept.flatten().copied().collect();
        for point in &mut self.points {
            point.position.y = point.position.y.max(level);
        }
        self
    }

    pub fn moved(mut self, by: Vec3) -> Self {
        for point in &mut self.points {
            point.position += by;
        }
        self
    }

    pub fn turned(mut self, by: Quat) -> Self {
        for point in &mut self.points {
            (point.position, point.normal) = (by * point.position, by * point.normal);
        }
        self
    }

    /// Scales each axis by a positive factor.
    pub fn stretched(mut self, by: Vec3) -> Self {
        for point in &mut self.points {
            (point.position, point.normal) = (point.position * by, (point.normal / by).normalize());
        }
        self
    }

    /// Rows, from the top, of points at each angle around the y axis.
    fn turned_on_lathe(rows: u32, steps: u32, point: &dyn Fn(u32, f32) -> Point) -> Self {
        Self::sheet(rows, 4 * steps + 1, &|row, column| {
            point(
                row,
                FRAC_PI_2 * (column % (4 * steps)) as f32 / steps as f32,
            )
        })
    }

    /// A grid whose rows run down, and whose columns run right, when seen from outside.
    fn sheet(rows: u32, columns: u32, point: &dyn Fn(u32, u32) -> Point) -> Self {
        let points = (0..rows * columns).map(|index| point(index / columns, index % columns));
        let mut shape = Self {
            points: points.collect(),
            indices: Vec::new(),
        };
        for at in (0..(rows - 1) * columns).filter(|at| (at + 1) % columns > 0) {
            shape.quad([at, at + columns, at + columns + 1, at + 1]);
        }
        shape
    }

    /// Adds two triangles, less any that has collapsed to a line, as those at a pole do.
    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        for triangle in [[a, b, c], [a, c, d]] {
            let [p, q, r] = triangle.map(|index| self.points[index as usize].position);
            let sides = Vec3::new(p.distance(q), q.distance(r), r.distance(p));
            if sides.min_element() > 1e-5 * sides.max_element() {
                self.indices.extend(triangle);
            }
        }
    }
}

/// The unit vector `polar` radians down from +y, and `around` radians from +z towards +x.
fn direction(polar: f32, around: f32) -> Vec3 {
    let (level, around) = (Vec2::from_angle(polar), Vec2::from_angle(around));
    // The sine of an `f32` half turn is not quite zero, which would leave a pinhole at the pole.
    let out = if level.y.abs() < 1e-6 { 0.0 } else { level.y };
    Vec3::new(out * around.y, level.x, out * around.x)
}
