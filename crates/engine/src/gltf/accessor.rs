//! Numbers out of a file's buffers: packed or interleaved, sparse or dense, normalised or not.

use gltf::json::accessor::{ComponentType, Type};
use gltf::json::{Accessor, Index, buffer::View, validation::USize64};

use super::GltfError;
use super::source::{Source, damaged, get, known, slice};

/// How the elements of an accessor are stored.
#[derive(Clone, Copy)]
struct Layout {
    component: ComponentType,
    /// The components in each element.
    width: usize,
    normalised: bool,
}

impl Source<'_> {
    /// The components of every element, in order, which must be of this `element_type` and finite.
    pub fn floats(
        &self,
        index: Index<Accessor>,
        element_type: Type,
    ) -> Result<Vec<f32>, GltfError> {
        let floats = self.read(index, element_type, |number| number as f32)?;
        if !floats.iter().all(|number| number.is_finite()) {
            return Err(damaged(format!(
                "accessor {index} holds a NaN or an infinity"
            )));
        }
        Ok(floats)
    }

    /// The same for indices, which an `f32` would round.
    pub fn integers(
        &self,
        index: Index<Accessor>,
        element_type: Type,
    ) -> Result<Vec<u32>, GltfError> {
        self.read(index, element_type, |number| number as u32)
    }

    fn read<T: Copy>(
        &self,
        index: Index<Accessor>,
        element_type: Type,
        convert: fn(f64) -> T,
    ) -> Result<Vec<T>, GltfError> {
        let accessor = get("accessor", &self.root.accessors, index)?;
        let fault = |fault: &str| damaged(format!("accessor {index} {fault}"));
        let found = known("type of accessor", accessor.type_)?;
        if found != element_type {
            return Err(fault(&format!(
                "holds {found:?} where {element_type:?} is needed"
            )));
        }
        let layout = Layout {
            component: known("type of component", accessor.component_type)?.0,
            width: element_type.multiplicity(),
            normalised: accessor.normalized,
        };
        let elements = |view, offset, count, layout| {
            let elements = self.elements(view, offset, count, layout)?;
            elements.ok_or_else(|| fault("does not fit in its buffer view"))
        };
        let offset = accessor.byte_offset.unwrap_or_default();
        let dense = accessor.buffer_view;
        let dense = dense.map(|view| elements(view, offset, accessor.count, layout));
        let dense = dense.transpose()?;

        let count = usize::try_from(accessor.count.0).unwrap_or(usize::MAX);
        self.reserve(count.saturating_mul(layout.width))?;
        let mut numbers = vec![convert(0.0); count * layout.width];
        let write = |element: &mut [T], bytes: &[u8]| {
            for (number, bytes) in element
                .iter_mut()
                .zip(bytes.chunks(layout.component.size()))
            {
                *number = convert(layout.decode(bytes));
            }
        };
        for (element, bytes) in numbers
            .chunks_mut(layout.width)
            .zip(dense.into_iter().flatten())
        {
            write(element, bytes);
        }

        if let Some(sparse) = &accessor.sparse {
            if sparse.count.0 > accessor.count.0 {
                return Err(fault("has more sparse values than elements"));
            }
            let (at, values) = (&sparse.indices, &sparse.values);
            let index_layout = Layout {
                component: known("type of component", at.component_type)?.0,
                width: 1,
                normalised: false,
            };
            let places = elements(at.buffer_view, at.byte_offset, sparse.count, index_layout)?;
            let values = elements(values.buffer_view, values.byte_offset, sparse.count, layout)?;
            for (place, bytes) in places.zip(values) {
                let place = index_layout.decode(place) as usize;
                let element = numbers.chunks_mut(layout.width).nth(place);
                write(
                    element.ok_or_else(|| fault("has a sparse index past its end"))?,
                    bytes,
                );
            }
        }
        Ok(numbers)
    }

    /// Bytes that start with each element, if they all fit in the view.
    fn elements(
        &self,
        view: Index<View>,
        offset: USize64,
        count: USize64,
        layout: Layout,
    ) -> Result<Option<std::slice::Chunks<'_, u8>>, GltfError> {
        let (bytes, stride) = self.view(view)?;
        let size = layout.width * layout.component.size();
        let stride = stride.unwrap_or(size);
        let length = match count.0.checked_sub(1) {
            Some(gaps) => gaps
                .saturating_mul(stride as u64)
                .saturating_add(size as u64),
            None => 0,
        };
        let bytes = slice(bytes, offset.0, length).filter(|_| stride >= size);
        Ok(bytes.map(|bytes| bytes.chunks(stride)))
    }
}

impl Layout {
    /// The component that `bytes` starts with.
    fn decode(self, bytes: &[u8]) -> f64 {
        let pair = || [bytes[0], bytes[1]];
        let four = || [bytes[0], bytes[1], bytes[2], bytes[3]];
        let (number, largest): (f64, f64) = match self.component {
            ComponentType::F32 => return f32::from_le_bytes(four()).into(),
            ComponentType::I8 => (bytes[0].cast_signed().into(), i8::MAX.into()),
            ComponentType::U8 => (bytes[0].into(), u8::MAX.into()),
            ComponentType::I16 => (i16::from_le_bytes(pair()).into(), i16::MAX.into()),
            ComponentType::U16 => (u16::from_le_bytes(pair()).into(), u16::MAX.into()),
            ComponentType::U32 => (u32::from_le_bytes(four()).into(), u32::MAX.into()),
        };
        if self.normalised {
            (number / largest).max(-1.0)
        } else {
            number
        }
    }
}
