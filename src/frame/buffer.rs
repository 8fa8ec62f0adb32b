//! Data that the GPU keeps a copy of.

use std::{cell::Cell, ops::Deref, rc::Rc};

use bytemuck::Pod;
use glam::Vec4;

/// A vector that counts its changes, so that the renderer uploads it only after one.
pub struct Buffer<T> {
    items: Vec<T>,
    revision: Rc<Cell<u64>>,
}

/// A borrowed [`Buffer`] of any type.
#[derive(Clone, Copy)]
pub struct Bytes<'a> {
    pub data: &'a [u8],
    /// The count of changes. The allocation's address identifies the buffer.
    pub revision: &'a Rc<Cell<u64>>,
}

impl<T: Pod> Buffer<T> {
    pub fn new(items: Vec<T>) -> Self {
        let revision = Rc::default();
        Self { items, revision }
    }

    /// Opens the items for a change, which costs an upload.
    pub fn edit(&mut self) -> &mut Vec<T> {
        self.revision.set(self.revision.get() + 1);
        &mut self.items
    }

    /// Copies `items` in, unless the buffer already holds exactly those.
    pub fn assign(&mut self, items: &[T]) {
        if self.bytes().data != bytemuck::cast_slice::<T, u8>(items) {
            items.clone_into(self.edit());
        }
    }

    pub fn bytes(&self) -> Bytes<'_> {
        Bytes {
            data: bytemuck::cast_slice(&self.items),
            revision: &self.revision,
        }
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

/// A grid of texels in whole rows, clamped at its edges. The first row is at v = 0.
pub struct Texture {
    pub width: usize,
    pub texels: Texels,
}

/// What a [`Texture`] holds, which also decides how it is filtered.
pub enum Texels {
    /// A picture, mipmapped and filtered smoothly.
    Image(Buffer<[u8; 4]>),
    /// Exact numbers, for `texelFetch`.
    Table(Buffer<Vec4>),
}

impl Texture {
    pub fn bytes(&self) -> Bytes<'_> {
        match &self.texels {
            Texels::Image(pixels) => pixels.bytes(),
            Texels::Table(numbers) => numbers.bytes(),
        }
    }
}

/// How a picture is read, where clamping and smoothing it will not do.
#[cfg(feature = "_models")]
#[derive(Clone, Copy)]
pub struct Sampling {
    /// Across, and down.
    pub wrap: [Wrap; 2],
    /// Whether its texels show as squares when it is enlarged.
    pub is_blocky: bool,
}

/// What lies beyond a picture's edge.
#[cfg(feature = "_models")]
#[derive(Clone, Copy)]
pub enum Wrap {
    Clamp,
    Repeat,
    Mirror,
}
