//! A 2D context that remembers its settings, since each call to the browser has a cost.

use gasket_motion_document::display::{Brush, Dash, Gradient, Line, Spread, Stroke};
use gasket_motion_document::kurbo::{Affine, BezPath, PathEl, Vec2};
use gasket_motion_document::{Font, Rgba};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement};

use crate::scenes::Error;
use crate::web::convert::thrown;

/// How many colours a pen keeps as JavaScript strings, which are slow to make.
const KEPT_COLOURS: usize = 32;

#[wasm_bindgen]
extern "C" {
    /// A 2D context, with the setters that `web_sys` lacks.
    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    pub type Context;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Context, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Context, style: &JsValue);
    #[wasm_bindgen(method, setter = direction)]
    fn set_direction(this: &Context, direction: &str);
    #[wasm_bindgen(method, setter = textRendering)]
    fn set_text_rendering(this: &Context, aim: &str);
    #[wasm_bindgen(method, setter = imageSmoothingQuality)]
    pub fn set_image_smoothing_quality(this: &Context, quality: &str);
}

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
    is_right_to_left: Option<bool>,
}

pub struct Pen {
    pub context: Context,
    /// The pixel of the whole picture that lies at the canvas's top left.
    origin: Vec2,
    settings: Settings,
    colours: Vec<(Rgba, JsValue)>,
}

/// Notes a setting, and says whether that is a change.
fn changes<T: PartialEq + Copy>(known: &mut Option<T>, value: T) -> bool {
    known.replace(value) != Some(value)
}

/// The same for a brush. Only a plain one is noted.
fn changes_paint(known: &mut Option<Rgba>, brush: &Brush) -> bool {
    match brush {
        Brush::Plain(colour) => changes(known, *colour),
        Brush::Gradient(_) => {
            *known = None;
            true
        }
    }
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
            context: context.unchecked_into(),
            origin,
            settings: Settings::default(),
            colours: Vec::new(),
        }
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
        if changes_paint(&mut self.settings.fill, brush) {
            let style = self.style(brush)?;
            self.context.set_fill(&style);
        }
        Ok(())
    }

    /// `scale` enlarges the stroke's width.
    pub fn stroke_with(&mut self, stroke: &Stroke, scale: f64) -> Result<(), JsValue> {
        if changes_paint(&mut self.settings.stroke, &stroke.brush) {
            let style = self.style(&stroke.brush)?;
            self.context.set_stroke(&style);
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
            self.context.set_text_rendering("geometricPrecision");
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

    pub fn set_direction(&mut self, is_right_to_left: bool) {
        if changes(&mut self.settings.is_right_to_left, is_right_to_left) {
            let direction = if is_right_to_left { "rtl" } else { "ltr" };
            self.context.set_direction(direction);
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

    fn style(&mut self, brush: &Brush) -> Result<JsValue, JsValue> {
        let colour = match brush {
            Brush::Plain(colour) => *colour,
            Brush::Gradient(gradient) => return Ok(self.gradient(gradient)?.into()),
        };
        if let Some((_, style)) = self.colours.iter().find(|(known, _)| *known == colour) {
            return Ok(style.clone());
        }
        let style = JsValue::from(colour.to_string());
        if self.colours.len() < KEPT_COLOURS {
            self.colours.push((colour, style.clone()));
        }
        Ok(style)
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
