//! The scenes of the lab: parameters and a time in, a frame out. No GL and no DOM.

mod data;
mod definition;
mod error;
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
pub use error::Error;
pub(crate) use excerpt::excerpt;
pub use input::{Gesture, Input, Reaction};
pub use param::{Kind, Param, Params, Value};
pub use scene::{Host, Mask, Scene, SceneInfo, WHOLE_MODULE};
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
