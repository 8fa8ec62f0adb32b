//! Finding the instant at which a clip first meets a condition.

use crate::Ticks;

const LOOK_EVERY: i64 = Ticks::PER_SECOND / 240;
/// How long a finite clip is searched that closely: over four hours.
const CLOSE_SEARCH: Ticks = Ticks(LOOK_EVERY << 22);
/// The looks at an endless clip, and at what is left of a longer one.
const MOST_LOOKS: i64 = 65_536;
const MILLISECOND: i64 = Ticks::PER_SECOND / 1000;
/// The most that rounding to ticks misplaces a boundary by.
const ROUNDING: Ticks = Ticks(2);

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
    let long_stride = LOOK_EVERY.max((end - CLOSE_SEARCH).0 / MOST_LOOKS);
    let mut before = Ticks::ZERO;
    while before < end {
        let stride = if before < CLOSE_SEARCH {
            LOOK_EVERY
        } else {
            long_stride
        };
        let look = (before + Ticks(stride)).min(end);
        if holds(look) {
            return Some(on_its_boundary(bisect(before, look, holds), look));
        }
        before = look;
    }
    None
}

/// Clips reach a boundary a microsecond early, which would add up over many transitions. A tick
/// that is so placed before the `look` that found it, or before a whole millisecond, moves there.
fn on_its_boundary(first: Ticks, look: Ticks) -> Ticks {
    let latest = (first + Ticks(1)).reach();
    let past_millisecond = Ticks(latest.0 % MILLISECOND);
    if latest >= look {
        look
    } else if past_millisecond <= ROUNDING {
        latest - past_millisecond
    } else {
        first
    }
}

fn bisect(mut unmet: Ticks, mut met: Ticks, holds: &mut dyn FnMut(Ticks) -> bool) -> Ticks {
    while met - unmet > Ticks(1) {
        let middle = Ticks(unmet.0.midpoint(met.0));
        *if holds(middle) { &mut met } else { &mut unmet } = middle;
    }
    met
}
