//! Many characters posed at once, so that the benchmark times the module that the lab ships.

use glam::Mat4;
use wasm_bindgen::prelude::*;

use crate::{
    motion::{
        BlendGroup, Clip, ClipExt, Loop, Repeat,
        gltf::{Model, RigClip, RigPose},
    },
    scenes::Error,
};

/// Characters of one model, each with its own mix of all the clips and its own clock.
#[wasm_bindgen]
pub struct Crowd {
    model: Model,
    members: Vec<Member>,
}

struct Member {
    mix: BlendGroup<Repeat<RigClip>>,
    head_start: f64,
    pose: RigPose,
    world: Vec<Mat4>,
    skinning: Vec<Mat4>,
}

#[wasm_bindgen]
impl Crowd {
    /// Starts with nobody. The file has at least one skin.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self, Error> {
        let (model, members) = (Model::from_slice(file)?, Vec::new());
        if model.rig().skins().is_empty() {
            return Err(Error("a crowd needs a model with a skin".into()));
        }
        Ok(Self { model, members })
    }

    /// Adds a character with a weight for each clip, whose clock is some seconds ahead.
    pub fn add(&mut self, weights: &[f64], head_start: f64) -> Result<(), Error> {
        let (rig, clips) = (self.model.rig(), self.model.clips().iter());
        let loops = clips.map(|clip| clip.clone().forever(Loop::Cycle));
        self.members.push(Member {
            mix: BlendGroup::new(loops.collect::<Result<Vec<_>, _>>()?, weights)?,
            head_start,
            pose: rig.rest_pose().clone(),
            world: vec![Mat4::IDENTITY; rig.node_count()],
            skinning: vec![Mat4::IDENTITY; rig.skins()[0].joints().len()],
        });
        Ok(())
    }

    /// Brings everyone's world and skinning matrices to `time`.
    pub fn pose(&mut self, time: f64) {
        let rig = self.model.rig();
        for member in &mut self.members {
            member
                .mix
                .sample(time + member.head_start, &mut member.pose);
            rig.world_matrices(&member.pose, &mut member.world);
            rig.skins()[0].matrices(&member.world, &mut member.skinning);
        }
    }

    /// One character's skinning matrices, by columns.
    pub fn skinning(&self, member: usize) -> Option<Vec<f32>> {
        Some(bytemuck::cast_slice(&self.members.get(member)?.skinning).to_vec())
    }
}
