//! The four Bézier curves that CSS names.
//!
//! They are by far the most used, so each is also kept as pieces of polynomial, which need no
//! solving. That takes 8 kB, which is too much to spend on every `cubic-bezier()`.

use std::f64::consts::PI;
use std::sync::OnceLock;

use super::Bezier;

pub(super) static CSS_CURVES: [(&str, [f64; 4]); 4] = [
    ("ease", [0.25, 0.1, 0.25, 1.0]),
    ("ease-in", [0.42, 0.0, 1.0, 1.0]),
    ("ease-out", [0.0, 0.0, 0.58, 1.0]),
    ("ease-in-out", [0.42, 0.0, 0.58, 1.0]),
];

/// Each is worked out when it is first needed.
static SOLVERS: [OnceLock<Bezier>; 4] = [const { OnceLock::new() }; 4];
static PIECES: [OnceLock<[Piece; CELLS]>; 4] = [const { OnceLock::new() }; 4];

/// The equal stretches of x that each have a piece.
const CELLS: usize = 128;
const TERMS: usize = 8;
/// How far a piece may be from the solved curve: a few units in the last place.
const TOLERANCE: f64 = 2e-15;

/// The coefficients of y in powers of the distance from a cell's centre, or NaN where none fit.
type Piece = [f64; TERMS];

/// The y of the curve at `index` in [`CSS_CURVES`], for any x.
pub(super) fn apply(index: u8, x: f64) -> f64 {
    if x > 0.0 && x < 1.0 {
        inside(index, x)
    } else {
        solver(index.into()).apply(x)
    }
}

/// The same, for an x between 0 and 1.
#[inline]
pub(super) fn inside(index: u8, x: f64) -> f64 {
    let index = usize::from(index);
    let pieces =
        PIECES[index].get_or_init(|| std::array::from_fn(|cell| fit(solver(index), cell as u32)));
    let cell = (x * CELLS as f64) as u32;
    let y = evaluate(&pieces[cell as usize], x - centre_of(cell));
    if y.is_nan() { solved(index, x) } else { y }
}

#[inline]
fn centre_of(cell: u32) -> f64 {
    (f64::from(cell) + 0.5) / CELLS as f64
}

fn solver(index: usize) -> &'static Bezier {
    SOLVERS[index].get_or_init(|| Bezier::new(CSS_CURVES[index].1))
}

#[inline(never)]
fn solved(index: usize, x: f64) -> f64 {
    solver(index).inside(x)
}

/// Estrin's scheme, whose products do not wait for one another.
#[inline]
fn evaluate(piece: &Piece, offset: f64) -> f64 {
    let square = offset * offset;
    let pair = |first: usize| piece[first] + piece[first + 1] * offset;
    (pair(0) + pair(2) * square) + (pair(4) + pair(6) * square) * (square * square)
}

/// The polynomial through the curve at a cell's Chebyshev nodes, if it is as good as solving.
fn fit(curve: &Bezier, cell: u32) -> Piece {
    let (centre, reach) = (centre_of(cell), 0.5 / CELLS as f64);
    let nodes: Piece = std::array::from_fn(|node| {
        let x = centre + reach * (PI * (node as f64 + 0.5) / TERMS as f64).cos();
        x - centre
    });
    // Newton's divided differences, and then his form multiplied out.
    let mut piece = nodes.map(|offset| curve.apply(centre + offset));
    for order in 1..TERMS {
        for node in (order..TERMS).rev() {
            piece[node] = (piece[node] - piece[node - 1]) / (nodes[node] - nodes[node - order]);
        }
    }
    for node in (0..TERMS - 1).rev() {
        for power in node..TERMS - 1 {
            piece[power] -= nodes[node] * piece[power + 1];
        }
    }
    let fits =
        |offset: f64| (evaluate(&piece, offset) - curve.apply(centre + offset)).abs() < TOLERANCE;
    // A fit is worst at the edges and the centre.
    if [-reach, 0.0, reach].into_iter().all(fits) {
        piece
    } else {
        [f64::NAN; TERMS]
    }
}
