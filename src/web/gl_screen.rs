//! Draws a scene with WebGL2.

use std::rc::Rc;

use glam::UVec2;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{
    context_2d,
    convert::thrown,
    gpu::Gpu,
    screen::{CONTEXT_LOST, Screen, TOO_LARGE, buffer_size, set_buffer_size},
};
use crate::{
    frame::{Backdrop, Theme, View},
    scenes::Error,
    session::Session,
};

/// Whose WebGL2 context a player draws with.
#[derive(Clone, Copy)]
pub enum Context {
    /// Its canvas's own.
    Own,
    /// The page's shared one, from which each frame is copied. Browsers keep only about 16 alive.
    Shared,
}

pub struct GlScreen {
    canvas: HtmlCanvasElement,
    gpu: Rc<Gpu>,
    /// Where frames are copied to, when the context is the shared one.
    copy: Option<CanvasRenderingContext2d>,
    /// That of the canvas which an export is drawing on.
    export: Option<Box<Self>>,
}

impl GlScreen {
    pub fn new(canvas: HtmlCanvasElement, context: Context) -> Result<Self, Error> {
        let (gpu, copy) = match context {
            Context::Own => (Gpu::new(canvas.clone(), Backdrop::Theme)?, None),
            Context::Shared => {
                let copy = context_2d(&canvas)
                    .ok_or_else(|| Error("the canvas is already in use".into()))?;
                (Gpu::shared(Backdrop::Theme)?, Some(copy))
            }
        };
        Ok(Self {
            canvas,
            gpu,
            copy,
            export: None,
        })
    }
}

impl Screen for GlScreen {
    fn size(&self) -> UVec2 {
        if self.copy.is_some() {
            buffer_size(&self.canvas)
        } else {
            self.gpu.size()
        }
    }

    fn watched_canvas(&self) -> &HtmlCanvasElement {
        &self.gpu.canvas
    }

    fn is_lost(&self) -> bool {
        self.gpu.is_lost()
    }

    fn free_unused(&self) {
        self.gpu.free_unused();
    }

    fn draw(&mut self, session: &mut Session, view: &View, is_rough: bool) -> Result<(), Error> {
        let copy = self.copy.as_ref().filter(|_| !self.gpu.is_lost());
        // The shared buffer only grows, so players of different sizes do not reallocate it in turn.
        let shared = buffer_size(&self.gpu.canvas);
        if copy.is_some() && view.size.as_uvec2().cmpgt(shared).any() {
            set_buffer_size(&self.gpu.canvas, shared.max(view.size.as_uvec2()));
        }
        self.gpu
            .render(view, is_rough, &mut |frame| session.draw(view, frame))?;
        let Some(copy) = copy else { return Ok(()) };
        // GL draws from the bottom left.
        let top = f64::from(view.size.y) - f64::from(self.gpu.canvas.height());
        copy.draw_image_with_html_canvas_element(&self.gpu.canvas, 0.0, top)
            .map_err(thrown)
    }

    fn export(
        &mut self,
        session: &mut Session,
        theme: Theme,
        canvas: &HtmlCanvasElement,
        _: &JsValue,
    ) -> Result<bool, Error> {
        let screen = match self.export.take().filter(|screen| screen.canvas == *canvas) {
            Some(screen) => self.export.insert(screen),
            None => self
                .export
                .insert(Box::new(Self::new(canvas.clone(), Context::Own)?)),
        };
        let size = screen.size();
        screen.draw(
            session,
            &View {
                size: size.max(UVec2::ONE).as_vec2(),
                theme,
            },
            false,
        )?;
        // Neither of these is a failure on the screen, but a file would be wrong for ever.
        if screen.is_lost() {
            return Err(Error(CONTEXT_LOST.into()));
        }
        if size != buffer_size(canvas) {
            return Err(Error(TOO_LARGE.into()));
        }
        Ok(true)
    }

    fn end_export(&mut self, canvas: &HtmlCanvasElement) {
        self.export.take_if(|screen| screen.canvas == *canvas);
    }
}

impl Drop for GlScreen {
    fn drop(&mut self) {
        self.gpu.free_unused();
    }
}
