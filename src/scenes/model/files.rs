//! The files that the visitor chose: the model, what lies beside it, and its decoded images.

use std::borrow::Cow;

use crate::{
    frame::{Buffer, Texels, Texture},
    motion::gltf::{
        GltfError,
        source::{self, Source, json},
    },
    scenes::{Error, File, quoted},
};

/// The browser decodes images, and hands each back as a file of this name and the image's index:
/// its width in four bytes, the lowest first, and then RGBA pixels. The name of a real file is its
/// path within what was chosen, so none begins with a slash.
pub const DECODED_IMAGE: &str = "/image/";

#[derive(Clone, Copy)]
pub struct Files<'a> {
    all: &'a [File],
    model: &'a File,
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
        let start = model
            .bytes
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&model.bytes);
        if !is_model(&model) && !start.starts_with(b"glTF") && !start.trim_ascii().starts_with(b"{")
        {
            let name = quoted(&model.name);
            return Err(Error(format!(
                "{name} is not a model; choose a .glb, or a .gltf with its files"
            )));
        }
        Ok(Self { all, model })
    }

    /// The model's name, without its folders.
    pub fn title(self) -> &'a str {
        self.model.name.rsplit('/').next().unwrap_or_default()
    }

    pub fn source(self) -> Result<Source<'a>, GltfError> {
        Source::new(&self.model.bytes, &mut |path| self.beside(path, &[]))
    }

    /// The file at a path from the model. Files may be chosen without their folders, so failing
    /// that it is the one whose path ends most like it, unless one of the `rivals` fits that as well.
    fn beside(self, path: &str, rivals: &[String]) -> Option<Cow<'a, [u8]>> {
        let from_model = |path| steps(&format!("{}/../{path}", self.model.name));
        let wanted = from_model(path);
        let found = self.all.iter().map(|file| (steps(&file.name), file));
        let (found, file) = found.max_by_key(|(found, _)| likeness(found, &wanted))?;
        let fit = likeness(&found, &wanted).0;
        let is_contested = rivals.iter().map(|rival| from_model(rival)).any(|rival| {
            likeness(&rival, &wanted).0 < wanted.len() && likeness(&found, &rival).0 >= fit
        });
        (fit > 0 && !is_contested).then(|| Cow::from(&file.bytes))
    }

    /// An image as the file stores it, such as a PNG, if it is at hand.
    pub fn encoded_image(self, source: &Source, image: &json::Image) -> Option<Vec<u8>> {
        if let Some(view) = image.buffer_view {
            return Some(source.view(view).ok()?.0.into());
        }
        let uris = source.root.images.iter().filter_map(|it| it.uri.as_deref());
        let paths: Vec<_> = (uris
            .filter(|uri| !uri.starts_with("data:"))
            .map(source::path_of))
        .collect();
        let found = source::load(image.uri.as_ref()?, &mut |path| self.beside(path, &paths));
        found.ok().map(Cow::into_owned)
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

/// The folders and the name of a path, after an empty step that stands for its root.
fn steps(path: &str) -> Vec<String> {
    let mut steps = vec![String::new()];
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => steps.truncate((steps.len() - 1).max(1)),
            _ => steps.push(step.into()),
        }
    }
    steps
}

/// How many last steps two paths share: in any letter case, and in the same.
fn likeness(a: &[String], b: &[String]) -> (usize, usize) {
    let pairs = || a.iter().rev().zip(b.iter().rev());
    let alike = pairs().take_while(|(a, b)| a.eq_ignore_ascii_case(b));
    (alike.count(), pairs().take_while(|(a, b)| a == b).count())
}
