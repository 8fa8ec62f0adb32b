//! What the lab asks of a model's files before it has a player for them.

mod crowd;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{failure::check_engine, internals::files};
use crate::scenes::{Error, File, model};

/// Checks the files, and lists the images that are to be decoded, each as `[name, bytes]`.
#[wasm_bindgen(js_name = encodedImages, unchecked_return_type = "[string, Uint8Array<ArrayBuffer>][]")]
pub fn encoded_images(chosen: &JsValue) -> Result<Array, Error> {
    check_engine()?;
    let pair = |File { name, bytes }| Array::of2(&name.into(), &Uint8Array::from(&*bytes));
    let images = model::encoded_images(&files(chosen)?)?;
    Ok(images.into_iter().map(pair).collect())
}
