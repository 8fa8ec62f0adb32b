//! The way that a scene's frames get onto a canvas: through WebGL2, or for a document in 2D.

use glam::{UVec2, uvec2};
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use crate::{
    frame::{Theme, View},
    scenes::Error,
    session::Session,
};

pub const CONTEXT_LOST: &str = "the graphics context was lost";
pub const TOO_LARGE: &str = "this device cannot draw a picture that large; choose a smaller size";

pub trait Screen {
    /// The pixels that a frame has, which the browser may have made fewer than the canvas's.
    fn size(&self) -> UVec2;

    /// The canvas that tells when a context is lost or restored.
    fn watched_canvas(&self) -> &HtmlCanvasElement;

    fn is_lost(&self) -> bool;

    /// Takes what a `Source` brings besides its scene.
    fn equip(&mut self, _source: &JsValue) -> Result<(), Error> {
        Ok(())
    }

    /// Frees what was kept for a scene that has gone.
    fn free_unused(&self) {}

    /// Draws the session's frame. While the context is lost that does nothing, and is no failure.
    fn draw(&mut self, session: &mut Session, view: &View, is_rough: bool) -> Result<(), Error>;

    /// Draws it on another canvas, unless `options` let it be skipped. Returns whether it drew.
    /// A copy of the run would have to replay its inputs, of which the oldest may be forgotten.
    fn export(
        &mut self,
        session: &mut Session,
        theme: Theme,
        canvas: &HtmlCanvasElement,
        options: &JsValue,
    ) -> Result<bool, Error>;

    /// Lets go of a canvas that was exported to.
    fn end_export(&mut self, canvas: &HtmlCanvasElement);

    /// The session's frame as the text of an SVG file.
    #[cfg(feature = "_documents")]
    fn svg(&mut self, _: &Session, _: Theme, _options: &JsValue) -> Result<String, Error> {
        Err(Error("only a document can be written as SVG".into()))
    }
}

pub fn buffer_size(canvas: &HtmlCanvasElement) -> UVec2 {
    uvec2(canvas.width(), canvas.height())
}

pub fn set_buffer_size(canvas: &HtmlCanvasElement, size: UVec2) {
    canvas.set_width(size.x);
    canvas.set_height(size.y);
}
