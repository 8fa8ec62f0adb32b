//! What a runner hears from the browser: the page, the canvas's size, its context and the pointer.

use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, ResizeObserver};

use super::{Handler, Runner, State, handler};
use crate::{
    scenes::Error,
    web::{convert::thrown, listener::Listener, pointer, surface::pixel_ratio},
};

impl Runner {
    pub(super) fn watch(self: &Rc<Self>) -> Result<(), Error> {
        let mut state = self.state()?;
        self.watch_pointer(&state)?;
        let drawn_on = &state.surface.screen.watched_canvas().clone();
        self.listeners.replace(vec![
            self.listen(&self.document, "visibilitychange", Self::refresh),
            self.listen(&self.window, "pageshow", Self::refresh),
            // No observer reports a CSS transform. These are the events that go with one.
            self.listen(&self.window, "resize", Self::redraw),
            self.listen(&self.document, "transitionend", Self::redraw_if_rescaled),
            self.listen(&self.document, "animationend", Self::redraw_if_rescaled),
            self.listen(drawn_on, "webglcontextlost", Self::context_changed),
            self.listen(drawn_on, "webglcontextrestored", Self::context_changed),
        ]);

        let observer =
            ResizeObserver::new(self.on_resize.as_ref().unchecked_ref()).map_err(thrown)?;
        observer.observe(&self.canvas);
        self.observer.replace(Some(observer));
        self.watch_zoom()?;
        self.schedule(&mut state)
    }

    /// Listens to the pointer while the scene answers it, and says which touches are the page's.
    pub(super) fn watch_pointer(self: &Rc<Self>, state: &State) -> Result<(), Error> {
        let touch_action = state.session.gesture_hint().map(|_| {
            if state.pointers.ignores_touch {
                "manipulation"
            } else if state.session.scene().drags_sideways_only() {
                "pan-y pinch-zoom"
            } else {
                "none"
            }
        });
        let Some(action) = touch_action else {
            self.stop_watching_pointer();
            return Ok(());
        };
        let before = self.touch_action.replace(touch_action);
        if before.is_none() {
            let listen = |kind| self.listen(&self.canvas, kind, Self::touched);
            self.pointer_listeners
                .replace(pointer::EVENTS.map(listen).into());
        }
        if before != touch_action {
            let style = self.canvas.style();
            style.set_property("touch-action", action).map_err(thrown)?;
        }
        Ok(())
    }

    pub(super) fn stop_watching_pointer(&self) {
        if self.touch_action.take().is_some() {
            self.pointer_listeners.take();
            let _ = self.canvas.style().remove_property("touch-action");
        }
    }

    /// A media query for the present pixel ratio fires once, when zoom or the monitor changes it.
    fn watch_zoom(self: &Rc<Self>) -> Result<(), Error> {
        let query = self
            .window
            .match_media(&format!("(resolution: {}dppx)", pixel_ratio()))
            .map_err(thrown)?;
        self.zoom_listener
            .replace(query.map(|query| self.listen(&query, "change", Self::zoomed)));
        Ok(())
    }

    fn listen(
        self: &Rc<Self>,
        target: &EventTarget,
        kind: &'static str,
        method: Handler<Event>,
    ) -> Listener {
        Listener::new(target, kind, handler(Rc::downgrade(self), method))
    }

    pub(super) fn resized(self: &Rc<Self>, entries: Array) -> Result<(), Error> {
        let mut state = self.state()?;
        // Waiting for the next frame would show the wiped canvas for one.
        if state
            .surface
            .fit_to_observed(entries.get(0).unchecked_ref())
        {
            state.stale = true;
            if state.on_screen {
                self.paint(&mut state)?;
            }
        }
        Ok(())
    }

    fn zoomed(self: &Rc<Self>, _: Event) -> Result<(), Error> {
        if let Some(observer) = &*self.observer.borrow() {
            // A new observation always reports.
            observer.unobserve(&self.canvas);
            observer.observe(&self.canvas);
        }
        self.watch_zoom()
    }

    fn redraw(self: &Rc<Self>, _: Event) -> Result<(), Error> {
        let mut state = self.state()?;
        state.stale = true;
        self.schedule(&mut state)
    }

    fn redraw_if_rescaled(self: &Rc<Self>, event: Event) -> Result<(), Error> {
        if self.state()?.surface.is_rescaled() {
            self.redraw(event)?;
        }
        Ok(())
    }

    fn context_changed(self: &Rc<Self>, event: Event) -> Result<(), Error> {
        self.refresh(event)?;
        self.notify();
        Ok(())
    }

    /// After the page was hidden or the context lost: redraws, and skips the time in between.
    fn refresh(self: &Rc<Self>, event: Event) -> Result<(), Error> {
        self.state()?.clock.stop();
        self.redraw(event)
    }

    fn touched(self: &Rc<Self>, event: Event) -> Result<(), Error> {
        let mut state = self.state()?;
        let view = state.surface.view();
        let Some(gesture) = state.pointers.gesture(&event, &self.canvas, &view) else {
            return Ok(());
        };
        if !state.session.gesture(gesture, &view)? {
            return Ok(());
        }
        drop(state);
        // A press goes on to move the focus, as it does anywhere else on the page.
        if event.type_() == "wheel" {
            event.prevent_default();
        }
        self.change(&mut |_| Ok(()))
    }
}
