//! A skeleton's pose as an animated value.

use std::ops::{Deref, DerefMut};

use crate::{Animatable, MotionError, Transform};

/// One [`Transform`] per joint, on the heap. It dereferences to a slice.
///
/// Joints animate independently, and `clone_from` reuses the allocation.
///
/// ```
/// use gasket_motion_engine::{Pose, glam::Quat};
///
/// let mut nod = Pose::identity(12);
/// nod[3].rotation = Quat::from_rotation_x(0.3);
/// assert_eq!(nod.len(), 12);
/// ```
#[derive(Debug, PartialEq)]
pub struct Pose(Vec<Transform>);

impl Pose {
    /// A pose that leaves each of its joints as it is.
    #[must_use]
    pub fn identity(joints: usize) -> Self {
        Self(vec![Transform::IDENTITY; joints])
    }

    fn pair_with(&mut self, other: &Self, operation: impl Fn(&mut Transform, &Transform)) {
        for (joint, other) in self.0.iter_mut().zip(&other.0) {
            operation(joint, other);
        }
    }
}

impl Clone for Pose {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl From<Vec<Transform>> for Pose {
    fn from(joints: Vec<Transform>) -> Self {
        Self(joints)
    }
}

impl FromIterator<Transform> for Pose {
    fn from_iter<I: IntoIterator<Item = Transform>>(joints: I) -> Self {
        Self(joints.into_iter().collect())
    }
}

impl Deref for Pose {
    type Target = [Transform];

    fn deref(&self) -> &[Transform] {
        &self.0
    }
}

impl DerefMut for Pose {
    fn deref_mut(&mut self) -> &mut [Transform] {
        &mut self.0
    }
}

impl Animatable for Pose {
    fn set_identity(&mut self) {
        self.fill(Transform::IDENTITY);
    }

    fn add(&mut self, next: &Self) {
        self.pair_with(next, Transform::add);
    }

    fn invert(&mut self) {
        self.iter_mut().for_each(Transform::invert);
    }

    fn multiply(&mut self, times: i64) {
        self.iter_mut().for_each(|joint| joint.multiply(times));
    }

    fn interpolate(&mut self, target: &Self, amount: f64) {
        self.pair_with(target, |joint, target| joint.interpolate(target, amount));
    }

    fn blend_begin(&mut self) {
        self.iter_mut().for_each(Transform::blend_begin);
    }

    fn blend_next(&mut self, value: &Self, weight: f64) {
        self.pair_with(value, |joint, value| joint.blend_next(value, weight));
    }

    fn blend_end(&mut self) {
        self.iter_mut().for_each(Transform::blend_end);
    }

    fn size(&self) -> usize {
        self.len()
    }

    fn validate(&self) -> Result<(), MotionError> {
        self.iter().try_for_each(Transform::validate)
    }
}
