//! The `ball` scene.

use super::SceneInfo;

pub const SCENE: SceneInfo = SceneInfo {
    name: "ball",
    title: "Ball",
    ..super::gasket::SCENE
};
