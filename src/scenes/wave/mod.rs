//! The `wave` scene.

use super::SceneInfo;

pub const SCENE: SceneInfo = SceneInfo {
    name: "wave",
    title: "Wave",
    ..super::gasket::SCENE
};
