//! Paints a display list on a 2D canvas.

use std::f64::consts::TAU;
use std::sync::Arc;

use gasket_motion_document::display::{Brush, Cells, Form, Item, Layer, Mark};
use gasket_motion_document::kurbo::{Affine, Point, Rect, Size, Vec2};
use gasket_motion_document::{DisplayList, Theme};
use glam::uvec2;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::lines::write;
use super::pen::Pen;
use super::spares::{Purpose, Spare, Spares};

/// The sides of a layer's canvas are powers of two from this up, so that few canvases serve all.
const SMALLEST_LAYER: u32 = 32;

#[derive(Default)]
pub struct Painter {
    /// Each decoded picture, by its name.
    pub images: Option<js_sys::Map>,
    spares: Spares,
    theme: Theme,
}

impl Painter {
    /// `solids` is the picture of the list's solids.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        list: &DisplayList,
        solids: Option<&HtmlCanvasElement>,
    ) -> Result<(), JsValue> {
        let mut pen = Pen::new(context.clone(), Vec2::ZERO);
        let Size { width, height } = list.size;
        pen.place(Affine::IDENTITY)?;
        pen.fade(1.0);
        // Clearing also lets the browser drop a frame that it has not got round to painting.
        context.clear_rect(0.0, 0.0, width, height);
        if let Some(colour) = list.background {
            pen.fill_with(&Brush::Plain(colour))?;
            context.fill_rect(0.0, 0.0, width, height);
        }
        if let Some(solids) = solids {
            context.draw_image_with_html_canvas_element_and_dw_and_dh(
                solids, 0.0, 0.0, width, height,
            )?;
        }
        self.theme = list.theme;
        let outcome = self.items(&mut pen, &list.items, list.size.to_rect());
        self.spares.end_frame();
        // The canvas may be the caller's, who should find it as a canvas starts.
        pen.fade(1.0);
        outcome.and(pen.place(Affine::IDENTITY))
    }

    /// `window` holds the pixels that can be seen.
    fn items(&mut self, pen: &mut Pen, items: &[Item], window: Rect) -> Result<(), JsValue> {
        for item in items {
            match item {
                Item::Mark(mark) => self.mark(pen, mark)?,
                Item::Layer(layer) => {
                    self.layer(pen, layer, window.intersect(layer.reach.expand()))?
                }
            }
        }
        Ok(())
    }

    fn layer(&mut self, pen: &mut Pen, layer: &Layer, window: Rect) -> Result<(), JsValue> {
        if window.is_zero_area() {
            return Ok(());
        }
        let mut paint = |pen: &mut Pen| match layer.opacity {
            1.0.. => self.items(pen, &layer.items, window),
            _ => self.faded(pen, layer, window),
        };
        match &layer.clip {
            Some(clip) => pen.clipped(&clip.path, &mut paint),
            None => paint(pen),
        }
    }

    fn faded(&mut self, pen: &mut Pen, layer: &Layer, window: Rect) -> Result<(), JsValue> {
        let Size { width, height } = window.size();
        let size = uvec2(width as u32, height as u32)
            .map(|side| side.max(SMALLEST_LAYER).next_power_of_two());
        let purpose = Purpose::Layer(size);
        let spare = self
            .spares
            .take(&purpose)
            .map_or_else(|| Spare::new(purpose, size), Ok)?;
        let mut inner = Pen::new(spare.context.clone(), window.origin().to_vec2());
        inner.place(Affine::IDENTITY)?;
        inner
            .context
            .clear_rect(window.x0, window.y0, size.x.into(), size.y.into());
        self.items(&mut inner, &layer.items, window)?;
        pen.place(Affine::IDENTITY)?;
        pen.fade(layer.opacity);
        pen.context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &spare.canvas,
                0.0,
                0.0,
                width,
                height,
                window.x0,
                window.y0,
                width,
                height,
            )?;
        self.spares.give_back(spare);
        Ok(())
    }

    fn mark(&mut self, pen: &mut Pen, mark: &Mark) -> Result<(), JsValue> {
        pen.fade(mark.opacity);
        let mut scale = 1.0;
        match (&mark.form, mark.transform.as_coeffs()) {
            // Working out where a plain circle lies is quicker than having the browser transform it.
            (Form::Circle(radius), [a, 0.0, 0.0, d, x, y]) if a == d && is_plain(mark) => {
                scale = a.abs();
                pen.place(Affine::IDENTITY)?;
                pen.context.begin_path();
                pen.context.arc(x, y, radius * scale, 0.0, TAU)?;
            }
            (form, _) => {
                pen.place(mark.transform)?;
                match form {
                    Form::Circle(radius) => {
                        pen.context.begin_path();
                        pen.context.arc(0.0, 0.0, *radius, 0.0, TAU)?;
                    }
                    Form::Rect(Size { width, height }) => {
                        pen.context.begin_path();
                        pen.context
                            .rect(-width / 2.0, -height / 2.0, *width, *height);
                    }
                    Form::Path(curves) => pen.trace(&curves.path),
                    Form::Text(line) => return write(pen, mark, line),
                    Form::Image(name, size) => return self.image(pen, name, *size),
                    Form::Cells(cells, size) => return self.cells(pen, cells, *size),
                }
            }
        }
        if let Some(brush) = &mark.fill {
            pen.fill_with(brush)?;
            pen.context.fill();
        }
        if let Some(stroke) = &mark.stroke {
            pen.stroke_with(stroke, scale)?;
            pen.context.stroke();
        }
        Ok(())
    }

    fn image(&self, pen: &Pen, name: &str, size: Size) -> Result<(), JsValue> {
        let image = self.images.as_ref().map(|images| images.get(&name.into()));
        let Some(image) = image.filter(JsValue::is_object) else {
            return Ok(());
        };
        pen.context.set_image_smoothing_quality("high");
        // A canvas draws a bitmap or an <img> by the same call as it draws another canvas.
        let outcome = stretch(pen, image.unchecked_ref(), size);
        // That filter would also soften a layer, which is copied pixel for pixel.
        pen.context.set_image_smoothing_quality("low");
        outcome
    }

    fn cells(&mut self, pen: &Pen, cells: &Arc<Cells>, size: Size) -> Result<(), JsValue> {
        let purpose = Purpose::Cells(Arc::clone(cells), self.theme);
        let spare = match self.spares.take(&purpose) {
            Some(spare) => spare,
            None => {
                let bytes: Vec<u8> = cells
                    .colours(self.theme)
                    .flat_map(|colour| colour.0)
                    .collect();
                let pixels =
                    ImageData::new_with_u8_clamped_array(Clamped(&bytes), cells.columns as u32)?;
                let spare = Spare::new(purpose, uvec2(pixels.width(), pixels.height()))?;
                spare.context.put_image_data(&pixels, 0.0, 0.0)?;
                spare
            }
        };
        pen.context.set_image_smoothing_enabled(false);
        let outcome = stretch(pen, &spare.canvas, size);
        pen.context.set_image_smoothing_enabled(true);
        self.spares.give_back(spare);
        outcome
    }
}

/// Whether its paint is the same in any coordinates.
fn is_plain(mark: &Mark) -> bool {
    let is_plain = |brush: &Brush| matches!(brush, Brush::Plain(_));
    mark.fill.as_ref().is_none_or(is_plain)
        && mark
            .stroke
            .as_ref()
            .is_none_or(|stroke| is_plain(&stroke.brush) && stroke.dash.is_none())
}

fn stretch(pen: &Pen, image: &HtmlCanvasElement, size: Size) -> Result<(), JsValue> {
    let Rect { x0, y0, .. } = Rect::from_center_size(Point::ZERO, size);
    pen.context
        .draw_image_with_html_canvas_element_and_dw_and_dh(image, x0, y0, size.width, size.height)
}
