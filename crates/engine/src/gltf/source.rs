//! A file's JSON and buffers. The lab reads meshes through this module, which may change.
//!
//! The `gltf` crate gives the container and the schema. Its validation and its readers panic on
//! some bad indices and counts, so here every index is checked where it is followed.

use std::borrow::Cow;
use std::cell::Cell;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, general_purpose::PAD};
pub use gltf::json;
use gltf::json::{Index, Root, Value, validation::Checked};

pub use super::error::{at_most, damaged};
use super::text::{drop_channels_without_nodes, parse, split};
use super::{GltfError, MAX_FILE_BYTES, MAX_NUMBERS};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    PAD.with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Gives the contents of a file beside the model, by its relative path.
pub type Beside<'a, 'b> = &'b mut dyn FnMut(&str) -> Option<Cow<'a, [u8]>>;

/// A parsed file whose buffers are all present.
#[derive(Debug)]
pub struct Source<'a> {
    /// The JSON, by the schema.
    pub root: Root,
    /// The JSON as it was written, for extensions.
    pub raw: Value,
    /// Whether it animates something besides nodes, such as a material. No clip plays that.
    pub has_other_channels: bool,
    buffers: Vec<Cow<'a, [u8]>>,
    numbers_read: Cell<usize>,
}

impl<'a> Source<'a> {
    /// Reads a `.glb` or a `.gltf` file.
    pub fn new(bytes: &'a [u8], beside: Beside<'a, '_>) -> Result<Self, GltfError> {
        at_most("bytes", bytes.len(), MAX_FILE_BYTES)?;
        let (text, mut embedded) = split(bytes)?;
        let mut raw = parse(&text)?;
        let has_other_channels = drop_channels_without_nodes(&mut raw);
        let root: Root = json::deserialize::from_value(raw.clone()).map_err(damaged)?;
        let (mut buffers, mut total) = (Vec::new(), text.len());
        for (index, buffer) in root.buffers.iter().enumerate() {
            let data = match &buffer.uri {
                Some(uri) => load(uri, beside)?,
                None => embedded.take().ok_or_else(|| {
                    damaged(format!("buffer {index} has neither a file nor any data"))
                })?,
            };
            let (found, stated) = (data.len(), buffer.byte_length.0);
            if (found as u64) < stated {
                let fault = format!("buffer {index} is cut short, at {found} bytes of {stated}");
                return Err(damaged(fault));
            }
            total = total.saturating_add(found);
            at_most("bytes", total, MAX_FILE_BYTES)?;
            buffers.push(data);
        }
        Ok(Self {
            root,
            raw,
            has_other_channels,
            buffers,
            numbers_read: Cell::default(),
        })
    }

    /// The bytes of a buffer view, and its stride if it has one.
    pub fn view(
        &self,
        index: Index<json::buffer::View>,
    ) -> Result<(&[u8], Option<usize>), GltfError> {
        let view = get("buffer view", &self.root.buffer_views, index)?;
        let buffer = get("buffer", &self.buffers, view.buffer)?;
        let start = view.byte_offset.map_or(0, |offset| offset.0);
        let bytes = slice(buffer, start, view.byte_length.0)
            .ok_or_else(|| damaged(format!("buffer view {index} runs past its buffer's end")))?;
        let stride = view.byte_stride.map(|stride| stride.0);
        Ok((bytes, stride.filter(|&stride| stride > 0)))
    }

    /// Counts numbers before room is made for them, since a small file can ask for any amount.
    pub fn reserve(&self, numbers: usize) -> Result<(), GltfError> {
        let total = self.numbers_read.get().saturating_add(numbers);
        self.numbers_read.set(total);
        at_most("numbers", total, MAX_NUMBERS)
    }
}

/// What a `uri` holds, or the file beside the model that it names.
pub fn load<'a>(uri: &str, beside: Beside<'a, '_>) -> Result<Cow<'a, [u8]>, GltfError> {
    if let Some((kind, data)) = uri.strip_prefix("data:").and_then(|it| it.split_once(',')) {
        if !kind.ends_with(";base64") {
            return Ok(unescape(data).into());
        }
        let decoded = BASE64.decode(data).map(Cow::from);
        return decoded.map_err(|_| damaged("its embedded data is not base64"));
    }
    let path = path_of(uri);
    let is_address = uri.contains("://") || uri.starts_with("//");
    let found = if is_address { None } else { beside(&path) };
    found.ok_or(GltfError::MissingBuffer(path))
}

/// The path that a `uri` spells.
#[must_use]
pub fn path_of(uri: &str) -> String {
    String::from_utf8_lossy(&unescape(uri)).into_owned()
}

/// Turns `%20` into a space, and so on. A stray `%` stays.
fn unescape(text: &str) -> Vec<u8> {
    let (mut bytes, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let digits = text.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(escaped.unwrap_or(byte));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    bytes
}

pub(super) fn slice(bytes: &[u8], start: u64, length: u64) -> Option<&[u8]> {
    let rest = bytes.get(usize::try_from(start).ok()?..)?;
    rest.get(..usize::try_from(length).ok()?)
}

/// Follows an index that the file gives.
pub fn get<'a, T, U>(what: &str, list: &'a [T], index: Index<U>) -> Result<&'a T, GltfError> {
    let found = list.get(index.value());
    found.ok_or_else(|| {
        damaged(format!(
            "it refers to {what} {index}, but has {}",
            list.len()
        ))
    })
}

/// A value from one of the format's closed lists.
pub fn known<T>(what: &str, value: Checked<T>) -> Result<T, GltfError> {
    match value {
        Checked::Valid(value) => Ok(value),
        Checked::Invalid => Err(damaged(format!("it has an unknown {what}"))),
    }
}
