use std::f32::consts::FRAC_PI_2;

use gasket_motion_engine::Clip;
use gasket_motion_engine::glam::{Mat4, Quat, Vec3, Vec4, vec3};
use gasket_motion_engine::gltf::{GltfError, Model};
use proptest::prelude::*;
use serde_json::json;

use super::file::{F32, File, I8, U8};
use super::{assert_near, pose_at, read, seeded, world_of};

/// One node, with one channel.
fn moving(path: &str, interpolation: &str, times: &[f32], values: &[f32]) -> Model {
    let mut file = File::with_nodes(json!([{}]));
    let output = file.floats(if path == "rotation" { "VEC4" } else { "VEC3" }, values);
    file.clip("Move", &[(0, path, interpolation, times, output)]);
    read(&file)
}

fn node_at(model: &Model, time: f64) -> gasket_motion_engine::Trs {
    pose_at(model, &model.clips()[0], time).nodes()[0]
}

#[test]
fn a_child_listed_first_follows_its_parent_and_is_sheared_by_it() {
    let turn = Quat::from_rotation_z(0.7);
    let model = read(&File::with_nodes(json!([
        { "rotation": turn.to_array(), "translation": [1, 2, 3] },
        { "scale": [2, 1, -3], "children": [0] },
    ])));
    let expected = Mat4::from_scale(vec3(2.0, 1.0, -3.0))
        * Mat4::from_rotation_translation(turn, vec3(1.0, 2.0, 3.0));
    assert!(world_of(&model, model.rig().rest_pose())[0].abs_diff_eq(expected, 1e-6));
}

#[test]
fn steps_hold_and_lines_run_straight_and_both_hold_outside_their_keys() {
    let (times, values) = ([1.0, 2.0, 4.0], [1., 1., 1., 3., 1., 1., 7., 1., 1.]);
    for (interpolation, expected) in [
        ("STEP", [1.0, 1.0, 1.0, 3.0, 3.0, 7.0]),
        ("LINEAR", [1.0, 1.0, 2.0, 3.0, 5.0, 7.0]),
    ] {
        let model = moving("scale", interpolation, &times, &values);
        assert_eq!(model.clips()[0].duration(), 4.0);
        let found = [-1.0, 0.5, 1.5, 2.0, 3.0, 9.0].map(|time| node_at(&model, time).scale.x);
        assert_eq!(found, expected);
    }
}

#[test]
fn a_cubic_spline_with_the_tangents_of_a_cubic_is_that_cubic() {
    let (curve, slope) = (|t: f32| t * t * t - 2.0 * t, |t: f32| 3.0 * t * t - 2.0);
    // The tangents that point outside the keys must play no part.
    let keys = [
        [99.0, curve(0.0), slope(0.0)],
        [slope(0.5), curve(0.5), slope(0.5)],
        [slope(2.0), curve(2.0), 99.0],
    ];
    let values: Vec<_> = (keys.as_flattened().iter().flat_map(|&x| [x, 0.0, 0.0])).collect();
    let model = moving("translation", "CUBICSPLINE", &[0.0, 0.5, 2.0], &values);
    for time in [0.0, 0.2, 0.5, 0.9, 1.7, 2.0] {
        assert_near(
            node_at(&model, time.into()).translation,
            Vec3::X * curve(time),
        );
    }
}

#[test]
fn a_cubic_rotation_is_summed_by_components_and_then_normalised() {
    let (from, to) = (Vec4::W, Vec4::new(0.6, 0.0, 0.0, -0.8));
    let (leaving, arriving) = (Vec4::Y * 3.0, Vec4::Z);
    let keys = [Vec4::ZERO, from, leaving, arriving, to, Vec4::ZERO].map(|it| it.to_array());
    let model = moving("rotation", "CUBICSPLINE", &[0.0, 2.0], keys.as_flattened());
    let halfway = (from + to) / 2.0 + (leaving - arriving) * 2.0 / 8.0;
    assert!(Vec4::from(node_at(&model, 1.0).rotation).abs_diff_eq(halfway.normalize(), 1e-6));
}

