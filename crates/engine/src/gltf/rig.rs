//! A file's nodes and skins, and the matrices that a pose gives them.

use std::ops::Range;
use std::sync::Arc;

use glam::{Mat3, Mat4, Quat, Vec3, Vec4};
use gltf::json::{self, accessor::Type};

use super::source::{Source, at_most, damaged, get};
use super::{GltfError, MAX_NODES, NameOrIndex, RigPose};
use crate::{Animatable, Trs};

/// A tree of nodes, and the skins that follow them. Any number of characters can share one.
#[derive(Clone, Debug)]
pub struct Rig {
    pub(super) nodes: Vec<Node>,
    /// Every node, each after its parent.
    pub(super) order: Vec<usize>,
    pub(super) rest: Arc<RigPose>,
    skins: Vec<Skin>,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    name: Option<String>,
    pub parent: Option<usize>,
    /// Where its morph weights lie among a pose's.
    pub weights: Range<usize>,
}

/// The nodes that bend a mesh.
#[derive(Clone, Debug)]
pub struct Skin {
    joints: Vec<usize>,
    inverse_binds: Vec<Mat4>,
}

impl Rig {
    /// How many nodes the file has.
    #[must_use]
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The index of a node.
    ///
    /// # Errors
    /// If there is no such node.
    pub fn node<'a>(&self, which: impl Into<NameOrIndex<'a>>) -> Result<usize, GltfError> {
        let names = self.nodes.iter().map(|node| node.name.as_deref());
        which.into().find("node", names)
    }

    /// A node's name, if it has one.
    #[must_use]
    pub fn name(&self, node: usize) -> Option<&str> {
        self.nodes.get(node)?.name.as_deref()
    }

    /// A node's parent, unless it is a root.
    #[must_use]
    pub fn parent(&self, node: usize) -> Option<usize> {
        self.nodes.get(node)?.parent
    }

    /// The pose that the file gives its nodes when no clip plays.
    #[must_use]
    pub fn rest_pose(&self) -> &RigPose {
        &self.rest
    }

    /// The skins, in the file's order.
    #[must_use]
    pub fn skins(&self) -> &[Skin] {
        &self.skins
    }

    /// The weight of each morph target of a node's mesh. Most nodes have none.
    ///
    /// # Panics
    /// If there is no such node, or the pose is of a smaller rig.
    #[must_use]
    pub fn morph_weights<'a>(&self, pose: &'a RigPose, node: usize) -> &'a [f32] {
        &pose.weights[self.nodes[node].weights.clone()]
    }

    /// Fills `world` with the matrix from each node's space to the model's. It allocates nothing.
    ///
    /// # Panics
    /// Unless `pose` and `world` have one entry for each node.
    pub fn world_matrices(&self, pose: &RigPose, world: &mut [Mat4]) {
        let count = self.nodes.len();
        assert_eq!(pose.nodes.len(), count, "the pose is of another rig");
        assert_eq!(world.len(), count, "there must be one matrix for each node");
        for &node in &self.order {
            let parent = self.nodes[node].parent;
            let parent = parent.map_or(&Mat4::IDENTITY, |parent| &world[parent]);
            world[node] = placed_within(parent, &pose.nodes[node]);
        }
    }

    pub(super) fn read(source: &Source) -> Result<Self, GltfError> {
        let listed = &source.root.nodes;
        at_most("nodes", listed.len(), MAX_NODES)?;
        let (mut nodes, mut weights) = (Vec::new(), Vec::new());
        for node in listed {
            let first = weights.len();
            weights.extend(rest_weights(source, node)?);
            nodes.push(Node {
                name: node.name.clone(),
                parent: None,
                weights: first..weights.len(),
            });
        }
        let rest = RigPose {
            nodes: listed.iter().map(rest_place).collect(),
            weights: weights.into(),
        };
        rest.validate()
            .map_err(|_| damaged("a node's place or weight is not finite"))?;
        let skins = source.root.skins.iter();
        Ok(Self {
            order: link(listed, &mut nodes)?,
            nodes,
            rest: rest.into(),
            skins: skins
                .map(|skin| Skin::read(source, skin))
                .collect::<Result<_, _>>()?,
        })
    }
}

impl Skin {
    /// The node that is each joint. A vertex's `JOINTS_0` counts along this list.
    #[must_use]
    pub fn joints(&self) -> &[usize] {
        &self.joints
    }

    /// Fills `skinning` with the matrix that takes a vertex to the model's space, for each joint.
    /// `world` is from [`Rig::world_matrices`]. It allocates nothing.
    ///
    /// # Panics
    /// Unless `world` has one entry for each node, and `skinning` one for each joint.
    pub fn matrices(&self, world: &[Mat4], skinning: &mut [Mat4]) {
        let count = self.joints.len();
        assert_eq!(
            skinning.len(),
            count,
            "there must be one matrix for each joint"
        );
        for (joint, matrix) in skinning.iter_mut().enumerate() {
            let (world, unbind) = (&world[self.joints[joint]], &self.inverse_binds[joint]);
            let column = |column: Vec4| turned(world, column.truncate()) + world.w_axis * column.w;
            *matrix = Mat4::from_cols(
                column(unbind.x_axis),
                column(unbind.y_axis),
                column(unbind.z_axis),
                column(unbind.w_axis),
            );
        }
    }

