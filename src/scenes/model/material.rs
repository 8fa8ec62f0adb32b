//! As much of a glTF material as the stage can show: its base colour and texture.

use glam::{Affine2, Vec2, Vec4};

use crate::{
    frame::{Sampling, Wrap},
    motion::gltf::{
        GltfError,
        source::{
            Source, get,
            json::{
                self, Index, Value,
                material::AlphaMode,
                texture::{MagFilter, WrappingMode},
                validation::Checked,
            },
        },
    },
};

#[derive(Clone, Copy)]
pub struct Material {
    /// In linear light, with its opacity.
    pub colour: Vec4,
    /// From 0 for cloth to 1 for lacquer.
    pub gloss: f32,
    pub is_unlit: bool,
    pub is_two_sided: bool,
    pub is_translucent: bool,
    /// Pixels less opaque than this are left out.
    pub cutoff: f32,
    pub map: Option<Map>,
}

/// How an image is laid on a surface.
#[derive(Clone, Copy)]
pub struct Map {
    pub image: usize,
    pub sampling: Sampling,
    /// Which of a mesh's sets of texture coordinates it follows, and how they are moved.
    pub coordinates: u32,
    pub placement: Affine2,
}

impl Material {
    pub fn read(source: &Source, index: Option<Index<json::Material>>) -> Result<Self, GltfError> {
        let default = json::Material::default();
        let (material, raw) = match index {
            Some(index) => (
                get("material", &source.root.materials, index)?,
                &source.raw["materials"][index.value()],
            ),
            None => (&default, &Value::Null),
        };
        let (pbr, extensions) = (&material.pbr_metallic_roughness, &raw["extensions"]);
        // Older files keep their colour in an extension.
        let diffuse = &extensions["KHR_materials_pbrSpecularGlossiness"];
        let colour = numbers(&diffuse["diffuseFactor"]).unwrap_or(pbr.base_color_factor.0);
        let texture = match &diffuse["diffuseTexture"] {
            Value::Null => &raw["pbrMetallicRoughness"]["baseColorTexture"],
            texture => texture,
        };
        Ok(Self {
            colour: colour.map(share).into(),
            gloss: 0.8 * share(1.0 - pbr.roughness_factor.0),
            is_unlit: extensions["KHR_materials_unlit"].is_object(),
            is_two_sided: material.double_sided,
            is_translucent: material.alpha_mode == Checked::Valid(AlphaMode::Blend),
            cutoff: match material.alpha_mode {
                Checked::Valid(AlphaMode::Mask) => {
                    share(material.alpha_cutoff.unwrap_or_default().0)
                }
                _ => 0.0,
            },
            map: Map::read(source, texture)?,
        })
    }
}

impl Map {
    fn read(source: &Source, info: &Value) -> Result<Option<Self>, GltfError> {
        let Some(index) = whole(&info["index"]) else {
            return Ok(None);
        };
        let texture = get("texture", &source.root.textures, Index::<()>::new(index))?;
        let raw = &source.raw["textures"][index as usize];
        // An image in a newer format is named by that format's extension.
        let extensions = raw["extensions"]
            .as_object()
            .into_iter()
            .flat_map(|all| all.values());
        let Some(image) = [raw]
            .into_iter()
            .chain(extensions)
            .find_map(|it| whole(&it["source"]))
        else {
            return Ok(None);
        };
        get("image", &source.root.images, Index::<()>::new(image))?;
        let sampler = match texture.sampler {
            Some(sampler) => get("sampler", &source.root.samplers, sampler)?,
            None => &Default::default(),
        };
        let moved = &info["extensions"]["KHR_texture_transform"];
        let placement = Affine2::from_scale_angle_translation(
            numbers(&moved["scale"]).map_or(Vec2::ONE, Vec2::from),
            -moved["rotation"].as_f64().unwrap_or(0.0) as f32,
            numbers(&moved["offset"]).map_or(Vec2::ZERO, Vec2::from),
        );
        Ok(Some(Self {
            image: image as usize,
            sampling: Sampling {
                wrap: [sampler.wrap_s, sampler.wrap_t].map(|mode| match mode {
                    Checked::Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
                    Checked::Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
                    _ => Wrap::Repeat,
                }),
                is_blocky: sampler.mag_filter == Some(Checked::Valid(MagFilter::Nearest)),
            },
            coordinates: (whole(&moved["texCoord"]).or(whole(&info["texCoord"]))).unwrap_or(0),
            placement: if placement.is_finite() {
                placement
            } else {
                Affine2::ZERO
            },
        }))
    }
}

fn share(number: f32) -> f32 {
    number.clamp(0.0, 1.0)
}

fn whole(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

fn numbers<const N: usize>(value: &Value) -> Option<[f32; N]> {
    let list = value.as_array()?.iter();
    let numbers: Option<Vec<f32>> = list.map(|it| Some(it.as_f64()? as f32)).collect();
    numbers?.try_into().ok()
}
