//! The matrices that a pose comes to: one for each node, and then one for each joint of each skin.

use glam::{Mat4, Vec3};

use super::character::{Character, Piece};
use crate::motion::gltf::{Rig, RigPose};

pub struct Palette {
    pub matrices: Vec<Mat4>,
    /// Where each skin's matrices start.
    skin_starts: Vec<usize>,
}

impl Palette {
    pub fn new(rig: &Rig) -> Self {
        let (mut count, mut skin_starts) = (rig.node_count(), Vec::new());
        for skin in rig.skins() {
            skin_starts.push(count);
            count += skin.joints().len();
        }
        Self {
            matrices: vec![Mat4::IDENTITY; count],
            skin_starts,
        }
    }

    pub fn follow(&mut self, rig: &Rig, pose: &RigPose) {
        let (world, joints) = self.matrices.split_at_mut(rig.node_count());
        rig.world_matrices(pose, world);
        for (skin, start) in rig.skins().iter().zip(&self.skin_starts) {
            let joints = &mut joints[start - world.len()..][..skin.joints().len()];
            skin.matrices(world, joints);
        }
    }

    /// The index of a piece's one matrix, or of its skin's first.
    pub fn first(&self, piece: &Piece) -> usize {
        piece.skin.map_or(piece.node, |skin| self.skin_starts[skin])
    }

    /// Where some vertices of a piece are in the model's space, as `shaders/model.vert` has them.
    pub fn positions(
        &self,
        character: &Character,
        piece: &Piece,
        pose: &RigPose,
        vertices: &[usize],
    ) -> impl Iterator<Item = Vec3> {
        let (shared, matrices) = (&character.surfaces[piece.surface].vertices, &self.matrices);
        let first = self.first(piece);
        vertices.iter().map(move |&index| {
            let at = shared.morphed(index, active_morphs(character, piece, pose));
            let vertex = shared.list[index];
            let moved = |joint: f32| matrices[first + joint as usize].transform_point3(at);
            let shares = vertex.joints.into_iter().zip(vertex.weights);
            match piece.skin {
                Some(_) => shares.map(|(joint, weight)| moved(joint) * weight).sum(),
                None => moved(0.0),
            }
        })
    }
}

/// Each morph target of a piece that has a weight, with that weight.
pub fn active_morphs(
    character: &Character,
    piece: &Piece,
    pose: &RigPose,
) -> impl Iterator<Item = (usize, f32)> {
    let weights = character.model.rig().morph_weights(pose, piece.node);
    let count = character.surfaces[piece.surface].vertices.morph_count;
    let all = weights.iter().copied().enumerate().take(count);
    all.filter(|(_, weight)| weight.is_normal())
}
