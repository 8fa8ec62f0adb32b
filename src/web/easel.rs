//! Draws a player's own run on a second canvas, for exports.
//!
//! A copy of the run would have to replay its inputs, of which the oldest may be forgotten.

use web_sys::HtmlCanvasElement;

use super::{
    runner::State,
    surface::{Context, Surface},
};
use crate::scenes::Error;

/// Draws the frame at `time`. The context is kept for the next frame on the same canvas.
pub fn draw(state: &mut State, canvas: HtmlCanvasElement, time: f64) -> Result<(), Error> {
    let theme = state.surface.theme;
    let easel = match state.easel.take().filter(|easel| easel.canvas == canvas) {
        Some(easel) => state.easel.insert(easel),
        None => state
            .easel
            .insert(Surface::new(canvas, Context::Own, theme)?),
    };
    easel.theme = theme;
    state.session.visit(time, &mut |session| {
        easel.render(&mut |view, frame| session.draw(view, frame))
    })?;
    // Neither of these is a failure on the screen, but a file would be wrong for ever.
    if easel.gpu.is_lost() {
        return Err(Error("the graphics context was lost".into()));
    }
    if easel.gpu.size().to_array() != [easel.canvas.width(), easel.canvas.height()] {
        return Err(Error(
            "this device cannot draw a picture that large; choose a smaller size".into(),
        ));
    }
    Ok(())
}
