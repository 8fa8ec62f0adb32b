//! Turns pointer and wheel events into gestures.

use glam::{Vec2, dvec2};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlCanvasElement, PointerEvent, WheelEvent};

use crate::{frame::View, scenes::Gesture};

pub const EVENTS: [&str; 5] = [
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "wheel",
];

/// How quickly, in seconds, a drag's velocity forgets its past.
const VELOCITY_MEMORY: f32 = 0.04;
/// Wheel pixels that zoom by a factor of e.
const WHEEL_PIXELS: f64 = 800.0;
const PIXELS_PER_WHEEL_LINE: f64 = 32.0;

struct Contact {
    id: i32,
    at: Vec2,
    velocity: Vec2,
    time_ms: f64,
}

/// The one or two pointers that are down.
#[derive(Default)]
pub struct Pointers {
    contacts: Vec<Contact>,
    /// Whether a second pointer has joined. The last one to lift then drags nothing.
    pinching: bool,
    /// Whether fingers are left to scroll the page.
    pub ignores_touch: bool,
}

impl Pointers {
    pub fn gesture(
        &mut self,
        event: &Event,
        canvas: &HtmlCanvasElement,
        view: &View,
    ) -> Option<Gesture> {
        let kind = event.type_();
        if kind == "wheel" {
            return Some(zoom(event.unchecked_ref()));
        }
        let event: &PointerEvent = event.unchecked_ref();
        let known = self
            .contacts
            .iter()
            .position(|contact| contact.id == event.pointer_id());
        match (kind.as_str(), known) {
            ("pointerdown", None) if self.ignores_touch && event.pointer_type() == "touch" => None,
            ("pointerdown", None) if event.button() == 0 && self.contacts.len() < 2 => {
                // Only a made-up pointer cannot be captured, and it does not stray.
                let _ = canvas.set_pointer_capture(event.pointer_id());
                let at = position(event, canvas, view);
                self.pinching = !self.contacts.is_empty();
                self.contacts.push(Contact {
                    id: event.pointer_id(),
                    at,
                    velocity: Vec2::ZERO,
                    time_ms: event.time_stamp(),
                });
                Some(if self.pinching {
                    Gesture::Cancel
                } else {
                    Gesture::Press { at }
                })
            }
            ("pointermove", Some(index)) => {
                let (spread, at) = (self.spread(), position(event, canvas, view));
                let by = self.contacts[index].move_to(at, event.time_stamp());
                match spread.zip(self.spread()) {
                    Some((before, after)) => Some(Gesture::Zoom {
                        factor: after / before,
                    }),
                    None => (!self.pinching).then_some(Gesture::Drag { at, by }),
                }
            }
            ("pointerup", Some(index)) => {
                let (mut contact, at) =
                    (self.contacts.remove(index), position(event, canvas, view));
                contact.move_to(at, event.time_stamp());
                (!self.pinching).then_some(Gesture::Release {
                    at,
                    velocity: contact.velocity,
                })
            }
            ("pointercancel", Some(index)) => {
                self.contacts.remove(index);
                Some(Gesture::Cancel)
            }
            _ => None,
        }
    }

    /// The distance between two pointers, at least a pixel.
    fn spread(&self) -> Option<f32> {
        let [first, second] = &self.contacts[..] else {
            return None;
        };
        Some(first.at.distance(second.at).max(1.0))
    }
}

impl Contact {
    /// Returns how far it moved.
    fn move_to(&mut self, at: Vec2, time_ms: f64) -> Vec2 {
        let by = at - self.at;
        let elapsed = (time_ms - self.time_ms).max(1.0) as f32 / 1000.0;
        self.velocity = (by / elapsed).lerp(self.velocity, (-elapsed / VELOCITY_MEMORY).exp());
        (self.at, self.time_ms) = (at, time_ms);
        by
    }
}

fn position(event: &PointerEvent, canvas: &HtmlCanvasElement, view: &View) -> Vec2 {
    let bounds = canvas.get_bounding_client_rect();
    let offset = dvec2(event.client_x().into(), event.client_y().into())
        - dvec2(bounds.left(), bounds.top());
    (offset / dvec2(bounds.width().max(1.0), bounds.height().max(1.0))).as_vec2() * view.size
}

fn zoom(wheel: &WheelEvent) -> Gesture {
    // Firefox picks the unit when the delta is first read, so that comes before the mode.
    let delta = wheel.delta_y();
    let unit = if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
        1.0
    } else {
        PIXELS_PER_WHEEL_LINE
    };
    Gesture::Zoom {
        factor: (-delta * unit / WHEEL_PIXELS).clamp(-1.0, 1.0).exp() as f32,
    }
}
