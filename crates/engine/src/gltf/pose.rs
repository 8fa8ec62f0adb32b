//! A rig's pose as an animated value.

use crate::values::fields::blend_each;
use crate::{Animatable, BlendStep, MotionError, Trs};

/// Where each node of a [`Rig`](super::Rig) is, and the weight of each morph target.
///
/// Start from a clone of [`Rig::rest_pose`](super::Rig::rest_pose). `clone_from` reuses the allocation.
#[derive(Debug, PartialEq)]
pub struct RigPose {
    pub(super) nodes: Box<[Trs]>,
    /// The morph weights of all nodes, one node after another.
    pub(super) weights: Box<[f32]>,
}

impl RigPose {
    /// Each node's place relative to its parent, in the file's order.
    #[must_use]
    pub fn nodes(&self) -> &[Trs] {
        &self.nodes
    }

    /// The same, to move a node by hand, as when turning a head towards a target.
    pub fn nodes_mut(&mut self) -> &mut [Trs] {
        &mut self.nodes
    }
}

impl Clone for RigPose {
    fn clone(&self) -> Self {
        Self {
            nodes: self.nodes.clone(),
            weights: self.weights.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.nodes.clone_from(&source.nodes);
        self.weights.clone_from(&source.weights);
    }
}

/// Methods that each node and each weight carries out, alone or with its like in another pose.
macro_rules! each_part {
    ($($method:ident($($number:ident: $kind:ty)?);)*) => {$(
        fn $method(&mut self $(, $number: $kind)?) {
            self.nodes.iter_mut().for_each(|node| node.$method($($number)?));
            self.weights.iter_mut().for_each(|morph| morph.$method($($number)?));
        }
    )*};
    ($($method:ident[$other:ident]($($number:ident: $kind:ty)?);)*) => {$(
        fn $method(&mut self, $other: &Self $(, $number: $kind)?) {
            for (node, other) in self.nodes.iter_mut().zip(&$other.nodes) {
                node.$method(other $(, $number)?);
            }
            for (morph, other) in self.weights.iter_mut().zip(&$other.weights) {
                morph.$method(other $(, $number)?);
            }
        }
    )*};
}

impl Animatable for RigPose {
    each_part! {
        set_identity();
        invert();
        multiply(times: i64);
    }

    each_part! {
        add[next]();
        interpolate[target](amount: f64);
    }

    #[inline]
    fn blend(&mut self, step: BlendStep<&Self>) {
        blend_each(&mut self.nodes, step.map(|pose| &pose.nodes[..]));
        blend_each(&mut self.weights, step.map(|pose| &pose.weights[..]));
    }

    fn size(&self) -> usize {
        self.nodes.len() + self.weights.len()
    }

    fn validate(&self) -> Result<(), MotionError> {
        self.nodes.iter().try_for_each(Trs::validate)?;
        self.weights.iter().try_for_each(f32::validate)
    }
}
