//! CSS `steps()`.

use crate::MotionError;
use crate::error::require;

/// At which ends of a stepped easing the value jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepPosition {
    /// CSS `jump-start` or `start`: the first jump comes at once.
    JumpStart,
    /// CSS `jump-end` or `end`: the last jump comes at the very end.
    #[default]
    JumpEnd,
    /// CSS `jump-none`: both 0 and 1 are held for a step.
    JumpNone,
    /// CSS `jump-both`: neither 0 nor 1 is held.
    JumpBoth,
}

/// A staircase: `min(floor(x * count) + lead, jumps) / jumps` for x within 0–1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Steps {
    pub(crate) count: f64,
    /// The jumps already made at 0: none or one.
    pub(crate) lead: f64,
    pub(crate) jumps: f64,
}

impl Steps {
    pub(super) fn new(count: u32, position: StepPosition) -> Result<Self, MotionError> {
        let count = f64::from(count);
        let (lead, jumps) = match position {
            StepPosition::JumpStart => (1.0, count),
            StepPosition::JumpEnd => (0.0, count),
            StepPosition::JumpNone => (0.0, count - 1.0),
            StepPosition::JumpBoth => (1.0, count + 1.0),
        };
        let valid = "1 or more (2 or more with jump-none)";
        require("the number of steps", valid, count, count.min(jumps) >= 1.0)?;
        Ok(Self { count, lead, jumps })
    }

    pub(super) fn apply(&self, x: f64) -> f64 {
        let step = (x * self.count).floor() + self.lead;
        (if x <= 1.0 { step.min(self.jumps) } else { step }) / self.jumps
    }
}
