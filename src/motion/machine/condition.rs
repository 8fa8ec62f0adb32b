//! Finding the instant at which a clip first meets a condition.

use crate::motion::Ticks;
use crate::motion::simulation::reached;

const LOOK_EVERY: i64 = Ticks::PER_SECOND / 240;
const MOST_LOOKS: i64 = 65_536;

/// The first tick at which `holds` is true, in a clip of `duration` seconds.
pub(super) fn first_met(duration: f64, holds: &mut dyn FnMut(Ticks) -> bool) -> Option<Ticks> {
    if holds(Ticks::ZERO) {
        return Some(Ticks::ZERO);
    }
    let end = if duration.is_finite() {
        Ticks::from_seconds(duration)
    } else {
        Ticks(LOOK_EVERY * MOST_LOOKS)
    };
    let stride = Ticks(LOOK_EVERY.max(end.0 / MOST_LOOKS));
    let mut before = Ticks::ZERO;
    while before < end {
        let look = (before + stride).min(end);
        if holds(look) {
            let first = bisect(before, look, holds);
            // Clips reach a boundary a microsecond early, which would add up over many transitions.
            return Some(if reached(first + Ticks(1)) >= look {
                look
            } else {
                first
            });
        }
        before = look;
    }
    None
}

fn bisect(mut unmet: Ticks, mut met: Ticks, holds: &mut dyn FnMut(Ticks) -> bool) -> Ticks {
    while met - unmet > Ticks(1) {
        let middle = Ticks(unmet.0.midpoint(met.0));
        *if holds(middle) { &mut met } else { &mut unmet } = middle;
    }
    met
}
