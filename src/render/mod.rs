//! Carries out a frame's draws with WebGL2.

// Every glow call is `unsafe` because native GL can read out of bounds. WebGL validates its
// arguments, so on this target a wrong call is a GL error at worst.
#![allow(unsafe_code)]

mod mirror;
mod offscreen;
mod program;

use std::rc::Rc;

use glow::HasContext;

use crate::{
    frame::{Backdrop, Draw, Format, Frame, Primitive, Stream, Target, Uniform, View},
    scenes::Error,
};
use mirror::Mirrors;
use offscreen::Offscreen;
use program::Program;

/// WebGL has this name, but glow does not.
const ALIASED_POINT_SIZE_RANGE: u32 = 0x846D;

/// Owns every GL object of one context. Drop it when the context is lost, and make a new one.
pub struct Renderer {
    gl: Rc<glow::Context>,
    programs: Vec<Program>,
    mirrors: Mirrors,
    /// The one last drawn to comes first.
    shadow_maps: Vec<Offscreen>,
    layer: Option<Offscreen>,
    widest_point: f32,
}

impl Renderer {
    /// # Panics
    /// If the context is lost.
    pub fn new(context: web_sys::WebGl2RenderingContext) -> Self {
        let gl = Rc::new(glow::Context::from_webgl2_context(context));
        let mut point_sizes = [1.0; 2];
        unsafe { gl.get_parameter_f32_slice(ALIASED_POINT_SIZE_RANGE, &mut point_sizes) };
        Self {
            widest_point: point_sizes[1],
            mirrors: Mirrors::new(gl.clone()),
            gl,
            programs: Vec::new(),
            shadow_maps: Vec::new(),
            layer: None,
        }
    }

    /// Clears the picture and lets `paint` draw on it.
    pub fn render(
        &mut self,
        view: &View,
        is_rough: bool,
        backdrop: Backdrop,
        paint: &mut dyn FnMut(&mut dyn Frame),
    ) -> Result<(), Error> {
        let mut frame = GlFrame {
            renderer: self,
            view,
            is_rough,
            backdrop,
            outcome: Ok(()),
        };
        frame.target(Target::Screen);
        let [red, green, blue] = (view.theme.backdrop() * backdrop.opacity()).to_array();
        let gl = &frame.renderer.gl;
        unsafe {
            gl.clear_color(red, green, blue, backdrop.opacity());
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
        }
        paint(&mut frame);
        let outcome = frame.outcome;
        self.free_unused();
        outcome
    }

    /// Frees the copies of buffers and textures that have been dropped.
    pub fn free_unused(&mut self) {
        self.mirrors.free_unused();
    }

    fn shadow_map(&mut self, side: i32) -> Result<&Offscreen, Error> {
        let maps = &mut self.shadow_maps;
        let known = maps.iter().position(|map| map.size.x == side);
        let index = known.unwrap_or(maps.len());
        if known.is_none() {
            maps.push(Offscreen::shadow_map(self.gl.clone(), side)?);
        }
        maps.swap(0, index);
        Ok(&maps[0])
    }

    /// It only grows, so players of different sizes that share a context do not remake it in turn.
    fn layer(&mut self, least: glam::IVec2) -> Result<&Offscreen, Error> {
        let layer = match self.layer.take() {
            Some(layer) if layer.size.cmpge(least).all() => layer,
            smaller => {
                let size = smaller.map_or(least, |layer| layer.size.max(least));
                Offscreen::layer(self.gl.clone(), size)?
            }
        };
        Ok(self.layer.insert(layer))
    }

