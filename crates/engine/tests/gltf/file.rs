//! Builds glTF files, and ways to corrupt them. The lab's tests use it too.

use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

pub const I8: u32 = 5120;
pub const U8: u32 = 5121;
pub const U16: u32 = 5123;
pub const F32: u32 = 5126;

#[derive(Clone, Debug)]
pub struct File {
    pub json: Value,
    pub buffer: Vec<u8>,
}

impl File {
    pub fn with_nodes(nodes: Value) -> Self {
        let asset = json!({ "version": "2.0" });
        Self {
            json: json!({ "asset": asset, "nodes": nodes, "buffers": [{ "byteLength": 0 }] }),
            buffer: Vec::new(),
        }
    }

    /// Adds to one of the file's lists, and gives the index.
    pub fn push(&mut self, list: &str, item: Value) -> usize {
        let mut items = self.json[list].as_array().cloned().unwrap_or_default();
        items.push(item);
        let index = items.len() - 1;
        self.json[list] = items.into();
        index
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view =
            json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len() });
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.json["buffers"][0]["byteLength"] = self.buffer.len().into();
        self.push("bufferViews", view)
    }

    pub fn accessor(&mut self, shape: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        let accessor = json!({ "bufferView": view, "componentType": component, "type": shape, "count": count });
        self.push("accessors", accessor)
    }

    pub fn floats(&mut self, shape: &str, numbers: &[f32]) -> usize {
        let width = match shape {
            "SCALAR" => 1,
            "VEC2" => 2,
            "VEC3" => 3,
            "VEC4" => 4,
            _ => 16,
        };
        self.accessor(
            shape,
            F32,
            numbers.len() / width,
            bytemuck::cast_slice(numbers),
        )
    }

    /// Adds a clip. Each channel is a node, a property, an interpolation, times and an accessor.
    pub fn clip(&mut self, name: &str, channels: &[(usize, &str, &str, &[f32], usize)]) {
        let (mut samplers, mut targets) = (Vec::new(), Vec::new());
        for &(node, path, interpolation, times, output) in channels {
            let input = self.floats("SCALAR", times);
            let target = json!({ "node": node, "path": path });
            targets.push(json!({ "sampler": samplers.len(), "target": target }));
            samplers
                .push(json!({ "input": input, "output": output, "interpolation": interpolation }));
        }
        let clip = json!({ "name": name, "samplers": samplers, "channels": targets });
        self.push("animations", clip);
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let length = 28 + text.len() + self.buffer.len();
        let header = [*b"glTF", word(2), word(length), word(text.len()), *b"JSON"];
        let chunk = [word(self.buffer.len()), *b"BIN\0"];
        [
            header.as_flattened(),
            &text,
            chunk.as_flattened(),
            &self.buffer,
        ]
        .concat()
    }

    /// Hips, a spine above them and a leg below, which bend one textured triangle with one morph
    /// target. "Bow" turns the spine about x by a quarter in 1 s. "Kick" does so to the leg in 2 s,
    /// while it lifts the hips by 2 and takes the morph's weight to 1.
    pub fn character() -> Self {
        let mut file = Self::with_nodes(json!([
            { "name": "spine", "translation": [0, 1, 0] },
            { "name": "hips", "translation": [0, 1, 0], "children": [0, 2] },
            { "name": "leg", "translation": [0, -0.5, 0] },
            { "name": "body", "mesh": 0, "skin": 0 },
        ]));
        file.json["scenes"] = json!([{ "nodes": [1, 3] }]);
        let unbind = [2.0, 1.0, 0.5].map(|y| glam::Mat4::from_translation(glam::Vec3::NEG_Y * y));
        let unbind = file.floats("MAT4", unbind.map(|it| it.to_cols_array()).as_flattened());
        file.push(
            "skins",
            json!({ "joints": [0, 1, 2], "inverseBindMatrices": unbind }),
        );

        let weights = [[1.0, 0.0, 0.0, 0.0]; 3];
        let attributes = json!({
            "POSITION": file.floats("VEC3", &[0., 3., 0., -1., 1., 0., 0., 0., 0.]),
            "NORMAL": file.floats("VEC3", [[0.0, 0.0, 1.0]; 3].as_flattened()),
            "TEXCOORD_0": file.floats("VEC2", &[0., 0., 1., 0., 0., 1.]),
            "JOINTS_0": file.accessor("VEC4", U8, 3, &[0, 9, 9, 9, 1, 0, 0, 0, 2, 0, 0, 0]),
            "WEIGHTS_0": file.floats("VEC4", weights.as_flattened()),
        });
        let indices = file.accessor("SCALAR", U16, 3, &[0, 0, 1, 0, 2, 0]);
        let (places, values) = (
            file.view(&[1]),
            file.view(bytemuck::bytes_of(&[-1_f32, 0., 0.])),
        );
        let sparse = json!({
            "count": 1,
            "indices": { "bufferView": places, "componentType": U8 },
            "values": { "bufferView": values },
        });
        let bulge = json!({ "componentType": F32, "type": "VEC3", "count": 3, "sparse": sparse });
        let targets = json!([{ "POSITION": file.push("accessors", bulge) }]);
        let primitive = json!({ "attributes": attributes, "indices": indices, "targets": targets, "material": 0 });
        file.push(
            "meshes",
            json!({ "primitives": [primitive], "weights": [0.25] }),
        );
        let colour = json!({ "baseColorTexture": { "index": 0 } });
        file.push("materials", json!({ "pbrMetallicRoughness": colour }));
        file.push("textures", json!({ "source": 0, "sampler": 0 }));
        file.push("samplers", json!({ "wrapS": 33071 }));
        file.push("images", json!({ "uri": "maps/my%20skin.png" }));

        let half = std::f32::consts::FRAC_1_SQRT_2;
        let turn = file.floats("VEC4", &[0., 0., 0., 1., half, 0., 0., half]);
        let lift = file.floats("VEC3", &[0., 1., 0., 0., 3., 0.]);
        let swell = file.floats("SCALAR", &[0., 0., 0., 0., 1., 0.]);
        file.clip("Bow", &[(0, "rotation", "LINEAR", &[0., 1.], turn)]);
        file.clip(
            "Kick",
            &[
                (2, "rotation", "LINEAR", &[0., 2.], turn),
                (1, "translation", "LINEAR", &[0., 2.], lift),
                (3, "weights", "CUBICSPLINE", &[0., 2.], swell),
            ],
        );
        file
    }
}

