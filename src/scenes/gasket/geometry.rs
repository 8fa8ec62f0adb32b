//! The cells that the gasket is made of: triangles, or in three dimensions tetrahedra.

use std::f32::consts::SQRT_2;

use glam::Vec3;

pub type Triangle = [Vec3; 3];
pub type Tetrahedron = [Vec3; 4];

const HALF_ROOT_3: f32 = 0.866_025_4;
const BASE_RADIUS: f32 = 2.0 * SQRT_2 / 3.0;

/// The whole figure: centred on the origin, one unit from centre to corner, y upward.
pub const TRIANGLE: Triangle = [
    Vec3::Y,
    Vec3::new(-HALF_ROOT_3, -0.5, 0.0),
    Vec3::new(HALF_ROOT_3, -0.5, 0.0),
];

/// Likewise in three dimensions. Its first three corners face the viewer, who is towards +z.
pub const TETRAHEDRON: Tetrahedron = [
    Vec3::Y,
    Vec3::new(-HALF_ROOT_3 * BASE_RADIUS, -1.0 / 3.0, BASE_RADIUS / 2.0),
    Vec3::new(HALF_ROOT_3 * BASE_RADIUS, -1.0 / 3.0, BASE_RADIUS / 2.0),
    Vec3::new(0.0, -1.0 / 3.0, -BASE_RADIUS),
];

/// A tetrahedron's faces, anticlockwise from outside.
pub const FACES: [[u32; 3]; 4] = [[0, 1, 2], [0, 2, 3], [0, 3, 1], [1, 3, 2]];

// excerpt-start
/// The three children, each with its outer corner first.
fn children([a, b, c]: Triangle) -> [Triangle; 3] {
    let (ab, bc, ca) = (a.midpoint(b), b.midpoint(c), c.midpoint(a));
    [[a, ab, ca], [b, bc, ab], [c, ca, bc]]
}

/// Visits the triangles `depth` generations below `parent`.
pub fn subdivide(parent: Triangle, depth: u32, visit: &mut dyn FnMut(Triangle)) {
    if depth == 0 {
        return visit(parent);
    }
    for child in children(parent) {
        subdivide(child, depth - 1, visit);
    }
}
// excerpt-end

/// As [`subdivide`], with four children. Each has its outer corner first and is wound as its parent.
pub fn subdivide_solid(parent: Tetrahedron, depth: u32, visit: &mut dyn FnMut(Tetrahedron)) {
    if depth == 0 {
        return visit(parent);
    }
    for (corner, point) in parent.into_iter().enumerate() {
        let child = [0, 1, 2, 3].map(|other| point.midpoint(parent[corner ^ other]));
        subdivide_solid(child, depth - 1, visit);
    }
}

/// The mean of a cell's corners.
pub fn middle(cell: &[Vec3]) -> Vec3 {
    cell.iter().sum::<Vec3>() / cell.len() as f32
}
