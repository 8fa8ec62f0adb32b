//! Draws a player's own run on a second canvas, for exports.
//!
//! A copy of the run would have to replay its inputs, of which the oldest may be forgotten.

use web_sys::HtmlCanvasElement;

use super::{
    runner::State,
    surface::{Context, Surface},
};
use crate::scenes::Error;

/// Draws the frame at a step, or else at `time`. The context is kept for the next frame on the same canvas.
pub fn draw(
    state: &mut State,
    canvas: HtmlCanvasElement,
    time: f64,
    step: Option<usize>,
) -> Result<(), Error> {
    let theme = state.surface.theme;
    let surface = match state
        .export
        .take()
        .filter(|surface| surface.canvas == canvas)
    {
        Some(surface) => state.export.insert(surface),
        None => state
            .export
            .insert(Surface::new(canvas, Context::Own, theme)?),
    };
    surface.theme = theme;
    state.session.visit(time, step, &mut |session| {
        surface.render(&mut |view, frame| session.draw(view, frame))
    })?;
    // Neither of these is a failure on the screen, but a file would be wrong for ever.
    if surface.gpu.is_lost() {
        return Err(Error("the graphics context was lost".into()));
    }
    if surface.gpu.size().to_array() != [surface.canvas.width(), surface.canvas.height()] {
        return Err(Error(
            "this device cannot draw a picture that large; choose a smaller size".into(),
        ));
    }
    Ok(())
}
