//! A placement in space as an animated value.

use glam::{Mat4, Quat, Vec3};

use crate::Animatable;
use crate::values::fields::mix_fields;

/// Scales a point, then rotates it, then translates it.
///
/// The scale is uniform, so sums and inverses are transforms too. Adding composes: `a` plus `b`
/// maps `p` to `b(a(p))`, so `b` also turns and scales the translation of `a`. A scale of 0 can be
/// animated to and from; having no inverse, it inverts to another scale of 0.
///
/// For a scale along each axis, use [`Trs`](crate::Trs).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Applied last.
    pub translation: Vec3,
    /// A unit quaternion.
    pub rotation: Quat,
    /// Applied first.
    pub scale: f32,
}

impl Transform {
    /// Leaves every point where it is.
    pub const IDENTITY: Self = Self::new(Vec3::ZERO, Quat::IDENTITY, 1.0);

    /// From all three parts.
    #[must_use]
    pub const fn new(translation: Vec3, rotation: Quat, scale: f32) -> Self {
        Self {
            translation,
            rotation,
            scale,
        }
    }

    /// Only translates.
    #[must_use]
    pub const fn from_translation(translation: Vec3) -> Self {
        Self::new(translation, Quat::IDENTITY, 1.0)
    }

    /// Only rotates.
    #[must_use]
    pub const fn from_rotation(rotation: Quat) -> Self {
        Self::new(Vec3::ZERO, rotation, 1.0)
    }

    /// Where `point` ends up.
    #[must_use]
    pub fn apply(&self, point: Vec3) -> Vec3 {
        self.rotation * (point * self.scale) + self.translation
    }

    /// This transform followed by `next`, as a child's is followed by its parent's.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self::new(
            next.apply(self.translation),
            next.rotation * self.rotation,
            next.scale * self.scale,
        )
    }

    /// The same mapping as a matrix for column vectors.
    #[must_use]
    pub fn to_mat4(&self) -> Mat4 {
        let scale = Vec3::splat(self.scale);
        Mat4::from_scale_rotation_translation(scale, self.rotation, self.translation)
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Animatable for Transform {
    fn set_identity(&mut self) {
        *self = Self::IDENTITY;
    }

    fn add(&mut self, next: &Self) {
        self.translation = next.apply(self.translation);
        self.rotation.add(&next.rotation);
        // A scale and its inverse cancel exactly, or a long loop would grow or shrink.
        self.scale = if self.scale == next.scale.recip() {
            1.0
        } else {
            self.scale * next.scale
        };
    }

    fn invert(&mut self) {
        self.rotation.invert();
        if self.scale != 0.0 {
            self.scale = self.scale.recip();
        }
        self.translation = self.rotation * (self.translation * -self.scale);
    }

    fn multiply(&mut self, times: i64) {
        if times < 0 {
            self.invert();
        }
        // Doubling takes at most 64 rounds; normalising stops the length's error doubling too.
        let mut power = std::mem::take(self);
        let mut left = times.unsigned_abs();
        while left > 0 {
            if left % 2 == 1 {
                self.add(&power);
            }
            power = power.then(&power);
            power.rotation = power.rotation.normalize();
            left /= 2;
        }
    }

    fn size(&self) -> usize {
        1
    }

    mix_fields!(translation, rotation, scale);
}
