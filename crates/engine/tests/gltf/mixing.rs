use std::f32::consts::FRAC_PI_2;

use gasket_motion_engine::glam::{Mat4, Quat, Vec3};
use gasket_motion_engine::gltf::{Model, RigClip, RigPose};
use gasket_motion_engine::machine::{Machine, Row, State, Trigger};
use gasket_motion_engine::{BlendGroup, Clip, ClipExt, Loop, Parallel};
use serde_json::json;

use super::file::File;
use super::{assert_near, pose_at, read};

const SPINE: usize = 0;
const HIPS: usize = 1;
const LEG: usize = 2;

fn character() -> (Model, RigClip, RigClip) {
    let model = read(&File::character());
    let [bow, kick] = ["Bow", "Kick"].map(|name| model.clip(name).unwrap());
    (model, bow, kick)
}

/// The quarter turns of the spine and of the leg, and the height of the hips.
fn measure(pose: &RigPose) -> Vec3 {
    let quarters = |turn: Quat| turn.to_scaled_axis().x / FRAC_PI_2;
    let nodes = pose.nodes();
    let [spine, leg] = [SPINE, LEG].map(|node| quarters(nodes[node].rotation));
    Vec3::new(spine, leg, nodes[HIPS].translation.y)
}

#[test]
fn a_clip_puts_at_rest_what_it_has_no_keys_for() {
    let (model, bow, kick) = character();
    let mut pose = pose_at(&model, &kick, 2.0);
    bow.sample(0.5, &mut pose);
    assert_near(measure(&pose), Vec3::new(0.5, 0.0, 1.0));
}

#[test]
fn synchronised_clips_meet_at_one_phase() {
    let (model, bow, kick) = character();
    let mix = BlendGroup::synchronised([bow, kick], &[1.0, 1.0]).unwrap();
    // A cycle takes 1.5 s, so both clips are halfway, and each has half the weight.
    assert_near(
        measure(&pose_at(&model, &mix, 2.25)),
        Vec3::new(0.25, 0.25, 1.5),
    );
}

#[test]
fn a_relative_clip_adds_its_movement_to_another() {
    let (model, _, kick) = character();
    let again = kick.relative_to(model.rig().rest_pose()).unwrap();
    let twice = Parallel::new([kick.boxed(), again.additive().unwrap().boxed()]).unwrap();
    let pose = pose_at(&model, &twice, 1.0);
    assert_near(measure(&pose), Vec3::new(0.0, 1.0, 3.0));
    assert_eq!(model.rig().morph_weights(&pose, 3), [0.75]);
}

#[test]
fn a_mask_lets_a_clip_move_only_its_part_of_the_body() {
    let (model, bow, kick) = character();
    let mask = |node| model.rig().mask(node).unwrap();
    for (mask, expected, weight) in [
        (mask("leg"), [1.0, 1.0, 1.0], 0.25),
        (mask("hips"), [0.0, 1.0, 3.0], 0.25),
        (!mask("spine"), [1.0, 1.0, 3.0], 1.0),
        (mask("leg") | mask("body"), [1.0, 1.0, 1.0], 1.0),
    ] {
        let layers = [
            bow.clone().boxed(),
            mask.apply(kick.clone()).unwrap().boxed(),
        ];
        let pose = pose_at(&model, &Parallel::new(layers).unwrap(), 2.0);
        assert_near(measure(&pose), expected.into());
        assert_eq!(model.rig().morph_weights(&pose, 3), [weight]);
    }
}

#[test]
fn clips_of_another_rig_are_refused() {
    let (_, bow, _) = character();
    let other = read(&File::with_nodes(json!([{}])));
    assert!(bow.relative_to(other.rig().rest_pose()).is_err());
    assert!(other.rig().mask(0).unwrap().apply(bow).is_err());
}

#[test]
fn a_machine_fades_between_clips() {
    let (model, bow, kick) = character();
    let mut pose = model.rig().rest_pose().clone();
    let states = vec![State::new("Bow", bow), State::new("Kick", kick)];
    let rows = vec![Row::new(&["Bow"], Trigger::finished(), "Kick").fade(2.0)];
    let machine = Machine::new(pose.clone(), states, rows).unwrap();
    let mut actor = machine.spawn(()).unwrap();
    actor.advance(2.0).unwrap();
    actor.sample(&mut pose);
    assert_near(measure(&pose), Vec3::new(0.5, 0.25, 1.5));
}

#[test]
fn an_actor_whose_speed_changes_on_each_frame_allocates_nothing() {
    let (model, bow, kick) = character();
    let mut pose = model.rig().rest_pose().clone();
    let gait = State::blend("Move", [bow, kick], |weights, speed: &f64| {
        weights.copy_from_slice(&[1.0, *speed]);
    });
    let machine = Machine::new(pose.clone(), vec![gait.unwrap()], vec![]).unwrap();
    let mut actor = machine.spawn(0.0).unwrap();
    let counted = allocation_counter::measure(|| {
        for _ in 0..100 {
            actor.update(|speed| *speed += 0.5).unwrap();
            actor.advance(1.0 / 60.0).unwrap();
            actor.sample(&mut pose);
        }
    });
    assert_eq!((counted.count_total, *actor.data()), (0, 50.0));
}

#[test]
fn a_frame_of_blended_masked_and_added_clips_allocates_nothing() {
    let (model, bow, kick) = character();
    let rig = model.rig();
    let nod = bow.relative_to(rig.rest_pose()).unwrap();
    let nod = nod.forever(Loop::PingPong).unwrap().additive().unwrap();
    let gait = BlendGroup::synchronised([bow, kick], &[1.0, 2.0]).unwrap();
    let nod = rig.mask("spine").unwrap().apply(nod).unwrap();
    let whole = Parallel::new([gait.boxed(), nod.boxed()]).unwrap();
    let mut pose = rig.rest_pose().clone();
    let (mut world, mut skinning) = ([Mat4::ZERO; 4], [Mat4::ZERO; 3]);
    let counted = allocation_counter::measure(|| {
        for frame in 0..100 {
            whole.sample(f64::from(frame) / 30.0, &mut pose);
            rig.world_matrices(&pose, &mut world);
            rig.skins()[0].matrices(&world, &mut skinning);
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_model_can_be_shared_between_threads() {
    let (model, bow, _) = character();
    let there = std::thread::scope(|scope| scope.spawn(|| pose_at(&model, &bow, 0.3)).join());
    assert_eq!(there.unwrap(), pose_at(&model, &bow, 0.3));
}
