//! What a scene draws on: draw calls described as plain data, with no GL type in them.
//!
//! A [`Draw`] only borrows, so describing a frame allocates nothing. Scenes own their
//! [`Buffer`]s and [`Texture`]s; the renderer uploads one when it has changed, frees its copy
//! when it is dropped, and uploads it again after the GL context was lost.

mod buffer;
#[cfg(test)]
mod recording;
mod resolution;
mod view;

use std::ops::Range;

use glam::{Mat4, Vec2, Vec3};

pub use buffer::{Buffer, Bytes, Texels, Texture};
#[cfg(feature = "_models")]
pub use buffer::{Sampling, Wrap};
#[cfg(test)]
pub use recording::Recording;
pub use resolution::Resolution;
pub use view::{Theme, View, rgb};

/// One picture in the making. It starts on [`Target::Screen`], cleared to its backdrop.
pub trait Frame {
    /// Sends the draws that follow to `target`.
    fn target(&mut self, target: Target);
    /// Makes one draw call.
    fn draw(&mut self, draw: &Draw);
    /// Whether playback is running late and has lowered its resolution, so that detail is wasted.
    fn is_rough(&self) -> bool {
        false
    }
    /// What lies where nothing is drawn.
    fn backdrop(&self) -> Backdrop {
        Backdrop::Theme
    }
    /// The most pixels across that this device draws a point. Some stop at 64.
    fn widest_point(&self) -> f32 {
        f32::INFINITY
    }
}

/// What a picture starts as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backdrop {
    /// The theme's colour.
    Theme,
    /// Nothing, for a picture that is laid over another.
    Clear,
}

impl Backdrop {
    pub fn opacity(self) -> f32 {
        f32::from(self != Self::Clear)
    }
}

/// Where draws land.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// The picture itself: sRGB, antialiased, with a depth buffer.
    Screen,
    /// A picture of the same size, cleared to the backdrop on entry, that [`Uniform::Layer`] reads.
    /// It has no antialiasing, which very many shapes that smooth their own edges are quicker without.
    Layer,
    /// A square, depth-only map, cleared on entry, that [`Uniform::ShadowMap`] reads. The
    /// renderer keeps one for each `side`, in texels, that it has been asked for.
    ShadowMap { side: u16 },
}

/// A GLSL ES 3.00 program. Make one with [`shader!`].
pub struct Shader {
    /// Names the program in the renderer's cache and in errors.
    pub name: &'static str,
    pub vertex: &'static str,
    pub fragment: &'static str,
}

/// The program in `shaders/NAME.vert` and `shaders/NAME.frag`, or in two files of different
/// names. The renderer puts the `#version` line and `highp` precisions before each.
macro_rules! shader {
    ($name:literal) => {
        $crate::frame::shader!($name, $name)
    };
    ($vertex:literal, $fragment:literal) => {
        $crate::frame::Shader {
            name: concat!($vertex, ".vert + ", $fragment, ".frag"),
            vertex: $crate::frame::glsl!(concat!($vertex, ".vert")),
            fragment: $crate::frame::glsl!(concat!($fragment, ".frag")),
        }
    };
}
pub(crate) use shader;

/// Files of `shaders/` joined into one source, after a `#define` for each name given.
macro_rules! glsl {
    (define $($name:literal),+; $($file:expr),+) => {
        concat!($("#define ", $name, "\n",)+ $crate::frame::glsl!($($file),+))
    };
    ($($file:expr),+) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $file))),+)
    };
}
pub(crate) use glsl;

/// One draw call. Start from [`Draw::new`] and override what differs.
pub struct Draw<'a> {
    pub shader: &'static Shader,
    pub primitive: Primitive,
    /// The vertices to draw, or the entries of `indices` when there are any.
    pub range: Range<usize>,
    pub indices: Option<&'a Buffer<u32>>,
    pub streams: &'a [Stream<'a>],
    /// Values by their name in the shader. One that the shader does not use is passed over.
    pub uniforms: &'a [(&'static str, Uniform<'a>)],
    /// More of the same, for those that several draws share.
    pub common: &'a [(&'static str, Uniform<'a>)],
    /// Whether the fragments, with premultiplied alpha, are laid over what is there.
    pub translucent: bool,
    /// Whether nearer fragments hide farther ones. Back faces (clockwise) are then culled.
    pub solid: bool,
    /// Whether a solid keeps its back faces.
    pub two_sided: bool,
    /// Whether a solid hides nothing that is drawn later, as glass does not.
    pub see_through: bool,
}

impl Draw<'_> {
    /// Opaque, flat triangles with no inputs yet.
    pub fn new(shader: &'static Shader, range: Range<usize>) -> Self {
        Self {
            shader,
            primitive: Primitive::Triangles,
            range,
            indices: None,
            streams: &[],
            uniforms: &[],
            common: &[],
            translucent: false,
            solid: false,
            two_sided: false,
            see_through: false,
        }
    }
}

/// What the vertices make up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Primitive {
    Triangles,
    /// No wider than [`Frame::widest_point`].
    Points,
    /// Each vertex of the streams is a strip of two triangles, through `gl_VertexID`s 0 to 3. The
    /// range starts at 0. Software renderers take far longer over these than over points.
    Quads,
}

/// Vertex attributes that lie interleaved, in order and without padding, in one buffer.
pub struct Stream<'a> {
    pub bytes: Bytes<'a>,
    /// The byte at which the first vertex starts.
    pub offset: usize,
    /// Each attribute's name in the shader. One that the shader does not use is passed over.
    pub layout: &'static [(&'static str, Format)],
}

impl Stream<'_> {
    /// The bytes from one vertex to the next.
    pub fn stride(&self) -> usize {
        self.layout.iter().map(|(_, format)| format.size()).sum()
    }
}

/// How one attribute is stored.
#[derive(Clone, Copy)]
pub enum Format {
    /// One to four `f32`s.
    Floats(u8),
    /// Four bytes, which the shader reads as a `vec4` of 0–1.
    Rgba8,
}

impl Format {
    /// The attribute's size in bytes.
    pub fn size(self) -> usize {
        match self {
            Self::Floats(count) => usize::from(count) * size_of::<f32>(),
            Self::Rgba8 => 4,
        }
    }
}

/// A value that is the same for a whole draw.
#[derive(Clone, Copy)]
pub enum Uniform<'a> {
    Float(f32),
    Vec2(Vec2),
    Vec3(Vec3),
    Mat4(Mat4),
    /// An array of `uvec4`.
    Words(&'a [u32]),
    /// A `sampler2D`.
    Texture(&'a Texture),
    /// The same, for a picture that is always given with its way of sampling.
    #[cfg(feature = "_models")]
    Sampled(&'a Texture, Sampling),
    /// A `sampler2D` over [`Target::Layer`], for `texelFetch` at `gl_FragCoord`.
    Layer,
    /// A `sampler2DShadow` over the latest [`Target::ShadowMap`], filtered linearly.
    ShadowMap,
}
