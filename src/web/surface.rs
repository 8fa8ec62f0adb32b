//! A player's canvas: its size in device pixels, and the way a frame gets onto it.

use std::rc::Rc;

use glam::{DVec2, IVec2, UVec2, dvec2, ivec2, uvec2};
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ResizeObserverEntry, ResizeObserverSize,
};

use super::{context_2d, convert::thrown, gpu::Gpu, window};
use crate::{
    frame::{Frame, Theme, View},
    scenes::Error,
};

/// The longest side of a drawing buffer, in pixels.
const MAX_SIDE: f64 = 8192.0;

/// Whose WebGL2 context a player draws with.
#[derive(Clone, Copy)]
pub enum Context {
    /// Its canvas's own.
    Own,
    /// The page's shared one, from which each frame is copied. Browsers keep only about 16 alive.
    Shared,
}

pub struct Surface {
    pub canvas: HtmlCanvasElement,
    pub gpu: Rc<Gpu>,
    pub theme: Theme,
    /// Where frames are copied to, when the context is the shared one.
    copy: Option<CanvasRenderingContext2d>,
    /// The layout size and pixel ratio that the buffer was last fitted to.
    fitted_to: (IVec2, f64),
}

impl Surface {
    pub fn new(canvas: HtmlCanvasElement, context: Context, theme: Theme) -> Result<Self, Error> {
        let (gpu, copy) = match context {
            Context::Own => (Gpu::new(canvas.clone())?, None),
            Context::Shared => {
                let copy = context_2d(&canvas)
                    .ok_or_else(|| Error("the canvas is already in use".into()))?;
                (Gpu::shared()?, Some(copy))
            }
        };
        let mut surface = Self {
            canvas,
            gpu,
            theme,
            copy,
            fitted_to: (IVec2::ZERO, 0.0),
        };
        surface.fit_to_layout();
        Ok(surface)
    }

    pub fn view(&self) -> View {
        let size = if self.copy.is_some() {
            buffer_size(&self.canvas)
        } else {
            self.gpu.size()
        };
        View {
            size: size.max(UVec2::ONE).as_vec2(),
            theme: self.theme,
        }
    }

    /// Follows a change of layout or zoom that the resize observer has not reported yet.
    pub fn fit_to_layout(&mut self) {
        let (layout, ratio) = (self.layout_size(), pixel_ratio());
        if (layout, ratio) != self.fitted_to {
            self.resize(layout.as_dvec2() * ratio);
        }
    }

    /// Follows the resize observer, and returns whether that wiped the picture.
    pub fn fit_to_observed(&mut self, entry: &ResizeObserverEntry) -> bool {
        let content = entry.content_rect();
        let estimate = dvec2(content.width(), content.height()) * pixel_ratio();
        // The exact count is missing in WebKit, and wrong where a device is being emulated.
        let sizes = entry.device_pixel_content_box_size();
        let exact = sizes
            .is_object()
            .then(|| sizes.get(0).unchecked_into::<ResizeObserverSize>());
        let exact = exact.map(|size| dvec2(size.inline_size(), size.block_size()));
        self.resize(
            exact
                .filter(|exact| exact.abs_diff_eq(estimate, 1.0))
                .unwrap_or(estimate),
        )
    }

    /// A canvas with no layout size (hidden, or outside the document) keeps the buffer it has.
    fn resize(&mut self, pixels: DVec2) -> bool {
        let layout = self.layout_size();
        self.fitted_to = (layout, pixel_ratio());
        let size = (pixels * (MAX_SIDE / pixels.max_element()).min(1.0))
            .round()
            .as_uvec2();
        if size.min_element() == 0 || size == buffer_size(&self.canvas) {
            return false;
        }
        let natural = buffer_size(&self.canvas);
        set_buffer_size(&self.canvas, size);
        // A side that no style sets follows the buffer, and would grow with every resize. Giving
        // the canvas its old natural size stops that, and leaves the page's own styles in charge.
        let style = |name: &str, value: String| self.canvas.style().set_property(name, &value).ok();
        let moved = || (self.layout_size() - layout).abs().cmpgt(IVec2::ONE);
        if moved().any() {
            style("contain", "size".into());
            style(
                "contain-intrinsic-size",
                format!("{}px {}px", natural.x, natural.y),
            );
            if self.has_buffer_shape() {
                style(
                    "aspect-ratio",
                    format!("auto {} / {}", natural.x, natural.y),
                );
            }
        }
        // Older browsers lack those properties.
        if moved().any() {
            style("width", format!("{}px", layout.x));
            style("height", format!("{}px", layout.y));
        }
        true
    }

    /// Whether no style gives the canvas an aspect ratio of its own.
    fn has_buffer_shape(&self) -> bool {
        let styles = window()
            .ok()
            .and_then(|window| window.get_computed_style(&self.canvas).ok()?);
        styles
            .and_then(|styles| styles.get_property_value("aspect-ratio").ok())
            .is_some_and(|ratio| ratio.starts_with("auto"))
    }

    fn layout_size(&self) -> IVec2 {
        ivec2(self.canvas.client_width(), self.canvas.client_height())
    }

    pub fn render(&self, paint: &mut dyn FnMut(&View, &mut dyn Frame)) -> Result<(), Error> {
        let view = self.view();
        let Some(copy) = self.copy.as_ref().filter(|_| !self.gpu.is_lost()) else {
            return self.gpu.render(&view, &mut |frame| paint(&view, frame));
        };
        // The shared buffer only grows, so players of different sizes do not reallocate it in turn.
        let shared = buffer_size(&self.gpu.canvas);
        if view.size.as_uvec2().cmpgt(shared).any() {
            set_buffer_size(&self.gpu.canvas, shared.max(view.size.as_uvec2()));
        }
        self.gpu.render(&view, &mut |frame| paint(&view, frame))?;
        // GL draws from the bottom left.
        let top = f64::from(view.size.y) - f64::from(self.gpu.canvas.height());
        copy.draw_image_with_html_canvas_element(&self.gpu.canvas, 0.0, top)
            .map_err(thrown)
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        self.gpu.free_unused();
    }
}

pub fn pixel_ratio() -> f64 {
    window().map_or(1.0, |window| window.device_pixel_ratio())
}

fn buffer_size(canvas: &HtmlCanvasElement) -> UVec2 {
    uvec2(canvas.width(), canvas.height())
}

fn set_buffer_size(canvas: &HtmlCanvasElement, size: UVec2) {
    canvas.set_width(size.x);
    canvas.set_height(size.y);
}
