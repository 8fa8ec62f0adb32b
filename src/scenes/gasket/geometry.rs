//! The gasket's triangles, and where their vertices start.

use glam::Vec2;

pub type Triangle = [Vec2; 3];

const HALF_ROOT_3: f32 = 0.866_025_4;
/// The whole figure: centred on the origin, one unit from centre to corner, y upward.
pub const WHOLE: Triangle = [
    Vec2::Y,
    Vec2::new(-HALF_ROOT_3, -0.5),
    Vec2::new(HALF_ROOT_3, -0.5),
];

/// Where the two inner vertices of each child start. Its outer corner never moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mapping {
    /// Two thirds along the parent's edges: the children cover it, and meet at its centre.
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
}

impl Mapping {
    pub const ALL: [Self; 6] = [
        Self::Open,
        Self::Grow,
        Self::Centre,
        Self::Twist,
        Self::Opposite,
        Self::Swirl,
    ];
    pub const NAMES: [&str; 6] = ["open", "grow", "centre", "twist", "opposite", "swirl"];

    /// The start of the vertex that ends at `end`, in the child whose outer corner is `corner`.
    pub fn start(self, corner: Vec2, end: Vec2) -> Vec2 {
        let turned = |degrees: f32, point| Vec2::from_angle(degrees.to_radians()).rotate(point);
        // `end` is half way along the parent's edge.
        let along_edge = |fraction: f32| corner.lerp(end, 2.0 * fraction);
        match self {
            Self::Open => along_edge(2.0 / 3.0),
            Self::Grow => along_edge(1.0 / 8.0),
            Self::Centre => along_edge(1.25) * 0.46,
            Self::Twist => corner + turned(90.0, end - corner) * 2.2,
            Self::Opposite => along_edge(-1.5),
            Self::Swirl => turned(43.0, end) * 0.62,
        }
    }
}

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
