//! The documents' pairing of outlines, for `d` and `points`.

use gasket_motion_document::kurbo::{PathEl, Point};
use gasket_motion_document::pairing::Pairing;
use gasket_motion_engine::Path;
use wasm_bindgen::prelude::*;

use crate::error::RangeError;

/// For each contour it gives the count of its coordinates, whether it is closed, and the
/// coordinates of its cubic curves in the first outline and in the second.
#[wasm_bindgen(js_name = matchOutlines)]
pub fn match_outlines(from: &str, to: &str) -> Result<Vec<f64>, RangeError> {
    let Pairing { from, to } = Pairing::new(&Path::elements(from)?, &Path::elements(to)?);
    let mut numbers = Vec::new();
    for (start, end) in contours(from.elements()).zip(contours(to.elements())) {
        let [starts, ends] = [start, end].map(coordinates);
        let is_closed = matches!(start.last(), Some(PathEl::ClosePath));
        numbers.extend([starts.len() as f64, u8::from(is_closed).into()]);
        numbers.extend(starts);
        numbers.extend(ends);
    }
    Ok(numbers)
}

fn contours(elements: &[PathEl]) -> impl Iterator<Item = &[PathEl]> {
    elements.chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)))
}

fn coordinates(contour: &[PathEl]) -> Vec<f64> {
    let mut numbers = Vec::new();
    let mut add = |Point { x, y }| numbers.extend([x, y]);
    for &element in contour {
        match element {
            PathEl::MoveTo(point) => add(point),
            PathEl::CurveTo(a, b, c) => [a, b, c].into_iter().for_each(&mut add),
            _ => {}
        }
    }
    numbers
}
