//! Reading glTF files that the tests build themselves, and playing their clips.

mod file;
mod mixing;
mod reading;
mod refusals;

use gasket_motion_engine::Clip;
use gasket_motion_engine::glam::{Mat4, Vec3};
use gasket_motion_engine::gltf::{Model, RigPose};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    let usual = Config::default();
    Config {
        cases: usual.cases.max(cases),
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..usual
    }
}

fn read(file: &file::File) -> Model {
    Model::from_slice(&file.glb()).unwrap()
}

fn pose_at(model: &Model, clip: &impl Clip<Value = RigPose>, time: f64) -> RigPose {
    let mut pose = model.rig().rest_pose().clone();
    clip.sample(time, &mut pose);
    pose
}

fn world_of(model: &Model, pose: &RigPose) -> Vec<Mat4> {
    let mut world = vec![Mat4::NAN; model.rig().node_count()];
    model.rig().world_matrices(pose, &mut world);
    world
}

#[track_caller]
fn assert_near(found: Vec3, expected: Vec3) {
    assert!(
        found.abs_diff_eq(expected, 1e-5),
        "{found} is not {expected}"
    );
}
