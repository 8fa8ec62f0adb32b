//! Turns any motion into keys that stay within a tolerance of it.

use crate::choreography::score::data::fields::Datum;
use crate::choreography::score::data::flat::{FlatKey, FlatMotion};
use crate::choreography::score::data::value::Kind;
use crate::limits::MAX_KEYS;
use crate::{Easing, INSTANT, Interpolation};

/// The longest stretch that is trusted once its middle and quarters are found to be in line.
const LONGEST_STRETCH_SECONDS: f64 = 1.0 / 60.0;
/// A stretch this short that is still out of line holds a jump.
const SHORTEST_STRETCH_SECONDS: f64 = 4.0 * INSTANT;

type Point = (f64, Datum);

struct Baker<'a> {
    kind: Kind,
    /// For each of the two steps, sampling and thinning out. A third share is left for the error
    /// between the probes.
    tolerance: f64,
    value_at: &'a dyn Fn(f64) -> Datum,
    points: Vec<Point>,
}

/// Keys for `duration` seconds of a motion, or `None` if that takes too many.
pub fn bake(
    kind: Kind,
    duration: f64,
    tolerance: f64,
    value_at: &dyn Fn(f64) -> Datum,
) -> Option<FlatMotion> {
    let stretches = (duration / LONGEST_STRETCH_SECONDS).ceil();
    if stretches >= MAX_KEYS as f64 {
        return None;
    }
    let (tolerance, points) = (tolerance / 3.0, vec![(0.0, value_at(0.0))]);
    let mut baker = Baker {
        kind,
        tolerance,
        value_at,
        points,
    };
    for stretch in 1..=stretches as usize {
        let time = duration * (stretch as f64 / stretches);
        baker.sample_up_to((time, value_at(time)))?;
    }
    let mut kept = vec![&baker.points[0]];
    baker.thin_out(&baker.points, &mut kept);
    let keys = kept.into_iter().cloned().map(|(time, value)| FlatKey {
        time,
        value,
        easing: Easing::LINEAR,
    });
    let interpolation = if kind.is_literal() {
        Interpolation::Step
    } else {
        Interpolation::Linear
    };
    Some(FlatMotion::Keyframes(keys.collect(), interpolation))
}

impl Baker<'_> {
    fn sample_up_to(&mut self, end: Point) -> Option<()> {
        let start = self.points.last()?;
        let (from, length) = (start.0, end.0 - start.0);
        let probe = |share: f64| {
            (
                from + share * length,
                (self.value_at)(from + share * length),
            )
        };
        let is_straight = length <= SHORTEST_STRETCH_SECONDS
            || (!self.kind.is_literal() || start.1 == end.1)
                && [0.5, 0.25, 0.75]
                    .iter()
                    .all(|&share| self.is_in_line(start, &probe(share), &end));
        if is_straight {
            self.points.push(end);
            return (self.points.len() <= MAX_KEYS).then_some(());
        }
        self.sample_up_to(probe(0.5))?;
        self.sample_up_to(end)
    }

    /// Keeps those of `points`, after the first, that a straight line would miss.
    fn thin_out<'p>(&self, points: &'p [Point], kept: &mut Vec<&'p Point>) {
        let [first, between @ .., last] = points else {
            return;
        };
        if between
            .iter()
            .all(|point| self.is_in_line(first, point, last))
        {
            return kept.push(last);
        }
        let middle = points.len() / 2;
        self.thin_out(&points[..=middle], kept);
        self.thin_out(&points[middle..], kept);
    }

    fn is_in_line(&self, start: &Point, point: &Point, end: &Point) -> bool {
        let (Datum::Numbers(from), Datum::Numbers(value), Datum::Numbers(to)) =
            (&start.1, &point.1, &end.1)
        else {
            return point.1 == start.1;
        };
        let line = self
            .kind
            .mix(*from, *to, (point.0 - start.0) / (end.0 - start.0));
        // What is not a number passes here, and is refused as a key.
        let miss = self.kind.change(line, *value).length();
        miss <= self.tolerance || miss.is_nan()
    }
}
