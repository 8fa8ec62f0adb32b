//! The depth map that shadows are read from.

use std::rc::Rc;

use glow::HasContext;

use super::mirror::set_filters;
use crate::scenes::Error;

pub struct ShadowMap {
    gl: Rc<glow::Context>,
    pub side: i32,
    pub texture: glow::Texture,
    pub framebuffer: glow::Framebuffer,
}

impl ShadowMap {
    pub fn new(gl: Rc<glow::Context>, side: i32) -> Result<Self, Error> {
        unsafe {
            let texture = gl.create_texture().map_err(Error)?;
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            gl.tex_storage_2d(glow::TEXTURE_2D, 1, glow::DEPTH_COMPONENT16, side, side);
            set_filters(&gl, glow::LINEAR, glow::LINEAR);
            gl.tex_parameter_i32(
                glow::TEXTURE_2D,
                glow::TEXTURE_COMPARE_MODE,
                glow::COMPARE_REF_TO_TEXTURE as i32,
            );
            let framebuffer = gl.create_framebuffer().map_err(Error)?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::DEPTH_ATTACHMENT,
                glow::TEXTURE_2D,
                Some(texture),
                0,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            Ok(Self {
                gl,
                side,
                texture,
                framebuffer,
            })
        }
    }
}

impl Drop for ShadowMap {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_framebuffer(self.framebuffer);
            self.gl.delete_texture(self.texture);
        }
    }
}
