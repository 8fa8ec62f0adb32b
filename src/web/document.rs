//! What the playground asks while a script runs, so that a mistake is reported on its line
//! by the same code that will read the document.

use wasm_bindgen::prelude::*;

use crate::motion::Color;
use crate::scenes::{Error, Params, document};

#[wasm_bindgen(js_name = pathCentre)]
pub fn path_centre(data: &str) -> Result<Vec<f64>, Error> {
    Ok(document::path_centre(data)?.into())
}

#[wasm_bindgen(js_name = checkColour)]
pub fn check_colour(text: &str) -> Result<(), Error> {
    text.parse::<Color>()?;
    Ok(())
}

#[wasm_bindgen(js_name = checkFace)]
pub fn check_face(name: &str) -> Result<(), Error> {
    document::face_named(name).map(drop)
}

/// Lets the page refuse a damaged file before anything is replaced.
#[wasm_bindgen(js_name = checkDocument)]
pub fn check_document(text: &str) -> Result<(), Error> {
    let definition = document::open(text, super::HOST)?;
    (definition.create)(&Params::defaults(&[]), super::HOST).map(drop)
}
