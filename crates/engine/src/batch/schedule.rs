//! When each object moves, and what that means for a whole block of them.

use super::rest::{NEVER, Rest};
use super::tweens::Seconds;
use crate::INSTANT;

/// Objects in a block. Its amounts stay in the fastest cache while each channel reads them.
pub const BLOCK: usize = 256;
/// An object is in doubt this near to its start or end, plus [`DOUBT_SHARE`] of its duration.
pub const DOUBT_SECONDS: f64 = 3.0 * INSTANT;
/// Several times the most that progress is off by in `f32`.
pub const DOUBT_SHARE: f64 = 1e-6;

/// What the objects of one block are doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// None has started.
    Waiting,
    /// All are well inside their moves.
    Moving,
    /// Anything else.
    Mixed,
    /// All have ended.
    Done,
}

/// The starts and durations of a batch. Times are *local*: a start that all objects share has
/// been subtracted, in `f64`.
#[derive(Clone)]
pub struct Schedule {
    origin: f64,
    end: f64,
    starts: Column,
    durations: Column,
    /// The duration that all objects share, before it was rounded to `f32`.
    shared_duration: Option<f64>,
    phase_times: Vec<PhaseTimes>,
}

/// The starts and durations of one block.
pub struct Timing<'a> {
    pub starts: &'a [f32; BLOCK],
    pub durations: &'a [f32; BLOCK],
    pub in_step: Option<InStep>,
    shared_duration: Option<f64>,
}

/// The timing of a block whose objects all have one duration.
#[derive(Clone, Copy)]
pub struct InStep {
    pub first_start: f32,
    pub last_start: f32,
    pub duration: f64,
}

/// The local times at which a block changes phase. Each errs toward [`Phase::Mixed`].
#[derive(Clone, Copy)]
struct PhaseTimes {
    first_start: f64,
    last_start: f64,
    first_end: f64,
    last_end: f64,
    in_step: Option<InStep>,
}

/// One number for each object, in blocks. A number that all share is one block, read over and over.
#[derive(Clone)]
struct Column {
    leading: Vec<f32>,
    /// Filled up with copies of the last object's number.
    last: Box<[f32; BLOCK]>,
}

impl Schedule {
    pub fn new(objects: usize, start: Seconds, duration: Seconds) -> Self {
        let (origin, starts) = match start {
            Seconds::All(origin) => (origin, Column::shared(0.0)),
            Seconds::Each(starts) => (0.0, Column::each(starts)),
        };
        let (shared_duration, durations) = match duration {
            Seconds::All(shared) => (Some(shared), Column::shared(shared as f32)),
            Seconds::Each(durations) => (None, Column::each(durations)),
        };
        let blocks = objects.div_ceil(BLOCK);
        let mut schedule = Self {
            origin,
            end: if objects == 0 { 0.0 } else { f64::MIN },
            starts,
            durations,
            shared_duration,
            phase_times: Vec::with_capacity(blocks),
        };
        for block in 0..blocks {
            let times = PhaseTimes::exact(&schedule.timing(block));
            schedule.end = schedule.end.max(origin + times.last_end);
            schedule.phase_times.push(times.with_margins());
        }
        schedule
    }

    pub fn end(&self) -> f64 {
        self.end
    }

    /// The local time for `time`, which is finite. NaN comes out before every start.
    pub fn local(&self, time: f64) -> f64 {
        match time - self.origin {
            time if time.is_finite() => time,
            f64::INFINITY => f64::MAX,
            _ => f64::MIN,
        }
    }

    /// What a block is doing, and the times at which its values would be the same.
    #[inline(always)]
    pub fn phase(&self, block: usize, time: f64) -> (Phase, Rest) {
        let times = &self.phase_times[block];
        if time < times.first_start {
            (Phase::Waiting, [f64::MIN, times.first_start])
        } else if time >= times.last_end {
            (Phase::Done, [times.last_end, f64::INFINITY])
        } else if time > times.last_start && time < times.first_end {
            (Phase::Moving, NEVER)
        } else {
            (Phase::Mixed, NEVER)
        }
    }

    #[inline(always)]
    pub fn timing(&self, block: usize) -> Timing<'_> {
        Timing {
            starts: self.starts.block(block),
            durations: self.durations.block(block),
            in_step: self.phase_times.get(block).and_then(|times| times.in_step),
            shared_duration: self.shared_duration,
        }
    }
}

impl Timing<'_> {
    /// One object's start and duration, at full precision.
    #[inline(always)]
    pub fn of(&self, object: usize) -> (f64, f64) {
        let own = self.durations[object].into();
        (
            self.starts[object].into(),
            self.shared_duration.unwrap_or(own),
        )
    }
}

impl PhaseTimes {
    fn exact(timing: &Timing) -> Self {
        // `f64::min` and `max` must mind NaN, which makes them library calls in WebAssembly.
        let widen = |(least, most): (f64, f64), time: f64| {
            (
                if time < least { time } else { least },
                if time > most { time } else { most },
            )
        };
        let (mut starts, mut ends) = ((f64::MAX, f64::MIN), (f64::MAX, f64::MIN));
        let (duration_of_first, mut is_shared) = (timing.of(0).1, true);
        for object in 0..BLOCK {
            let (start, duration) = timing.of(object);
            is_shared &= duration == duration_of_first;
            (starts, ends) = (widen(starts, start), widen(ends, start + duration));
        }
        Self {
            first_start: starts.0,
            last_start: starts.1,
            first_end: ends.0,
            last_end: ends.1,
            in_step: is_shared.then_some(InStep {
                first_start: starts.0 as f32,
                last_start: starts.1 as f32,
                duration: duration_of_first,
            }),
        }
    }

    fn with_margins(self) -> Self {
        let rounding = f64::EPSILON * self.first_start.abs().max(self.last_end.abs());
        // An object that ends later than the first does so by more than its doubt is wider.
        let longest = self.first_end - self.first_start;
        let doubt = DOUBT_SECONDS + DOUBT_SHARE * longest + rounding;
        Self {
            first_start: self.first_start - 2.0 * INSTANT - rounding,
            last_start: self.last_start + doubt,
            first_end: self.first_end - doubt,
            last_end: self.last_end - INSTANT / 2.0 + 2.0 * rounding,
            in_step: self.in_step,
        }
    }
}

impl Column {
    fn shared(number: f32) -> Self {
        Self {
            leading: Vec::new(),
            last: Box::new([number; BLOCK]),
        }
    }

    fn each(mut numbers: Vec<f32>) -> Self {
        let mut column = Self::shared(numbers.last().copied().unwrap_or(0.0));
        let rest = numbers.as_chunks::<BLOCK>().1;
        column.last[..rest.len()].copy_from_slice(rest);
        numbers.truncate(numbers.len() - rest.len());
        column.leading = numbers;
        column
    }

    #[inline(always)]
    fn block(&self, index: usize) -> &[f32; BLOCK] {
        self.leading.as_chunks().0.get(index).unwrap_or(&self.last)
    }
}
