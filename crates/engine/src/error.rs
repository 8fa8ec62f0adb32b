//! Why something could not be built.

/// Why a value, clip, group or property was refused.
///
/// Everything is checked when it is built, so sampling has no error to return.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MotionError {
    /// A number is NaN, infinite or outside its range.
    #[error("{what} must be {valid}, but is {found}")]
    OutOfRange {
        /// The number's role, such as "a duration".
        what: &'static str,
        /// The valid range, in words.
        valid: &'static str,
        /// The number given.
        found: f64,
    },
    /// An animated value has a NaN or infinite component.
    #[error("an animated value must be finite, but has a NaN or infinite component")]
    NotFinite,
    /// Two values or lists that belong together differ in size, such as the poses of two skeletons.
    #[error("expected {expected} {what}, but found {found}")]
    SizeMismatch {
        /// What was counted, in the plural.
        what: &'static str,
        /// The size that the others have.
        expected: usize,
        /// The size given.
        found: usize,
    },
    /// A list that needs at least one entry has none.
    #[error("at least one {0} is needed")]
    Empty(&'static str),
    /// A key comes before the one listed ahead of it.
    #[error(
        "keys must be in order of time, but key {index} at {time} s follows one at {previous} s"
    )]
    UnsortedKeys {
        /// The key's place in the list, from 0.
        index: usize,
        /// Its time in seconds.
        time: f64,
        /// The time of the key ahead of it.
        previous: f64,
    },
    /// A key has tangents, but its keyframes do not follow tangents.
    #[error("key {index} has tangents, which only Hermite interpolation follows")]
    UnusedTangents {
        /// The key's place in the list, from 0.
        index: usize,
    },
    /// A clip that takes no time was to be looped for ever.
    #[error("a clip that loops for ever must last longer than a microsecond")]
    ZeroLengthLoop,
    /// The operation needs the end of a clip that has none.
    #[error("an endless clip cannot be {0}")]
    Endless(&'static str),
    /// A size is past one of the [`limits`](crate::limits).
    #[error("too many {what}: the limit is {limit}")]
    TooMany {
        /// What was counted, in the plural.
        what: &'static str,
        /// The most that is allowed.
        limit: usize,
    },
}

/// Where and why text is not a valid easing, spring, colour or path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid {subject} at character {}: {reason}", .offset + 1)]
pub struct ParseError {
    subject: &'static str,
    offset: usize,
    kind: ParseErrorKind,
    reason: String,
}

/// The broad cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text breaks the grammar, or a number in it is out of range.
    Invalid,
    /// The text may be valid CSS, but uses a function that is not implemented, such as `sin()`.
    Unsupported,
    /// The text is past one of the [`limits`](crate::limits).
    TooLarge,
}

impl ParseError {
    /// A fault in `text` that starts at byte `at`.
    pub(crate) fn new(
        subject: &'static str,
        text: &str,
        at: usize,
        kind: ParseErrorKind,
        reason: String,
    ) -> Self {
        Self {
            subject,
            offset: text.char_indices().take_while(|(i, _)| *i < at).count(),
            kind,
            reason,
        }
    }

    /// The number of characters ahead of the fault.
    #[must_use]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The broad cause.
    #[must_use]
    pub fn kind(&self) -> ParseErrorKind {
        self.kind
    }
}

/// Passes a finite `found` for which `holds` is true.
pub(crate) fn require(
    what: &'static str,
    valid: &'static str,
    found: f64,
    holds: bool,
) -> Result<f64, MotionError> {
    if holds && found.is_finite() {
        Ok(found)
    } else {
        Err(MotionError::OutOfRange { what, valid, found })
    }
}

pub(crate) fn non_negative(what: &'static str, found: f64) -> Result<f64, MotionError> {
    require(what, "finite and 0 or more", found, found >= 0.0)
}

pub(crate) fn at_most(what: &'static str, count: usize, limit: usize) -> Result<(), MotionError> {
    if count <= limit {
        Ok(())
    } else {
        Err(MotionError::TooMany { what, limit })
    }
}
