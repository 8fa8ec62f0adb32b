//! CSS `linear()`.

use std::ops::Deref;

/// A corner of a piecewise linear easing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stop {
    pub(crate) input: f64,
    pub(crate) output: f64,
}

/// Two or more stops, with inputs that never decrease.
#[derive(Debug)]
pub(crate) struct Stops {
    list: Vec<Stop>,
    /// As it was written. No percentage names some of the inputs exactly, so printing needs it.
    pub(super) text: Box<str>,
}

impl Stops {
    pub(super) fn new(written: &[(Option<f64>, f64)], text: &str) -> Self {
        Self {
            list: canonical(written),
            text: text.into(),
        }
    }
}

impl Deref for Stops {
    type Target = [Stop];

    fn deref(&self) -> &[Stop] {
        &self.list
    }
}

impl PartialEq for Stops {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

/// Gives each of two or more `(input, output)` pairs an input no less than any before it.
fn canonical(written: &[(Option<f64>, f64)]) -> Vec<Stop> {
    let mut stops: Vec<Stop> = Vec::with_capacity(written.len());
    // The latest stop with a known input; those after it wait to be spread evenly.
    let mut anchor = 0;
    for (index, &(input, output)) in written.iter().enumerate() {
        let implied = (index == 0)
            .then_some(0.0)
            .or((index + 1 == written.len()).then_some(1.0));
        let Some(input) = input.or(implied) else {
            continue;
        };
        let floor = stops.last().map_or(input, |stop| stop.input);
        let input = input.max(floor);
        for (between, &(_, output)) in written.iter().enumerate().take(index).skip(anchor + 1) {
            let share = (between - anchor) as f64 / (index - anchor) as f64;
            let input = floor + (input - floor) * share;
            stops.push(Stop { input, output });
        }
        stops.push(Stop { input, output });
        anchor = index;
    }
    stops
}

/// Follows the segment that holds `x`, or the outermost one beyond the ends.
pub(super) fn apply(stops: &[Stop], x: f64) -> f64 {
    let after = stops.partition_point(|stop| stop.input <= x);
    let after = after.clamp(1, stops.len() - 1);
    let (a, b) = (stops[after - 1], stops[after]);
    if a.input == b.input || x == b.input {
        return b.output;
    }
    a.output + (b.output - a.output) * (x - a.input) / (b.input - a.input)
}
