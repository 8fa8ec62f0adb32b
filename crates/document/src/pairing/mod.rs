//! Redraws two outlines with the same commands, so that one can turn into the other.
//!
//! Contours are paired by where they lie, and not by the order, the direction or the corner in which
//! they were written. A hole is paired only with a hole of its own contour's partner. A contour with
//! no partner grows from a point, or shrinks to one.
//!
//! ```
//! use gasket_motion_document::kurbo::{BezPath, Shape};
//! use gasket_motion_document::pairing::Pairing;
//!
//! let square = BezPath::from_svg("M0 0H100V100H0Z")?;
//! let reversed = BezPath::from_svg("M100 100V0H0V100Z")?;
//! let halfway = Pairing::new(&square, &reversed).at(0.5);
//! assert!((halfway.area() - 10_000.0).abs() < 1e-6);
//! # Ok::<(), gasket_motion_document::kurbo::SvgParseError>(())
//! ```

mod align;
mod contour;
mod figure;

use kurbo::{BezPath, PathEl, Point};

use contour::Contour;
use figure::{Figure, partners};

/// Two outlines that have the same commands, so that their points can be mixed one by one.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    /// The first outline.
    pub from: BezPath,
    /// The second.
    pub to: BezPath,
}

impl Pairing {
    /// Pairs any two outlines. Both then consist of moves, cubic curves and closings.
    #[must_use]
    pub fn new(from: &BezPath, to: &BezPath) -> Self {
        let (from, mut to) = (Figure::all_of(from), Figure::all_of(to));
        // Contours that overlap would cancel each other if only some were reversed.
        let sense = |figures: &[Figure]| figures.iter().map(Figure::area).sum::<f64>();
        if sense(&from) * sense(&to) < 0.0 {
            to.iter_mut().for_each(Figure::reverse);
        }
        let mut pairing = Self {
            from: BezPath::new(),
            to: BezPath::new(),
        };
        let [ours, theirs] = [&from, &to].map(|all| all.iter().map(|it| &it.rim).collect());
        for [start, end] in partners([ours, theirs]) {
            match (start.map(|at| &from[at]), end.map(|at| &to[at])) {
                (Some(start), Some(end)) => pairing.add_figures(start, end.clone()),
                (Some(start), None) => pairing.add_figures(start, start.collapsed()),
                (None, Some(end)) => pairing.add_figures(&end.collapsed(), end.clone()),
                (None, None) => {}
            }
        }
        pairing
    }

    /// Takes two outlines as they are, if they have the same commands.
    #[must_use]
    pub fn point_by_point(from: &BezPath, to: &BezPath) -> Option<Self> {
        let [ours, theirs] =
            [from, to].map(|path| path.elements().iter().map(std::mem::discriminant));
        ours.eq(theirs).then(|| Self {
            from: from.clone(),
            to: to.clone(),
        })
    }

    /// The outline this far from the first to the second. It goes on past 0 and 1.
    #[must_use]
    pub fn at(&self, progress: f64) -> BezPath {
        use PathEl::{ClosePath, CurveTo, LineTo, MoveTo, QuadTo};
        let mix = |from: Point, to: Point| from.lerp(to, progress);
        let mixed = |pair| match pair {
            (MoveTo(a), MoveTo(p)) => MoveTo(mix(a, p)),
            (LineTo(a), LineTo(p)) => LineTo(mix(a, p)),
            (QuadTo(a, b), QuadTo(p, q)) => QuadTo(mix(a, p), mix(b, q)),
            (CurveTo(a, b, c), CurveTo(p, q, r)) => CurveTo(mix(a, p), mix(b, q), mix(c, r)),
            _ => ClosePath,
        };
        self.from.iter().zip(self.to.iter()).map(mixed).collect()
    }

    fn add_figures(&mut self, from: &Figure, mut to: Figure) {
        if from.area() * to.area() < 0.0 {
            to.reverse();
        }
        self.add(from.rim.clone(), to.rim.clone());
        let holes = [&from.holes, &to.holes].map(|holes| holes.iter().collect());
        for [start, end] in partners(holes) {
            match (start.map(|at| &from.holes[at]), end.map(|at| &to.holes[at])) {
                (Some(start), Some(end)) => self.add(start.clone(), end.clone()),
                (Some(start), None) => self.add(start.clone(), from.closed_in(start, &to)),
                (None, Some(end)) => self.add(to.closed_in(end, from), end.clone()),
                (None, None) => {}
            }
        }
    }

    fn add(&mut self, mut from: Contour, mut to: Contour) {
        align::align(&mut from, &mut to);
        let closes = from.is_closed && to.is_closed;
        from.append_to(&mut self.from, closes);
        to.append_to(&mut self.to, closes);
    }
}
