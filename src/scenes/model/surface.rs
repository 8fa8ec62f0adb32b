//! One primitive of a glTF mesh, ready for the GPU.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::material::Material;
use crate::{
    frame::{Buffer, Format, Texels, Texture},
    motion::gltf::{
        GltfError,
        source::{
            Source, at_most, damaged, get,
            json::{
                Accessor, Index,
                accessor::Type,
                mesh::{Mode, Primitive, Semantic},
                validation::Checked,
            },
            known,
        },
    },
};

/// The width of a table of morph targets, and its greatest height: what every device allows.
const MORPH_SIDE: usize = 2048;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec3,
    /// Zero where the file gives none, for flat shading.
    normal: Vec3,
    in_image: Vec2,
    pub joints: [f32; 4],
    /// They sum to 1.
    pub weights: [f32; 4],
    /// In sRGB, with its opacity.
    paint: [u8; 4],
}

pub const LAYOUT: &[(&str, Format)] = &[
    ("position", Format::Floats(3)),
    ("normal", Format::Floats(3)),
    ("imageAt", Format::Floats(2)),
    ("joints", Format::Floats(4)),
    ("weights", Format::Floats(4)),
    ("paint", Format::Rgba8),
];

pub struct Surface {
    pub vertices: Buffer<Vertex>,
    /// Of triangles, and never empty.
    pub indices: Buffer<u32>,
    pub material: Material,
    /// How many joints its skin must have, or 0 if it has no weights.
    pub joint_count: usize,
    /// For each target in turn, each vertex's change of position and of normal.
    pub morphs: Texture,
    pub morph_count: usize,
}

impl Surface {
    /// Gives none for points, lines, and whatever else has no triangle.
    pub fn read(source: &Source, primitive: &Primitive) -> Result<Option<Self>, GltfError> {
        let attribute = |name| primitive.attributes.get(&Checked::Valid(name)).copied();
        let Some(positions) = attribute(Semantic::Positions) else {
            return Ok(None);
        };
        let positions = source.floats(positions, Type::Vec3)?;
        let reader = Reader {
            source,
            count: positions.len() / 3,
        };
        let indices = triangles(source, primitive, reader.count)?;
        if indices.is_empty() {
            return Ok(None);
        }

        let material = Material::read(source, primitive.material)?;
        source.reserve(reader.count * size_of::<Vertex>() / size_of::<f32>())?;
        let vertex = |position: &[f32]| Vertex {
            position: Vec3::from_slice(position),
            weights: [1.0, 0.0, 0.0, 0.0],
            paint: srgb(material.colour),
            ..Vertex::zeroed()
        };
        let mut vertices: Vec<_> = positions.chunks(3).map(vertex).collect();
        let normals = reader.read(attribute(Semantic::Normals), Type::Vec3)?;
        for (vertex, normal) in vertices.iter_mut().zip(normals.chunks(3)) {
            vertex.normal = Vec3::from_slice(normal);
        }
        if let Some(map) = material.map {
            let points =
                reader.read(attribute(Semantic::TexCoords(map.coordinates)), Type::Vec2)?;
            for (vertex, point) in vertices.iter_mut().zip(points.chunks(2)) {
                let placed = map.placement.transform_point2(Vec2::from_slice(point));
                vertex.in_image = if placed.is_finite() {
                    placed
                } else {
                    Vec2::ZERO
                };
            }
        }
        if let Some(colours) = attribute(Semantic::Colors(0)) {
            let shape = match get("accessor", &source.root.accessors, colours)?.type_ {
                Checked::Valid(Type::Vec3) => Type::Vec3,
                _ => Type::Vec4,
            };
            let colours = reader.read(Some(colours), shape)?;
            for (vertex, colour) in vertices
                .iter_mut()
                .zip(colours.chunks(shape.multiplicity()))
            {
                let opacity = colour.get(3).copied().unwrap_or(1.0);
                vertex.paint = srgb(material.colour * Vec3::from_slice(colour).extend(opacity));
            }
        }

        let mut influences = Vec::new();
        for set in 0..2 {
            let joints = reader.read(attribute(Semantic::Joints(set)), Type::Vec4)?;
            let weights = reader.read(attribute(Semantic::Weights(set)), Type::Vec4)?;
            influences.extend((joints.len().min(weights.len()) > 0).then_some((joints, weights)));
        }
        Ok(Some(Self {
            joint_count: bind(&mut vertices, &influences),
            morphs: morphs(reader, primitive)?,
            morph_count: primitive.targets.as_ref().map_or(0, Vec::len),
            vertices: Buffer::new(vertices),
            indices: Buffer::new(indices),
            material,
        }))
    }

