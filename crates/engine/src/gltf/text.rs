//! Finds a file's JSON, and brings what exporters really write into the form of the schema.

use std::borrow::Cow;

use gltf::json::{self, Value};

use super::error::{at_most, damaged};
use super::{GltfError, MAX_JSON_VALUES};

/// How the names of the extensions that a file may require begin. Without these, a model is still
/// read and posed rightly, though it may look plainer.
const TOLERATED: [&str; 10] = [
    "EXT_lights_",
    "EXT_materials_",
    "EXT_mesh_gpu_instancing",
    "EXT_texture_",
    "KHR_animation_pointer",
    "KHR_lights_",
    "KHR_materials_",
    "KHR_mesh_quantization",
    "KHR_texture_",
    "KHR_xmp",
];
const GLB_HEADER_BYTES: usize = 12;

/// The JSON of a file, and the buffer that a `.glb` holds.
pub(super) type Chunks<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

pub(super) fn split(bytes: &[u8]) -> Result<Chunks<'_>, GltfError> {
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

pub(super) fn parse(text: &[u8]) -> Result<Value, GltfError> {
    match text.trim_ascii_start() {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..] => {
            return Err(GltfError::Encoding("UTF-16"));
        }
        [b'{', ..] => {}
        _ => return Err(damaged("it does not begin as a .glb or a .gltf does")),
    }
    let text = str::from_utf8(text)
        .map_err(|_| GltfError::Encoding("another encoding, such as Latin-1"))?;
    let marks = text.bytes().filter(|byte| b",[{".contains(byte));
    at_most("values in its JSON", marks.count(), MAX_JSON_VALUES)?;
    // Some exporters pad the text with zeros.
    let mut raw: Value = json::deserialize::from_str(text.trim_end_matches('\0'))
        .map_err(|error| damaged(format!("its JSON cannot be read ({error})")))?;
    require_supported(&raw)?;
    make_whole(&mut raw);
    // The format allows a scene without nodes, but the schema does not.
    for scene in members(&mut raw, "scenes").filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    Ok(raw)
}

fn require_supported(raw: &Value) -> Result<(), GltfError> {
    match raw["asset"]["version"].as_str() {
        Some(version) if version.split('.').next() == Some("2") => {}
        Some(version) => return Err(GltfError::Unsupported(format!("glTF {version}"))),
        None => return Err(damaged("it states no version of glTF")),
    }
    let required = raw["extensionsRequired"].as_array().into_iter().flatten();
    let is_unknown = |name: &&str| !TOLERATED.iter().any(|start| name.starts_with(start));
    match required.filter_map(Value::as_str).find(is_unknown) {
        None => Ok(()),
        Some(name) => Err(GltfError::Unsupported(match name {
            "KHR_draco_mesh_compression" => format!("Draco compression ({name})"),
            _ if name.ends_with("meshopt_compression") => format!("meshopt compression ({name})"),
            _ => format!("the extension {name}"),
        })),
    }
}

/// The format lets a count or an index be written as `4.0`.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(members) => members.values_mut().for_each(make_whole),
        _ => {
            if let Some(number) = value.as_f64()
                && f64::from(number as u32) == number
            {
                *value = (number as u32).into();
            }
        }
    }
}

/// Keeps the channels that move a node, by name or through a pointer. Says whether any others went.
pub(super) fn drop_channels_without_nodes(raw: &mut Value) -> bool {
    let mut has_dropped = false;
    for animation in members(raw, "animations") {
        if let Some(Value::Array(channels)) = animation.get_mut("channels") {
            channels.retain_mut(|channel| {
                if let Some(target) = pointed_at(&channel["target"]) {
                    channel["target"] = target;
                }
                let has_node = !channel["target"]["node"].is_null();
                has_dropped |= !has_node;
                has_node
            });
        }
    }
    has_dropped
}

/// The plain target that an animation pointer such as `/nodes/3/scale` stands for.
fn pointed_at(target: &Value) -> Option<Value> {
    let pointer = target["extensions"]["KHR_animation_pointer"]["pointer"].as_str()?;
    let (node, path) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
    let members = [
        ("node", Value::from(node.parse::<u32>().ok()?)),
        ("path", path.into()),
    ];
    let is_posed = ["translation", "rotation", "scale", "weights"].contains(&path);
    is_posed.then(|| members.into_iter().collect())
}

fn members<'a>(object: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> {
    let list = object.get_mut(list).and_then(Value::as_array_mut);
    list.into_iter().flatten()
}
