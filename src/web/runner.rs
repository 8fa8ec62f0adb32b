//! Ties a session to a canvas, and owns the frame loop.

use std::{
    cell::{Cell, RefCell, RefMut},
    rc::{Rc, Weak},
};

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, EventTarget, HtmlCanvasElement, ResizeObserver, Window};

use super::{
    convert::thrown,
    document,
    failure::{Alarm, check_engine},
    listener::Listener,
    pointer::{self, Pointers},
    surface::{Context, Surface, pixel_ratio},
    window,
};
use crate::{frame::Theme, scenes::Error, session::Session};

thread_local! {
    /// The canvases that have a player. Two on one canvas would draw over each other.
    static TAKEN: js_sys::WeakSet = js_sys::WeakSet::new();
}

/// What a call may change. It is never borrowed while a user's callback runs.
pub struct State {
    // The scene goes first, so that the surface can free what it had uploaded.
    pub session: Session,
    pub surface: Surface,
    /// The canvas that an export is drawing on.
    pub easel: Option<Surface>,
    pub on_screen: bool,
    /// Main-thread milliseconds that the latest frame took to step and draw.
    pub frame_cost_ms: f64,
    pointers: Pointers,
    /// The timestamp of the latest frame of uninterrupted playback.
    last_frame_ms: Option<f64>,
    /// Whether the picture is out of date.
    stale: bool,
}

pub struct Runner {
    pub alarm: Rc<Alarm>,
    pub onchange: RefCell<Option<Function>>,
    /// Empty once released.
    state: RefCell<Option<State>>,
    canvas: HtmlCanvasElement,
    window: Window,
    document: Document,
    /// The one frame that may be in flight.
    request: Cell<Option<i32>>,
    notifying: Cell<bool>,
    on_frame: Closure<dyn Fn(f64)>,
    on_resize: Closure<dyn Fn(Array)>,
    observer: RefCell<Option<ResizeObserver>>,
    listeners: RefCell<Vec<Listener>>,
    zoom_listener: RefCell<Option<Listener>>,
}

impl Runner {
    pub fn new(
        canvas: HtmlCanvasElement,
        session: Session,
        context: Context,
    ) -> Result<Rc<Self>, Error> {
        let (window, document) = (window()?, document()?);
        if TAKEN.with(|taken| taken.has(&canvas)) {
            return Err(Error(
                "this canvas already has a Player; destroy() that one first".into(),
            ));
        }
        let prefers_dark = window
            .match_media("(prefers-color-scheme: dark)")
            .map_err(thrown)?;
        let theme = if prefers_dark.is_some_and(|query| query.matches()) {
            Theme::Dark
        } else {
            Theme::Light
        };
        let surface = Surface::new(canvas.clone(), context, theme)?;
        let state = State {
            session,
            surface,
            easel: None,
            on_screen: true,
            frame_cost_ms: 0.0,
            pointers: Pointers::default(),
            last_frame_ms: None,
            stale: true,
        };
        TAKEN.with(|taken| taken.add(&canvas));
        let runner = Rc::new_cyclic(|runner: &Weak<Self>| Self {
            alarm: Alarm::new(canvas.clone()),
            onchange: RefCell::default(),
            state: RefCell::new(Some(state)),
            canvas,
            window,
            document,
            request: Cell::default(),
            notifying: Cell::default(),
            on_frame: Closure::wrap_aborting(handler(runner.clone(), Self::frame)),
            on_resize: Closure::wrap_aborting(handler(runner.clone(), Self::resized)),
            observer: RefCell::default(),
            listeners: RefCell::default(),
            zoom_listener: RefCell::default(),
        });
        runner.watch().inspect_err(|_| runner.release())?;
        Ok(runner)
    }

