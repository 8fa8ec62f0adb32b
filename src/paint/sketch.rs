//! Antialiased flat shapes, in one draw.
//!
//! Every shape is a quad, described by one entry of a table. It is a rounded box, turned and
//! perhaps blurred or hollow, that the fragment shader cuts out by its distance to the edge.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Mat2, Vec2, Vec3, Vec4};

use super::font;
use crate::frame::{
    Buffer, Draw, Format, Frame, Shader, Stream, Texels, Texture, Uniform, View, shader,
};

static SHADER: Shader = shader!("sketch");
const CORNERS: [Vec2; 4] = [
    Vec2::NEG_ONE,
    Vec2::new(1.0, -1.0),
    Vec2::ONE,
    Vec2::new(-1.0, 1.0),
];
const TRIANGLES: [u32; 6] = [0, 1, 2, 0, 2, 3];
/// `sketch.vert` finds an entry by these two.
const ENTRIES_PER_ROW: usize = 256;
const TEXELS_PER_ENTRY: usize = size_of::<Entry>() / size_of::<Vec4>();
/// Every WebGL2 texture can have 2,048 rows. Shapes past these are not drawn.
const MAX_ENTRIES: usize = 2048 * ENTRIES_PER_ROW;

/// How a shape is painted. A colour converts to solid ink.
#[derive(Clone, Copy)]
pub struct Ink {
    colour: Vec4,
    blur: f32,
    outline: Option<f32>,
}

impl From<Vec3> for Ink {
    fn from(colour: Vec3) -> Self {
        Self::new(colour, 1.0)
    }
}

impl Ink {
    /// An sRGB colour with an opacity. The pieces of a letter overlap, so text wants 1.
    pub fn new(colour: Vec3, opacity: f32) -> Self {
        Self {
            colour: colour.extend(opacity),
            blur: 0.0,
            outline: None,
        }
    }

    /// Fades the edge over this distance.
    pub fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// Paints only a band of this width inside the edge.
    pub fn outlined(self, width: f32) -> Self {
        Self {
            outline: Some(width),
            ..self
        }
    }
}

/// Where a drawing's own units lie on the canvas. In both, y points down.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The pixel of the drawing's (0, 0).
    pub origin: Vec2,
    /// Pixels to a unit.
    pub scale: f32,
}

impl Placement {
    /// Centres the box from `min` to `max` in the view, as large as fits.
    pub fn fit(min: Vec2, max: Vec2, view: &View) -> Self {
        let scale = (view.size / (max - min)).min_element();
        Self {
            origin: view.size / 2.0 - min.midpoint(max) * scale,
            scale,
        }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn to_units(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }
}

impl From<Placement> for Affine2 {
    fn from(Placement { origin, scale }: Placement) -> Self {
        Self::from_mat2_translation(Mat2::IDENTITY * scale, origin)
    }
}

/// One shape, as `sketch.vert` reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    /// The pixels that a unit along each of the shape's own axes spans.
    axes: Mat2,
    /// In pixels.
    centre: Vec2,
    half_size: Vec2,
    /// The corner radius, the blur, and the width of the painted band.
    details: Vec4,
    colour: Vec4,
}

/// A list of shapes, later ones on top. It is uploaded only when it differs from the last, so
/// keep what stands still in a sketch of its own.
pub struct Sketch {
    to_pixels: Affine2,
    pending: Vec<Entry>,
    table: Texture,
    /// For each corner of each quad: which corner it is, and the number of its entry.
    corners: Buffer<Vec3>,
    indices: Buffer<u32>,
}

impl Sketch {
    /// A sketch that allocates nothing more while it holds at most `shapes` shapes.
    pub fn with_capacity(shapes: usize) -> Self {
        let entries = shapes.next_multiple_of(ENTRIES_PER_ROW);
        let mut sketch = Self {
            to_pixels: Affine2::IDENTITY,
            pending: Vec::with_capacity(entries),
            table: Texture {
                width: ENTRIES_PER_ROW * TEXELS_PER_ENTRY,
                texels: Texels::Table(Buffer::new(Vec::with_capacity(entries * TEXELS_PER_ENTRY))),
            },
            corners: Buffer::new(Vec::new()),
            indices: Buffer::new(Vec::new()),
        };
        sketch.make_quads(shapes);
        sketch
    }

    /// Empties the sketch and sets the units of the shapes that follow.
    pub fn begin(&mut self, placement: Placement) {
        self.to_pixels = placement.into();
        self.pending.clear();
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        self.shape(centre, Vec2::X, Vec2::splat(radius), radius, ink);
    }

