//! Sorts an outline's contours into rims and their holes, and finds partners among them.

use kurbo::{BezPath, Point, Rect};

use super::contour::Contour;

/// Comparing every contour with every other is quadratic, so more than this are taken in order.
const MAX_COMPARED: usize = 2000;

/// A contour with the holes in it. An island in a hole is a figure of its own.
#[derive(Clone)]
pub struct Figure {
    pub rim: Contour,
    pub holes: Vec<Contour>,
}

impl Figure {
    pub fn all_of(path: &BezPath) -> Vec<Self> {
        let contours = Contour::all_of(path);
        let rims = rims_around(&contours);
        let mut figures: Vec<Option<Self>> = (contours.iter().zip(&rims))
            .map(|(contour, around)| {
                around.is_none().then(|| Self {
                    rim: contour.clone(),
                    holes: Vec::new(),
                })
            })
            .collect();
        for (index, (contour, around)) in contours.into_iter().zip(rims).enumerate() {
            match around.map(|rim| &mut figures[rim]) {
                Some(Some(figure)) => figure.holes.push(contour),
                // Only contours that cross can put a hole directly in a hole.
                Some(None) => {
                    figures[index] = Some(Self {
                        rim: contour,
                        holes: Vec::new(),
                    });
                }
                None => {}
            }
        }
        figures.into_iter().flatten().collect()
    }

    /// The area within its rim, with the sign of its direction. An open line has none.
    pub fn area(&self) -> f64 {
        enclosed(&self.rim)
    }

    pub fn reverse(&mut self) {
        self.rim.reverse();
        self.holes.iter_mut().for_each(Contour::reverse);
    }

    /// All of it at its own centre.
    pub fn collapsed(&self) -> Self {
        Self {
            rim: self.rim.collapsed(self.rim.bounds().center()),
            holes: Vec::new(),
        }
    }

    /// One of its holes as a point, at the like place in `other`, or as near as that has ink.
    pub fn closed_in(&self, hole: &Contour, other: &Self) -> Contour {
        let [x, y] = within(hole.bounds().center(), self.rim.bounds());
        let theirs = other.rim.bounds();
        let like = Point::new(
            theirs.x0 + x * theirs.width(),
            theirs.y0 + y * theirs.height(),
        );
        if other.rim.contains(like) {
            return hole.collapsed(like);
        }
        let nearer = |a: Point, b: Point| {
            if b.distance_squared(like) < a.distance_squared(like) {
                b
            } else {
                a
            }
        };
        hole.collapsed(other.rim.corners().reduce(nearer).unwrap_or(like))
    }
}

fn enclosed(contour: &Contour) -> f64 {
    if contour.is_loop() {
        contour.area()
    } else {
        0.0
    }
}

/// For each contour that is a hole by the non-zero rule, the smallest one around it.
fn rims_around(contours: &[Contour]) -> Vec<Option<usize>> {
    if contours.len() > MAX_COMPARED {
        return vec![None; contours.len()];
    }
    let measures: Vec<_> = contours
        .iter()
        .map(|it| (enclosed(it), it.bounds()))
        .collect();
    let rim_around = |(contour, &(own, _)): (&Contour, &(f64, Rect))| {
        let point = contour.curves[0].p0;
        let (mut winding, mut smallest) = (own.signum(), None::<usize>);
        for (index, &(area, bounds)) in measures.iter().enumerate() {
            if area.abs() > own.abs() && bounds.contains(point) && contours[index].contains(point) {
                winding += area.signum();
                if smallest.is_none_or(|known| area.abs() < measures[known].0.abs()) {
                    smallest = Some(index);
                }
            }
        }
        smallest.filter(|_| own != 0.0 && winding == 0.0)
    };
    contours.iter().zip(&measures).map(rim_around).collect()
}

/// Where a point is in a rectangle, from 0 to 1 along each side.
fn within(point: Point, bounds: Rect) -> [f64; 2] {
    let share = |offset: f64, side: f64| if side > 1e-9 { offset / side } else { 0.5 };
    [
        share(point.x - bounds.x0, bounds.width()),
        share(point.y - bounds.y0, bounds.height()),
    ]
}

/// Every contour of the two lists once, by index, with its partner if it has one.
pub fn partners(sides: [Vec<&Contour>; 2]) -> Vec<[Option<usize>; 2]> {
    let count = sides[0].len().max(sides[1].len());
    // The corners of each contour's bounds, within the bounds of its whole side.
    let places = sides.map(|contours| {
        let bounds: Vec<_> = contours.iter().map(|contour| contour.bounds()).collect();
        let whole = bounds
            .iter()
            .copied()
            .reduce(|a, b| a.union(b))
            .unwrap_or_default();
        let corners =
            |it: &Rect| [(it.x0, it.y0), (it.x1, it.y1)].map(|at| within(at.into(), whole));
        bounds.iter().map(corners).collect::<Vec<_>>()
    });
    let cost = |ours: usize, theirs: usize| match (places[0].get(ours), places[1].get(theirs)) {
        (Some(a), Some(b)) => (a.as_flattened().iter().zip(b.as_flattened()))
            .map(|(a, b)| (a - b) * (a - b))
            .sum(),
        _ => 0.0,
    };
    // Starts in order, and swaps partners while that shortens the way.
    const ROUNDS: usize = 8;
    let mut partner: Vec<usize> = (0..count).collect();
    for _ in 0..if count > MAX_COMPARED { 0 } else { ROUNDS } {
        let mut has_swapped = false;
        for a in 0..count {
            for b in a + 1..count {
                let (p, q) = (partner[a], partner[b]);
                if cost(a, q) + cost(b, p) < cost(a, p) + cost(b, q) - 1e-9 {
                    partner.swap(a, b);
                    has_swapped = true;
                }
            }
        }
        if !has_swapped {
            break;
        }
    }
    let real = |side: usize, index: usize| (index < places[side].len()).then_some(index);
    let pairs = partner.into_iter().enumerate();
    pairs
        .map(|(ours, theirs)| [real(0, ours), real(1, theirs)])
        .collect()
}
