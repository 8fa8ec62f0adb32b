//! Failures that no caller can catch: those in the frame loop, and panics.

use std::{
    cell::{OnceCell, RefCell},
    rc::{Rc, Weak},
};

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

use super::document;
use crate::scenes::Error;

// A panic hook is global, so what it must reach is too.
thread_local! {
    static PANIC: OnceCell<String> = const { OnceCell::new() };
    static ALARMS: RefCell<Vec<Weak<Alarm>>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = queueMicrotask)]
    fn queue_microtask(callback: &JsValue);
}

/// Makes a panic known to every player: they share the memory that it left half-changed.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        let cause = panic.payload_as_str().unwrap_or("unknown cause");
        let message =
            format!("the animation engine crashed ({cause}); reload the page to start it again");
        for alarm in ALARMS.take().iter().filter_map(Weak::upgrade) {
            alarm.raise(&message);
        }
        PANIC.with(|first| first.set(message)).ok();
    }));
}

/// Fails once there has been a panic.
pub fn check_engine() -> Result<(), Error> {
    PANIC.with(|panic| panic.get().cloned().map(Error).map_or(Ok(()), Err))
}

/// Tells of one player's failures: its `onerror` or, without one, the person at the canvas.
pub struct Alarm {
    canvas: HtmlCanvasElement,
    pub handler: RefCell<Option<Function>>,
    notice: RefCell<Option<Element>>,
}

impl Alarm {
    pub fn new(canvas: HtmlCanvasElement) -> Rc<Self> {
        let alarm = Rc::new(Self {
            canvas,
            handler: RefCell::default(),
            notice: RefCell::default(),
        });
        ALARMS.with_borrow_mut(|alarms| {
            alarms.retain(|alarm| alarm.strong_count() > 0);
            alarms.push(Rc::downgrade(&alarm));
        });
        alarm
    }

    pub fn raise(&self, message: &str) {
        match &*self.handler.borrow() {
            // It runs once the stack is clear, so it may call the player even after a panic.
            Some(handler) => {
                queue_microtask(&handler.bind1(&JsValue::NULL, &js_sys::Error::new(message)))
            }
            None => self
                .show(message)
                .unwrap_or_else(|error| web_sys::console::error_1(&error)),
        }
    }

    fn show(&self, message: &str) -> Result<(), JsValue> {
        let notice = document()?.create_element("p")?;
        notice.set_attribute("role", "alert")?;
        notice.set_text_content(Some(&format!("The animation stopped: {message}.")));
        self.clear();
        self.canvas.after_with_node_1(&notice)?;
        self.notice.replace(Some(notice));
        Ok(())
    }

    /// Takes the notice down, if there is one.
    pub fn clear(&self) {
        if let Some(notice) = self.notice.take() {
            notice.remove();
        }
    }
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.clear();
    }
}
