//! The vertices of a glTF mesh and their morph targets, ready for the GPU. Primitives that name the
//! same accessors share them.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use crate::{
    frame::{Buffer, Format, Texels, Texture},
    motion::gltf::{
        GltfError,
        source::{
            Source, at_most, damaged, get,
            json::{
                Accessor, Index,
                accessor::Type,
                mesh::{Primitive, Semantic},
                validation::Checked,
            },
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
    /// In linear light, with its opacity.
    paint: [f32; 4],
}

pub const LAYOUT: &[(&str, Format)] = &[
    ("position", Format::Floats(3)),
    ("normal", Format::Floats(3)),
    ("imageAt", Format::Floats(2)),
    ("joints", Format::Floats(4)),
    ("weights", Format::Floats(4)),
    ("paint", Format::Floats(4)),
];

/// Where a primitive's vertices are read from.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Accessors {
    positions: Index<Accessor>,
    normals: Option<Index<Accessor>>,
    in_image: Option<Index<Accessor>>,
    colours: Option<Index<Accessor>>,
    /// Two sets of joints and weights.
    influences: [[Option<Index<Accessor>>; 2]; 2],
    /// Each target's changes of position and of normal.
    targets: Vec<[Option<Index<Accessor>>; 2]>,
}

impl Accessors {
    /// With this set of texture `coordinates`, if any. Gives none for a primitive with no positions.
    pub fn of(primitive: &Primitive, coordinates: Option<u32>) -> Option<Self> {
        let attribute = |name| primitive.attributes.get(&Checked::Valid(name)).copied();
        let targets = primitive.targets.iter().flatten();
        Some(Self {
            positions: attribute(Semantic::Positions)?,
            normals: attribute(Semantic::Normals),
            in_image: coordinates.map(Semantic::TexCoords).and_then(attribute),
            colours: attribute(Semantic::Colors(0)),
            influences: [0, 1]
                .map(|set| [Semantic::Joints(set), Semantic::Weights(set)].map(attribute)),
            targets: targets.map(|it| [it.positions, it.normals]).collect(),
        })
    }
}

pub struct Vertices {
    pub list: Buffer<Vertex>,
    /// How many joints its skin must have, or 0 if it has no weights.
    pub joint_count: usize,
    pub morph_count: usize,
    /// For each target in turn, each vertex's change of position.
    pub morph_positions: Texture,
    /// The same for normals, if any target has them.
    pub morph_normals: Option<Texture>,
}

impl Vertices {
    pub fn read(source: &Source, accessors: &Accessors) -> Result<Self, GltfError> {
        let positions = source.floats(accessors.positions, Type::Vec3)?;
        let reader = Reader {
            source,
            count: positions.len() / 3,
        };
        source.reserve(reader.count * size_of::<Vertex>() / size_of::<f32>())?;
        let vertex = |position: &[f32]| Vertex {
            position: Vec3::from_slice(position),
            weights: [1.0, 0.0, 0.0, 0.0],
            paint: [1.0; 4],
            ..Vertex::zeroed()
        };
        let mut list: Vec<_> = positions.chunks(3).map(vertex).collect();
        let normals = reader.read(accessors.normals, Type::Vec3)?;
        for (vertex, normal) in list.iter_mut().zip(normals.chunks(3)) {
            vertex.normal = Vec3::from_slice(normal);
        }
        let points = reader.read(accessors.in_image, Type::Vec2)?;
        for (vertex, point) in list.iter_mut().zip(points.chunks(2)) {
            vertex.in_image = Vec2::from_slice(point);
        }
        if let Some(colours) = accessors.colours {
            let element = match get("accessor", &source.root.accessors, colours)?.type_ {
                Checked::Valid(Type::Vec3) => Type::Vec3,
                _ => Type::Vec4,
            };
            let colours = reader.read(Some(colours), element)?;
            for (vertex, colour) in list.iter_mut().zip(colours.chunks(element.multiplicity())) {
                vertex.paint[..colour.len()].copy_from_slice(colour);
            }
        }

        let mut influences = Vec::new();
        for [joints, weights] in accessors.influences {
            let (joints, weights) = (
                reader.read(joints, Type::Vec4)?,
                reader.read(weights, Type::Vec4)?,
            );
            influences.extend((joints.len().min(weights.len()) > 0).then_some((joints, weights)));
        }
        let targets = |column: usize| accessors.targets.iter().map(move |it| it[column]);
        let has_normals = targets(1).any(|normals| normals.is_some());
        Ok(Self {
            joint_count: bind(&mut list, &influences),
            morph_count: accessors.targets.len(),
            morph_positions: reader.morph_table(targets(0))?,
            morph_normals: has_normals
                .then(|| reader.morph_table(targets(1)))
                .transpose()?,
            list: Buffer::new(list),
        })
    }

    /// Where a vertex is, before skinning, with its morph targets at these weights.
    pub fn morphed(&self, vertex: usize, weights: impl Iterator<Item = (usize, f32)>) -> Vec3 {
        let mut position = self.list[vertex].position;
        if let Texels::Table(table) = &self.morph_positions.texels {
            for (target, weight) in weights {
                position += table[target * self.list.len() + vertex].truncate() * weight;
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
    fn read(self, accessor: Option<Index<Accessor>>, element: Type) -> Result<Vec<f32>, GltfError> {
        let Some(accessor) = accessor else {
            return Ok(Vec::new());
        };
        let numbers = self.source.floats(accessor, element)?;
        let (found, count) = (numbers.len() / element.multiplicity(), self.count);
        if found != count {
            let fault = format!("has {found} elements, but its mesh has {count} vertices");
            return Err(damaged(format!("accessor {accessor} {fault}")));
        }
        Ok(numbers)
    }

    fn morph_table(
        self,
        targets: impl ExactSizeIterator<Item = Option<Index<Accessor>>>,
    ) -> Result<Texture, GltfError> {
        let texels = targets.len().saturating_mul(self.count);
        let what = "vertices times morph targets in one mesh";
        at_most(what, texels, MORPH_SIDE * MORPH_SIDE)?;
        let width = texels.clamp(1, MORPH_SIDE);
        let mut table = vec![Vec4::ZERO; texels.max(1).next_multiple_of(width)];
        for (accessor, row) in targets.zip(table.chunks_mut(self.count.max(1))) {
            let changes = self.read(accessor, Type::Vec3)?;
            // What was read has been counted, and takes the place of most of the row.
            self.source.reserve(4 * self.count - changes.len())?;
            for (texel, change) in row.iter_mut().zip(changes.chunks(3)) {
                *texel = Vec3::from_slice(change).extend(0.0);
            }
        }
        Ok(Texture {
            width,
            texels: Texels::Table(Buffer::new(table)),
        })
    }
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
