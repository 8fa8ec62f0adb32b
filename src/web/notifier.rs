//! Tells the page, and the player's host, what has happened.

use std::cell::{Cell, RefCell};

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

use super::document;
use crate::session::Revisions;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = queueMicrotask)]
    fn queue_microtask(callback: &JsValue);
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(exception: &JsValue);
}

/// What events are about. Each is a difference between one status and the next.
#[derive(Clone, Copy, Default)]
pub struct Status {
    pub playing: bool,
    pub has_ended: bool,
    pub context_is_lost: bool,
    pub revisions: Revisions,
}

impl Status {
    fn events_since(self, before: Self) -> impl Iterator<Item = &'static str> {
        let paused = before.playing && !self.playing;
        let (now, then) = (self.revisions, before.revisions);
        let events = [
            ("content", now.content != then.content),
            ("change", true),
            ("setting", now.settings != then.settings),
            ("play", self.playing && !before.playing),
            ("pause", paused),
            ("ended", paused && self.has_ended),
            (
                "contextlost",
                self.context_is_lost && !before.context_is_lost,
            ),
            (
                "contextrestored",
                before.context_is_lost && !self.context_is_lost,
            ),
        ];
        (events.into_iter()).filter_map(|(event, happened)| happened.then_some(event))
    }
}

pub struct Notifier {
    pub onchange: RefCell<Option<Function>>,
    pub onerror: RefCell<Option<Function>>,
    /// Takes an event's name, and for `error` the error. It belongs to `package/shared/host.js`.
    pub host: RefCell<Option<Function>>,
    canvas: HtmlCanvasElement,
    /// The message after the canvas, for a failure that nobody else hears of.
    notice: RefCell<Option<Element>>,
    told: Cell<Status>,
    notifying: Cell<bool>,
}

impl Notifier {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        Self {
            onchange: RefCell::default(),
            onerror: RefCell::default(),
            host: RefCell::default(),
            canvas,
            notice: RefCell::default(),
            told: Cell::default(),
            notifying: Cell::default(),
        }
    }

    /// Tells of a change. What a listener changes in turn is told after the frame that it schedules.
    pub fn changed(&self, status: Status) {
        if self.notifying.replace(true) {
            return;
        }
        for event in status.events_since(self.told.replace(status)) {
            call(&self.host, &|host| {
                host.call1(&JsValue::NULL, &event.into())
            });
        }
        call(&self.onchange, &|onchange| onchange.call0(&JsValue::NULL));
        self.notifying.set(false);
    }

    /// Tells of a failure once the stack is clear, so a listener may call the player even after a panic.
    pub fn failed(&self, message: &str) {
        let (host, onerror) = (self.host.borrow(), self.onerror.borrow());
        let error = js_sys::Error::new(message);
        if let Some(host) = &*host {
            queue_microtask(&host.bind2(&JsValue::NULL, &"error".into(), &error));
        }
        if let Some(onerror) = &*onerror {
            queue_microtask(&onerror.bind1(&JsValue::NULL, &error));
        }
        if host.is_none() && onerror.is_none() {
            self.show_notice(message)
                .unwrap_or_else(|error| web_sys::console::error_1(&error));
        }
    }

    fn show_notice(&self, message: &str) -> Result<(), JsValue> {
        let notice = document()?.create_element("p")?;
        notice.set_attribute("role", "alert")?;
        notice.set_text_content(Some(&format!("The animation stopped: {message}.")));
        self.remove_notice();
        self.canvas.after_with_node_1(&notice)?;
        self.notice.replace(Some(notice));
        Ok(())
    }

    pub fn remove_notice(&self) {
        if let Some(notice) = self.notice.take() {
            notice.remove();
        }
    }

    /// Tells nobody anything more.
    pub fn close(&self) {
        self.onchange.take();
        self.host.take();
        self.remove_notice();
    }
}

impl Drop for Notifier {
    fn drop(&mut self) {
        self.remove_notice();
    }
}

/// The callback may replace itself or destroy the player, so its cell is not borrowed meanwhile.
fn call(
    callback: &RefCell<Option<Function>>,
    invoke: &dyn Fn(&Function) -> Result<JsValue, JsValue>,
) {
    let callback = callback.borrow().clone();
    if let Some(Err(exception)) = callback.as_ref().map(invoke) {
        report_error(&exception);
    }
}
