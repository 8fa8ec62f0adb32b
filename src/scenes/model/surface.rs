//! One primitive of a glTF mesh: its triangles, and what they are made of.

use std::{collections::BTreeMap, rc::Rc};

use glam::Vec3;

use super::{
    material::Material,
    vertices::{Accessors, Vertices},
};
use crate::{
    frame::Buffer,
    motion::gltf::{
        GltfError,
        source::{
            Source, damaged,
            json::{
                accessor::Type,
                mesh::{Mode, Primitive},
            },
            known,
        },
    },
};

pub struct Surface {
    pub vertices: Rc<Vertices>,
    /// Of triangles, and never empty.
    pub indices: Buffer<u32>,
    /// Of the vertices that it uses, the one that is furthest out on each side.
    pub outermost: Vec<usize>,
    pub material: Material,
}

impl Surface {
    /// Gives none for points, lines, and whatever else has no triangle. `shared` keeps the vertices
    /// that have been read.
    pub fn read(
        source: &Source,
        primitive: &Primitive,
        shared: &mut BTreeMap<Accessors, Rc<Vertices>>,
    ) -> Result<Option<Self>, GltfError> {
        let mode = known("kind of primitive", primitive.mode)?;
        let material = Material::read(source, primitive.material)?;
        let accessors = Accessors::of(primitive, material.map.map(|map| map.coordinates));
        let (Some(accessors), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan) =
            (accessors, mode)
        else {
            return Ok(None);
        };
        let vertices = match shared.get(&accessors) {
            Some(vertices) => Rc::clone(vertices),
            None => Rc::new(Vertices::read(source, &accessors)?),
        };
        shared.insert(accessors, Rc::clone(&vertices));
        let indices = triangles(source, primitive, mode, vertices.list.len())?;
        let sides = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        let outermost = sides.filter_map(|side| {
            let reach = |&index: &usize| vertices.list[index].position.dot(side);
            let used = indices.iter().map(|&index| index as usize);
            used.max_by(|a, b| reach(a).total_cmp(&reach(b)))
        });
        let outermost = outermost.collect();
        Ok((!indices.is_empty()).then(|| Self {
            vertices,
            indices: Buffer::new(indices),
            outermost,
            material,
        }))
    }
}

fn triangles(
    source: &Source,
    primitive: &Primitive,
    mode: Mode,
    count: usize,
) -> Result<Vec<u32>, GltfError> {
    let mut listed = match primitive.indices {
        Some(indices) => source.integers(indices, Type::Scalar)?,
        None => source
            .reserve(count)
            .map(|()| (0..count as u32).collect())?,
    };
    if let Some(index) = listed.iter().find(|&&index| index as usize >= count) {
        return Err(damaged(format!(
            "a mesh uses vertex {index}, but has {count}"
        )));
    }
    if let Mode::TriangleStrip | Mode::TriangleFan = mode {
        source.reserve(3 * listed.len())?;
    }
    let each = |corners: fn(usize) -> [usize; 3]| {
        let indices = (0..listed.len().saturating_sub(2)).flat_map(corners);
        indices.map(|at| listed[at]).collect()
    };
    Ok(match mode {
        Mode::TriangleStrip => each(|at| [at, at + 1 + at % 2, at + 2 - at % 2]),
        Mode::TriangleFan => each(|at| [at + 1, at + 2, 0]),
        _ => {
            listed.truncate(listed.len() / 3 * 3);
            listed
        }
    })
}