/// The character with a few of its indices, counts, links, words or bytes changed.
pub fn corrupted() -> impl Strategy<Value = Vec<u8>> {
    let extremes = [-1e39, -1.0, 0.5, 1e-40, 3e38].map(Value::from).to_vec();
    let counts = [
        255,
        65_536,
        1 << 31,
        (1 << 32) - 1,
        1 << 32,
        1 << 62,
        u64::MAX,
    ];
    let replacement = prop_oneof![
        6 => (0..14_u64).prop_map(Value::from),
        2 => prop::sample::select(counts.map(Value::from).to_vec()),
        1 => prop::sample::select(extremes),
        1 => prop::collection::vec(0..5_u64, 0..4).prop_map(Value::from),
        1 => prop::sample::select(vec!["VEC4", "SCALAR", "STEP", "weights", "%é"]).prop_map(Value::from),
        1 => Just(Value::Null),
    ];
    let edits = prop::collection::vec((any::<Index>(), replacement), 0..3);
    let flips = prop::collection::vec(any::<(Index, u8)>(), 0..3);
    let header = prop::option::weighted(0.05, (0..20_usize, any::<u8>()));
    let character = File::character();
    let mut paths = Vec::new();
    list_paths(&character.json, String::new(), &mut paths);
    (edits, flips, header).prop_map(move |(edits, flips, header)| {
        let mut file = character.clone();
        for (place, value) in edits {
            if let Some(old) = file.json.pointer_mut(place.get::<String>(&paths)) {
                *old = value;
            }
        }
        for (place, byte) in flips {
            *place.get_mut(&mut file.buffer) = byte;
        }
        let mut bytes = file.glb();
        if let Some((at, byte)) = header {
            bytes[at] = byte;
        }
        bytes
    })
}

/// The JSON pointer of everything but objects.
fn list_paths(value: &Value, path: String, paths: &mut Vec<String>) {
    for (key, member) in value.as_object().into_iter().flatten() {
        list_paths(member, format!("{path}/{key}"), paths);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        list_paths(item, format!("{path}/{index}"), paths);
    }
    if !value.is_object() {
        paths.push(path);
    }
}