#[test]
fn normalised_interleaved_and_sparse_accessors_are_read() {
    let mut file = File::with_nodes(json!([{}]));
    let turns = file.accessor("VEC4", I8, 2, &[0, 0, 0, 127, 0x80, 0, 0, 127]);
    file.json["accessors"][turns]["normalized"] = true.into();
    let sizes = file.accessor("VEC3", U8, 2, &[9, 255, 255, 255, 9, 51, 102, 255]);
    file.json["accessors"][sizes]["normalized"] = true.into();
    file.json["accessors"][sizes]["byteOffset"] = 1.into();
    file.json["bufferViews"][sizes]["byteStride"] = 4.into();
    let places = file.floats("VEC3", &[1.0; 6]);
    file.json["accessors"][places]["sparse"] = json!({
        "count": 1,
        "indices": { "bufferView": file.view(&[0, 1]), "byteOffset": 1, "componentType": U8 },
        "values": { "bufferView": file.view(bytemuck::bytes_of(&[4_f32, 5.0, 6.0])) },
    });
    let channel = |path, output| (0, path, "STEP", &[0.0, 1.0][..], output);
    let channels = [
        ("rotation", turns),
        ("scale", sizes),
        ("translation", places),
    ];
    file.clip(
        "Move",
        &channels.map(|(path, output)| channel(path, output)),
    );

    let model = read(&file);
    let [first, last] = [0.0, 1.0].map(|time| node_at(&model, time));
    assert_eq!(
        (first.translation, last.translation),
        (Vec3::ONE, vec3(4.0, 5.0, 6.0))
    );
    assert_eq!((first.scale, last.scale), (Vec3::ONE, vec3(0.2, 0.4, 1.0)));
    assert!(
        last.rotation
            .abs_diff_eq(Quat::from_rotation_x(-FRAC_PI_2), 1e-6)
    );
}

#[test]
fn an_accessor_with_no_data_is_zeros() {
    let mut file = File::with_nodes(json!([{ "translation": [1, 1, 1] }]));
    let zeros = json!({ "componentType": F32, "type": "VEC3", "count": 1 });
    let zeros = file.push("accessors", zeros);
    file.clip("Pose", &[(0, "translation", "LINEAR", &[0.0], zeros)]);
    assert_eq!(node_at(&read(&file), 0.0).translation, Vec3::ZERO);
}

#[test]
fn skinning_leaves_the_rest_pose_alone_and_swings_a_vertex_about_its_joint() {
    let model = read(&File::character());
    let skinned = |time| {
        let (pose, mut skinning) = (pose_at(&model, &model.clips()[0], time), [Mat4::NAN; 3]);
        model.rig().skins()[0].matrices(&world_of(&model, &pose), &mut skinning);
        skinning[0].transform_point3(Vec3::Y * 3.0)
    };
    assert_near(skinned(0.0), Vec3::Y * 3.0);
    assert_near(skinned(1.0), vec3(0.0, 2.0, 1.0));
}

#[test]
fn morph_weights_rest_at_the_meshs_and_follow_their_channel() {
    let model = read(&File::character());
    let weights = |clip, time| {
        let pose = pose_at(&model, &model.clip(clip).unwrap(), time);
        model.rig().morph_weights(&pose, 3).to_vec()
    };
    assert_eq!(weights("Bow", 0.5), [0.25]);
    // With flat tangents, a spline is a smoothstep.
    assert_eq!(weights("Kick", 0.5), [0.156_25]);
}

#[test]
fn clips_and_nodes_are_found_by_name_or_index() {
    let model = read(&File::character());
    assert_eq!(model.clip(1).unwrap().name(), Some("Kick"));
    assert_eq!(
        (model.rig().node("leg"), model.rig().parent(2)),
        (Ok(2), Some(1))
    );
    assert_eq!(
        model.clip("Walk").unwrap_err().to_string(),
        "there is no clip \"Walk\"; the file has 0 \"Bow\", 1 \"Kick\""
    );
    assert!(model.clip(2).is_err());
}

