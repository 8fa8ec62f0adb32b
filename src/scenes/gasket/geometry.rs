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
    /// Drawn in towards the centre of the whole figure.
    Centre,
    /// Swept around the centre of the whole figure.
    Twist,
    /// On the far side of the outer corner, so that each child turns inside out.
    Opposite,
}

impl Mapping {
    pub const ALL: [Self; 5] = [
        Self::Open,
        Self::Grow,
        Self::Centre,
        Self::Twist,
        Self::Opposite,
    ];
    pub const NAMES: [&str; 5] = ["open", "grow", "centre", "twist", "opposite"];

    /// The start of the vertex that ends at `end`, in the child whose outer corner is `corner`.
    pub fn start(self, corner: Vec2, end: Vec2) -> Vec2 {
        const TWIST_RADIANS: f32 = 0.75;
        // `end` is half way along the parent's edge.
        let along_edge = |fraction: f32| corner.lerp(end, 2.0 * fraction);
        match self {
            Self::Open => along_edge(2.0 / 3.0),
            Self::Grow => along_edge(1.0 / 8.0),
            Self::Centre => end * 0.4,
            Self::Twist => Vec2::from_angle(TWIST_RADIANS).rotate(end) * 0.62,
            Self::Opposite => along_edge(-1.0),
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
