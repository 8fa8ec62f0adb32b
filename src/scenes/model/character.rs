//! All that a file gives the scene: its rig and clips, its surfaces, and where they are worn.

use std::collections::{BTreeMap, BTreeSet};

use super::{files::Files, surface::Surface};
use crate::{
    frame::Texture,
    motion::gltf::{
        GltfError, Model,
        source::{Source, at_most, damaged, get, json},
    },
    scenes::quoted,
};

pub const MAX_CLIPS: usize = 256;
/// Each primitive of each node's mesh is a piece, and a draw call.
pub const MAX_PIECES: usize = 4096;
pub const MAX_TRIANGLES: usize = 2_000_000;
/// Of all skins together.
pub const MAX_JOINTS: usize = 65_536;
/// Of all pieces together.
pub const MAX_MORPH_TARGETS: usize = 65_536;
pub const MAX_IMAGES: usize = 256;

/// The extensions that the stage follows, or that have no bearing on the picture.
const SHOWN: [&str; 8] = [
    "EXT_texture_avif",
    "EXT_texture_webp",
    "KHR_animation_pointer",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "KHR_xmp_json_ld",
];
const INSTANCING: &str = "EXT_mesh_gpu_instancing";

/// A surface on a node.
pub struct Piece {
    pub surface: usize,
    pub node: usize,
    /// The skin that bends it, which then places it too, in the node's stead.
    pub skin: Option<usize>,
    /// How many morph targets the pieces before it have.
    pub first_morph: usize,
}

pub struct Character {
    pub model: Model,
    pub surfaces: Vec<Surface>,
    pub pieces: Vec<Piece>,
    /// Of all pieces together.
    pub morph_count: usize,
    /// By their index in the file. Those that were not decoded are left out.
    pub images: BTreeMap<usize, Texture>,
    /// The nodes that the skeleton shows, in order: the skins' joints, or else every node.
    pub bones: Vec<usize>,
    /// Sentences on what of the file is not shown.
    pub notes: Vec<String>,
}

impl Character {
    pub fn read(files: Files, source: &Source) -> Result<Self, GltfError> {
        at_most("clips", source.root.animations.len(), MAX_CLIPS)?;
        let model = Model::from_source(source)?;
        let skins = model.rig().skins().iter();
        let mut bones: Vec<_> = skins.flat_map(|skin| skin.joints()).copied().collect();
        at_most("joints", bones.len(), MAX_JOINTS)?;
        if bones.is_empty() {
            bones.extend(0..model.rig().node_count());
        }
        bones.sort_unstable();
        bones.dedup();
        let mut character = Self {
            model,
            surfaces: Vec::new(),
            pieces: Vec::new(),
            morph_count: 0,
            images: BTreeMap::new(),
            bones,
            notes: Vec::new(),
        };
        if character.model.clips().is_empty() {
            character.note("The file has no animation, so it is shown still.");
        }
        character.note_extensions(source);
        character.read_pieces(source)?;
        let images = character.wanted_images();
        at_most("images", images.len(), MAX_IMAGES)?;
        for image in images {
            character.read_image(files, source, image);
        }
        Ok(character)
    }

    /// The indices of the images that its surfaces show.
    pub fn wanted_images(&self) -> BTreeSet<usize> {
        let maps = self.surfaces.iter().filter_map(|it| it.material.map);
        maps.map(|map| map.image).collect()
    }

    fn note(&mut self, sentence: &str) {
        self.notes.push(sentence.into());
    }

    fn note_extensions(&mut self, source: &Source) {
        let mut nodes = source.raw["nodes"].as_array().into_iter().flatten();
        if nodes.any(|node| node["extensions"][INSTANCING].is_object()) {
            self.note("The file uses instancing, so a mesh that it repeats is shown only once.");
        }
        if source.has_other_channels {
            self.note("The file has animation pointers to materials, lights or the like, which are not played.");
        }
        let used = source
            .root
            .extensions_used
            .iter()
            .chain(&source.root.extensions_required);
        let unshown = used.filter(|name| *name != INSTANCING && !SHOWN.contains(&name.as_str()));
        for name in unshown.collect::<BTreeSet<_>>() {
            self.note(&format!(
                "The extension {} is left out, so the model may look different.",
                quoted(name)
            ));
        }
    }

