//! A file's JSON and buffers. The lab reads meshes through this module, which may change.
//!
//! The `gltf` crate gives the container and the schema. Its validation and its readers panic on
//! some bad indices and counts, so here every index is checked where it is followed.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Display;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, general_purpose::PAD};
pub use gltf::json;
use gltf::json::{Index, Root, Value, validation::Checked};

use super::{GltfError, MAX_FILE_BYTES, MAX_JSON_VALUES, MAX_NUMBERS};

/// Extensions that a file may require. Only the first has any bearing on poses.
const UNDERSTOOD: [&str; 6] = [
    "KHR_mesh_quantization",
    "EXT_texture_webp",
    "KHR_lights_punctual",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_texture_transform",
];
const GLB_HEADER_BYTES: usize = 12;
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
    buffers: Vec<Cow<'a, [u8]>>,
    numbers_read: Cell<usize>,
}

impl<'a> Source<'a> {
    /// Reads a `.glb` or a `.gltf` file.
    pub fn new(bytes: &'a [u8], beside: Beside<'a, '_>) -> Result<Self, GltfError> {
        at_most("bytes", bytes.len(), MAX_FILE_BYTES)?;
        let (text, mut embedded) = split(bytes)?;
        let raw = parse(&text)?;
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

/// The JSON of a file, and the buffer that a `.glb` holds.
type Chunks<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

fn split(bytes: &[u8]) -> Result<Chunks<'_>, GltfError> {
    if !bytes.starts_with(b"glTF") {
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        return Ok((text.into(), None));
    }
    let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let (found, stated) = (bytes.len(), word(8).unwrap_or(GLB_HEADER_BYTES));
    if word(4) == Some(1) {
        return Err(GltfError::Unsupported("glTF 1.0".into()));
    }
    if stated < GLB_HEADER_BYTES || found < stated {
        return Err(damaged(format!(
            "it has {found} bytes, but should have {stated}"
        )));
    }
    let glb = gltf::Glb::from_slice(&bytes[..stated]).map_err(damaged)?;
    Ok((glb.json, glb.bin))
}

fn parse(text: &[u8]) -> Result<Value, GltfError> {
    let marks = text.iter().filter(|byte| b",[{".contains(byte));
    at_most("values in its JSON", marks.count(), MAX_JSON_VALUES)?;
    // Some exporters pad the text with zeros.
    let end = text
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(0, |at| at + 1);
    let mut raw: Value = json::deserialize::from_slice(&text[..end])
        .map_err(|error| damaged(format!("its JSON cannot be read ({error})")))?;
    match raw["asset"]["version"].as_str() {
        Some(version) if version.split('.').next() == Some("2") => {}
        Some(version) => return Err(GltfError::Unsupported(format!("glTF {version}"))),
        None => return Err(damaged("it states no version of glTF")),
    }
    let required = raw["extensionsRequired"].as_array().into_iter().flatten();
    let mut required = required.filter_map(Value::as_str);
    if let Some(name) = required.find(|name| !UNDERSTOOD.contains(name)) {
        return Err(GltfError::Unsupported(match name {
            "KHR_draco_mesh_compression" => format!("Draco compression ({name})"),
            _ if name.ends_with("meshopt_compression") => format!("meshopt compression ({name})"),
            _ => format!("the extension {name}"),
        }));
    }
    // The format allows a scene without nodes and a channel without one, but the schema does not.
    for scene in members(&mut raw, "scenes").filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    for animation in members(&mut raw, "animations") {
        if let Some(Value::Array(channels)) = animation.get_mut("channels") {
            channels.retain(|channel| !channel["target"]["node"].is_null());
        }
    }
    Ok(raw)
}

fn members<'a>(object: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> {
    let list = object.get_mut(list).and_then(Value::as_array_mut);
    list.into_iter().flatten()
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
    let path = String::from_utf8_lossy(&unescape(uri)).into_owned();
    let is_address = uri.contains("://") || uri.starts_with("//");
    let found = if is_address { None } else { beside(&path) };
    found.ok_or(GltfError::MissingBuffer(path))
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
