//! Textures that are drawn to, and then read: shadow maps, and the layer.

use std::rc::Rc;

use glam::IVec2;
use glow::HasContext;

use super::mirror::set_filters;
use crate::scenes::Error;

pub struct Offscreen {
    gl: Rc<glow::Context>,
    pub size: IVec2,
    pub texture: glow::Texture,
    pub framebuffer: glow::Framebuffer,
}

impl Offscreen {
    pub fn shadow_map(gl: Rc<glow::Context>, side: i32) -> Result<Self, Error> {
        let size = IVec2::splat(side);
        let map = Self::new(gl, size, glow::DEPTH_COMPONENT16, glow::DEPTH_ATTACHMENT)?;
        unsafe {
            map.gl.tex_parameter_i32(
                glow::TEXTURE_2D,
                glow::TEXTURE_COMPARE_MODE,
                glow::COMPARE_REF_TO_TEXTURE as i32,
            );
        }
        Ok(map)
    }

    pub fn layer(gl: Rc<glow::Context>, size: IVec2) -> Result<Self, Error> {
        Self::new(gl, size, glow::RGBA8, glow::COLOR_ATTACHMENT0)
    }

    /// Leaves the texture bound.
    fn new(
        gl: Rc<glow::Context>,
        size: IVec2,
        format: u32,
        attachment: u32,
    ) -> Result<Self, Error> {
        unsafe {
            let texture = gl.create_texture().map_err(Error)?;
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            gl.tex_storage_2d(glow::TEXTURE_2D, 1, format, size.x, size.y);
            set_filters(&gl, glow::LINEAR, glow::LINEAR);
            let framebuffer = gl.create_framebuffer().map_err(Error)?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                attachment,
                glow::TEXTURE_2D,
                Some(texture),
                0,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            Ok(Self {
                gl,
                size,
                texture,
                framebuffer,
            })
        }
    }
}

impl Drop for Offscreen {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_framebuffer(self.framebuffer);
            self.gl.delete_texture(self.texture);
        }
    }
}
