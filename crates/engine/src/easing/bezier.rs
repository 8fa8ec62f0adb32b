//! CSS `cubic-bezier()`.

/// Enough for bisection alone to pin the parameter to the last bit.
const MAX_ROUNDS: usize = 64;
/// A change in the parameter too small to matter.
const PARAMETER_TOLERANCE: f64 = 1e-13;

/// The inner control points of a curve from (0, 0) to (1, 1). Both x are within 0–1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bezier {
    pub(crate) x1: f64,
    pub(crate) y1: f64,
    pub(crate) x2: f64,
    pub(crate) y2: f64,
}

impl Bezier {
    pub(super) fn apply(&self, x: f64) -> f64 {
        let Self { x1, y1, x2, y2 } = *self;
        if x <= 0.0 {
            along_tangent(x, [(x1, y1), (x2, y2)])
        } else if x >= 1.0 {
            1.0 + along_tangent(x - 1.0, [(1.0 - x2, 1.0 - y2), (1.0 - x1, 1.0 - y1)])
        } else {
            coordinate(y1, y2, self.parameter_at(x))
        }
    }

    /// Newton's method inside a shrinking bracket, which takes over where x(t) is flat.
    fn parameter_at(&self, x: f64) -> f64 {
        let (mut low, mut high, mut t) = (0.0, 1.0, x);
        for _ in 0..MAX_ROUNDS {
            let miss = coordinate(self.x1, self.x2, t) - x;
            if miss == 0.0 {
                break;
            }
            *(if miss < 0.0 { &mut low } else { &mut high }) = t;
            let newton = t - miss / slope(self.x1, self.x2, t);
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
}

/// The rise over `run` toward the first control point that is not straight above or below the end.
fn along_tangent(run: f64, controls: [(f64, f64); 2]) -> f64 {
    let tangent = controls.into_iter().find(|&(dx, _)| dx > 0.0 && run != 0.0);
    tangent.map_or(0.0, |(dx, dy)| run * dy / dx)
}

fn coordinate(first: f64, second: f64, t: f64) -> f64 {
    let rest = 1.0 - t;
    3.0 * rest * t * (rest * first + t * second) + t * t * t
}

fn slope(first: f64, second: f64, t: f64) -> f64 {
    let rest = 1.0 - t;
    3.0 * (rest * rest * first + 2.0 * rest * t * (second - first) + t * t * (1.0 - second))
}
