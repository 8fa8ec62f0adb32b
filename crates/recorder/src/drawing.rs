//! The shapes that a script has made so far, and the tracks that move them.

use gasket_motion_document::kurbo::{Affine, BezPath, Shape as _, Vec2};
use gasket_motion_document::{Binding, Kind, Literals, Property, Shape};
use gasket_motion_engine::Ticks;
use gasket_motion_engine::choreography::{Literal, ScoreBuilder, TrackId};
use gasket_motion_script::Score;
use wasm_bindgen::prelude::*;

use crate::outlines::Outlines;

#[wasm_bindgen]
pub struct Drawing {
    /// Each with its first values.
    pub(crate) shapes: Vec<Shape>,
    /// By track. One that only the script reads has none.
    pub(crate) bindings: Vec<Option<Binding>>,
    /// The file's score. Until the end it holds only the literals, the spans and the markers.
    pub(crate) saved: ScoreBuilder,
    /// By shape: the tracks that can change where it lies.
    placing: Vec<Vec<(TrackId, Property)>>,
    parsed: Literals,
    /// A copy of one shape, with its values at one time.
    posed: Shape,
}

#[wasm_bindgen]
impl Drawing {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self {
            shapes: Vec::new(),
            bindings: Vec::new(),
            saved: ScoreBuilder::new(),
            placing: Vec::new(),
            parsed: Literals::default(),
            posed: Shape::new(Kind::Group),
        }
    }

    /// Adds a shape, given as in a file.
    pub fn add(&mut self, json: &str) -> Result<(), JsError> {
        self.shapes.push(Shape::from_json(json)?);
        self.placing.push(Vec::new());
        Ok(())
    }

    /// Changes one of a shape's first values.
    pub fn set(&mut self, index: usize, name: &str, json: &str) -> Result<(), JsError> {
        let property = self.property(index, name)?;
        Ok(self.shapes[index].set_json(property, json)?)
    }

    /// The text of the value that lies between two others.
    pub fn mixed(
        &self,
        index: usize,
        name: &str,
        from: &str,
        to: &str,
        progress: f64,
    ) -> Result<String, JsError> {
        let is_paired = self.shapes[index].flag(Property::Paired);
        Ok(self
            .property(index, name)?
            .mixed(from, to, progress, is_paired)?)
    }

    pub fn bind(
        &mut self,
        track: u32,
        shape: u32,
        name: &str,
        is_placing: bool,
    ) -> Result<(), JsError> {
        let property = self.property(shape as usize, name)?;
        if self.bindings.len() <= track as usize {
            self.bindings.resize(track as usize + 1, None);
        }
        self.bindings[track as usize] = Some(Binding { shape, property });
        if is_placing {
            self.placing[shape as usize].push((TrackId(track), property));
        }
        Ok(())
    }

    /// Adds the next of the values that stepped tracks and tracks of texts refer to by number.
    #[wasm_bindgen(js_name = addLiteral)]
    pub fn add_literal(&mut self, value: &JsValue) {
        let flag = || Literal::Bool(value.as_bool() == Some(true));
        self.saved
            .literal(value.as_string().map_or_else(flag, Literal::Text));
    }

    /// Chooses the shape that the methods below are about, with the values that its tracks have then.
    pub fn pose(&mut self, score: &Score, index: usize, time: f64) -> Result<(), JsError> {
        self.posed.clone_from(&self.shapes[index]);
        for &(track, property) in &self.placing[index] {
            let value = score.data().value(track, Ticks(time as i64).seconds());
            self.posed
                .apply(property, value, self.saved.score(), &mut self.parsed)?;
        }
        Ok(())
    }

    /// Gives it a value that no track holds yet.
    #[wasm_bindgen(js_name = showNumber)]
    pub fn show_number(&mut self, name: &str, number: f64) -> Result<(), JsError> {
        Ok(self.posed.set(self.posed.kind().property(name)?, number)?)
    }

    /// The same for a text, path data, or the JSON of a list.
    #[wasm_bindgen(js_name = showText)]
    pub fn show_text(&mut self, name: &str, text: &str) -> Result<(), JsError> {
        Ok(self.posed.set(self.posed.kind().property(name)?, text)?)
    }

    /// From the coordinates that its points are given in to those of its group.
    pub fn transform(&self) -> Vec<f64> {
        let transform = self.posed.transform().pre_translate(-self.origin());
        transform.as_coeffs().into()
    }

    /// What it reads, if it is a text.
    pub fn words(&self) -> String {
        self.posed.words().to_string()
    }

    /// Adds its outline, through a matrix, to others.
    #[wasm_bindgen(js_name = addOutlineTo)]
    pub fn add_outline_to(&self, outlines: &mut Outlines, matrix: &[f64]) {
        let outline = self.posed.outline().unwrap_or_default();
        outlines.add(affine(matrix).pre_translate(self.origin()), &outline);
    }

    /// The same for the box of a text whose lines are so many ems wide, with a margin around it.
    #[wasm_bindgen(js_name = addBoxTo)]
    pub fn add_box_to(&self, outlines: &mut Outlines, matrix: &[f64], widths: &[f64], margin: f64) {
        let text_box = self.posed.text_box(widths).inflate(margin, margin);
        // Rounded, so that a line which leaves it swings smoothly past its corners.
        let outline: BezPath = if margin > 0.0 {
            text_box.to_rounded_rect(2.0 * margin).to_path(1e-3)
        } else {
            text_box.to_path(0.0)
        };
        outlines.add(affine(matrix), &outline);
    }
}

impl Drawing {
    fn property(&self, index: usize, name: &str) -> Result<Property, JsError> {
        Ok(self.shapes[index].kind().property(name)?)
    }

    fn origin(&self) -> Vec2 {
        Vec2::new(
            self.posed.number(Property::OriginX),
            self.posed.number(Property::OriginY),
        )
    }
}

fn affine(matrix: &[f64]) -> Affine {
    Affine::new(std::array::from_fn(|index| matrix[index]))
}

/// Refuses a text that a property of this kind of shape cannot hold. For a list, that is its JSON.
#[wasm_bindgen(js_name = checkText)]
pub fn check_text(kind: &str, name: &str, text: &str) -> Result<(), JsError> {
    Ok(Kind::named(kind)?.property(name)?.check_text(text)?)
}
