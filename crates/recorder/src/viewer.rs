//! Reads a finished document at a time, where there is no canvas to play it on.

use gasket_motion_document::kurbo::{Affine, Shape as _};
use gasket_motion_document::{Document, Playback, Property, Rgba, Theme, Viewport, svg};
use wasm_bindgen::prelude::*;

use crate::outlines::Outlines;

#[wasm_bindgen]
pub struct Viewer(Playback);

#[wasm_bindgen]
impl Viewer {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Ok(Self(Playback::new(Document::from_json(text)?)))
    }

    /// In seconds.
    pub fn duration(&self) -> f64 {
        self.0.document().score().duration()
    }

    pub fn seek(&mut self, seconds: f64) {
        self.0.seek(seconds);
    }

    #[wasm_bindgen(js_name = seekPause)]
    pub fn seek_pause(&mut self, index: usize) {
        self.0.seek_pause(index);
    }

    pub fn caption(&self) -> Option<String> {
        self.0.caption().map(String::from)
    }

    /// The JSON of a shape's values, without those that are defaults.
    pub fn values(&self, index: usize) -> String {
        self.0.shapes()[index].to_json()
    }

    pub fn words(&self, index: usize) -> String {
        self.0.shapes()[index].words().to_string()
    }

    #[wasm_bindgen(js_name = isShown)]
    pub fn is_shown(&self, index: u32) -> bool {
        self.0.is_shown(index)
    }

    /// The colour of its fill or its stroke, wherever that comes from.
    pub fn colour(&self, index: u32, is_stroke: bool, is_dark: bool) -> String {
        let property = if is_stroke {
            Property::Stroke
        } else {
            Property::Fill
        };
        let colour = self.0.colour(index, property, theme(is_dark));
        if colour == Rgba::default() {
            "none".into()
        } else {
            colour.hex()
        }
    }

    /// Adds its outline in the field to others. For a text, whose lines are so many ems wide, that is its box.
    #[wasm_bindgen(js_name = addOutlineTo)]
    pub fn add_outline_to(&self, outlines: &mut Outlines, index: usize, widths: &[f64]) {
        let shapes = self.0.shapes();
        let lineage = std::iter::successors(Some(&shapes[index]), |shape| {
            Some(&shapes[shape.parent()? as usize])
        });
        let matrix = lineage.fold(Affine::IDENTITY, |inner, shape| shape.transform() * inner);
        let text_box = || shapes[index].text_box(widths).to_path(0.0);
        outlines.add(matrix, &shapes[index].outline().unwrap_or_else(text_box));
    }

    pub fn svg(&self, width: f64, height: f64, is_dark: bool) -> String {
        let mut viewport = Viewport::new(width, height);
        viewport.theme = theme(is_dark);
        let options = svg::Options {
            images: self.0.document().images(),
            ..svg::Options::default()
        };
        svg::write(&self.0.display_list(&viewport), &options)
    }
}

fn theme(is_dark: bool) -> Theme {
    if is_dark { Theme::Dark } else { Theme::Light }
}
