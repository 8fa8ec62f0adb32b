//! A placement with a scale along each axis, as an animated value.

use glam::{Affine3A, Mat4, Quat, Vec3};

use crate::values::fields::mix_fields;
use crate::{Animatable, Transform};

/// A translation, a rotation and a scale along each axis, as glTF and most game engines keep them.
///
/// Two such mappings can compose into a shear, which is not one. So unlike a [`Transform`], it adds
/// part by part: translations add, rotations compose and scales multiply. Compose a hierarchy with
/// [`to_affine`](Self::to_affine).
///
/// ```
/// use gasket_motion_engine::{ClipExt, Trs, Tween, glam::vec3};
///
/// let squashed = Trs { scale: vec3(2.0, 0.5, 1.0), ..Trs::IDENTITY };
/// let landing = Tween::new(Trs::IDENTITY, squashed, 1.0)?;
/// assert_eq!(landing.at(0.5).scale, vec3(1.5, 0.75, 1.0));
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trs {
    /// Applied last.
    pub translation: Vec3,
    /// A unit quaternion.
    pub rotation: Quat,
    /// Applied first.
    pub scale: Vec3,
}

impl Trs {
    /// Leaves every point where it is.
    pub const IDENTITY: Self = Self::new(Vec3::ZERO, Quat::IDENTITY, Vec3::ONE);

    /// From all three parts.
    #[inline]
    #[must_use]
    pub const fn new(translation: Vec3, rotation: Quat, scale: Vec3) -> Self {
        Self {
            translation,
            rotation,
            scale,
        }
    }

    /// Where `point` ends up.
    #[must_use]
    pub fn apply(&self, point: Vec3) -> Vec3 {
        self.rotation * (point * self.scale) + self.translation
    }

    /// The same mapping, in a form that composes by multiplying.
    #[inline]
    #[must_use]
    pub fn to_affine(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    /// The same mapping as a matrix for column vectors.
    #[must_use]
    pub fn to_mat4(&self) -> Mat4 {
        self.to_affine().into()
    }
}

impl Default for Trs {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl From<Transform> for Trs {
    fn from(uniform: Transform) -> Self {
        let scale = Vec3::splat(uniform.scale);
        Self::new(uniform.translation, uniform.rotation, scale)
    }
}

impl Animatable for Trs {
    fn set_identity(&mut self) {
        *self = Self::IDENTITY;
    }

    fn add(&mut self, next: &Self) {
        self.translation += next.translation;
        self.rotation.add(&next.rotation);
        // A scale and its inverse cancel exactly, or a long loop would grow or shrink.
        let cancels = self.scale.cmpeq(next.scale.recip());
        self.scale = Vec3::select(cancels, Vec3::ONE, self.scale * next.scale);
    }

    fn invert(&mut self) {
        self.translation.invert();
        self.rotation.invert();
        let is_flat = self.scale.cmpeq(Vec3::ZERO);
        self.scale = Vec3::select(is_flat, Vec3::ZERO, self.scale.recip());
    }

    fn multiply(&mut self, times: i64) {
        self.translation.multiply(times);
        self.rotation.multiply(times);
        self.scale = self.scale.map(|scale| match scale {
            0.0 if times != 0 => 0.0,
            _ => f64::from(scale).powf(times as f64) as f32,
        });
    }

    fn size(&self) -> usize {
        1
    }

    mix_fields!(translation, rotation, scale);
}