    /// A straight line with round ends.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, ink: Ink) {
        let (direction, length) = ((to - from).normalize_or(Vec2::X), from.distance(to));
        let half_size = Vec2::new(length + width, width) / 2.0;
        self.shape(from.midpoint(to), direction, half_size, width / 2.0, ink);
    }

    pub fn rounded_box(&mut self, min: Vec2, max: Vec2, radius: f32, ink: Ink) {
        self.shape(min.midpoint(max), Vec2::X, (max - min) / 2.0, radius, ink);
    }

    /// A line of text that starts on the baseline at `origin`, with capitals `height` high.
    pub fn text(&mut self, text: &str, origin: Vec2, height: f32, ink: Ink) {
        let place = |point: Vec2| origin + point * Vec2::new(height, -height);
        font::trace(text, &mut |from, to| {
            self.stroke(place(from), place(to), font::PEN * height, ink)
        });
    }

    /// A rounded box whose x axis lies along the unit vector `direction`.
    #[inline]
    pub fn shape(&mut self, centre: Vec2, direction: Vec2, half_size: Vec2, radius: f32, ink: Ink) {
        let thickness = 2.0 * half_size.min_element();
        // Taking away what lies past the band also keeps a line thinner than a pixel from thickening.
        let band = ink.outline.map_or(thickness, |width| width.min(thickness));
        self.pending.push(Entry {
            axes: self.to_pixels.matrix2 * Mat2::from_cols(direction, direction.perp()),
            centre: self.to_pixels.transform_point2(centre),
            half_size,
            details: Vec4::new(radius.min(thickness / 2.0), ink.blur, band, 0.0),
            colour: ink.colour,
        });
    }

    /// Draws the shapes over what the frame holds.
    pub fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        let shapes = self.pending.len().min(MAX_ENTRIES);
        if shapes == 0 {
            return;
        }
        if self.corners.len() < shapes * CORNERS.len() {
            self.make_quads((2 * shapes).min(MAX_ENTRIES));
        }
        if let Texels::Table(table) = &mut self.table.texels {
            let whole_rows = shapes.next_multiple_of(ENTRIES_PER_ROW);
            self.pending.resize(whole_rows, Entry::zeroed());
            table.assign(bytemuck::cast_slice(&self.pending));
            self.pending.truncate(shapes);
        }
        frame.draw(&Draw {
            indices: Some(&self.indices),
            streams: &[Stream {
                bytes: self.corners.bytes(),
                offset: 0,
                layout: &[("corner", Format::Floats(2)), ("entry", Format::Floats(1))],
            }],
            uniforms: &[
                ("viewSize", Uniform::Vec2(view.size)),
                ("entries", Uniform::Texture(&self.table)),
            ],
            translucent: true,
            ..Draw::new(&SHADER, 0..shapes * TRIANGLES.len())
        });
    }

    fn make_quads(&mut self, quads: usize) {
        let entries = 0..quads as u32;
        let corners = |entry| CORNERS.map(|corner| corner.extend(entry as f32));
        let indices = |entry| TRIANGLES.map(|corner| entry * CORNERS.len() as u32 + corner);
        *self.corners.edit() = entries.clone().flat_map(corners).collect();
        *self.indices.edit() = entries.flat_map(indices).collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Recording;

    #[test]
    fn a_fitted_box_is_centred_and_keeps_its_proportions() {
        let placement = Placement::fit(Vec2::splat(-1.0), Vec2::splat(2.0), &Recording::VIEW);
        assert_eq!(
            placement.to_pixels(Vec2::splat(-1.0)),
            Vec2::new(100.0, 0.0)
        );
        assert_eq!(
            placement.to_units(Vec2::new(700.0, 600.0)),
            Vec2::splat(2.0)
        );
    }

    #[test]
    fn the_same_shapes_are_uploaded_once_even_past_the_capacity() {
        let (mut sketch, mut frame) = (Sketch::with_capacity(1), Recording::default());
        for _ in 0..3 {
            sketch.begin(Placement {
                origin: Vec2::ZERO,
                scale: 2.0,
            });
            sketch.text("Hi.", Vec2::ONE, 10.0, Vec3::ONE.into());
            sketch.draw(&Recording::VIEW, &mut frame);
        }
        assert_eq!((frame.draws, frame.uploads), (3, 3));
    }
}
