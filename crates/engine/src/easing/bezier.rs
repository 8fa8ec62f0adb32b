//! CSS `cubic-bezier()`.

/// Enough for bisection alone to pin the parameter to the last bit.
const MAX_ROUNDS: usize = 64;
/// A change in the parameter too small to matter.
const PARAMETER_TOLERANCE: f64 = 1e-13;

/// The equal stretches of x between the knots that give a first guess at the parameter.
const CELLS: usize = 64;
/// A knot's value where the parameter is 1.
const KNOT_SCALE: f64 = u16::MAX as f64;
/// Bounds the first term that a correction leaves out, which is then below 1e-15.
const CORRECTION_TOLERANCE: f64 = 5e-17;

/// A curve from (0, 0) to (1, 1).
#[derive(Debug, PartialEq)]
pub(crate) struct Bezier {
    /// The inner control points, as x1, y1, x2 and y2. Both x are within 0–1.
    pub(super) controls: [f64; 4],
    /// The coefficients of t³, t² and t in x(t).
    powers: [f64; 3],
    knots: [u16; CELLS + 1],
}

impl Bezier {
    pub(super) const fn new(controls: [f64; 4]) -> Self {
        let [x1, _, x2, _] = controls;
        let mut knots = [0; CELLS + 1];
        let (mut index, mut t) = (1, 0.0);
        while index <= CELLS {
            t = solve(x1, x2, index as f64 / CELLS as f64, t, 1.0 / KNOT_SCALE);
            knots[index] = (t * KNOT_SCALE + 0.5) as u16;
            index += 1;
        }
        Self {
            controls,
            powers: [1.0 + 3.0 * (x1 - x2), 3.0 * (x2 - 2.0 * x1), 3.0 * x1],
            knots,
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
    pub(super) fn inside(&self, x: f64) -> f64 {
        let place = x * CELLS as f64;
        let cell = (place as u32).min(CELLS as u32 - 1);
        let [low, high] = [cell, cell + 1].map(|knot| f64::from(self.knots[knot as usize]));
        let guess = (low + (high - low) * (place - f64::from(cell))) * KNOT_SCALE.recip();
        let t = match self.corrected(guess, x) {
            (t, true) => t,
            (t, false) => self.parameter_where_flat(t, x),
        };
        coordinate(self.controls[1], self.controls[3], t)
    }

    /// A better parameter for `x`, from four terms of the series that inverts x(t) about `t`, and
    /// whether it is exact.
    #[inline(always)]
    fn corrected(&self, t: f64, x: f64) -> (f64, bool) {
        let [a, b, c] = self.powers;
        let bend = 3.0 * a * t + b;
        let flatness = ((bend + b) * t + c).recip();
        let step = (x - ((a * t + b) * t + c) * t) * flatness;
        let (second, third) = (bend * flatness * step, a * flatness * step * step);
        let square = second * second;
        let series = 1.0 - second + (2.0 * square - third) + 5.0 * second * (third - square);
        let left_out = square + third.abs();
        let is_exact = left_out * left_out * step.abs() < CORRECTION_TOLERANCE;
        (t + step * series, is_exact)
    }

    /// Where x(t) is nearly flat the knots guess badly, and it takes more rounds.
    #[cold]
    fn parameter_where_flat(&self, guess: f64, x: f64) -> f64 {
        let guess = if guess > 0.0 && guess < 1.0 { guess } else { x };
        match self.corrected(guess, x) {
            (t @ 0.0..=1.0, true) => t,
            _ => solve(
                self.controls[0],
                self.controls[2],
                x,
                guess,
                PARAMETER_TOLERANCE,
            ),
        }
    }
}

/// The parameter at `x`, by Newton's method from `t` inside a shrinking bracket, which takes over
/// where x(t) is flat.
const fn solve(x1: f64, x2: f64, x: f64, mut t: f64, tolerance: f64) -> f64 {
    let (mut low, mut high, mut round) = (0.0, 1.0, 0);
    while round < MAX_ROUNDS {
        let miss = coordinate(x1, x2, t) - x;
        if miss == 0.0 {
            break;
        }
        *(if miss < 0.0 { &mut low } else { &mut high }) = t;
        let newton = t - miss / slope(x1, x2, t);
        let next = if low <= newton && newton <= high {
            newton
        } else {
            f64::midpoint(low, high)
        };
        let change = (next - t).abs();
        t = next;
        if change < tolerance {
            break;
        }
        round += 1;
    }
    t
}

/// The rise over `run` toward the first control point that is not straight above or below the end.
fn along_tangent(run: f64, controls: [(f64, f64); 2]) -> f64 {
    let tangent = controls.into_iter().find(|&(dx, _)| dx > 0.0 && run != 0.0);
    tangent.map_or(0.0, |(dx, dy)| run * dy / dx)
}

#[inline(always)]
const fn coordinate(first: f64, second: f64, t: f64) -> f64 {
    let rest = 1.0 - t;
    3.0 * rest * t * (rest * first + t * second) + t * t * t
}

const fn slope(first: f64, second: f64, t: f64) -> f64 {
    let rest = 1.0 - t;
    3.0 * (rest * rest * first + 2.0 * rest * t * (second - first) + t * t * (1.0 - second))
}