    fn read(source: &Source, skin: &json::Skin) -> Result<Self, GltfError> {
        let check = |&joint| get("node", &source.root.nodes, joint).map(|_| joint.value());
        let joints: Vec<_> = skin.joints.iter().map(check).collect::<Result<_, _>>()?;
        let inverse_binds: Vec<_> = match skin.inverse_bind_matrices {
            Some(accessor) => {
                let floats = source.floats(accessor, Type::Mat4)?;
                floats.chunks(16).map(Mat4::from_cols_slice).collect()
            }
            None => {
                source.reserve(16 * joints.len())?;
                vec![Mat4::IDENTITY; joints.len()]
            }
        };
        if inverse_binds.len() < joints.len() {
            return Err(damaged(
                "a skin has fewer inverse bind matrices than joints",
            ));
        }
        Ok(Self {
            joints,
            inverse_binds,
        })
    }
}

/// `parent * place.to_mat4()`, without the products that an affine matrix makes zero.
#[inline(always)]
fn placed_within(parent: &Mat4, place: &Trs) -> Mat4 {
    let ([x, y, z, w], scale) = (place.rotation.to_array(), place.scale * 2.0);
    let x_axis = Vec3::new(0.5 - y * y - z * z, x * y + w * z, x * z - w * y);
    let y_axis = Vec3::new(x * y - w * z, 0.5 - x * x - z * z, y * z + w * x);
    let z_axis = Vec3::new(x * z + w * y, y * z - w * x, 0.5 - x * x - y * y);
    Mat4::from_cols(
        turned(parent, x_axis) * scale.x,
        turned(parent, y_axis) * scale.y,
        turned(parent, z_axis) * scale.z,
        turned(parent, place.translation) + parent.w_axis,
    )
}

#[inline(always)]
fn turned(matrix: &Mat4, vector: Vec3) -> Vec4 {
    matrix.x_axis * vector.x + matrix.y_axis * vector.y + matrix.z_axis * vector.z
}

/// Gives each node its parent, and returns them all in an order that has parents first.
fn link(listed: &[json::Node], nodes: &mut [Node]) -> Result<Vec<usize>, GltfError> {
    let children = |node: usize| listed[node].children.iter().flatten();
    for parent in 0..listed.len() {
        for &child in children(parent) {
            get("node", listed, child)?;
            if nodes[child.value()].parent.replace(parent).is_some() {
                return Err(damaged(format!("node {child} has more than one parent")));
            }
        }
    }
    let roots = (0..nodes.len()).filter(|&node| nodes[node].parent.is_none());
    let (mut order, mut visited): (Vec<_>, _) = (roots.collect(), 0);
    while let Some(&node) = order.get(visited) {
        order.extend(children(node).map(|child| child.value()));
        visited += 1;
    }
    if order.len() < nodes.len() {
        return Err(damaged(
            "its nodes form a cycle, so that one is its own ancestor",
        ));
    }
    Ok(order)
}

fn rest_weights(source: &Source, node: &json::Node) -> Result<Vec<f32>, GltfError> {
    let Some(mesh) = node.mesh else {
        return Ok(Vec::new());
    };
    let mesh = get("mesh", &source.root.meshes, mesh)?;
    let targets = mesh.primitives.iter().filter_map(|it| it.targets.as_ref());
    let count = targets.map(Vec::len).max().unwrap_or(0);
    source.reserve(count + mesh.primitives.len())?;
    let given = node.weights.as_ref().or(mesh.weights.as_ref());
    let given = given.into_iter().flatten().copied();
    Ok(given.chain(std::iter::repeat(0.0)).take(count).collect())
}

fn rest_place(node: &json::Node) -> Trs {
    match node.matrix {
        Some(matrix) => decompose(Mat4::from_cols_array(&matrix)),
        None => Trs::new(
            node.translation.map_or(Vec3::ZERO, Vec3::from),
            unit(node.rotation.map_or(Vec4::W, |it| it.0.into())),
            node.scale.map_or(Vec3::ONE, Vec3::from),
        ),
    }
}

/// The rotation nearest to four numbers, which quantising may have left short of unit length.
pub(super) fn unit(components: Vec4) -> Quat {
    Quat::from_vec4(components.normalize_or(Vec4::W))
}

/// A mirror goes to the x axis. An axis of no length takes a direction across the others.
fn decompose(matrix: Mat4) -> Trs {
    let linear = Mat3::from_mat4(matrix);
    let mut axes = [linear.x_axis, linear.y_axis, linear.z_axis];
    let mut scale = Vec3::from(axes.map(Vec3::length));
    axes = axes.map(Vec3::normalize_or_zero);
    if axes[0].cross(axes[1]).dot(axes[2]) < 0.0 {
        (axes[0], scale.x) = (-axes[0], -scale.x);
    }
    for index in 0..3 {
        let [axis, next, last] = [0, 1, 2].map(|step| axes[(index + step) % 3]);
        if axis == Vec3::ZERO {
            let across = || (next + last).normalize_or(Vec3::Z).any_orthonormal_vector();
            axes[index] = next.cross(last).try_normalize().unwrap_or_else(across);
        }
    }
    let rotation = Quat::from_rotation_axes(axes[0], axes[1], axes[2]);
    Trs::new(matrix.w_axis.truncate(), unit(rotation.into()), scale)
}
