//! A player's canvas: its size in device pixels.

use glam::{DVec2, IVec2, UVec2, dvec2, ivec2};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ResizeObserverEntry, ResizeObserverSize};

use super::{
    screen::{Screen, buffer_size, set_buffer_size},
    window,
};
use crate::{
    frame::{Resolution, Theme, View},
    scenes::Error,
    session::Session,
};

/// The longest side of a drawing buffer, in pixels.
const MAX_SIDE: f64 = 8192.0;
/// In a picture whose shorter side has more pixels than this, rougher shapes would be noticed.
const MAX_ROUGH_SIDE: f32 = 540.0;
/// The largest CSS scale that the buffer follows.
const MAX_MAGNIFICATION: f64 = 4.0;
/// A CSS scale within this of the last is rounding, and not worth a new buffer.
const MAGNIFICATION_TOLERANCE: f64 = 0.02;
/// How often playback looks for a new CSS scale, in milliseconds. Looking may force a layout.
const MAGNIFICATION_CHECK_MS: f64 = 500.0;

pub struct Surface {
    pub canvas: HtmlCanvasElement,
    pub screen: Box<dyn Screen>,
    pub theme: Theme,
    /// The layout size and pixel ratio that the buffer was last fitted to.
    fitted_to: (IVec2, f64),
    /// The device pixels that the canvas is laid out in, or zero if it has never had a size.
    laid_out: DVec2,
    /// How many times larger than that a CSS transform shows it.
    magnification: f64,
    since_magnification_check_ms: f64,
    resolution: Resolution,
}

impl Surface {
    pub fn new(canvas: HtmlCanvasElement, screen: Box<dyn Screen>, theme: Theme) -> Self {
        let mut surface = Self {
            canvas,
            screen,
            theme,
            fitted_to: (IVec2::ZERO, 0.0),
            laid_out: DVec2::ZERO,
            magnification: 1.0,
            since_magnification_check_ms: 0.0,
            resolution: Resolution::default(),
        };
        surface.fit_to_layout();
        surface
    }

    /// The view at full resolution, so that a drag is measured in one unit from start to end.
    pub fn view(&self) -> View {
        let drawn = self.drawn_view();
        View {
            size: drawn.size / self.resolution.scale() as f32,
            ..drawn
        }
    }

    fn drawn_view(&self) -> View {
        View {
            size: self.screen.size().max(UVec2::ONE).as_vec2(),
            theme: self.theme,
        }
    }

    /// Takes the time between two frames of playback, and lowers the resolution if they run late.
    /// Draw straight afterwards, since a change wipes the picture.
    pub fn note_frame(&mut self, interval_ms: f64) {
        // Without a layout, the buffer's size is its owner's choice.
        if self.fitted_to.0.min_element() == 0 {
            return;
        }
        let scale = self.resolution.scale();
        let density = self.fitted_to.1;
        self.resolution.note_frame(interval_ms, density);
        self.since_magnification_check_ms += interval_ms;
        let due = self.since_magnification_check_ms >= MAGNIFICATION_CHECK_MS;
        if (due && self.follow_magnification()) || self.resolution.scale() != scale {
            self.fit_buffer();
        }
    }

    /// Returns to full resolution, at the present CSS scale. Draw straight afterwards.
    pub fn sharpen(&mut self) {
        let was_lowered = self.resolution.scale() < 1.0;
        self.resolution.reset();
        if self.follow_magnification() || was_lowered {
            self.fit_buffer();
        }
    }

    /// Whether a CSS transform has changed the size at which the canvas is shown.
    pub fn is_rescaled(&self) -> bool {
        (self.shown_magnification() / self.magnification - 1.0).abs() > MAGNIFICATION_TOLERANCE
    }

    fn follow_magnification(&mut self) -> bool {
        self.since_magnification_check_ms = 0.0;
        let rescaled = self.is_rescaled();
        if rescaled {
            self.magnification = self.shown_magnification();
        }
        rescaled
    }

    /// Never below 1: a canvas that is shown small may grow back without any event.
    fn shown_magnification(&self) -> f64 {
        let border_box = ivec2(self.canvas.offset_width(), self.canvas.offset_height());
        // The border box is rounded, so the shown size is given half a pixel's grace.
        let ratios = (self.shown_size() - 0.5) / border_box.as_dvec2();
        // By area, so that a quarter turn is no magnification.
        match ratios.element_product().sqrt() {
            _ if border_box.min_element() == 0 => self.magnification,
            ratio if ratio > 1.0 + MAGNIFICATION_TOLERANCE => {
                let exact = self.shown_size() / border_box.as_dvec2();
                exact.element_product().sqrt().min(MAX_MAGNIFICATION)
            }
            _ => 1.0,
        }
    }

    fn shown_size(&self) -> DVec2 {
        let shown = self.canvas.get_bounding_client_rect();
        dvec2(shown.width(), shown.height())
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
        self.fitted_to = (self.layout_size(), pixel_ratio());
        if pixels.round().min_element() < 1.0 {
            return false;
        }
        self.laid_out = pixels;
        self.follow_magnification();
        self.fit_buffer()
    }

    /// Gives the buffer the size that it should have, and returns whether that was a change.
    fn fit_buffer(&self) -> bool {
        let (full, scale) = (self.laid_out * self.magnification, self.resolution.scale());
        let size = full * scale * (MAX_SIDE / full.max_element()).min(1.0);
        let (size, natural) = (size.round().as_uvec2(), buffer_size(&self.canvas));
        if size.min_element() == 0 || size == natural {
            return false;
        }
        let (layout, shown) = (self.layout_size(), self.shown_size());
        set_buffer_size(&self.canvas, size);
        // A side that no style sets follows the buffer, and would grow with every resize. Giving
        // the canvas its old natural size stops that, and leaves the page's own styles in charge.
        let style = |name: &str, value: String| self.canvas.style().set_property(name, &value).ok();
        let moved = || (self.layout_size() - layout).abs().cmpgt(IVec2::ONE);
        // A lowered buffer has a slightly different shape, which must not nudge the page either.
        if moved().any() || (scale < 1.0 && self.shown_size() != shown) {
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

    pub fn render(&mut self, session: &mut Session) -> Result<(), Error> {
        let view = self.drawn_view();
        let is_rough = view.size.min_element() <= MAX_ROUGH_SIDE && self.resolution.scale() < 1.0;
        self.screen.draw(session, &view, is_rough)
    }
}

pub fn pixel_ratio() -> f64 {
    window().map_or(1.0, |window| window.device_pixel_ratio())
}
