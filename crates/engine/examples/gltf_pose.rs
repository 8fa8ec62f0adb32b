//! Prints each node's world matrix at one time of one clip of a glTF file.
//!
//! `cargo run -p gasket-motion-engine --features gltf --example gltf_pose -- FILE CLIP_INDEX SECONDS`
//!
//! The output is a JSON array in the file's order of nodes. Each matrix is 16 numbers, by columns.
//! A clip's name will do for its index. Past its end, a clip holds its last pose.

use std::{error::Error, process::ExitCode};

use gasket_motion_engine::{Clip, glam::Mat4, gltf::Model};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match matrices_as_json(&arguments) {
        Ok(json) => {
            println!("{json}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("gltf_pose: {error}");
            ExitCode::FAILURE
        }
    }
}

fn matrices_as_json(arguments: &[String]) -> Result<String, Box<dyn Error>> {
    let [file, clip, seconds] = arguments else {
        return Err("give three arguments: FILE CLIP_INDEX SECONDS".into());
    };
    let time = seconds.parse().ok().filter(|time: &f64| time.is_finite());
    let time = time.ok_or_else(|| format!("SECONDS must be a number, but is \"{seconds}\""))?;
    let model = Model::open(file)?;
    let clip = match clip.parse::<usize>() {
        Ok(index) => model.clip(index)?,
        Err(_) => model.clip(clip.as_str())?,
    };

    let rig = model.rig();
    let mut pose = rig.rest_pose().clone();
    let mut world = vec![Mat4::IDENTITY; rig.node_count()];
    clip.sample(time, &mut pose);
    rig.world_matrices(&pose, &mut world);

    if !world.iter().all(Mat4::is_finite) {
        return Err("the file's numbers are so large that a matrix overflows".into());
    }
    let lines = world.iter().map(|it| format!("  {:?}", it.to_cols_array()));
    Ok(format!("[\n{}\n]", lines.collect::<Vec<_>>().join(",\n")))
}
