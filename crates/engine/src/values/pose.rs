//! A skeleton's pose as an animated value.

use std::ops::{Deref, DerefMut};

use crate::values::fields::each_element;
use crate::{Animatable, Transform};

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
    each_element!();

    fn size(&self) -> usize {
        self.len()
    }
}
