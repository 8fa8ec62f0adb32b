//! A WebGL2 context through its whole life: made, lost, restored, released and taken again.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use glam::{UVec2, uvec2};
use js_sys::{Function, Reflect, WeakMap};
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, HtmlCanvasElement, WebGl2RenderingContext, WebGlContextAttributes,
    WebglLoseContext,
};

use super::{convert::thrown, listener::Listener, new_canvas, window};
use crate::{
    frame::{Backdrop, Frame, View},
    render::Renderer,
    scenes::Error,
};

const NO_WEBGL2: &str = "WebGL2 is not available: it is turned off or unsupported in this browser, or the canvas already has another kind of context";

/// How long a context outside the page outlives its player, in milliseconds.
const GRACE_MS: i32 = 1000;

// Browsers count live contexts per page, so this bookkeeping is per page too.
thread_local! {
    static SHARED: RefCell<Weak<Gpu>> = const { RefCell::new(Weak::new()) };
    /// Getting a released context back takes a few frames, in which a new player could not draw.
    /// So the latest to lose its player is kept, empty, until the next does or its timer fires.
    static SPARE: RefCell<Option<(WebGl2RenderingContext, Option<i32>)>> = const { RefCell::new(None) };
    /// Each context's `WEBGL_lose_context`, which cannot be asked for once it is lost.
    static SWITCHES: WeakMap = WeakMap::new();
    /// Keeps a released context restorable, without holding on to anything.
    static PERMIT_RESTORING: Closure<dyn Fn(web_sys::Event)> =
        Closure::wrap_aborting(Box::new(|event: web_sys::Event| event.prevent_default()));
}

pub struct Gpu {
    pub canvas: HtmlCanvasElement,
    context: WebGl2RenderingContext,
    /// Made by the first frame after the context was made or restored.
    renderer: RefCell<Option<Renderer>>,
    backdrop: Backdrop,
    _on_loss: Listener,
}

impl Gpu {
    /// Takes the canvas's context, and brings it back if an earlier player released it.
    pub fn new(canvas: HtmlCanvasElement, backdrop: Backdrop) -> Result<Rc<Self>, Error> {
        let attributes = WebGlContextAttributes::new();
        attributes.set_alpha(backdrop == Backdrop::Clear);
        let context = canvas
            .get_context_with_context_options("webgl2", &attributes)
            .map_err(thrown)?;
        let context: WebGl2RenderingContext = context
            .ok_or_else(|| Error(NO_WEBGL2.into()))?
            .unchecked_into();
        if let Some((_, Some(timer))) =
            SPARE.with_borrow_mut(|leaving| leaving.take_if(|(other, _)| *other == context))
        {
            window()?.clear_timeout_with_handle(timer);
        }
        if context.is_context_lost() {
            // A timer runs after the `webglcontextlost` event, which must come first.
            later(&context, "restoreContext", 0);
        } else if let Ok(Some(switch)) = context.get_extension("WEBGL_lose_context") {
            SWITCHES.with(|switches| switches.set(&context, &switch));
        }
        Ok(Rc::new_cyclic(|gpu: &Weak<Self>| {
            let gpu = gpu.clone();
            let on_loss = Box::new(move |event: web_sys::Event| {
                event.prevent_default();
                gpu.upgrade().map(|gpu| gpu.renderer.take());
            });
            Self {
                _on_loss: Listener::new(&canvas, "webglcontextlost", on_loss),
                canvas,
                context,
                renderer: RefCell::default(),
                backdrop,
            }
        }))
    }

    /// The context on a hidden canvas that any number of players draw with in turn.
    pub fn shared(backdrop: Backdrop) -> Result<Rc<Self>, Error> {
        if let Some(gpu) = SHARED
            .with_borrow(Weak::upgrade)
            .filter(|gpu| gpu.backdrop == backdrop)
        {
            return Ok(gpu);
        }
        let gpu = Self::new(new_canvas()?, backdrop)?;
        SHARED.set(Rc::downgrade(&gpu));
        Ok(gpu)
    }

    /// The size of the drawing buffer, which the browser may have made smaller than the canvas.
    pub fn size(&self) -> UVec2 {
        uvec2(
            self.context.drawing_buffer_width() as u32,
            self.context.drawing_buffer_height() as u32,
        )
    }

    pub fn is_lost(&self) -> bool {
        self.context.is_context_lost()
    }

    /// Draws a frame. While the context is lost that does nothing, and is no failure.
    pub fn render(
        &self,
        view: &View,
        is_rough: bool,
        paint: &mut dyn FnMut(&mut dyn Frame),
    ) -> Result<(), Error> {
        if self.is_lost() {
            return Ok(());
        }
        let mut renderer = self.renderer.borrow_mut();
        let renderer = renderer.get_or_insert_with(|| Renderer::new(self.context.clone()));
        renderer
            .render(view, is_rough, self.backdrop, paint)
            .or_else(|error| if self.is_lost() { Ok(()) } else { Err(error) })
    }

    /// Frees the GL objects of a scene that has gone.
    pub fn free_unused(&self) {
        if let Ok(Some(renderer)) = self.renderer.try_borrow_mut().as_deref_mut() {
            renderer.free_unused();
        }
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.renderer.take();
        if self.is_lost() {
            return;
        }
        let timer = (!self.canvas.is_connected())
            .then(|| later(&self.context, "loseContext", GRACE_MS))
            .flatten();
        let once = AddEventListenerOptions::new();
        once.set_once(true);
        let _ = PERMIT_RESTORING.with(|permit| {
            let permit = permit.as_ref().unchecked_ref();
            self.canvas
                .add_event_listener_with_callback_and_add_event_listener_options(
                    "webglcontextlost",
                    permit,
                    &once,
                )
        });
        if let Some((earlier, timer)) = SPARE.replace(Some((self.context.clone(), timer)))
            && let (Ok(window), Some(switch)) = (window(), switch(&earlier))
            && !earlier.is_context_lost()
        {
            timer.inspect(|&timer| window.clear_timeout_with_handle(timer));
            switch.lose_context();
        }
    }
}

fn switch(context: &WebGl2RenderingContext) -> Option<WebglLoseContext> {
    let switch = SWITCHES.with(|switches| switches.get(context));
    switch.is_object().then(|| switch.unchecked_into())
}

/// Calls a method of the context's `WEBGL_lose_context` after a delay, and returns the timer.
fn later(context: &WebGl2RenderingContext, method: &str, delay_ms: i32) -> Option<i32> {
    let switch = switch(context)?;
    let method: Function = Reflect::get(&switch, &method.into()).ok()?.unchecked_into();
    let bound = method.bind0(&switch);
    window()
        .ok()?
        .set_timeout_with_callback_and_timeout_and_arguments_0(bound.unchecked_ref(), delay_ms)
        .ok()
}
