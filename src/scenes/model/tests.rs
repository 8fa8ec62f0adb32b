use glam::{Vec3, vec3};
use proptest::prelude::*;
use serde_json::json;

use super::{palette::Palette, *};
use crate::{frame::Recording, scenes::Value, seeded::seeded};

#[path = "../../../crates/engine/tests/gltf/file.rs"]
#[allow(dead_code, reason = "the engine's tests use the rest")]
mod file;

fn named(name: &str, bytes: impl Into<Vec<u8>>) -> File {
    let (name, bytes) = (name.into(), bytes.into());
    File { name, bytes }
}

fn alone(file: &file::File) -> [File; 1] {
    [named("Hero.GLB", file.glb())]
}

fn start(files: &[File]) -> Result<(Box<dyn Scene>, Params), Error> {
    let definition = open(files, Host::default())?;
    let params = Params::defaults(&definition.params);
    Ok(((definition.create)(&params, Host::default())?, params))
}

fn character(file: &file::File) -> Character {
    let files = alone(file);
    let files = Files::new(&files).unwrap();
    Character::read(files, &files.source().unwrap()).unwrap()
}

/// The three vertices at a time of a clip, in the model's space.
fn vertices(character: &Character, clip: &str, time: f64) -> Vec<Vec3> {
    let rig = character.model.rig();
    let (mut pose, mut palette) = (rig.rest_pose().clone(), Palette::new(rig));
    character.model.clip(clip).unwrap().sample(time, &mut pose);
    palette.follow(rig, &pose);
    (palette.positions(character, &character.pieces[0], &pose, &[0, 1, 2])).collect()
}

fn notes(files: &[File]) -> String {
    format!(
        "{:?}",
        start(files).unwrap().0.inspect("notes", "").unwrap()
    )
}

#[test]
fn vertices_are_morphed_and_then_skinned_wherever_the_meshs_own_node_is() {
    let mut file = file::File::character();
    file.json["nodes"][3]["translation"] = json!([50, 0, 0]);
    let found = vertices(&character(&file), "Kick", 2.0);
    let expected = [
        vec3(0.0, 5.0, 0.0),
        vec3(-2.0, 3.0, 0.0),
        vec3(0.0, 2.5, -0.5),
    ];
    for (found, expected) in found.into_iter().zip(expected) {
        assert!(found.abs_diff_eq(expected, 1e-5), "{found}");
    }
}

#[test]
fn a_model_of_any_size_and_place_stands_on_the_ground_inside_the_frame() {
    for size in [1e-3, 1.0, 1e4] {
        let mut file = file::File::character();
        let root = json!({ "children": [1], "scale": [size, size, size], "translation": [9.0 * size, -size, 0] });
        file.push("nodes", root);
        let character = character(&file);
        let Framing { to_stage, volume } = Framing::new(&character).unwrap();
        let moments =
            (0..=20).flat_map(|step| ["Bow", "Kick"].map(|it| (it, f64::from(step) / 10.0)));
        let points = moments.flat_map(|(clip, time)| vertices(&character, clip, time));
        let points: Vec<_> = points
            .map(|point| to_stage.transform_point3(point))
            .collect();
        let bounds = crate::paint::stage::Bounds::around(points.iter().copied());
        assert!(bounds.low.y.abs() < 1e-4, "{}", bounds.low);
        assert!((0.9..1.0).contains(&(bounds.high.y / volume.height)));
        assert!(points.iter().all(|it| it.x.hypot(it.z) < volume.radius));
    }
}

#[test]
fn weights_outlast_a_change_of_step_and_the_period_is_whole_cycles() {
    let (mut scene, mut params) = start(&alone(&file::File::character())).unwrap();
    scene.input(Input::new("clip1", &[5.0])).unwrap();
    scene.seek(Ticks::from_seconds(0.75)).unwrap();
    let state =
        |phase: f64| Data::record([("weights", Data::list([0.5, 0.5])), ("phase", phase.into())]);
    assert_eq!((scene.state(), scene.period()), (state(0.5), 3.0));
    params.set("inStep", &Value::Toggle(false)).unwrap();
    scene.configure(&params, "inStep").unwrap();
    assert_eq!((scene.state(), scene.period()), (state(0.0), 4.0));
}

