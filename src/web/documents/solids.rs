//! This side of the module that draws solids, which is loaded only for a document that has some.

use gasket_motion_document::solids::Solids;
use gasket_motion_document::{DisplayList, Theme};
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement};

use crate::paint::solids::numbers;
use crate::scenes::Error;
use crate::web::{convert::thrown, listener::Listener};

#[wasm_bindgen]
extern "C" {
    /// `SolidsCanvas` of `src/web/solids.rs`.
    type Foreign;
    #[wasm_bindgen(method, getter)]
    fn canvas(this: &Foreign) -> HtmlCanvasElement;
    #[wasm_bindgen(method, getter, js_name = isLost)]
    fn is_lost(this: &Foreign) -> bool;
    #[wasm_bindgen(method, catch)]
    fn draw(
        this: &Foreign,
        solids: &[f32],
        width: u32,
        height: u32,
        is_dark: bool,
        is_rough: bool,
    ) -> Result<bool, JsValue>;
    #[wasm_bindgen(method)]
    fn free(this: &Foreign);
}

pub struct SolidsModule {
    foreign: Foreign,
    pub canvas: HtmlCanvasElement,
    _listeners: [Listener; 2],
}

impl SolidsModule {
    /// It tells `watched` when its context is lost or restored.
    pub fn new(class: &Function, watched: &HtmlCanvasElement) -> Result<Self, Error> {
        let foreign: Foreign = Reflect::construct(class, &Array::new())
            .map_err(thrown)?
            .unchecked_into();
        let canvas = foreign.canvas();
        let listeners = ["webglcontextlost", "webglcontextrestored"].map(|kind| {
            let watched = watched.clone();
            let pass_on =
                move |_| drop(Event::new(kind).and_then(|event| watched.dispatch_event(&event)));
            Listener::new(&canvas, kind, Box::new(pass_on))
        });
        Ok(Self {
            foreign,
            canvas,
            _listeners: listeners,
        })
    }

    pub fn is_lost(&self) -> bool {
        self.foreign.is_lost()
    }

    /// Draws on its canvas, and returns whether the device could do so at the list's full size.
    pub fn draw(&self, solids: &Solids, list: &DisplayList, is_rough: bool) -> Result<bool, Error> {
        let (width, height) = (list.size.width as u32, list.size.height as u32);
        self.foreign
            .draw(
                &numbers::write(solids),
                width,
                height,
                list.theme == Theme::Dark,
                is_rough,
            )
            .map_err(thrown)
    }
}

impl Drop for SolidsModule {
    fn drop(&mut self) {
        self.foreign.free();
    }
}
