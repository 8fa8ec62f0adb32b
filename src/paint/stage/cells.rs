//! A coarse map of where on the ground shadows may fall, which spares the rest any look at the
//! shadow map. Those looks are half of a software renderer's work.

use glam::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec3Swizzles, vec3};

use super::Light;

/// Cells along a side: the bits of a row.
const SIDE: usize = u64::BITS as usize;
/// How far the shader's filter reaches, in texels of the shadow map.
const REACH_TEXELS: f32 = 3.6;

/// A box with its edges along the axes.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

impl Bounds {
    /// Holds nothing, until it is [`joined`](Self::joined) with something.
    pub const EMPTY: Self = Self {
        low: Vec3::MAX,
        high: Vec3::MIN,
    };

    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let boxes = points.into_iter().map(|low| Self { low, high: low });
        boxes.fold(Self::EMPTY, Self::joined)
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// The bounds of this box once it has been moved by `placement`.
    pub fn moved(self, placement: Affine3A) -> Self {
        let centre = placement.transform_point3(self.low.midpoint(self.high));
        let reach = placement.matrix3.abs() * ((self.high - self.low) / 2.0);
        Self {
            low: centre - reach,
            high: centre + reach,
        }
    }
}

/// The cells of the ground that shadows may touch. Those at the edge stand for all beyond them.
pub struct ShadedCells {
    rows: [u64; SIDE],
    /// From a point in the world to where its shadow falls, as x and y in cells.
    to_cells: Affine3A,
    margin: f32,
}

impl ShadedCells {
    /// With no shadow yet.
    pub fn new(light: &Light) -> Self {
        let towards = light.direction.normalize();
        let (slope, casters) = (towards.xz() / towards.y, light.casters);
        let reach = casters.radius + slope.abs().max_element() * casters.height / 2.0;
        let per_unit = SIDE as f32 / (2.0 * reach);
        let cast = Mat3::from_cols(Vec3::X, (-slope).extend(0.0), Vec3::Y) * per_unit;
        let middle = vec3(SIDE as f32, SIDE as f32, 0.0) / 2.0;
        Self {
            rows: [0; SIDE],
            to_cells: Affine3A::from_mat3_translation(cast, middle - cast * casters.centre()),
            margin: REACH_TEXELS * light.texel() * per_unit / towards.y,
        }
    }

    /// Marks the cells under a caster that fits in `bounds`, in a space of its own.
    pub fn add(&mut self, bounds: Bounds, placement: Affine3A) {
        let Bounds { low, high } = bounds.moved(self.to_cells * placement);
        let [left, top] = cell(low.xy() - self.margin);
        let [right, bottom] = cell(high.xy() + self.margin);
        let columns = (u64::MAX << left) & (u64::MAX >> (SIDE - 1 - right));
        for row in self.rows.iter_mut().take(bottom + 1).skip(top) {
            *row |= columns;
        }
    }

    pub(super) fn projection(&self) -> Mat4 {
        self.to_cells.into()
    }

    pub(super) fn bits(&self) -> &[u32] {
        bytemuck::cast_slice(&self.rows)
    }

    /// Whether the shadow that a point casts lies in a marked cell.
    #[cfg(test)]
    pub(super) fn covers(&self, point: Vec3) -> bool {
        let [column, row] = cell(self.to_cells.transform_point3(point).xy());
        self.rows[row] >> column & 1 == 1
    }
}

fn cell(at: Vec2) -> [usize; 2] {
    at.to_array().map(|along| (along as usize).min(SIDE - 1))
}