#[test]
fn a_frame_allocates_nothing_and_uploads_only_the_matrices() {
    let (mut scene, _) = start(&alone(&file::File::character())).unwrap();
    let mut frame = Recording::default();
    scene.input(Input::new("clip1", &[2.0])).unwrap();
    scene.draw(&Recording::VIEW, &mut frame);
    let uploads = frame.uploads;
    let counted = allocation_counter::measure(|| {
        for step in 1..=10 {
            scene
                .seek(Ticks::from_seconds(f64::from(step) / 10.0))
                .unwrap();
            scene.draw(&Recording::VIEW, &mut frame);
        }
    });
    assert_eq!((counted.count_total, frame.uploads - uploads), (0, 10));
}

#[test]
fn a_texture_is_found_beside_the_model_or_passed_over_with_a_note() {
    let mut files = Vec::from(alone(&file::File::character()));
    assert!(notes(&files).contains("skin.png") && notes(&files).contains("is missing"));
    files.push(named("My Skin.png", "not a picture"));
    assert!(notes(&files).contains("could not be decoded"));
    let [image] = &encoded_images(&files).unwrap()[..] else {
        panic!("there is one image")
    };
    assert_eq!(image.bytes, b"not a picture");
    files.push(named(&image.name, [1, 0, 0, 0, 9, 9, 9, 255]));
    assert_eq!(notes(&files), "List([])");
}

#[test]
fn textures_of_one_name_are_told_apart_by_their_folders() {
    let mut file = file::File::character();
    file.json["images"] =
        json!([{ "uri": "body/diffuse.png" }, { "uri": "./maps/../hair/diffuse.png" }]);
    let found = |model: &str, chosen: &[&str]| {
        let mut all: Vec<_> = chosen.iter().map(|&name| named(name, name)).collect();
        all.push(named(model, file.glb()));
        let files = Files::new(&all).unwrap();
        let source = files.source().unwrap();
        assert_eq!(files.title(), "hero.glb");
        [0, 1].map(|image| {
            let bytes = files.encoded_image(&source, &source.root.images[image]);
            String::from_utf8(bytes.unwrap_or_default()).unwrap()
        })
    };
    let (body, hair) = ("hero/body/diffuse.png", "hero/Hair/diffuse.png");
    let old = "hero/old/body/diffuse.png";
    assert_eq!(found("hero/hero.glb", &[hair, body, old]), [body, hair]);
    assert_eq!(found("hero.glb", &[hair, body]), [body, hair]);
    assert_eq!(found("hero/hero.glb", &[body]), [body, ""]);
    assert_eq!(found("hero.glb", &["diffuse.png"]), ["", ""]);
}

/// Primitives that share their vertices. Target `n` moves each by `n` along x, at a weight of 1.
fn avatar(primitives: usize, vertices: usize, targets: usize) -> file::File {
    let mut file = file::File::with_nodes(json!([{ "mesh": 0 }]));
    let still = json!({ "componentType": file::F32, "type": "VEC3", "count": vertices });
    let zeros = file.push("accessors", still.clone());
    let first = file.view(&[0]);
    let target = |target: usize| {
        let mut moved = still.clone();
        moved["sparse"] = json!({
            "count": 1,
            "indices": { "bufferView": first, "componentType": file::U8 },
            "values": { "bufferView": file.view(bytemuck::bytes_of(&[target as f32, 0.0, 0.0])) },
        });
        json!({ "POSITION": file.push("accessors", moved), "NORMAL": zeros })
    };
    let weights = vec![1; targets];
    let targets: Vec<_> = (0..targets).map(target).collect();
    let indices = file.accessor("SCALAR", file::U8, 3, &[0, 1, 2]);
    let primitive =
        json!({ "attributes": { "POSITION": zeros }, "indices": indices, "targets": targets });
    file.push(
        "meshes",
        json!({ "primitives": vec![primitive; primitives], "weights": weights }),
    );
    file.clip("Rest", &[]);
    file
}

#[test]
fn an_avatar_opens_and_follows_all_of_its_morph_targets_at_once() {
    for (primitives, count, targets) in [(8, 8_000, 57), (1, 41_000, 52)] {
        let character = character(&avatar(primitives, count, targets));
        assert_eq!(character.pieces.len(), primitives);
        let sum = targets * (targets - 1) / 2;
        assert_eq!(vertices(&character, "Rest", 0.0)[0].x, sum as f32);
    }
    let refusal = start(&alone(&avatar(1, 41_000, 103))).err().unwrap().0;
    assert!(
        refusal.contains("morph targets in one mesh: the limit is 4194304"),
        "{refusal}"
    );
}

