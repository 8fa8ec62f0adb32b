//! A whole file: its rig and its clips.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Component, Path};

use super::source::Source;
use super::{GltfError, MAX_FILE_BYTES, NameOrIndex, Rig, RigClip};

/// The rig and the clips of a `.glb` or `.gltf` file.
#[derive(Clone, Debug)]
pub struct Model {
    rig: Rig,
    clips: Vec<RigClip>,
}

impl Model {
    /// Reads a file, and any buffers that it names in its own folder or below. Images are not read.
    ///
    /// # Errors
    /// If a file cannot be read, is damaged or too large, or needs an unsupported extension.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, GltfError> {
        let path = path.as_ref();
        let bytes = read_file(path).map_err(|error| GltfError::Unreadable {
            path: path.display().to_string(),
            reason: error.to_string(),
        })?;
        Self::from_slice_with(&bytes, |name| {
            let is_within = |part| matches!(part, Component::Normal(_) | Component::CurDir);
            let is_beside = Path::new(name).components().all(is_within);
            is_beside.then(|| read_file(&path.with_file_name(name)).ok())?
        })
    }

    /// Reads a file that holds its own buffers, as a `.glb` usually does.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn from_slice(bytes: &[u8]) -> Result<Self, GltfError> {
        Self::from_slice_with(bytes, |_| None)
    }

    /// Reads a file whose buffers `beside` gives, by the paths that the file has for them.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn from_slice_with(
        bytes: &[u8],
        mut beside: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, GltfError> {
        Self::from_source(&Source::new(bytes, &mut |name| {
            beside(name).map(Cow::from)
        })?)
    }

    #[doc(hidden)]
    pub fn from_source(source: &Source) -> Result<Self, GltfError> {
        let rig = Rig::read(source)?;
        let animations = source.root.animations.iter();
        let clips = animations.map(|animation| RigClip::read(source, &rig, animation));
        let clips = clips.collect::<Result<_, _>>()?;
        Ok(Self { rig, clips })
    }

    /// The nodes and skins.
    #[must_use]
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// Every clip, in the file's order. A still model has none.
    #[must_use]
    pub fn clips(&self) -> &[RigClip] {
        &self.clips
    }

    /// A clip by its name or its index.
    ///
    /// # Errors
    /// If there is no such clip. The error lists those that there are.
    pub fn clip<'a>(&self, which: impl Into<NameOrIndex<'a>>) -> Result<RigClip, GltfError> {
        let names = self.clips.iter().map(RigClip::name);
        Ok(self.clips[which.into().find("clip", names)?].clone())
    }
}

/// Stops one byte past the limit, which is enough for the file to be refused.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path)?;
    file.take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
