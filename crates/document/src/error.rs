//! Refusals.

use std::fmt;

/// Why a document, a shape or a value was refused, in a sentence for whoever made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub String);

/// What a call that can be refused gives.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Says where the fault is.
    pub(crate) fn at(self, place: &dyn fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<gasket_motion_engine::ParseError> for Error {
    fn from(error: gasket_motion_engine::ParseError) -> Self {
        Self(error.to_string())
    }
}

/// The start of a stranger's text, which may be of any length.
pub fn shortened(text: &str) -> String {
    const SHOWN_CHARACTERS: usize = 40;
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

pub fn within(count: usize, limit: usize, things: &str) -> Result<()> {
    if count > limit {
        return Err(Error(format!("there are more than {limit} {things}")));
    }
    Ok(())
}
