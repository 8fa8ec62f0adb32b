//! A document's solids. They are drawn by a module of their own, which most documents never load.

pub mod numbers;
#[cfg(feature = "_solids")]
mod painter;
#[cfg(feature = "_solids")]
mod surface;
#[cfg(all(test, feature = "_solids", not(target_arch = "wasm32")))]
mod tests;

use gasket_motion_document::solids::{Extent, Solids};

use super::stage::{Camera, Volume};
#[cfg(feature = "_solids")]
pub use painter::SolidsPainter;

pub fn camera_of(solids: &Solids) -> Camera {
    let Extent {
        base,
        radius,
        height,
    } = solids.extent;
    Camera {
        subject: Volume {
            base: base + solids.camera.offset,
            radius,
            height,
        },
        yaw: solids.camera.turn,
        pitch: solids.camera.tilt,
        zoom: solids.camera.zoom,
    }
}
