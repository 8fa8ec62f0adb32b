//! Ties a session to a canvas, and owns the frame loop.

mod events;

use std::{
    cell::{Cell, RefCell, RefMut},
    rc::{Rc, Weak},
};

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlCanvasElement, ResizeObserver, Window};

use super::{
    convert::thrown,
    document,
    failure::{check_engine, watch_for_panics},
    listener::Listener,
    notifier::{Notifier, Status},
    pointer::Pointers,
    screen::Screen,
    surface::Surface,
    window,
};
use crate::{
    frame::Theme,
    scenes::Error,
    session::{FrameClock, Session},
};

thread_local! {
    /// The canvases that have a player. Two on one canvas would draw over each other.
    static TAKEN: js_sys::WeakSet = js_sys::WeakSet::new();
}

/// What a call may change. It is never borrowed while a user's callback runs.
pub struct State {
    // The scene goes first, so that the surface can free what it had uploaded.
    pub session: Session,
    pub surface: Surface,
    pub on_screen: bool,
    /// Main-thread milliseconds that the latest frame took to step and draw.
    pub frame_cost_ms: f64,
    pub pointers: Pointers,
    clock: FrameClock,
    /// Whether the picture is out of date.
    stale: bool,
}

pub struct Runner {
    pub notifier: Rc<Notifier>,
    /// Empty once released.
    state: RefCell<Option<State>>,
    canvas: HtmlCanvasElement,
    window: Window,
    document: Document,
    /// The one frame that may be in flight.
    request: Cell<Option<i32>>,
    on_frame: Closure<dyn Fn(f64)>,
    on_resize: Closure<dyn Fn(Array)>,
    observer: RefCell<Option<ResizeObserver>>,
    listeners: RefCell<Vec<Listener>>,
    pointer_listeners: RefCell<Vec<Listener>>,
    /// The style that the canvas has while the scene answers the pointer.
    touch_action: Cell<Option<&'static str>>,
    zoom_listener: RefCell<Option<Listener>>,
}

impl Runner {
    pub fn new(
        canvas: HtmlCanvasElement,
        session: Session,
        open_screen: impl FnOnce(&HtmlCanvasElement) -> Result<Box<dyn Screen>, Error>,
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
        let surface = Surface::new(canvas.clone(), open_screen(&canvas)?, theme);
        let state = State {
            session,
            surface,
            on_screen: true,
            frame_cost_ms: 0.0,
            pointers: Pointers::default(),
            clock: FrameClock::default(),
            stale: true,
        };
        TAKEN.with(|taken| taken.add(&canvas));
        let runner = Rc::new_cyclic(|runner: &Weak<Self>| Self {
            notifier: Rc::new(Notifier::new(canvas.clone())),
            state: RefCell::new(Some(state)),
            canvas,
            window,
            document,
            request: Cell::default(),
            on_frame: Closure::wrap_aborting(handler(runner.clone(), Self::frame)),
            on_resize: Closure::wrap_aborting(handler(runner.clone(), Self::resized)),
            observer: RefCell::default(),
            listeners: RefCell::default(),
            pointer_listeners: RefCell::default(),
            touch_action: Cell::default(),
            zoom_listener: RefCell::default(),
        });
        watch_for_panics(&runner.notifier);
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

    /// Makes a change, then schedules one redraw and tells of it.
    pub fn change(
        self: &Rc<Self>,
        apply: &mut dyn FnMut(&mut State) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut state = self.state()?;
        apply(&mut state)?;
        self.watch_pointer(&state)?;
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
        self.notifier.close();
        self.stop_watching_pointer();
        self.listeners.take();
        self.zoom_listener.take();
        if let Some(observer) = self.observer.take() {
            observer.disconnect();
        }
        if let Ok(mut state) = self.state.try_borrow_mut() {
            state.take();
        }
        TAKEN.with(|taken| taken.delete(&self.canvas));
    }

    fn frame(self: &Rc<Self>, now_ms: f64) -> Result<(), Error> {
        self.request.set(None);
        let began_ms = self.now_ms();
        let mut state = self.state()?;
        if state.session.playing()
            && let Some(elapsed_ms) = state.clock.advance_to(now_ms)
        {
            state.surface.note_frame(elapsed_ms);
            state.session.tick(elapsed_ms / 1000.0)?;
        }
        self.paint(&mut state)?;
        state.frame_cost_ms = self.now_ms() - began_ms;
        self.schedule(&mut state)?;
        drop(state);
        self.notify();
        Ok(())
    }

    fn paint(&self, state: &mut State) -> Result<(), Error> {
        let State {
            session,
            surface,
            stale,
            ..
        } = state;
        *stale = false;
        if !session.playing() {
            surface.sharpen();
        }
        surface.render(session)?;
        self.notifier.remove_notice();
        Ok(())
    }

    /// Has exactly one frame in flight if one is needed, and none otherwise.
    fn schedule(&self, state: &mut State) -> Result<(), Error> {
        let seen = state.on_screen && !self.document.hidden() && !state.surface.screen.is_lost();
        let running = seen && state.session.playing();
        if running {
            state.clock.start(&|| self.now_ms());
        } else {
            state.clock.stop();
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

    fn now_ms(&self) -> f64 {
        self.window.performance().map_or(0.0, |clock| clock.now())
    }

    fn cancel_frame(&self) {
        if let Some(request) = self.request.take() {
            // This throws only for an argument of the wrong type.
            let _ = self.window.cancel_animation_frame(request);
        }
    }

    fn notify(&self) {
        let status = self.state().map(|state| Status {
            playing: state.session.playing(),
            has_ended: state.session.has_ended(),
            context_is_lost: state.surface.screen.is_lost(),
            revisions: state.session.revisions(),
        });
        if let Ok(status) = status {
            self.notifier.changed(status);
        }
    }

    /// Stops playback over a failure that no caller is there to catch.
    fn fail(&self, Error(message): Error) {
        self.cancel_frame();
        // A panic has been announced already.
        if check_engine().is_ok() {
            if let Ok(mut state) = self.state() {
                state.session.pause();
                state.clock.stop();
            }
            self.notifier.failed(&message);
            self.notify();
        }
    }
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
