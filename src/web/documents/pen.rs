//! A 2D context that remembers its settings, since each call to the browser has a cost.

use gasket_motion_document::display::{Brush, Dash, Gradient, Line, Spread, Stroke};
use gasket_motion_document::kurbo::{Affine, BezPath, PathEl, Vec2};
use gasket_motion_document::{Font, Rgba};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement};

use crate::scenes::Error;
use crate::web::convert::thrown;

/// `None` is a setting that is not known.
#[derive(Clone, Copy, Default)]
struct Settings {
    transform: Option<Affine>,
    opacity: Option<f64>,
    fill: Option<Rgba>,
    stroke: Option<Rgba>,
    width: Option<f64>,
    dash: Option<Option<Dash>>,
    font: Option<Font>,
}

pub struct Pen {
    pub context: CanvasRenderingContext2d,
    /// The pixel of the whole picture that lies at the canvas's top left.
    pub origin: Vec2,
    settings: Settings,
}

/// Notes a setting, and says whether that is a change.
fn changes<T: PartialEq + Copy>(known: &mut Option<T>, value: T) -> bool {
    known.replace(value) != Some(value)
}

/// A context that the processor paints. Its edges are then the same on the screen and in an export,
/// it is never lost, and where there is no graphics card it is several times as quick.
pub fn context_of(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, Error> {
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &true.into()).map_err(thrown)?;
    let context = canvas
        .get_context_with_context_options("2d", &options)
        .map_err(thrown)?;
    let context =
        context.ok_or_else(|| Error("the canvas already has another kind of context".into()))?;
    Ok(context.unchecked_into())
}

impl Pen {
    /// Resizing a canvas resets its context, so a pen lasts for one picture.
    pub fn new(context: CanvasRenderingContext2d, origin: Vec2) -> Self {
        context.set_line_join("round");
        Self {
            context,
            origin,
            settings: Settings::default(),
        }
    }

    /// Sets a property that not every browser has.
    pub fn set(&self, name: &str, value: &str) {
        Reflect::set(&self.context, &name.into(), &value.into()).ok();
    }

    #[inline]
    pub fn place(&mut self, transform: Affine) -> Result<(), JsValue> {
        if changes(&mut self.settings.transform, transform) {
            let [a, b, c, d, e, f] = transform.as_coeffs();
            self.context
                .set_transform(a, b, c, d, e - self.origin.x, f - self.origin.y)?;
        }
        Ok(())
    }

    #[inline]
    pub fn fade(&mut self, opacity: f64) {
        if changes(&mut self.settings.opacity, opacity) {
            self.context.set_global_alpha(opacity);
        }
    }

    #[inline]
    pub fn fill_with(&mut self, brush: &Brush) -> Result<(), JsValue> {
        match brush {
            Brush::Plain(colour) if changes(&mut self.settings.fill, *colour) => {
                self.context.set_fill_style_str(&colour.to_string());
            }
            Brush::Plain(_) => {}
            Brush::Gradient(gradient) => {
                self.settings.fill = None;
                self.context
                    .set_fill_style_canvas_gradient(&self.gradient(gradient)?);
            }
        }
        Ok(())
    }

    /// `scale` enlarges the stroke's width.
    pub fn stroke_with(&mut self, stroke: &Stroke, scale: f64) -> Result<(), JsValue> {
        match &stroke.brush {
            Brush::Plain(colour) if changes(&mut self.settings.stroke, *colour) => {
                self.context.set_stroke_style_str(&colour.to_string());
            }
            Brush::Plain(_) => {}
            Brush::Gradient(gradient) => {
                self.settings.stroke = None;
                self.context
                    .set_stroke_style_canvas_gradient(&self.gradient(gradient)?);
            }
        }
        if changes(&mut self.settings.width, stroke.width * scale) {
            self.context.set_line_width(stroke.width * scale);
        }
        let dash = stroke.dash.as_deref().copied();
        if changes(&mut self.settings.dash, dash) {
            let lengths = dash.map_or_else(Array::new, |dash| {
                Array::of2(&dash.on.into(), &dash.off.into())
            });
            self.context.set_line_dash(&lengths)?;
            self.context
                .set_line_dash_offset(dash.map_or(0.0, |dash| dash.offset));
            self.context.set_line_cap(if stroke.has_round_ends() {
                "round"
            } else {
                "butt"
            });
        }
        Ok(())
    }

    pub fn write_in(&mut self, font: Font) {
        if self.settings.font.is_none() {
            // Otherwise letters are nudged onto whole pixels, and shiver as they move.
            self.set("textRendering", "geometricPrecision");
            self.context.set_text_align("left");
        }
        if changes(&mut self.settings.font, font) {
            let (slant, weight) = (
                if font.italic { "italic " } else { "" },
                if font.bold { 700 } else { 400 },
            );
            self.context.set_font(&format!(
                "{slant}{weight} {}px {}",
                Line::EM,
                font.family.css()
            ));
        }
    }

    /// In the units of a [`Line`], in the present font.
    pub fn width_of(&self, text: &str) -> f64 {
        self.context
            .measure_text(text)
            .map_or(0.0, |metrics| metrics.width())
    }

    pub fn trace(&self, path: &BezPath) {
        let context = &self.context;
        context.begin_path();
        for element in path.iter() {
            match element {
                PathEl::MoveTo(to) => context.move_to(to.x, to.y),
                PathEl::LineTo(to) => context.line_to(to.x, to.y),
                PathEl::QuadTo(a, to) => context.quadratic_curve_to(a.x, a.y, to.x, to.y),
                PathEl::CurveTo(a, b, to) => {
                    context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y)
                }
                PathEl::ClosePath => context.close_path(),
            }
        }
    }

    /// Paints only within an outline, which is in pixels.
    pub fn clipped(
        &mut self,
        outline: &BezPath,
        paint: &mut dyn FnMut(&mut Self) -> Result<(), JsValue>,
    ) -> Result<(), JsValue> {
        self.place(Affine::IDENTITY)?;
        let settings = self.settings;
        self.context.save();
        self.trace(outline);
        self.context.clip();
        let outcome = paint(self);
        self.context.restore();
        self.settings = settings;
        outcome
    }

    fn gradient(&self, Gradient { stops, spread }: &Gradient) -> Result<CanvasGradient, JsValue> {
        let gradient = match *spread {
            Spread::Linear(from, to) => self
                .context
                .create_linear_gradient(from.x, from.y, to.x, to.y),
            Spread::Radial(at, radius) => self
                .context
                .create_radial_gradient(at.x, at.y, 0.0, at.x, at.y, radius)?,
        };
        for (index, stop) in stops.iter().enumerate() {
            gradient.add_color_stop(index as f32 / (stops.len() - 1) as f32, &stop.to_string())?;
        }
        Ok(gradient)
    }
}