#[test]
fn what_an_extension_would_add_is_named_in_a_note() {
    let mut file = file::File::character();
    file.json["extensionsRequired"] =
        json!(["KHR_materials_emissive_strength", "KHR_materials_unlit"]);
    file.json["nodes"][3]["extensions"] = json!({ "EXT_mesh_gpu_instancing": {} });
    file.json["animations"][0]["channels"][0]["target"] = json!({ "path": "pointer" });
    let notes = notes(&alone(&file));
    for expected in [
        "KHR_materials_emissive_strength",
        "instancing",
        "animation pointers",
    ] {
        assert!(notes.contains(expected), "{notes}");
    }
    assert!(!notes.contains("unlit"));
}

#[test]
fn a_file_with_no_clip_or_no_mesh_opens_with_a_note() {
    for (list, expected) in [
        ("animations", "no animation"),
        ("scenes", "only its skeleton"),
    ] {
        let mut file = file::File::character();
        file.json[list] = if list == "scenes" {
            json!([{}])
        } else {
            json!([])
        };
        assert!(notes(&alone(&file)).contains(expected));
    }
}

#[test]
fn a_clip_of_one_key_is_held_in_step_or_free() {
    let mut file = file::File::character();
    let place = file.floats("VEC3", &[0.0, 1.0, 0.0]);
    file.clip("Pose", &[(1, "translation", "STEP", &[0.0], place)]);
    let (mut scene, mut params) = start(&alone(&file)).unwrap();
    params.set("inStep", &Value::Toggle(false)).unwrap();
    assert_eq!(scene.configure(&params, "inStep"), Ok(()));
}

#[test]
fn each_fault_of_a_mesh_or_of_the_choice_is_named() {
    let refusal = |files: &[File]| start(files).err().unwrap().0;
    let clip = json!({ "channels": [], "samplers": [] });
    for (path, value, expected) in [
        (
            "/accessors/6/bufferView",
            json!(4),
            "uses vertex 2304, but has 3",
        ),
        (
            "/accessors/2/count",
            json!(2),
            "has 2 elements, but its mesh has 3",
        ),
        (
            "/skins/0/joints",
            json!([0, 1]),
            "uses joint 2, but its skin has 2",
        ),
        ("/textures/0/source", json!(1), "image 1, but has 1"),
        (
            "/animations",
            vec![clip; 257].into(),
            "too many clips: the limit is 256",
        ),
    ] {
        let mut file = file::File::character();
        *file.json.pointer_mut(path).unwrap() = value;
        let found = refusal(&alone(&file));
        assert!(found.contains(expected), "{path}: {found}");
    }
    assert!(refusal(&alone(&file::File::with_nodes(json!([])))).contains("no nodes"));
    assert!(refusal(&[named("a.glb", ""), named("b.gltf", "")]).contains("one model at a time"));
    assert!(refusal(&[named("cat.png", *b"\x89PNG")]).contains("is not a model; choose a .glb"));
    assert!(start(&[named("download", file::File::character().glb())]).is_ok());
    assert!(refusal(&[named("a.png", ""), named("b.bin", "")]).contains("none of the files"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded(16).cases.max(1000), ..seeded(16) })]

    #[test]
    fn a_corrupted_file_is_refused_or_drawn_within_its_buffers(bytes in file::corrupted()) {
        if let Ok((mut scene, mut params)) = start(&[named("a.glb", bytes)]) {
            params.set("skeleton", &Value::Toggle(true)).unwrap();
            scene.configure(&params, "skeleton").unwrap();
            if scene.logged("clip1").is_some() {
                scene.input(Input::new("clip1", &[3.0])).unwrap();
            }
            for time in [0.0, 0.7, 1e5] {
                scene.seek(Ticks::from_seconds(time)).unwrap();
                scene.draw(&Recording::VIEW, &mut Recording::default());
            }
            prop_assert!(scene.period() >= SHORTEST_PERIOD);
        }
    }
}
