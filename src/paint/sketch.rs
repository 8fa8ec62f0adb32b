//! Antialiased flat shapes, in one draw.
//!
//! Every shape is a rounded box, turned and perhaps blurred or hollow, that the fragment shader
//! cuts from a quad by its distance to the edge.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::font;
use crate::frame::{Buffer, Draw, Format, Frame, Shader, Stream, Uniform, View, shader};

static SHADER: Shader = shader!("sketch");
const CORNERS: [Vec2; 4] = [
    Vec2::NEG_ONE,
    Vec2::new(1.0, -1.0),
    Vec2::ONE,
    Vec2::new(-1.0, 1.0),
];
const TRIANGLES: [u32; 6] = [0, 1, 2, 0, 2, 3];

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

/// All in pixels.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: Vec2,
    /// From the shape's centre, along its own axes.
    local: Vec2,
    half_size: Vec2,
    /// The corner radius, the width of the edge's fade, and the width of the painted band.
    edge: Vec3,
    colour: [u8; 4],
}

const LAYOUT: &[(&str, Format)] = &[
    ("position", Format::Floats(2)),
    ("local", Format::Floats(2)),
    ("halfSize", Format::Floats(2)),
    ("edge", Format::Floats(3)),
    ("colour", Format::Rgba8),
];

/// A list of shapes, later ones on top. It is uploaded only when it differs from the last, so
/// keep what stands still in a sketch of its own.
pub struct Sketch {
    placement: Placement,
    pending: Vec<Vertex>,
    vertices: Buffer<Vertex>,
    indices: Buffer<u32>,
}

impl Sketch {
    /// A sketch that allocates nothing more while it holds at most `shapes` shapes.
    pub fn with_capacity(shapes: usize) -> Self {
        let corners = shapes * CORNERS.len();
        Self {
            placement: Placement {
                origin: Vec2::ZERO,
                scale: 1.0,
            },
            pending: Vec::with_capacity(corners),
            vertices: Buffer::new(Vec::with_capacity(corners)),
            indices: Buffer::new(quad_indices(shapes)),
        }
    }

    /// Empties the sketch and sets the units of the shapes that follow.
    pub fn begin(&mut self, placement: Placement) {
        self.placement = placement;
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
    pub fn shape(&mut self, centre: Vec2, direction: Vec2, half_size: Vec2, radius: f32, ink: Ink) {
        let scale = self.placement.scale;
        let (centre, half_size) = (self.placement.to_pixels(centre), half_size * scale);
        let fade = (ink.blur * scale).max(1.0);
        let band = ink
            .outline
            .map_or(half_size.max_element() + fade, |width| width * scale);
        let edge = Vec3::new((radius * scale).min(half_size.min_element()), fade, band);
        let colour = (ink.colour * 255.0)
            .round()
            .to_array()
            .map(|part| part as u8);
        self.pending.extend(CORNERS.map(|corner| {
            let local = corner * (half_size + fade);
            Vertex {
                position: centre + direction.rotate(local),
                local,
                half_size,
                edge,
                colour,
            }
        }));
    }

    /// Draws the shapes over what the frame holds.
    pub fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        let shapes = self.pending.len() / CORNERS.len();
        if shapes == 0 {
            return;
        }
        if self.indices.len() < shapes * TRIANGLES.len() {
            *self.indices.edit() = quad_indices(2 * shapes);
        }
        self.vertices.assign(&self.pending);
        frame.draw(&Draw {
            indices: Some(&self.indices),
            streams: &[Stream {
                bytes: self.vertices.bytes(),
                offset: 0,
                layout: LAYOUT,
            }],
            uniforms: &[("viewSize", Uniform::Vec2(view.size))],
            translucent: true,
            ..Draw::new(&SHADER, 0..shapes * TRIANGLES.len())
        });
    }
}

fn quad_indices(quads: usize) -> Vec<u32> {
    let first_corners = (0..(quads * CORNERS.len()) as u32).step_by(CORNERS.len());
    first_corners
        .flat_map(|first| TRIANGLES.map(|corner| first + corner))
        .collect()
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
        assert_eq!((frame.draws, frame.uploads), (3, 2));
    }
}
