//! A camera that orbits a volume and keeps all of it in view.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec2, Vec3, Vec4};

/// The tangent of half the angle of view across the picture's shorter side: a portrait lens.
const SPREAD: f32 = 0.24;
/// Points around each rim of the volume that the view is fitted to.
const RIM_POINTS: u8 = 48;
/// The levels at which a subject that tapers is measured.
const LEVELS: usize = 17;
/// The nearest and farthest depths drawn, as multiples of the distance to the volume.
const DEPTHS: [f32; 2] = [0.2, 8.0];

/// An upright cylinder, which looks the same size from every side.
#[derive(Clone, Copy)]
pub struct Volume {
    /// The centre of its floor.
    pub base: Vec3,
    pub radius: f32,
    pub height: f32,
}

impl Volume {
    pub(super) fn centre(&self) -> Vec3 {
        self.base + Vec3::Y * self.height / 2.0
    }

    /// Points around it, from its centre, at evenly spaced levels from its floor to its top.
    /// `taper` gives each level's share of the radius.
    pub(super) fn rings(&self, taper: &[f32]) -> impl Iterator<Item = Vec3> {
        (0..RIM_POINTS).flat_map(move |index| {
            let angle = TAU * f32::from(index) / f32::from(RIM_POINTS);
            let around = Vec2::from_angle(angle) * self.radius;
            taper.iter().enumerate().map(move |(level, share)| {
                let rise = level as f32 / (taper.len() - 1) as f32 - 0.5;
                Vec3::new(share * around.x, rise * self.height, share * around.y)
            })
        })
    }
}

/// Where a picture is taken from.
#[derive(Clone, Copy)]
pub struct Camera {
    /// What just fits the picture, at any aspect ratio, at a zoom of 1.
    pub subject: Volume,
    /// If the subject does not fill its cylinder, the share of the radius that it does at each level.
    pub taper: Option<[f32; LEVELS]>,
    /// Radians around the y axis: 0 looks from +z, and a quarter turn from +x.
    pub yaw: f32,
    /// Radians above the horizon.
    pub pitch: f32,
    /// Magnifies like a longer lens, so the camera never enters the subject.
    pub zoom: f32,
}

impl Camera {
    /// Where the camera is, and the matrix from the world to clip space, for a picture of `size`.
    pub fn eye_and_projection(&self, size: Vec2) -> (Vec3, Mat4) {
        let spread = SPREAD * size / size.min_element();
        let tilt = Quat::from_rotation_x(-self.pitch);
        // Slide the top, bottom and side planes of the view inwards until each touches a rim.
        let mut reach = Vec3::MIN;
        let taper = self.taper.as_ref().map_or(&[1.0, 1.0][..], |taper| taper);
        for point in self.subject.rings(taper) {
            let seen = tilt.inverse() * point;
            let depth = seen.z * Vec3::new(spread.y, spread.y, spread.x);
            reach = reach.max(Vec3::new(seen.y, -seen.y, seen.x) + depth);
        }
        let [top, bottom, side] = reach.to_array();
        let distance = (top.midpoint(bottom) / spread.y).max(side / spread.x);
        let attitude = Quat::from_rotation_y(self.yaw) * tilt;
        let eye = self.subject.centre() + attitude * Vec3::new(0.0, (top - bottom) / 2.0, distance);

        let [near, far] = DEPTHS.map(|multiple| multiple * distance);
        let lens = Mat4::from_cols(
            Vec4::X * self.zoom / spread.x,
            Vec4::Y * self.zoom / spread.y,
            Vec4::new(0.0, 0.0, (far + near) / (near - far), -1.0),
            Vec4::Z * 2.0 * far * near / (near - far),
        );
        let seen = Mat4::from_rotation_translation(attitude.inverse(), attitude.inverse() * -eye);
        (eye, lens * seen)
    }
}
