//! CSS `cubic-bezier()`.

/// Enough for bisection alone to pin the parameter to the last bit.
const MAX_ROUNDS: usize = 64;
/// A change in the parameter too small to matter.
const PARAMETER_TOLERANCE: f64 = 1e-13;

/// The equal stretches of x that each have their own first guess at the parameter.
const CELLS: usize = 48;
/// A guess whose x misses by less than this times its slope squared is corrected to within 1e-15.
const CORRECTABLE: f64 = 5e-6;

/// A curve from (0, 0) to (1, 1).
#[derive(Debug)]
pub(crate) struct Bezier {
    /// The inner control points, as x1, y1, x2 and y2. Both x are within 0–1.
    pub(super) controls: [f64; 4],
    /// The coefficients of t³, t² and t in x(t).
    powers: [f64; 3],
    /// For each cell, the parameter as a cubic in the share of the cell that x has crossed.
    guesses: [[f32; 4]; CELLS],
}

impl Bezier {
    pub(super) fn new(controls: [f64; 4]) -> Self {
        let [x1, _, x2, _] = controls;
        let mut end = 0.0;
        let guesses = std::array::from_fn(|cell| {
            let start = end;
            end = solve(x1, x2, (cell + 1) as f64 / CELLS as f64, start);
            // Hermite's cubic, with its slopes limited so that it stays within the cell.
            let rise = end - start;
            let rate = |t| {
                (slope(x1, x2, t).abs() * CELLS as f64)
                    .recip()
                    .min(3.0 * rise)
            };
            let (first, last) = (rate(start), rate(end));
            [
                start,
                first,
                3.0 * rise - 2.0 * first - last,
                first + last - 2.0 * rise,
            ]
            .map(|term| term as f32)
        });
        Self {
            controls,
            powers: [1.0 + 3.0 * (x1 - x2), 3.0 * (x2 - 2.0 * x1), 3.0 * x1],
            guesses,
        }
    }

    pub(super) fn apply(&self, x: f64) -> f64 {
        let [x1, y1, x2, y2] = self.controls;
        if x <= 0.0 {
            along_tangent(x, [(x1, y1), (x2, y2)])
        } else if x >= 1.0 {
            1.0 + along_tangent(x - 1.0, [(1.0 - x2, 1.0 - y2), (1.0 - x1, 1.0 - y1)])
        } else {
            self.inside(x)
        }
    }

    /// The curve's y, for an x between 0 and 1.
    #[inline]
    pub(super) fn inside(&self, x: f64) -> f64 {
        let place = x * CELLS as f64;
        let cell = (place as u32).min(CELLS as u32 - 1);
        let (share, terms) = (
            place - f64::from(cell),
            self.guesses[cell as usize].map(f64::from),
        );
        let guess = (terms[0] + terms[1] * share) + (terms[2] + terms[3] * share) * (share * share);
        let t = match self.corrected(guess, x) {
            (t, true) => t,
            (t, false) => self.parameter_where_flat(t, x),
        };
        coordinate(self.controls[1], self.controls[3], t)
    }

    /// A better parameter for `x` than `t`, by Halley's method, and whether it is exact.
    #[inline(always)]
    fn corrected(&self, t: f64, x: f64) -> (f64, bool) {
        let [a, b, c] = self.powers;
        let miss = (x - c * t) - (a * t + b) * (t * t);
        let bend = 3.0 * a * t + b;
        let slope = (bend + b) * t + c;
        let is_exact = miss.abs() < CORRECTABLE * (slope * slope);
        (t + miss * slope / (slope * slope + miss * bend), is_exact)
    }

    /// Where x(t) is nearly flat the first guess is poor, and it takes more rounds.
    #[inline(never)]
    fn parameter_where_flat(&self, guess: f64, x: f64) -> f64 {
        let guess = if guess > 0.0 && guess < 1.0 { guess } else { x };
        match self.corrected(guess, x) {
            (t @ 0.0..=1.0, true) => t,
            _ => solve(self.controls[0], self.controls[2], x, guess),
        }
    }
}

impl PartialEq for Bezier {
    fn eq(&self, other: &Self) -> bool {
        self.controls == other.controls
    }
}

/// The parameter at `x`, by Newton's method from `t` inside a shrinking bracket, which takes over
/// where x(t) is flat.
fn solve(x1: f64, x2: f64, x: f64, mut t: f64) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..MAX_ROUNDS {
        let miss = coordinate(x1, x2, t) - x;
        if miss == 0.0 {
            break;
        }
        *(if miss < 0.0 { &mut low } else { &mut high }) = t;
        let newton = t - miss / slope(x1, x2, t);
        let next = if (low..=high).contains(&newton) {
            newton
        } else {
            f64::midpoint(low, high)
        };
        let change = (next - t).abs();
        t = next;
        if change < PARAMETER_TOLERANCE {
            break;
        }
    }
    t
}

/// The rise over `run` toward the first control point that is not straight above or below the end.
fn along_tangent(run: f64, controls: [(f64, f64); 2]) -> f64 {
    let tangent = controls.into_iter().find(|&(dx, _)| dx > 0.0 && run != 0.0);
    tangent.map_or(0.0, |(dx, dy)| run * dy / dx)
}

#[inline(always)]
fn coordinate(first: f64, second: f64, t: f64) -> f64 {
    let rest = 1.0 - t;
    3.0 * rest * t * (rest * first + t * second) + t * t * t
}

fn slope(first: f64, second: f64, t: f64) -> f64 {
    let rest = 1.0 - t;
    3.0 * (rest * rest * first + 2.0 * rest * t * (second - first) + t * t * (1.0 - second))
}
