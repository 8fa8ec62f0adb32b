//! The saved score: JSON that Rust and JavaScript both read and write.

mod error;
mod form;
mod read;
mod scalars;
mod write;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::error::DataError;
use super::limits::{MAX_JSON_BYTES, MAX_JSON_DEPTH};
use super::score::data::score::ScoreData;
pub use error::LoadError;
use form::{Header, SavedScore};

impl ScoreData {
    /// The score in its saved format, which `docs/saved-score.md` describes.
    ///
    /// # Errors
    /// If a stepped or CSS track has an index with no fitting literal, or the text would be too
    /// large to be read back.
    pub fn to_json(&self) -> Result<String, DataError> {
        let saved = write::saved(self).map_err(DataError::Unsavable)?;
        let json = serde_json::to_string(&saved)
            .map_err(|error| DataError::Unsavable(error.to_string()))?;
        if json.len() > MAX_JSON_BYTES {
            return Err(DataError::Unsavable(LoadError::TooLarge.to_string()));
        }
        Ok(json)
    }

    /// Reads a saved score. The text need not be trusted, and may start with a byte-order mark.
    ///
    /// # Errors
    /// If the text is cut short, is not a score, is of a newer version, is damaged, or is past one
    /// of the [`limits`](super::limits).
    pub fn from_json(json: &str) -> Result<Self, LoadError> {
        let json = json.strip_prefix('\u{feff}').unwrap_or(json);
        if json.len() > MAX_JSON_BYTES {
            return Err(LoadError::TooLarge);
        }
        if !json.trim_start().starts_with('{') {
            return Err(if json.trim().is_empty() {
                LoadError::Truncated
            } else {
                LoadError::Foreign
            });
        }
        if is_too_deep(json) {
            return Err(LoadError::TooDeep);
        }
        let refusal = |error: serde_json::Error| {
            // Text that stops inside a number is reported as a bad number.
            if error.is_eof() || json.ends_with(['.', 'e', 'E', '+', '-']) {
                return LoadError::Truncated;
            }
            LoadError::Damaged(error.to_string())
        };
        // The header is read first, since the rest of a newer file may make no sense.
        match serde_json::from_str::<Header>(json) {
            Err(error) if error.is_data() => return Err(LoadError::Foreign),
            header => header.map_err(refusal)?.check()?,
        }
        read::score(serde_json::from_str(json).map_err(refusal)?)
    }
}

fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut is_in_string, mut bytes) = (0_usize, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => _ = bytes.next(),
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_JSON_DEPTH {
            return true;
        }
    }
    false
}

/// The saved format, for a score inside a file of your own.
impl Serialize for ScoreData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write::saved(self)
            .map_err(ser::Error::custom)?
            .serialize(serializer)
    }
}

/// Checks all that [`ScoreData::from_json`] does, apart from the size and nesting of the text.
impl<'de> Deserialize<'de> for ScoreData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read::score(SavedScore::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
