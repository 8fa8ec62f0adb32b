//! `ease`, as JavaScript sees it.

use wasm_bindgen::prelude::*;

use super::convert;
use crate::{
    motion::Easing,
    scenes::{Error, spelled},
};

/// The value of an easing at `progress`. The easing is any CSS easing function, or an
/// easings.net name such as `easeInOutCubic`.
#[wasm_bindgen]
pub fn ease(
    #[wasm_bindgen(unchecked_param_type = "string")] easing: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] progress: &JsValue,
) -> Result<f64, Error> {
    let easing: Easing = convert::text("an easing", easing)?.parse()?;
    match convert::number("progress", progress)? {
        progress if progress.is_finite() => Ok(easing.apply(progress)),
        progress => Err(Error(format!(
            "progress must be a finite number, not {}",
            spelled(progress)
        ))),
    }
}
