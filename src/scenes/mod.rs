//! The scenes of the lab: parameters and a time in, a frame out. No GL and no DOM.

mod data;
mod definition;
mod excerpt;
mod input;
mod mix;
mod param;
mod scene;
mod timeline;
mod typed;

pub use data::Data;
pub use definition::Definition;
#[cfg(feature = "_models")]
pub use definition::File;
pub(crate) use excerpt::excerpt;
pub use input::{Gesture, Input, Reaction};
pub use param::{Kind, Param, Params, Value};
pub use scene::{Error, Host, Mask, Scene, SceneInfo};
pub use typed::{find_named, quoted, read_number, spelled};

mod ball;
mod blend;
#[cfg(feature = "_documents")]
pub mod document;
mod gasket;
mod mahjong;
#[cfg(feature = "_models")]
pub mod model;
mod swarm;
mod wave;

/// False in the lab's first view, which leaves out what it can to be a small download.
pub const WHOLE_MODULE: bool = cfg!(feature = "player");

/// The built-in scenes, in the order that the lab lists them. A module that is built for documents
/// or models alone has none.
pub const SCENES: &[SceneInfo] = if !WHOLE_MODULE
    && cfg!(any(
        feature = "_documents",
        feature = "_solids",
        feature = "_models"
    )) {
    &[]
} else {
    BUILT_IN
};

const BUILT_IN: &[SceneInfo] = &in_this_build([
    gasket::SCENE,
    blend::SCENE,
    mahjong::SCENE,
    wave::SCENE,
    ball::SCENE,
    swarm::SCENE,
]);

/// The first view lists every scene but refers to the code of the first alone, so that the linker
/// drops the rest.
const fn in_this_build<const N: usize>(mut scenes: [SceneInfo; N]) -> [SceneInfo; N] {
    let mut index = 1;
    while !WHOLE_MODULE && index < N {
        scenes[index].create = |_, _| Err(Error("this module has the first scene only".into()));
        index += 1;
    }
    scenes
}
