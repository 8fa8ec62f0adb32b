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

/// The share of the picture that solids with no ground fill. The rest is for their labels and a title.
const FILLED: f32 = 0.85;

pub fn camera_of(solids: &Solids) -> Camera {
    let Extent {
        base,
        radius,
        height,
        taper,
    } = solids.extent;
    Camera {
        subject: Volume {
            base: base + solids.camera.offset,
            radius,
            height,
        },
        taper: (!solids.has_ground).then_some(taper),
        yaw: solids.camera.turn,
        pitch: solids.camera.tilt,
        zoom: solids.camera.zoom * if solids.has_ground { 1.0 } else { FILLED },
    }
}
