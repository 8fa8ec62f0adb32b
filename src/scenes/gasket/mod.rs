//! The Sierpinski gasket, morphing between a start picture and itself.

mod geometry;
mod mesh;
mod palette;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod timing;

use super::{Data, Error, Param, Params, Scene, SceneInfo, excerpt};
use crate::{
    frame::{Draw, Frame, Shader, Stream, Uniform, View, shader},
    motion::{BoxedClip, ClipExt, Ticks},
};
use geometry::Mapping;
use mesh::Mesh;
use palette::Palette;

pub const SCENE: SceneInfo = SceneInfo {
    name: "gasket",
    title: "Gasket",
    summary: "Triangles within triangles slide into place as a Sierpinski gasket, and back again.",
    explanation: "Joining the midpoints of a triangle's sides cuts it into four. Keep the three at the corners, \
        repeat, and the gasket appears. Every vertex is sent to the graphics card once, with a start and an end. \
        After that a frame sends one number, percent, and the vertex shader mixes the two. Percent is a formula \
        of time, so the picture is the same at any frame rate, forwards or backwards.",
    source: excerpt!("geometry.rs"),
    params: &[
        Param::whole("depth", "Depth", [1, 10], 5),
        Param::choice(
            "mapping",
            "Mapping",
            &Mapping::NAMES,
            Mapping::Centre as usize,
        ),
        Param::choice("palette", "Palette", &palette::NAMES, 0),
        Param::toggle("cascade", "Cascade, level by level", false),
    ],
    events: &[],
    state_type: "percent: number; triangles: number",
    gesture_hint: None,
    create: |params, _| Ok(Box::new(Gasket::new(params)?)),
};

const SHADER: Shader = shader!("gasket");
/// The share of the picture's width or height that the motion fills.
const FILL: f32 = 0.88;
/// Points in the panel's plot of one period.
const CURVE_SAMPLES: u32 = 120;

struct Gasket {
    depth: u32,
    mesh: Mesh,
    motion: BoxedClip<f64>,
    percent: f64,
}

impl Gasket {
    fn new(params: &Params) -> Result<Self, Error> {
        let depth = params.number("depth") as u32;
        let mapping = Mapping::ALL[params.choice("mapping")];
        let palette = Palette::new(params.choice("palette"));
        let mesh = Mesh::new(depth, mapping, &palette, params.toggle("cascade"));
        Ok(Self {
            depth,
            mesh,
            motion: timing::percent()?,
            percent: 0.0,
        })
    }
}

impl Scene for Gasket {
    fn configure(&mut self, params: &Params, _: &str) -> Result<(), Error> {
        *self = Self::new(params)?;
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.percent = self.motion.at(time.seconds());
        Ok(())
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        let [low, high] = self.mesh.bounds;
        let pixels_per_unit = FILL * (view.size / (high - low)).min_element();
        let percent = self.percent as f32;
        frame.draw(&Draw {
            streams: &[Stream {
                bytes: self.mesh.vertices.bytes(),
                offset: 0,
                layout: mesh::LAYOUT,
            }],
            uniforms: &[
                ("percent", Uniform::Float(percent)),
                ("levels", Uniform::Float(self.mesh.levels as f32)),
                ("centre", Uniform::Vec2(low.midpoint(high))),
                ("scale", Uniform::Vec2(2.0 * pixels_per_unit / view.size)),
            ],
            translucent: self.mesh.cascade,
            ..Draw::new(&SHADER, self.mesh.visible(percent))
        });
    }

    fn state(&self) -> Data {
        Data::record([
            ("percent", self.percent.into()),
            ("triangles", 3u32.pow(self.depth).into()),
        ])
    }

    fn period(&self) -> f64 {
        2.0 * timing::LEG
    }

    /// Percent over one period, for the plot.
    fn inspect(&self, _: &str, _: &str) -> Result<Data, Error> {
        let time = |index| self.period() * f64::from(index) / f64::from(CURVE_SAMPLES);
        Ok(Data::list(
            (0..=CURVE_SAMPLES).map(|index| self.motion.at(time(index))),
        ))
    }
}
