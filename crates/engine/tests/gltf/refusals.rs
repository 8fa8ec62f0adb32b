use gasket_motion_engine::Clip;
use gasket_motion_engine::glam::Mat4;
use gasket_motion_engine::gltf::{GltfError, MAX_NODES, Model};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::file::{F32, File, corrupted};
use super::{pose_at, read, seeded, world_of};

fn refusal(bytes: &[u8]) -> String {
    Model::from_slice(bytes).unwrap_err().to_string()
}

#[test]
fn each_fault_is_named() {
    let huge = json!({ "componentType": F32, "type": "MAT4", "count": 1_u64 << 40 });
    for (path, value, expected) in [
        ("/nodes/0", json!({ "children": [1] }), "cycle"),
        ("/nodes/3", json!({ "children": [3] }), "cycle"),
        (
            "/nodes/3",
            json!({ "children": [0] }),
            "node 0 has more than one parent",
        ),
        ("/nodes/1/children/0", json!(4), "node 4, but has 4"),
        ("/nodes/0/translation/0", json!(1e39), "not finite"),
        (
            "/skins/0/joints",
            json!([0, 1, 2, 3]),
            "fewer inverse bind matrices",
        ),
        ("/accessors/0/count", json!(4), "accessor 0 does not fit"),
        (
            "/accessors/0",
            huge,
            "too many numbers: the limit is 50000000",
        ),
        (
            "/bufferViews/0/byteOffset",
            json!(u64::MAX),
            "buffer view 0 runs past",
        ),
        (
            "/buffers/0/byteLength",
            json!(99_999),
            "buffer 0 is cut short",
        ),
        (
            "/animations/0/samplers/0/output",
            json!(1),
            "Vec3 where Vec4 is needed",
        ),
        (
            "/animations/0/samplers/0/interpolation",
            json!("CUBICSPLINE"),
            "2 keys need 24",
        ),
        (
            "/animations/0/samplers/0/interpolation",
            json!("WOBBLY"),
            "unknown interpolation",
        ),
        ("/animations/1/samplers/0/input", json!(10), "out of order"),
        ("/asset/version", json!("1.0"), "glTF 1.0"),
    ] {
        let mut file = File::character();
        *file.json.pointer_mut(path).unwrap() = value;
        let found = refusal(&file.glb());
        assert!(found.contains(expected), "{path}: {found}");
    }
}

#[test]
fn an_extension_is_refused_only_when_it_is_required() {
    for (name, expected) in [
        ("KHR_draco_mesh_compression", "Draco"),
        ("EXT_meshopt_compression", "meshopt"),
        ("ACME_jet_pack", "ACME_jet_pack"),
    ] {
        let mut file = File::character();
        file.json["extensionsUsed"] = json!([name]);
        assert_eq!(read(&file).clips().len(), 2);
        file.json["extensionsRequired"] = json!([name]);
        assert!(refusal(&file.glb()).contains(expected));
    }
}

#[test]
fn an_extension_that_changes_only_the_look_may_be_required() {
    let mut file = File::character();
    file.json["extensionsRequired"] =
        json!(["KHR_materials_emissive_strength", "KHR_texture_basisu"]);
    assert_eq!(read(&file).clips().len(), 2);
}

#[test]
fn text_in_another_encoding_and_a_picture_are_told_apart_from_damage() {
    let text = r#"{ "asset": { "version": "2.0", "generator": "é" } }"#;
    for mark in ["", "\u{feff}"] {
        let marked = format!("{mark}{text}");
        assert!(Model::from_slice(marked.as_bytes()).is_ok());
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
            assert_eq!(
                refusal(&bytes),
                "the file's text is in UTF-16; save it again as UTF-8"
            );
        }
    }
    let latin: Vec<u8> = text.chars().map(|character| character as u8).collect();
    assert!(refusal(&latin).contains("Latin-1"));
    assert!(refusal(b"\x89PNG\r\n").ends_with("it does not begin as a .glb or a .gltf does"));
}

#[test]
fn an_address_is_never_asked_for() {
    let mut file = File::character();
    let address = "https://example.invalid/a.bin";
    file.json["buffers"][0]["uri"] = address.into();
    let outcome = Model::from_slice_with(&file.glb(), |name| panic!("{name} was asked for"));
    assert_eq!(
        outcome.unwrap_err(),
        GltfError::MissingBuffer(address.into())
    );
}

#[test]
fn a_file_cut_anywhere_is_damaged() {
    let whole = File::character().glb();
    for length in 0..whole.len() {
        assert!(refusal(&whole[..length]).contains("damaged"), "{length}");
    }
}

#[test]
fn the_longest_chain_of_nodes_is_posed_and_one_more_is_refused() {
    let chain = |count: usize| {
        let link = |node| json!({ "translation": [1, 0, 0], "children": [node] });
        File::with_nodes((1..count).map(link).chain([json!({})]).collect::<Value>())
    };
    let model = read(&chain(MAX_NODES));
    let end = world_of(&model, model.rig().rest_pose())[MAX_NODES - 1];
    assert_eq!(end.w_axis.x, (MAX_NODES - 1) as f32);
    assert!(refusal(&chain(MAX_NODES + 1).glb()).contains("too many nodes"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_corrupted_file_is_refused_or_plays(bytes in corrupted(), time in -1.0..3.0) {
        if let Ok(model) = Model::from_slice(&bytes) {
            for clip in model.clips() {
                prop_assert!(clip.duration() >= 0.0 && clip.duration().is_finite());
                let world = world_of(&model, &pose_at(&model, clip, time));
                for skin in model.rig().skins() {
                    skin.matrices(&world, &mut vec![Mat4::ZERO; skin.joints().len()]);
                }
            }
        }
    }
}
