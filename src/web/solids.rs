//! The module that draws a document's solids, for the module that paints the rest.

use std::rc::Rc;

use glam::uvec2;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::gpu::Gpu;
use super::screen::{buffer_size, set_buffer_size};
use crate::frame::{Backdrop, Theme, View};
use crate::paint::solids::{SolidsPainter, numbers};
use crate::scenes::Error;

/// Draws one document's solids on the canvas that all of them share.
#[wasm_bindgen]
pub struct SolidsCanvas {
    painter: Option<SolidsPainter>,
    gpu: Rc<Gpu>,
}

#[wasm_bindgen]
impl SolidsCanvas {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            painter: None,
            gpu: Gpu::shared(Backdrop::Clear)?,
        })
    }

    #[wasm_bindgen(getter)]
    pub fn canvas(&self) -> HtmlCanvasElement {
        self.gpu.canvas.clone()
    }

    #[wasm_bindgen(getter, js_name = isLost)]
    pub fn is_lost(&self) -> bool {
        self.gpu.is_lost()
    }

    /// Returns whether the device could draw at that size. Otherwise the picture has fewer pixels.
    pub fn draw(
        &mut self,
        solids: &[f32],
        width: u32,
        height: u32,
        is_dark: bool,
        is_rough: bool,
    ) -> Result<bool, Error> {
        let (solids, size) = (numbers::read(solids), uvec2(width, height));
        if buffer_size(&self.gpu.canvas) != size {
            set_buffer_size(&self.gpu.canvas, size);
        }
        self.painter.take_if(|painter| !painter.suits(&solids));
        let painter = self
            .painter
            .get_or_insert_with(|| SolidsPainter::new(&solids));
        let view = View {
            size: self.gpu.size().as_vec2(),
            theme: if is_dark { Theme::Dark } else { Theme::Light },
        };
        self.gpu.render(&view, is_rough, &mut |frame| {
            painter.draw(&solids, &view, frame)
        })?;
        Ok(self.gpu.size() == size)
    }
}

impl Drop for SolidsCanvas {
    fn drop(&mut self) {
        self.painter = None;
        self.gpu.free_unused();
    }
}
