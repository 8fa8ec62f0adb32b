//! The one error of the scenes, the session and the player.

/// A refusal, worded for whoever made the call. Any error type converts to it with `?`.
#[derive(Debug, PartialEq)]
pub struct Error(pub String);

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}
