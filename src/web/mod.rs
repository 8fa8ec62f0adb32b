//! The JavaScript interface, and everything that touches the browser.

#[cfg(feature = "player")]
mod batch;
mod convert;
#[cfg(feature = "_documents")]
mod documents;
#[cfg(feature = "player")]
mod ease;
mod failure;
mod gl_screen;
mod gpu;
#[cfg(any(feature = "player", not(feature = "_solids")))]
mod internals;
mod lettering;
mod listener;
#[cfg(feature = "_models")]
mod model;
mod notifier;
#[cfg(any(feature = "player", not(feature = "_solids")))]
mod player;
mod pointer;
mod runner;
mod screen;
#[cfg(feature = "_solids")]
mod solids;
mod surface;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "player", not(feature = "_solids")))]
mod typescript;

use wasm_bindgen::prelude::*;

use crate::scenes::Error;

fn window() -> Result<web_sys::Window, Error> {
    web_sys::window().ok_or_else(|| {
        Error("a Player needs a page; only ease and Batch work in Node and in workers".into())
    })
}

fn document() -> Result<web_sys::Document, Error> {
    window()?
        .document()
        .ok_or_else(|| Error("the window has no document".into()))
}

fn new_canvas() -> Result<web_sys::HtmlCanvasElement, Error> {
    let element = document()?.create_element("canvas");
    Ok(element.map_err(convert::thrown)?.unchecked_into())
}

/// The canvas's 2D context, unless it already has one of another kind.
fn context_2d(canvas: &web_sys::HtmlCanvasElement) -> Option<web_sys::CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}