    /// Where a vertex is, before skinning, with its morph targets at these weights.
    pub fn morphed(&self, vertex: usize, weights: impl Iterator<Item = (usize, f32)>) -> Vec3 {
        let mut position = self.vertices[vertex].position;
        if let Texels::Table(table) = &self.morphs.texels {
            for (target, weight) in weights {
                position += table[2 * (target * self.vertices.len() + vertex)].truncate() * weight;
            }
        }
        position
    }
}

/// Reads what has one element for each of a primitive's vertices.
#[derive(Clone, Copy)]
struct Reader<'a> {
    source: &'a Source<'a>,
    count: usize,
}

impl Reader<'_> {
    /// Gives nothing for no accessor.
    fn read(self, accessor: Option<Index<Accessor>>, shape: Type) -> Result<Vec<f32>, GltfError> {
        let Some(accessor) = accessor else {
            return Ok(Vec::new());
        };
        let numbers = self.source.floats(accessor, shape)?;
        let (found, count) = (numbers.len() / shape.multiplicity(), self.count);
        if found != count {
            let fault = format!("has {found} elements, but its mesh has {count} vertices");
            return Err(damaged(format!("accessor {accessor} {fault}")));
        }
        Ok(numbers)
    }
}

fn triangles(source: &Source, primitive: &Primitive, count: usize) -> Result<Vec<u32>, GltfError> {
    let mut listed = match primitive.indices {
        Some(indices) => source.integers(indices, Type::Scalar)?,
        None => (0..count as u32).collect(),
    };
    if let Some(index) = listed.iter().find(|&&index| index as usize >= count) {
        return Err(damaged(format!(
            "a mesh uses vertex {index}, but has {count}"
        )));
    }
    let mode = known("kind of primitive", primitive.mode)?;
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
        Mode::Triangles => {
            listed.truncate(listed.len() / 3 * 3);
            listed
        }
        _ => Vec::new(),
    })
}

/// Gives each vertex its four heaviest joints, from up to two sets of joints and weights. Returns
/// how many joints the skin must have.
fn bind(vertices: &mut [Vertex], sets: &[(Vec<f32>, Vec<f32>)]) -> usize {
    let mut joint_count = usize::from(!sets.is_empty());
    for (index, vertex) in vertices.iter_mut().enumerate() {
        let mut all = [(0.0, 0.0); 8];
        for (slots, (joints, weights)) in all.chunks_mut(4).zip(sets) {
            for (slot, at) in slots.iter_mut().zip(4 * index..) {
                // A joint with no weight is often left at any number.
                if weights[at] > 0.0 {
                    *slot = (joints[at].max(0.0).floor(), weights[at]);
                }
            }
        }
        all.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        let total: f32 = all[..4].iter().map(|(_, weight)| weight).sum();
        if total > 0.0 {
            for (slot, (joint, weight)) in all.into_iter().take(4).enumerate() {
                (vertex.joints[slot], vertex.weights[slot]) = (joint, weight / total);
                joint_count = joint_count.max((joint as usize).saturating_add(1));
            }
        }
    }
    joint_count
}

fn morphs(reader: Reader, primitive: &Primitive) -> Result<Texture, GltfError> {
    let targets = primitive.targets.as_deref().unwrap_or_default();
    let moves = targets.len().saturating_mul(reader.count);
    let what = "vertices in one mesh's morph targets";
    at_most(what, moves, MORPH_SIDE * MORPH_SIDE / 2)?;
    reader.source.reserve(8 * moves)?;
    let width = (2 * moves).clamp(1, MORPH_SIDE);
    let mut table = vec![Vec4::ZERO; (2 * moves).max(1).next_multiple_of(width)];
    for (target, rows) in targets.iter().zip(table.chunks_mut(2 * reader.count)) {
        for (column, accessor) in [target.positions, target.normals].into_iter().enumerate() {
            let changes = reader.read(accessor, Type::Vec3)?;
            for (row, change) in rows.chunks_mut(2).zip(changes.chunks(3)) {
                row[column] = Vec3::from_slice(change).extend(0.0);
            }
        }
    }
    Ok(Texture {
        width,
        texels: Texels::Table(Buffer::new(table)),
    })
}

/// By a gamma of 2.2, under which a product of colours is the same before and after.
fn srgb(linear: Vec4) -> [u8; 4] {
    let colour = linear.truncate().powf(2.2_f32.recip()).extend(linear.w);
    colour.to_array().map(|part| (255.0 * part + 0.5) as u8)
}
