//! The key light, and the box that its shadow map covers.

use glam::{Mat4, Vec3};

use super::Volume;

/// The width of the shader's filter, in texels of the shadow map.
const FILTER_TEXELS: f32 = 5.0;
/// The largest side of the shadow map, in texels.
const MAX_SIDE: f32 = 2048.0;

/// A distant light that casts the shadows.
#[derive(Clone, Copy)]
pub struct Light {
    /// Towards the light, of any length, and not straight up.
    pub direction: Vec3,
    /// Holds everything that casts a shadow.
    pub casters: Volume,
    /// The width of a shadow's edge. It is never sharper than the map allows.
    pub softness: f32,
}

impl Light {
    /// The side of the shadow map in texels: no more than the softness needs, since a software
    /// renderer takes a while just to clear it.
    pub(super) fn side(&self) -> u16 {
        let needed = 2.0 * self.radius() * FILTER_TEXELS / self.softness;
        (needed.min(MAX_SIDE) as u16).next_power_of_two()
    }

    /// The side of one texel of the shadow map, in the world.
    pub(super) fn texel(&self) -> f32 {
        (2.0 * self.radius() / f32::from(self.side())).max(self.softness / FILTER_TEXELS)
    }

    /// From the world to the shadow map's clip space.
    pub(super) fn projection(&self) -> Mat4 {
        let back = self.direction.normalize();
        let right = Vec3::Y.cross(back).normalize();
        let half_side = self.texel() * f32::from(self.side()) / 2.0;
        let rows = [
            right / half_side,
            back.cross(right) / half_side,
            -back / self.radius(),
        ];
        let [x, y, z] = rows.map(|row| row.extend(-row.dot(self.casters.centre())));
        Mat4::from_cols(x, y, z, glam::Vec4::W).transpose()
    }

    /// Of a sphere around the casters.
    fn radius(&self) -> f32 {
        Vec3::new(self.casters.radius, self.casters.height / 2.0, 0.0).length()
    }
}