    pub fn state(&self) -> Result<RefMut<'_, State>, Error> {
        check_engine()?;
        // Only an exception that tore through a frame leaves it borrowed.
        let stuck = |_| {
            Error(
                "the player broke down in an earlier frame; destroy() it and make a new one".into(),
            )
        };
        RefMut::filter_map(self.state.try_borrow_mut().map_err(stuck)?, Option::as_mut)
            .map_err(|_| destroyed())
    }

    /// Makes a change, then schedules one redraw and tells `onchange`.
    pub fn change(
        &self,
        apply: &mut dyn FnMut(&mut State) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut state = self.state()?;
        apply(&mut state)?;
        state.stale = true;
        self.schedule(&mut state)?;
        drop(state);
        self.notify();
        Ok(())
    }

    /// Draws at once.
    pub fn draw(&self) -> Result<(), Error> {
        let mut state = self.state()?;
        state.surface.fit_to_layout();
        self.paint(&mut state)
    }

    /// Lets go of everything now, since a running callback may keep the runner itself a moment longer.
    pub fn release(&self) {
        self.cancel_frame();
        self.onchange.take();
        self.alarm.clear();
        self.listeners.take();
        self.zoom_listener.take();
        if let Some(observer) = self.observer.take() {
            observer.disconnect();
        }
        if let Some(state) = self
            .state
            .try_borrow_mut()
            .ok()
            .and_then(|mut state| state.take())
            && state.session.info().gesture_hint.is_some()
        {
            let _ = self.canvas.style().remove_property("touch-action");
        }
        TAKEN.with(|taken| taken.delete(&self.canvas));
    }

    fn watch(self: &Rc<Self>) -> Result<(), Error> {
        let mut state = self.state()?;
        let mut listeners = vec![
            self.listen(&self.document, "visibilitychange", Self::refresh),
            self.listen(&self.window, "pageshow", Self::refresh),
            self.listen(
                &state.surface.gpu.canvas,
                "webglcontextrestored",
                Self::refresh,
            ),
        ];
        if state.session.info().gesture_hint.is_some() {
            let left_to_the_page = if state.session.scene().drags_sideways_only() {
                "pan-y pinch-zoom"
            } else {
                "none"
            };
            self.canvas
                .style()
                .set_property("touch-action", left_to_the_page)
                .map_err(thrown)?;
            listeners
                .extend(pointer::EVENTS.map(|kind| self.listen(&self.canvas, kind, Self::touched)));
        }
        self.listeners.replace(listeners);

        let observer =
            ResizeObserver::new(self.on_resize.as_ref().unchecked_ref()).map_err(thrown)?;
        observer.observe(&self.canvas);
        self.observer.replace(Some(observer));
        self.watch_zoom()?;
        self.schedule(&mut state)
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

    fn frame(self: &Rc<Self>, now_ms: f64) -> Result<(), Error> {
        self.request.set(None);
        let clock = self.window.performance();
        let read_clock = || clock.as_ref().map_or(0.0, |clock| clock.now());
        let began_ms = read_clock();
        let mut state = self.state()?;
        if state.session.playing() {
            let elapsed_ms = state.last_frame_ms.map_or(0.0, |last| now_ms - last);
            // A timestamp that repeats or runs backwards moves nothing.
            if elapsed_ms > 0.0 || state.last_frame_ms.is_none() {
                state.last_frame_ms = Some(now_ms);
                state.session.tick(elapsed_ms / 1000.0)?;
            }
        }
        self.paint(&mut state)?;
        state.frame_cost_ms = read_clock() - began_ms;
        self.schedule(&mut state)?;
        drop(state);
        self.notify();
        Ok(())
    }

    fn resized(self: &Rc<Self>, entries: Array) -> Result<(), Error> {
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

    /// After the page was hidden or the context lost: redraws, and skips the time in between.
    fn refresh(self: &Rc<Self>, _: Event) -> Result<(), Error> {
        let mut state = self.state()?;
        (state.last_frame_ms, state.stale) = (None, true);
        self.schedule(&mut state)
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

    fn paint(&self, state: &mut State) -> Result<(), Error> {
        let State {
            session,
            surface,
            stale,
            ..
        } = state;
        *stale = false;
        surface.render(&mut |view, frame| session.draw(view, frame))?;
        self.alarm.clear();
        Ok(())
    }

    /// Has exactly one frame in flight if one is needed, and none otherwise.
    fn schedule(&self, state: &mut State) -> Result<(), Error> {
        let seen = state.on_screen && !self.document.hidden() && !state.surface.gpu.is_lost();
        let running = seen && state.session.playing();
        if !running {
            state.last_frame_ms = None;
        }
        if !(running || seen && state.stale) {
            self.cancel_frame();
        } else if self.request.get().is_none() {
            let request = self
                .window
                .request_animation_frame(self.on_frame.as_ref().unchecked_ref());
            self.request.set(Some(request.map_err(thrown)?));
        }
        Ok(())
    }

    fn cancel_frame(&self) {
        if let Some(request) = self.request.take() {
            // This throws only for an argument of the wrong type.
            let _ = self.window.cancel_animation_frame(request);
        }
    }

    /// Calls `onchange`. What that changes in turn is told after the frame that it schedules.
    fn notify(&self) {
        let Some(onchange) = self
            .onchange
            .borrow()
            .clone()
            .filter(|_| !self.notifying.get())
        else {
            return;
        };
        self.notifying.set(true);
        if let Err(exception) = onchange.call0(&JsValue::NULL) {
            report_error(&exception);
        }
        self.notifying.set(false);
    }

    /// Stops playback over a failure that no caller is there to catch.
    fn fail(&self, Error(message): Error) {
        self.cancel_frame();
        // A panic has been announced already.
        if check_engine().is_ok() {
            if let Ok(mut state) = self.state() {
                state.session.pause();
                state.last_frame_ms = None;
            }
            self.alarm.raise(&message);
            self.notify();
        }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(exception: &JsValue);
}

pub fn destroyed() -> Error {
    Error("this player was destroyed; make a new Player to go on".into())
}

type Handler<T> = fn(&Rc<Runner>, T) -> Result<(), Error>;

/// A callback that does not keep the runner alive.
fn handler<T: 'static>(runner: Weak<Runner>, method: Handler<T>) -> Box<dyn Fn(T)> {
    Box::new(move |argument| {
        if let Some(runner) = runner.upgrade()
            && let Err(error) = method(&runner, argument)
        {
            runner.fail(error);
        }
    })
}
