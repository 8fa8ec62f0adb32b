//! The scenes of the lab: parameters and a time in, a frame out. No GL and no DOM.

mod data;
mod excerpt;
mod input;
mod param;
mod scene;
mod timeline;
mod typed;

pub use data::Data;
pub(crate) use excerpt::excerpt;
pub use input::{Gesture, Input, Reaction};
pub use param::{Kind, Param, Params, Value};
pub use scene::{Error, Host, Mask, Scene, SceneInfo};
pub use typed::{find_named, quoted, spelled};

mod ball;
mod blend;
mod gasket;
mod mahjong;
mod swarm;
mod wave;

/// Every scene, in the order that the lab lists them.
pub const SCENES: &[SceneInfo] = &in_this_build([
    gasket::SCENE,
    blend::SCENE,
    mahjong::SCENE,
    wave::SCENE,
    ball::SCENE,
    swarm::SCENE,
]);

/// The lab's first view is built without the `player` feature. It lists every scene but refers to
/// the code of the first alone, so that the linker drops the rest.
const fn in_this_build<const N: usize>(mut scenes: [SceneInfo; N]) -> [SceneInfo; N] {
    let mut index = 1;
    while cfg!(not(feature = "player")) && index < N {
        scenes[index].create = |_, _| Err(Error("this module has the first scene only".into()));
        index += 1;
    }
    scenes
}
