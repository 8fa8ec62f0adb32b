//! The `swarm` scene.

use super::SceneInfo;

pub const SCENE: SceneInfo = SceneInfo {
    name: "swarm",
    title: "Swarm",
    ..super::gasket::SCENE
};
