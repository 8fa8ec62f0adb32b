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

impl StepPosition {
    /// The position's name in CSS.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::JumpStart => "jump-start",
            Self::JumpEnd => "jump-end",
            Self::JumpNone => "jump-none",
            Self::JumpBoth => "jump-both",
        }
    }
}

/// A staircase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Steps {
    pub(super) count: u32,
    pub(super) position: StepPosition,
}

impl Steps {
    pub(super) fn new(count: u32, position: StepPosition) -> Result<Self, MotionError> {
        let least = if position == StepPosition::JumpNone {
            2
        } else {
            1
        };
        let valid = "1 or more (2 or more with jump-none)";
        require("the number of steps", valid, count.into(), count >= least)?;
        Ok(Self { count, position })
    }

    pub(super) fn apply(self, x: f64) -> f64 {
        let count = f64::from(self.count);
        // The jumps already made at 0, and all of them.
        let (lead, jumps) = match self.position {
            StepPosition::JumpStart => (1.0, count),
            StepPosition::JumpEnd => (0.0, count),
            StepPosition::JumpNone => (0.0, count - 1.0),
            StepPosition::JumpBoth => (1.0, count + 1.0),
        };
        let step = (x * count).floor() + lead;
        (if x <= 1.0 { step.min(jumps) } else { step }) / jumps
    }
}
