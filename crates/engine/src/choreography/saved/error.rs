//! Why a saved score could not be read.

use crate::choreography::limits::{MAX_JSON_BYTES, MAX_JSON_DEPTH};

/// The version that is written, and the newest that is read.
pub const VERSION: u64 = 2;

/// A saved score could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The text stops before its end.
    #[error("the saved score is cut short: its end is missing")]
    Truncated,
    /// The text is something else.
    #[error("this is not a saved score: it lacks \"format\": \"gasket-motion-score\"")]
    Foreign,
    /// The score is in this version of the format, which a later release wrote.
    #[error(
        "the saved score is of version {0}, which is newer than this program's {VERSION}; update gasket-motion to read it"
    )]
    Newer(u64),
    /// The text is too long.
    #[error("a saved score may take at most {MAX_JSON_BYTES} bytes")]
    TooLarge,
    /// Lists and objects lie too deep inside one another.
    #[error("a saved score may be nested at most {MAX_JSON_DEPTH} levels deep")]
    TooDeep,
    /// Something in it is missing or out of range. The text says what, and where.
    #[error("the saved score is damaged: {0}")]
    Damaged(String),
}
