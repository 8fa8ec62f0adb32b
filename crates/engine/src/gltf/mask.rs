//! A part of the body, and a clip that moves only that part.

use std::ops::{BitOr, Not};
use std::sync::Arc;

use super::{GltfError, NameOrIndex, Rig, RigPose};
use crate::values::scratch::Scratch;
use crate::values::value::same_size;
use crate::{Clip, Crossings, MotionError, Outline};

/// Some of a rig's nodes, from [`Rig::mask`]. `a | b` has those of both, and `!a` all the others.
#[derive(Clone, Debug)]
pub struct Mask {
    nodes: Vec<bool>,
    weights: Vec<bool>,
    rest: Arc<RigPose>,
}

/// A clip that moves the nodes of a [`Mask`], and passes the rest of its input through.
#[derive(Clone, Debug)]
pub struct Masked<C> {
    clip: C,
    mask: Mask,
    scratch: Scratch<RigPose>,
}

impl Rig {
    /// A node and everything that hangs from it, with their morph weights.
    ///
    /// # Errors
    /// If there is no such node.
    pub fn mask<'a>(&self, top: impl Into<NameOrIndex<'a>>) -> Result<Mask, GltfError> {
        let top = self.node(top)?;
        let mut nodes = vec![false; self.nodes.len()];
        let mut weights = vec![false; self.rest.weights.len()];
        for &index in &self.order {
            let node = &self.nodes[index];
            nodes[index] = index == top || node.parent.is_some_and(|parent| nodes[parent]);
            weights[node.weights.clone()].fill(nodes[index]);
        }
        Ok(Mask {
            nodes,
            weights,
            rest: self.rest.clone(),
        })
    }
}

impl Mask {
    /// Confines any clip of poses, be it a blend or an additive layer, to these nodes.
    ///
    /// # Errors
    /// If the clip is of a rig of another size.
    pub fn apply<C: Clip<Value = RigPose>>(&self, clip: C) -> Result<Masked<C>, MotionError> {
        if let Some(template) = Outline::around(std::slice::from_ref(&clip))?.template {
            same_size(&*self.rest, template)?;
        }
        Ok(Masked {
            clip,
            mask: self.clone(),
            scratch: Scratch::new(Some(&self.rest)),
        })
    }

    fn flags(&mut self) -> impl Iterator<Item = &mut bool> {
        self.nodes.iter_mut().chain(&mut self.weights)
    }
}

impl Not for Mask {
    type Output = Self;

    fn not(mut self) -> Self {
        self.flags().for_each(|flag| *flag = !*flag);
        self
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(mut self, mut other: Self) -> Self {
        for (flag, other) in self.flags().zip(other.flags()) {
            *flag |= *other;
        }
        self
    }
}

impl<C: Clip<Value = RigPose>> Clip for Masked<C> {
    type Value = RigPose;

    fn duration(&self) -> f64 {
        self.clip.duration()
    }

    fn sample(&self, time: f64, pose: &mut RigPose) {
        let mut whole = self.scratch.copy_of(pose);
        self.clip.sample(time, &mut whole);
        copy_where(&self.mask.nodes, &whole.nodes, &mut pose.nodes);
        copy_where(&self.mask.weights, &whole.weights, &mut pose.weights);
    }

    fn outline(&self) -> Outline<'_, RigPose> {
        Outline {
            template: Some(&self.mask.rest),
            ..self.clip.outline().wrapped().reading_input(true)
        }
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        self.clip.markers(from, to, found);
    }
}

fn copy_where<T: Copy>(flags: &[bool], from: &[T], to: &mut [T]) {
    for ((to, from), _) in to
        .iter_mut()
        .zip(from)
        .zip(flags)
        .filter(|(_, flag)| **flag)
    {
        *to = *from;
    }
}
