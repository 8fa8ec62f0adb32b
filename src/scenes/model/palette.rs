//! The matrices that a pose comes to: one for each node, and then one for each joint of each skin.

use glam::{Mat4, Vec3};

use super::character::{Character, Piece};
use crate::motion::gltf::{Rig, RigPose};

/// The most morph targets of one mesh that act at once. The heaviest are taken.
pub const MORPHS_AT_ONCE: usize = 8;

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
        let (surface, matrices) = (&character.surfaces[piece.surface], &self.matrices);
        let (morphs, first) = (active_morphs(character, piece, pose), self.first(piece));
        vertices.iter().map(move |&index| {
            let active = morphs.into_iter().filter(|&(_, weight)| weight != 0.0);
            let (at, vertex) = (surface.morphed(index, active), surface.vertices[index]);
            let moved = |joint: f32| matrices[first + joint as usize].transform_point3(at);
            let shares = vertex.joints.into_iter().zip(vertex.weights);
            match piece.skin {
                Some(_) => shares.map(|(joint, weight)| moved(joint) * weight).sum(),
                None => moved(0.0),
            }
        })
    }
}

/// A piece's heaviest morph targets and their weights, in order of weight.
pub fn active_morphs(
    character: &Character,
    piece: &Piece,
    pose: &RigPose,
) -> [(usize, f32); MORPHS_AT_ONCE] {
    let weights = character.model.rig().morph_weights(pose, piece.node);
    let count = character.surfaces[piece.surface].morph_count;
    let mut heaviest = [(0, 0.0_f32); MORPHS_AT_ONCE];
    for (target, &weight) in weights.iter().enumerate().take(count) {
        let place = heaviest.iter().position(|it| it.1.abs() < weight.abs());
        if let Some(place) = place.filter(|_| weight.is_finite()) {
            heaviest[place..].rotate_right(1);
            heaviest[place] = (target, weight);
        }
    }
    heaviest
}