    fn read_pieces(&mut self, source: &Source) -> Result<(), GltfError> {
        // By mesh and primitive, so that nodes which share a mesh share its buffers.
        let (mut read, mut vertices) = (BTreeMap::new(), BTreeMap::new());
        let (mut met, mut triangles) = (0, 0);
        for node in nodes_on_show(&source.root)? {
            let listed = &source.root.nodes[node];
            let Some(mesh) = listed.mesh else { continue };
            let primitives = &get("mesh", &source.root.meshes, mesh)?.primitives;
            met += primitives.len();
            at_most("primitives", met, MAX_PIECES)?;
            for (place, primitive) in primitives.iter().enumerate() {
                let key = (mesh.value(), place);
                let surface = match read.get(&key) {
                    Some(&surface) => surface,
                    None => Surface::read(source, primitive, &mut vertices)?.map(|surface| {
                        self.surfaces.push(surface);
                        self.surfaces.len() - 1
                    }),
                };
                read.insert(key, surface);
                let Some(surface) = surface else { continue };
                triangles += self.surfaces[surface].indices.len() / 3;
                at_most("triangles", triangles, MAX_TRIANGLES)?;
                self.pieces.push(Piece {
                    surface,
                    node,
                    skin: self.skin_for(surface, listed)?,
                    first_morph: self.morph_count,
                });
                self.morph_count += self.surfaces[surface].vertices.morph_count;
                at_most("morph targets", self.morph_count, MAX_MORPH_TARGETS)?;
            }
        }
        if self.pieces.is_empty() {
            self.note("The file has no triangles, so only its skeleton is shown.");
        } else if self.pieces.len() < met {
            self.note("Points and lines in the file are not shown.");
        }
        Ok(())
    }

    fn skin_for(&self, surface: usize, node: &json::Node) -> Result<Option<usize>, GltfError> {
        let needed = self.surfaces[surface].vertices.joint_count;
        let Some(skin) = node.skin.filter(|_| needed > 0) else {
            return Ok(None);
        };
        let count = get("skin", self.model.rig().skins(), skin)?.joints().len();
        if count < needed {
            let joint = needed - 1;
            return Err(damaged(format!(
                "a mesh uses joint {joint}, but its skin has {count}"
            )));
        }
        Ok(Some(skin.value()))
    }

    fn read_image(&mut self, files: Files, source: &Source, index: usize) {
        if let Some(texture) = files.decoded_image(index) {
            self.images.insert(index, texture);
            return;
        }
        let image = &source.root.images[index];
        let path = image.uri.as_ref().filter(|uri| !uri.starts_with("data:"));
        let name = path.or(image.name.as_ref());
        let name = name.map_or_else(|| index.to_string(), |name| quoted(name));
        let fault = match files.encoded_image(source, image) {
            Some(_) => "could not be decoded",
            None => "is missing",
        };
        self.note(&format!("The texture {name} {fault}, so it is left out."));
    }
}

/// The nodes of the file's default scene, or all of them if it has no scene.
fn nodes_on_show(root: &json::Root) -> Result<BTreeSet<usize>, GltfError> {
    let scene = match root.scene {
        Some(scene) => Some(get("scene", &root.scenes, scene)?),
        None => root.scenes.first(),
    };
    let Some(scene) = scene else {
        return Ok((0..root.nodes.len()).collect());
    };
    let (mut shown, mut waiting) = (BTreeSet::new(), scene.nodes.clone());
    while let Some(index) = waiting.pop() {
        let node = get("node", &root.nodes, index)?;
        if shown.insert(index.value()) {
            waiting.extend(node.children.iter().flatten());
        }
    }
    Ok(shown)
}
