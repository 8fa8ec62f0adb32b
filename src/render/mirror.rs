//! The GPU's copies of the scenes' buffers and textures.

use std::{
    cell::Cell,
    rc::{Rc, Weak},
};

use glow::HasContext;

use crate::{
    frame::{Bytes, Texels, Texture},
    scenes::Error,
};

/// Anisotropic filtering keeps a picture sharp when it is seen at a slant.
const ANISOTROPY: u32 = 4;

#[derive(Clone, Copy)]
enum Object {
    Buffer(glow::Buffer),
    Texture(glow::Texture),
}

struct Mirror {
    gl: Rc<glow::Context>,
    object: Object,
    /// The original's count of changes, which is gone once the original is.
    original: Weak<Cell<u64>>,
    uploaded_revision: Option<u64>,
    uploaded_size: usize,
}

pub struct Mirrors {
    gl: Rc<glow::Context>,
    all: Vec<Mirror>,
}

impl Mirrors {
    pub fn new(gl: Rc<glow::Context>) -> Self {
        Self {
            gl,
            all: Vec::new(),
        }
    }

    pub fn free_unused(&mut self) {
        self.all.retain(|mirror| mirror.original.strong_count() > 0);
    }

    /// Binds the copy of `bytes` to `target`, after bringing it up to date.
    pub fn bind_buffer(&mut self, target: u32, bytes: Bytes) -> Result<(), Error> {
        let mirror = self.of(bytes, |gl| unsafe {
            gl.create_buffer().map(Object::Buffer)
        })?;
        let Object::Buffer(buffer) = mirror.object else {
            unreachable!("a texture is never drawn as a buffer")
        };
        let size = bytes.data.len();
        unsafe {
            mirror.gl.bind_buffer(target, Some(buffer));
            let usage = if mirror.uploaded_revision.is_some() {
                glow::DYNAMIC_DRAW
            } else {
                glow::STATIC_DRAW
            };
            if !mirror.catch_up(bytes) {
                return Ok(());
            }
            if mirror.uploaded_size == size {
                mirror.gl.buffer_sub_data_u8_slice(target, 0, bytes.data);
            } else {
                mirror.gl.buffer_data_u8_slice(target, bytes.data, usage);
            }
        }
        mirror.uploaded_size = size;
        Ok(())
    }

    /// Binds the copy of `texture` to the active unit, after bringing it up to date.
    pub fn bind_texture(&mut self, texture: &Texture) -> Result<(), Error> {
        let bytes = texture.bytes();
        let mirror = self.of(bytes, |gl| unsafe {
            gl.create_texture().map(Object::Texture)
        })?;
        let Object::Texture(handle) = mirror.object else {
            unreachable!("a buffer is never sampled")
        };
        unsafe { mirror.gl.bind_texture(glow::TEXTURE_2D, Some(handle)) };
        if mirror.catch_up(bytes) {
            upload_texture(
                &mirror.gl,
                texture,
                mirror.uploaded_size == bytes.data.len(),
            );
            mirror.uploaded_size = bytes.data.len();
        }
        Ok(())
    }

    fn of(
        &mut self,
        bytes: Bytes,
        create: fn(&glow::Context) -> Result<Object, String>,
    ) -> Result<&mut Mirror, Error> {
        let is_copy = |mirror: &Mirror| mirror.original.as_ptr() == Rc::as_ptr(bytes.revision);
        Ok(match self.all.iter().position(is_copy) {
            Some(index) => &mut self.all[index],
            None => self.all.push_mut(Mirror {
                gl: self.gl.clone(),
                object: create(&self.gl).map_err(Error)?,
                original: Rc::downgrade(bytes.revision),
                uploaded_revision: None,
                uploaded_size: 0,
            }),
        })
    }
}

impl Mirror {
    /// Notes the original's revision, and returns whether it needs uploading.
    fn catch_up(&mut self, bytes: Bytes) -> bool {
        let revision = bytes.revision.get();
        self.uploaded_revision.replace(revision) != Some(revision)
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        match self.object {
            Object::Buffer(buffer) => unsafe { self.gl.delete_buffer(buffer) },
            Object::Texture(texture) => unsafe { self.gl.delete_texture(texture) },
        }
    }
}

fn upload_texture(gl: &glow::Context, texture: &Texture, same_size: bool) {
    let (count, format, kind) = match &texture.texels {
        Texels::Image(pixels) => (pixels.len(), glow::RGBA8, glow::UNSIGNED_BYTE),
        Texels::Table(numbers) => (numbers.len(), glow::RGBA32F, glow::FLOAT),
    };
    let (width, height) = (texture.width as i32, (count / texture.width) as i32);
    let data = glow::PixelUnpackData::Slice(Some(texture.bytes().data));
    unsafe {
        if same_size && let Texels::Table(_) = texture.texels {
            let (target, channels) = (glow::TEXTURE_2D, glow::RGBA);
            return gl.tex_sub_image_2d(target, 0, 0, 0, width, height, channels, kind, data);
        }
        gl.tex_image_2d(
            glow::TEXTURE_2D,
            0,
            format as i32,
            width,
            height,
            0,
            glow::RGBA,
            kind,
            data,
        );
        if let Texels::Table(_) = texture.texels {
            return set_filters(gl, glow::NEAREST, glow::NEAREST);
        }
        gl.generate_mipmap(glow::TEXTURE_2D);
        set_filters(gl, glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR);
        set_anisotropy(gl, ANISOTROPY);
    }
}

/// Sets how the bound texture is filtered, and clamps it at its edges.
pub fn set_filters(gl: &glow::Context, minify: u32, magnify: u32) {
    set_parameter(gl, glow::TEXTURE_MIN_FILTER, minify);
    set_parameter(gl, glow::TEXTURE_MAG_FILTER, magnify);
    set_parameter(gl, glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE);
    set_parameter(gl, glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE);
}

/// Sets how the bound picture is enlarged, and what lies beyond its edges.
#[cfg(feature = "_models")]
pub fn set_sampling(gl: &glow::Context, sampling: crate::frame::Sampling) {
    use crate::frame::Wrap;
    let [across, down] = sampling.wrap.map(|wrap| match wrap {
        Wrap::Clamp => glow::CLAMP_TO_EDGE,
        Wrap::Repeat => glow::REPEAT,
        Wrap::Mirror => glow::MIRRORED_REPEAT,
    });
    // Some drivers smooth whatever they filter anisotropically.
    let (magnify, anisotropy) = if sampling.is_blocky {
        (glow::NEAREST, 1)
    } else {
        (glow::LINEAR, ANISOTROPY)
    };
    set_parameter(gl, glow::TEXTURE_MAG_FILTER, magnify);
    set_parameter(gl, glow::TEXTURE_WRAP_S, across);
    set_parameter(gl, glow::TEXTURE_WRAP_T, down);
    set_anisotropy(gl, anisotropy);
}

fn set_anisotropy(gl: &glow::Context, most: u32) {
    let extensions = gl.supported_extensions();
    if extensions.contains("EXT_texture_filter_anisotropic") {
        set_parameter(gl, glow::TEXTURE_MAX_ANISOTROPY_EXT, most);
    }
}

fn set_parameter(gl: &glow::Context, setting: u32, value: u32) {
    unsafe { gl.tex_parameter_i32(glow::TEXTURE_2D, setting, value as i32) }
}
