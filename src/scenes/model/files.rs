//! The files that the visitor chose: the model, what lies beside it, and its decoded images.

use std::borrow::Cow;

use crate::{
    frame::{Buffer, Texels, Texture},
    motion::gltf::{
        GltfError,
        source::{self, Source, json},
    },
    scenes::{Error, File},
};

/// The browser decodes images, and hands each back as a file of this name and the image's index:
/// its width in four bytes, the lowest first, and then RGBA pixels. No real file has a slash in its name.
pub const DECODED_IMAGE: &str = "image/";

#[derive(Clone, Copy)]
pub struct Files<'a> {
    all: &'a [File],
    pub model: &'a File,
}

impl<'a> Files<'a> {
    pub fn new(all: &'a [File]) -> Result<Self, Error> {
        let is_model = |file: &&File| {
            let name = file.name.to_ascii_lowercase();
            name.ends_with(".glb") || name.ends_with(".gltf")
        };
        let mut models = all.iter().filter(is_model);
        let mut chosen = all.iter().filter(|it| !it.name.starts_with(DECODED_IMAGE));
        let model = match (models.next(), models.next()) {
            (Some(model), None) => model,
            (Some(_), Some(_)) => return Err(Error("choose one model at a time".into())),
            // A lone file may be a model under another name.
            (None, _) => (chosen.next().filter(|_| chosen.next().is_none()))
                .ok_or_else(|| Error("none of the files is a .glb or a .gltf".into()))?,
        };
        Ok(Self { all, model })
    }

    pub fn source(self) -> Result<Source<'a>, GltfError> {
        Source::new(&self.model.bytes, &mut |path| self.beside(path))
    }

    /// Chosen files come without their folders, so only the last part of a path counts.
    fn beside(self, path: &str) -> Option<Cow<'a, [u8]>> {
        let name = path.rsplit(['/', '\\']).next()?;
        let named = |same: fn(&str, &str) -> bool| self.all.iter().find(|it| same(&it.name, name));
        let file = named(str::eq).or_else(|| named(str::eq_ignore_ascii_case))?;
        Some(Cow::from(&file.bytes))
    }

    /// An image as the file stores it, such as a PNG, if it is at hand.
    pub fn encoded_image(self, source: &Source, image: &json::Image) -> Option<Vec<u8>> {
        match (image.buffer_view, &image.uri) {
            (Some(view), _) => Some(source.view(view).ok()?.0.into()),
            (None, uri) => (source::load(uri.as_ref()?, &mut |path| self.beside(path)).ok())
                .map(Cow::into_owned),
        }
    }

    pub fn decoded_image(self, image: usize) -> Option<Texture> {
        let name = format!("{DECODED_IMAGE}{image}");
        let file = self.all.iter().find(|file| file.name == name)?;
        let (width, pixels) = file.bytes.as_chunks().0.split_first()?;
        let width = u32::from_le_bytes(*width) as usize;
        (!pixels.is_empty() && pixels.len().checked_rem(width) == Some(0)).then(|| Texture {
            width,
            texels: Texels::Image(Buffer::new(pixels.into())),
        })
    }
}
