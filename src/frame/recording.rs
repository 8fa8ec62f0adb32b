//! A frame for tests, which checks each draw instead of rendering it.

use std::{cell::Cell, rc::Rc};

use glam::Vec2;

use super::{Bytes, Draw, Format, Frame, Stream, Target, Texels, Theme, Uniform, View};

/// Counts draws and uploads, and panics at a draw that is not finite or overruns a buffer.
/// Once it has seen a scene's buffers it allocates nothing.
#[derive(Default)]
pub struct Recording {
    pub draws: usize,
    pub vertices: usize,
    pub uploads: usize,
    pub is_rough: bool,
    uploaded: Vec<(Rc<Cell<u64>>, u64)>,
}

impl Recording {
    /// A view to draw with.
    pub const VIEW: View = View {
        size: Vec2::new(800.0, 600.0),
        theme: Theme::Light,
    };

    /// Counts an upload, and returns true, if `bytes` is new or has changed.
    fn upload(&mut self, bytes: Bytes) -> bool {
        let revision = bytes.revision.get();
        match self
            .uploaded
            .iter_mut()
            .find(|(known, _)| Rc::ptr_eq(known, bytes.revision))
        {
            Some((_, seen)) if *seen == revision => return false,
            Some((_, seen)) => *seen = revision,
            None => self.uploaded.push((bytes.revision.clone(), revision)),
        }
        self.uploads += 1;
        true
    }

    fn check_stream(&mut self, stream: &Stream, vertices: usize) {
        let mut data = &stream.bytes.data[stream.offset..][..vertices * stream.stride()];
        if !self.upload(stream.bytes) {
            return;
        }
        for (name, format) in stream
            .layout
            .iter()
            .cycle()
            .take(vertices * stream.layout.len())
        {
            let attribute = data
                .split_off(..format.size())
                .expect("the slice holds whole vertices");
            if let Format::Floats(_) = format {
                let floats: &[f32] = bytemuck::cast_slice(attribute);
                assert!(floats.iter().all(|x| x.is_finite()), "{name} is {floats:?}");
            }
        }
    }

    fn is_finite(&mut self, uniform: &Uniform) -> bool {
        match uniform {
            Uniform::Float(value) => value.is_finite(),
            Uniform::Vec2(value) => value.is_finite(),
            Uniform::Vec3(value) => value.is_finite(),
            Uniform::Mat4(value) => value.is_finite(),
            Uniform::Words(_) | Uniform::Layer | Uniform::ShadowMap => true,
            #[cfg(feature = "_models")]
            Uniform::Sampled(texture, _) => self.is_finite(&Uniform::Texture(texture)),
            Uniform::Texture(texture) => {
                self.upload(texture.bytes());
                match &texture.texels {
                    Texels::Table(numbers) => numbers.iter().all(|x| x.is_finite()),
                    Texels::Image(_) => true,
                }
            }
        }
    }
}

impl Frame for Recording {
    fn target(&mut self, _: Target) {}

    fn is_rough(&self) -> bool {
        self.is_rough
    }

    fn draw(&mut self, draw: &Draw) {
        self.draws += 1;
        self.vertices += draw.range.len();
        let vertices = draw.indices.map_or(draw.range.end, |indices| {
            self.upload(indices.bytes());
            let last = indices[draw.range.clone()].iter().max();
            last.map_or(0, |&last| last as usize + 1)
        });
        for stream in draw.streams {
            self.check_stream(stream, vertices);
        }
        for (name, uniform) in draw.uniforms.iter().chain(draw.common) {
            assert!(self.is_finite(uniform), "the uniform {name} is not finite");
        }
    }
}
