//! Characters from glTF files: a [`Rig`], and clips that pose it.
//!
//! ```no_run
//! use gasket_motion_engine::{BlendGroup, Clip, glam::Mat4, gltf::Model};
//!
//! let fox = Model::open("Fox.glb")?;
//! let trot = BlendGroup::synchronised([fox.clip("Walk")?, fox.clip("Run")?], &[2.0, 1.0])?;
//!
//! let mut pose = fox.rig().rest_pose().clone();
//! let mut world = vec![Mat4::IDENTITY; fox.rig().node_count()];
//! trot.sample(1.5, &mut pose);
//! fox.rig().world_matrices(&pose, &mut world);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nodes, skins and clips keep the file's order. Meshes and materials are left to your renderer.

mod accessor;
mod channel;
mod clip;
mod error;
mod mask;
mod model;
mod pose;
mod rig;
#[doc(hidden)]
pub mod source;
mod text;

pub use clip::RigClip;
pub use error::{GltfError, NameOrIndex};
pub use mask::{Mask, Masked};
pub use model::Model;
pub use pose::RigPose;
pub use rig::{Rig, Skin};

/// Bytes in a file and its buffers together.
pub const MAX_FILE_BYTES: usize = 128 << 20;
/// Nodes in a file.
pub const MAX_NODES: usize = 65_536;
/// Values in a file's JSON.
pub const MAX_JSON_VALUES: usize = 4_000_000;
/// Numbers read out of a file's buffers. Data that is used twice counts twice.
pub const MAX_NUMBERS: usize = 50_000_000;
