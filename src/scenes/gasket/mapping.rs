//! Where the vertices start.

use glam::{Mat2, Quat, Vec2, Vec3};

use super::geometry::{TRIANGLE, middle};
use crate::scenes::{Params, WHOLE_MODULE};

/// Where the inner vertices of each child start. Its outer corner never moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mapping {
    /// So far along the parent's edges that the children cover it, and meet at its centre.
    Open,
    /// Close to the outer corner, so that each child is a speck.
    Grow,
    /// Spread wider and drawn in towards the centre of the whole figure, like petals.
    Centre,
    /// Turned about the outer corner and enlarged, so that each child spins into place.
    Twist,
    /// On the far side of the outer corner, so that each child turns inside out.
    Opposite,
    /// Swept around the centre of the whole figure.
    Swirl,
    /// The visitor's two points, each in multiples of the child's two edges from its outer corner.
    Custom([Vec2; 2]),
}

impl Mapping {
    pub const BUILT_IN: [Self; 6] = [
        Self::Open,
        Self::Grow,
        Self::Centre,
        Self::Twist,
        Self::Opposite,
        Self::Swirl,
    ];
    pub const NAMES: [&str; 7] = [
        "open", "grow", "centre", "twist", "opposite", "swirl", "custom",
    ];

    pub fn of(params: &Params) -> Self {
        let point = |x, y| Vec2::new(params.number(x) as f32, params.number(y) as f32);
        let built_in = Self::BUILT_IN.get(params.choice("mapping")).copied();
        built_in.unwrap_or_else(|| Self::custom([point("x1", "y1"), point("x2", "y2")]))
    }

    /// The mapping in which the top child of [`TRIANGLE`] starts with its left and right vertices
    /// at `points`. Every other child does the same from its own corner.
    pub fn custom(points: [Vec2; 2]) -> Self {
        let [top, left, right] = TRIANGLE.map(Vec3::truncate);
        let to_edges = Mat2::from_cols((left - top) / 2.0, (right - top) / 2.0).inverse();
        Self::Custom(points.map(|point| to_edges * (point - top)))
    }

    /// Whether all the children of a generation have one shape throughout their motion.
    pub fn moves_all_alike(self) -> bool {
        !matches!(self, Self::Centre | Self::Swirl)
    }

    /// The start of a vertex of `child`: a triangle or a tetrahedron, with its outer corner first.
    pub fn start(self, child: &[Vec3], vertex: usize) -> Vec3 {
        let (corner, end, flat) = (child[0], child[vertex], !WHOLE_MODULE || child.len() == 3);
        if vertex == 0 {
            return corner;
        }
        let turned = |axis: Vec3, degrees: f32, point| {
            let axis = if flat { Vec3::Z } else { axis.normalize() };
            Quat::from_axis_angle(axis, degrees.to_radians()) * point
        };
        let edge = |vertex: usize| child[vertex] - corner;
        // `end` is half way along the parent's edge.
        let along_edge = |fraction: f32| corner.lerp(end, 2.0 * fraction);
        match self {
            Self::Open if flat => along_edge(2.0 / 3.0),
            // Just inside the parent, so that each child's edges are buried under its siblings' faces.
            Self::Open => along_edge(3.0 / 4.0).lerp(middle(child), 0.03),
            Self::Grow => along_edge(1.0 / 8.0),
            Self::Centre => along_edge(1.25) * 0.46,
            Self::Twist => corner + turned(corner - middle(child), 90.0, edge(vertex)) * 2.2,
            Self::Opposite => along_edge(-1.5),
            Self::Swirl => turned(Vec3::Y, 43.0, end) * 0.62,
            Self::Custom(points) if flat => {
                let point = points[vertex - 1];
                corner + edge(1) * point.x + edge(2) * point.y
            }
            // A vertex is the left one of one face and the right one of another, and obeys both.
            Self::Custom([left, right]) => {
                let (next, previous) = (vertex % 3 + 1, (vertex + 1) % 3 + 1);
                let along = edge(vertex) * left.x.midpoint(right.y);
                corner + along + edge(next) * left.y + edge(previous) * right.x
            }
        }
    }
}
