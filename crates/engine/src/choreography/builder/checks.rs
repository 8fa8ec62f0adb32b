//! The limits on times and counts.

use crate::Ticks;
use crate::choreography::error::Fault;
use crate::choreography::limits::MAX_SECONDS;
use crate::error::require;

pub const END_OF_CLOCK: Ticks = Ticks(MAX_SECONDS as i64 * Ticks::PER_SECOND);

pub fn on_the_clock(time: Ticks) -> Result<(), Fault> {
    let holds = (Ticks::ZERO..=END_OF_CLOCK).contains(&time);
    require("a time", "from 0 to 1e9 seconds", time.seconds(), holds)?;
    Ok(())
}

/// The instant `seconds` after `start`, or `None` for an infinite wait.
pub fn after(start: Ticks, seconds: f64) -> Result<Option<Ticks>, Fault> {
    if seconds >= 0.0 && start.seconds() + seconds <= f64::from(MAX_SECONDS) {
        Ok(Some(start + Ticks::from_seconds(seconds)))
    } else if seconds == f64::INFINITY {
        Ok(None)
    } else {
        Err(Fault::Duration(seconds))
    }
}

pub fn within(count: usize, limit: usize, what: &'static str) -> Result<(), Fault> {
    if count > limit {
        return Err(Fault::Limit { what, limit });
    }
    Ok(())
}