    fn bind_target(&mut self, target: Target, view: &View) -> Result<(), Error> {
        let (framebuffer, size) = match target {
            Target::Screen => (None, view.size.as_ivec2()),
            Target::Layer => {
                let size = view.size.as_ivec2();
                (Some(self.layer(size)?.framebuffer), size)
            }
            Target::ShadowMap { side } => (
                Some(self.shadow_map(side.into())?.framebuffer),
                glam::IVec2::splat(side.into()),
            ),
        };
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer);
            self.gl.viewport(0, 0, size.x, size.y);
            if target != Target::Screen {
                self.gl
                    .clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            }
        }
        Ok(())
    }

    fn draw(&mut self, draw: &Draw) -> Result<(), Error> {
        let known = self
            .programs
            .iter()
            .position(|program| program.name == draw.shader.name);
        let index = known.unwrap_or(self.programs.len());
        if known.is_none() {
            self.programs
                .push(Program::link(self.gl.clone(), draw.shader)?);
        }
        self.programs[index].activate();
        self.bind_uniforms(index, draw)?;
        let mut enabled = 0;
        for stream in draw.streams {
            enabled |= self.bind_stream(index, stream)?;
        }
        if let Some(indices) = draw.indices {
            self.mirrors
                .bind_buffer(glow::ELEMENT_ARRAY_BUFFER, indices.bytes())?;
        }
        let locations = || (0..u32::BITS).filter(|location| enabled >> location & 1 == 1);
        let gl = &self.gl;
        let mode = match draw.primitive {
            Primitive::Triangles => glow::TRIANGLES,
            Primitive::Points => glow::POINTS,
            Primitive::Quads => glow::TRIANGLE_STRIP,
        };
        let (first, count) = (draw.range.start as i32, draw.range.len() as i32);
        let switches = [
            (glow::BLEND, draw.translucent),
            (glow::DEPTH_TEST, draw.solid),
            (glow::CULL_FACE, draw.solid && !draw.two_sided),
        ];
        unsafe {
            for (feature, on) in switches {
                if on {
                    gl.enable(feature)
                } else {
                    gl.disable(feature)
                }
            }
            if draw.see_through {
                gl.depth_mask(false);
            }
            if draw.indices.is_some() {
                gl.draw_elements(
                    mode,
                    count,
                    glow::UNSIGNED_INT,
                    first * size_of::<u32>() as i32,
                );
            } else if draw.primitive == Primitive::Quads {
                locations().for_each(|location| gl.vertex_attrib_divisor(location, 1));
                gl.draw_arrays_instanced(mode, 0, 4, count);
                locations().for_each(|location| gl.vertex_attrib_divisor(location, 0));
            } else {
                gl.draw_arrays(mode, first, count);
            }
            if draw.see_through {
                gl.depth_mask(true);
            }
            // An attribute left on would break the next draw once its buffer is freed.
            locations().for_each(|location| gl.disable_vertex_attrib_array(location));
        }
        Ok(())
    }

    /// Returns the attribute locations that it enabled, one bit each.
    fn bind_stream(&mut self, program: usize, stream: &Stream) -> Result<u32, Error> {
        self.mirrors.bind_buffer(glow::ARRAY_BUFFER, stream.bytes)?;
        let stride = stream.stride();
        let (mut offset, mut enabled) = (stream.offset, 0);
        for &(name, format) in stream.layout {
            if let Some(location) = self.programs[program].attribute(name) {
                let (size, kind, normalised) = match format {
                    Format::Floats(count) => (count.into(), glow::FLOAT, false),
                    Format::Rgba8 => (4, glow::UNSIGNED_BYTE, true),
                };
                unsafe {
                    self.gl.enable_vertex_attrib_array(location);
                    self.gl.vertex_attrib_pointer_f32(
                        location,
                        size,
                        kind,
                        normalised,
                        stride as i32,
                        offset as i32,
                    );
                }
                enabled |= 1 << location;
            }
            offset += format.size();
        }
        Ok(enabled)
    }

    fn bind_uniforms(&mut self, program: usize, draw: &Draw) -> Result<(), Error> {
        let gl = self.gl.clone();
        let mut unit = 0;
        for &(name, uniform) in draw.uniforms.iter().chain(draw.common) {
            let slot = self.programs[program].uniform(name);
            let Some(at) = slot.as_ref() else { continue };
            let at = Some(at);
            unsafe {
                match uniform {
                    Uniform::Float(x) => gl.uniform_1_f32(at, x),
                    Uniform::Vec2(v) => gl.uniform_2_f32(at, v.x, v.y),
                    Uniform::Vec3(v) => gl.uniform_3_f32(at, v.x, v.y, v.z),
                    Uniform::Mat4(m) => gl.uniform_matrix_4_f32_slice(at, false, m.as_ref()),
                    Uniform::Words(words) => gl.uniform_4_u32_slice(at, words),
                    sampler => {
                        gl.active_texture(glow::TEXTURE0 + unit);
                        gl.uniform_1_i32(at, unit as i32);
                        unit += 1;
                        self.bind_sampler(sampler)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn bind_sampler(&mut self, sampler: Uniform) -> Result<(), Error> {
        let offscreen = match sampler {
            Uniform::Texture(texture) => return self.mirrors.bind_texture(texture),
            #[cfg(feature = "_models")]
            Uniform::Sampled(texture, sampling) => {
                self.mirrors.bind_texture(texture)?;
                mirror::set_sampling(&self.gl, sampling);
                return Ok(());
            }
            Uniform::Layer => self.layer.as_ref(),
            _ => self.shadow_maps.first(),
        };
        let texture = offscreen.map(|offscreen| offscreen.texture);
        unsafe { self.gl.bind_texture(glow::TEXTURE_2D, texture) };
        Ok(())
    }
}

/// A frame that stops drawing at its first failure and remembers it.
struct GlFrame<'a> {
    renderer: &'a mut Renderer,
    view: &'a View,
    is_rough: bool,
    backdrop: Backdrop,
    outcome: Result<(), Error>,
}

impl Frame for GlFrame<'_> {
    fn target(&mut self, target: Target) {
        if self.outcome.is_ok() {
            self.outcome = self.renderer.bind_target(target, self.view);
        }
    }

    fn draw(&mut self, draw: &Draw) {
        if self.outcome.is_ok() {
            self.outcome = self.renderer.draw(draw);
        }
    }

    fn is_rough(&self) -> bool {
        self.is_rough
    }

    fn backdrop(&self) -> Backdrop {
        self.backdrop
    }

    fn widest_point(&self) -> f32 {
        self.renderer.widest_point
    }
}
