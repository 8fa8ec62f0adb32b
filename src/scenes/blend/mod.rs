//! The `blend` scene.

use super::SceneInfo;

pub const SCENE: SceneInfo = SceneInfo {
    name: "blend",
    title: "Blend",
    ..super::gasket::SCENE
};