#[test]
fn a_buffer_may_be_embedded_or_lie_beside_the_file_but_not_above_it() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("gltf/model");
    std::fs::create_dir_all(&folder).unwrap();
    let mut file = File::with_nodes(json!([{}]));
    let output = file.floats("VEC3", &[1.0, 2.0, 3.0]);
    file.clip("Pose", &[(0, "translation", "STEP", &[0.0], output)]);
    for path in ["my data.bin", "../outside.bin"] {
        std::fs::write(folder.join(path), &file.buffer).unwrap();
    }
    let mut open = |uri: &str| {
        file.json["buffers"][0]["uri"] = uri.into();
        std::fs::write(folder.join("a.gltf"), format!("\u{feff}{}", file.json)).unwrap();
        Model::open(folder.join("a.gltf")).map(|model| node_at(&model, 0.0).translation)
    };
    let embedded = "data:application/octet-stream;base64,AACAPwAAAEAAAEBAAAAAAA==";
    for uri in [embedded, "my%20data.bin", "./my data.bin"] {
        assert_eq!(open(uri), Ok(vec3(1.0, 2.0, 3.0)), "{uri}");
    }
    for uri in ["lost.bin", "../outside.bin"] {
        assert_eq!(open(uri), Err(GltfError::MissingBuffer(uri.into())));
    }
}

fn rotations() -> impl Strategy<Value = Quat> {
    prop::array::uniform3(-3.0_f32..3.0).prop_map(|axis| Quat::from_scaled_axis(axis.into()))
}

#[test]
fn whole_numbers_with_a_point_and_pointers_to_nodes_play_as_the_plain_file_does() {
    let (plain, mut file) = (read(&File::character()), File::character());
    file.json["accessors"][0]["count"] = json!(3.0);
    file.json["nodes"][1]["children"] = json!([0.0, 2.0]);
    let pointer = |to| json!({ "path": "pointer", "extensions": { "KHR_animation_pointer": { "pointer": to } } });
    let channels = file.json["animations"][1]["channels"]
        .as_array_mut()
        .unwrap();
    channels[1]["target"] = pointer("/nodes/1/translation");
    channels.push(json!({ "sampler": 1, "target": pointer("/materials/0/emissiveFactor") }));
    let [found, expected] =
        [read(&file), plain].map(|model| pose_at(&model, &model.clip("Kick").unwrap(), 1.0));
    assert_eq!(found, expected);
    assert_eq!(found.nodes()[1].translation.y, 2.0);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_linear_rotation_turns_evenly_along_the_short_arc(
        from in rotations(),
        axis in rotations(),
        angle in prop_oneof![0.0_f32..1.0, 0.0_f32..3.1],
        is_negated: bool,
        share in 0.0_f32..1.0,
    ) {
        let turned = |share: f32| Quat::from_axis_angle(axis * Vec3::X, share * angle) * from;
        let to = if is_negated { -turned(1.0) } else { turned(1.0) };
        let keys = [from.to_array(), to.to_array()];
        let model = moving("rotation", "LINEAR", &[0.0, 1.0], keys.as_flattened());
        let found = node_at(&model, share.into()).rotation;
        prop_assert!(found.abs_diff_eq(turned(share), 2e-6), "{found} {}", turned(share));
    }

    #[test]
    fn a_node_given_as_a_matrix_keeps_it_even_mirrored_or_flat(
        rotation in rotations(),
        scale in prop::array::uniform3(prop_oneof![Just(0.0_f32), -3.0_f32..3.0]),
    ) {
        let matrix = Mat4::from_scale_rotation_translation(scale.into(), rotation, Vec3::ONE);
        let model = read(&File::with_nodes(json!([{ "matrix": matrix.to_cols_array() }])));
        prop_assert!(world_of(&model, model.rig().rest_pose())[0].abs_diff_eq(matrix, 1e-5));
    }
}
