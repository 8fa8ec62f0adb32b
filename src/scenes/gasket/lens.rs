//! Fitting the figure to the picture.

use glam::{Mat4, Vec2, Vec3};

use crate::frame::View;

/// A box around some points, seen from the front.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: Vec2,
    pub high: Vec2,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for point in points {
            (low, high) = (low.min(point.truncate()), high.max(point.truncate()));
        }
        Self { low, high }
    }

    pub fn size(self) -> Vec2 {
        self.high - self.low
    }
}

/// From the figure to the picture.
#[derive(Clone, Copy)]
pub struct Lens {
    pub to_clip: Mat4,
    /// Pixels to one of the figure's units, at its centre.
    pub scale: f32,
    pub size: Vec2,
}

impl Lens {
    /// Centres `bounds`, and makes them take the share `fill` of the view's width or height.
    pub fn fit(bounds: Bounds, fill: f32, view: &View) -> Self {
        let scale = fill * (view.size / bounds.size()).min_element();
        let centre = bounds.low.midpoint(bounds.high);
        let to_clip = Mat4::from_scale((2.0 * scale / view.size).extend(1.0))
            * Mat4::from_translation(-centre.extend(0.0));
        Self {
            to_clip,
            scale,
            size: view.size,
        }
    }

    /// Where `point` shows, from the top left.
    pub fn pixel(&self, point: Vec3) -> Vec2 {
        let clip = self.to_clip.project_point3(point);
        Vec2::new(1.0 + clip.x, 1.0 - clip.y) * self.size / 2.0
    }
}
