//! The `mahjong` scene.

use super::SceneInfo;

pub const SCENE: SceneInfo = SceneInfo {
    name: "mahjong",
    title: "Mahjong",
    ..super::gasket::SCENE
};
