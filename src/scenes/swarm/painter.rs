//! The two ways to draw a moment: tweened by a batch, or by the vertex shader.

use std::f32::consts::SQRT_2;

use super::{
    flock::Flock,
    formation::VIEW,
    place::CHANNELS,
    timing::{FLIGHT, Moment},
};
use crate::{
    frame::{
        Buffer, Draw, Format, Frame, Primitive, Shader, Stream, Target, Uniform, View, glsl, shader,
    },
    motion::{
        EaseFamily, Easing,
        batch::{Batch, Seconds, Tweens},
    },
    scenes::Error,
};

const ON_CPU: Shader = Shader {
    vertex: glsl!("swarm_tile.glsl", "swarm_cpu.vert"),
    ..shader!("swarm_cpu", "swarm")
};
const ON_GPU: Shader = Shader {
    vertex: glsl!("swarm_tile.glsl", "swarm_gpu.vert"),
    ..shader!("swarm_gpu", "swarm")
};
/// For tiles that are wider than the device draws a point.
const QUADS_ON_CPU: Shader = Shader {
    name: "swarm_cpu as quads",
    vertex: glsl!(define "QUADS"; "swarm_tile.glsl", "swarm_cpu.vert"),
    fragment: glsl!(define "QUADS"; "swarm.frag"),
};
const QUADS_ON_GPU: Shader = Shader {
    name: "swarm_gpu as quads",
    vertex: glsl!(define "QUADS"; "swarm_tile.glsl", "swarm_gpu.vert"),
    ..QUADS_ON_CPU
};

const LAYER: Shader = shader!("layer");

type Attribute = (&'static str, Format);

/// Each has a stream to itself, since a batch's values are channel-major.
static ATTRIBUTES: [Attribute; 2 + 2 * CHANNELS] = [
    ("colour", Format::Rgba8),
    ("x", Format::Floats(1)),
    ("y", Format::Floats(1)),
    ("rotation", Format::Floats(1)),
    ("side", Format::Floats(1)),
    ("toX", Format::Floats(1)),
    ("toY", Format::Floats(1)),
    ("toRotation", Format::Floats(1)),
    ("toSide", Format::Floats(1)),
    ("start", Format::Floats(1)),
];

/// A batch, and its latest result on the way to the GPU.
pub struct CpuTweens {
    batch: Batch,
    leg: usize,
    tiles: Buffer<f32>,
    /// What `tiles` shows.
    shown: Option<Moment>,
}

impl CpuTweens {
    pub fn new(flock: &Flock) -> Result<Self, Error> {
        // excerpt-start
        // One tween for each tile, of its x, y, rotation and size.
        let [from, to] = flock.ends(0);
        let batch = Batch::new(Tweens {
            channels: CHANNELS,
            from: from.to_vec(),
            to: to.to_vec(),
            start: Seconds::Each(flock.starts.to_vec()),
            duration: Seconds::All(FLIGHT),
            easing: Easing::ease_in_out(EaseFamily::Cubic),
        })?;
        // excerpt-end
        Ok(Self {
            batch,
            leg: 0,
            tiles: Buffer::new(vec![0.0; from.len()]),
            shown: None,
        })
    }

    pub fn sample(&mut self, flock: &Flock, moment: Moment) -> &Buffer<f32> {
        if self.leg != moment.leg {
            let [from, to] = flock.ends(moment.leg);
            let outcome = self.batch.retarget(from, to);
            assert!(outcome.is_ok(), "formations are finite and of one length");
            self.leg = moment.leg;
        }
        if self.shown.replace(moment) != Some(moment) {
            let values = self.batch.sample(moment.time);
            self.tiles.edit().copy_from_slice(values);
        }
        &self.tiles
    }
}

/// Paints the tiles on the layer.
pub fn paint(
    flock: &Flock,
    cpu: Option<&mut CpuTweens>,
    moment: Moment,
    tile_scale: f32,
    view: &View,
    frame: &mut dyn Frame,
) {
    let [from, to] = flock.ends(moment.leg);
    let pixels_per_unit = (view.size / (2.0 * VIEW)).min_element();
    // The tiles of one formation are all of one size, and the side is the last channel.
    let side = from[from.len() - 1].max(to[to.len() - 1]);
    let widest = SQRT_2 * side * tile_scale * pixels_per_unit + 1.0;
    let (primitive, [on_cpu, on_gpu]) = if widest > frame.widest_point() {
        (Primitive::Quads, [&QUADS_ON_CPU, &QUADS_ON_GPU])
    } else {
        (Primitive::Points, [&ON_CPU, &ON_GPU])
    };
    let (shader, from, attributes) = match cpu {
        Some(cpu) => (on_cpu, cpu.sample(flock, moment), 1 + CHANNELS),
        None => (on_gpu, from, ATTRIBUTES.len()),
    };
    let streams: [Stream; ATTRIBUTES.len()] = std::array::from_fn(|index| {
        let (bytes, channel) = match index {
            0 => (flock.colours.bytes(), 0),
            1..=4 => (from.bytes(), index - 1),
            5..=8 => (to.bytes(), index - 5),
            _ => (flock.starts.bytes(), 0),
        };
        Stream {
            bytes,
            offset: channel * flock.count() * size_of::<f32>(),
            layout: &ATTRIBUTES[index..=index],
        }
    });
    frame.target(Target::Layer);
    frame.draw(&Draw {
        primitive,
        streams: &streams[..attributes],
        uniforms: &[
            ("time", Uniform::Float(moment.time as f32)),
            ("duration", Uniform::Float(FLIGHT as f32)),
            ("pixelsPerUnit", Uniform::Float(pixels_per_unit)),
            ("tileScale", Uniform::Float(tile_scale)),
            ("viewSize", Uniform::Vec2(view.size)),
        ],
        translucent: true,
        ..Draw::new(shader, 0..flock.count())
    });
}

/// Copies the layer that the tiles were painted on to the screen.
pub struct LayerCopier(Buffer<[f32; 2]>);

impl LayerCopier {
    pub fn new() -> Self {
        Self(Buffer::new(vec![[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]]))
    }

    pub fn copy(&self, frame: &mut dyn Frame) {
        frame.target(Target::Screen);
        frame.draw(&Draw {
            streams: &[Stream {
                bytes: self.0.bytes(),
                offset: 0,
                layout: &[("corner", Format::Floats(2))],
            }],
            uniforms: &[("layer", Uniform::Layer)],
            ..Draw::new(&LAYER, 0..self.0.len())
        });
    }
}
