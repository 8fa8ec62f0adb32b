//! Why a file could not be read, or lacks what was asked of it.

use std::fmt::{self, Display};

/// Why a file could not be read, or lacks what was asked of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GltfError {
    /// The file itself could not be opened.
    #[error("{path} could not be read: {reason}")]
    Unreadable {
        /// The path that was given.
        path: String,
        /// What the system said.
        reason: String,
    },
    /// The file is cut short, contradicts itself, or is not glTF at all.
    #[error("the file is damaged or is not glTF: {0}")]
    Damaged(String),
    /// The file's text is not in UTF-8, as the format requires. This says what it is in.
    #[error("the file's text is in {0}; save it again as UTF-8")]
    Encoding(&'static str),
    /// The file of this name, which holds a buffer, is not beside the model. No address is fetched.
    #[error("the buffer \"{0}\" is missing; it must come with the model, as a file beside it")]
    MissingBuffer(String),
    /// The file cannot be read without this extension, or this version of the format.
    #[error("the file needs {0}, which is not supported; export it again without that")]
    Unsupported(String),
    /// The file is past a limit.
    #[error("the file has too many {what}: the limit is {limit}")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// The most that is accepted.
        limit: usize,
    },
    /// No clip or node has the name or index that was asked for.
    #[error("there is no {what} {asked}; the file has {known}")]
    NotFound {
        /// `"clip"` or `"node"`.
        what: &'static str,
        /// The name or the index.
        asked: String,
        /// What the file has in its place.
        known: String,
    },
}

/// The error for a file with this fault.
pub fn damaged(fault: impl Display) -> GltfError {
    GltfError::Damaged(fault.to_string())
}

/// Refuses a count that is past its limit.
pub fn at_most(what: &'static str, count: usize, limit: usize) -> Result<(), GltfError> {
    if count > limit {
        return Err(GltfError::TooLarge { what, limit });
    }
    Ok(())
}

/// Picks a clip or a node. A `&str` or a `usize` converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameOrIndex<'a> {
    /// The first that has this name.
    Name(&'a str),
    /// By its place in the file, from 0.
    Index(usize),
}

impl<'a> From<&'a str> for NameOrIndex<'a> {
    fn from(name: &'a str) -> Self {
        Self::Name(name)
    }
}

impl From<usize> for NameOrIndex<'_> {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

impl Display for NameOrIndex<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Name(name) => write!(formatter, "\"{name}\""),
            Self::Index(index) => write!(formatter, "{index}"),
        }
    }
}

impl NameOrIndex<'_> {
    /// The index of the one that is meant, among things that have these names.
    pub(super) fn find<'a>(
        self,
        what: &'static str,
        names: impl ExactSizeIterator<Item = Option<&'a str>> + Clone,
    ) -> Result<usize, GltfError> {
        /// The most names that an error lists.
        const LISTED: usize = 12;
        let found = match self {
            Self::Name(name) => names.clone().position(|other| other == Some(name)),
            Self::Index(index) => (index < names.len()).then_some(index),
        };
        found.ok_or_else(|| {
            let count = names.len();
            let describe = |(index, name): (usize, Option<&str>)| match name {
                Some(name) => format!("{index} \"{name}\""),
                None => index.to_string(),
            };
            let listed: Vec<_> = names.enumerate().take(LISTED).map(describe).collect();
            let known = match count {
                0 => "none".into(),
                1..=LISTED => listed.join(", "),
                _ => format!("{} and {} more", listed.join(", "), count - LISTED),
            };
            let asked = self.to_string();
            GltfError::NotFound { what, asked, known }
        })
    }
}
