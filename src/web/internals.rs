//! The Rust half of the interface for the lab and the element. `package/shared/host.js` is its only
//! caller, and documents it.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::{convert, gl_screen::Context, player::Player, runner::State};
use crate::{
    scenes::{Data, Definition, Error, read_number},
    session::{built_in, describe},
};

#[wasm_bindgen(private, skip_typescript)]
pub struct Internals;

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(js_name = _internals, skip_typescript)]
    pub fn internals() -> Internals {
        Internals
    }
}

#[wasm_bindgen]
impl Internals {
    pub fn open(&self, canvas: JsValue, source: &JsValue, shared: bool) -> Result<Player, Error> {
        let context = if shared {
            Context::Shared
        } else {
            Context::Own
        };
        Player::open(canvas, &|| define(source), source, context)
    }

    pub fn replace(&self, player: &Player, source: &JsValue) -> Result<(), Error> {
        player.runner()?.change(&mut |state| {
            let definition = define(source)?;
            // Equipping can fail, as it does without WebGL2, and then nothing must have been replaced.
            state.surface.screen.equip(source)?;
            state.session.replace(definition)?;
            state.surface.screen.free_unused();
            Ok(())
        })
    }

    pub fn listen(&self, player: &Player, listener: Function) -> Result<(), Error> {
        player.runner()?.notifier.host.replace(Some(listener));
        Ok(())
    }

    pub fn scene(&self, player: &Player) -> Result<JsValue, Error> {
        player.read(&|session| Ok(describe(session.definition())))
    }

    pub fn inspect(&self, player: &Player, topic: &str, argument: &str) -> Result<JsValue, Error> {
        player.read(&|session| session.scene().inspect(topic, argument))
    }

    pub fn applies(&self, player: &Player, name: &str) -> Result<bool, Error> {
        player.runner()?.state()?.session.applies(name)
    }

    #[wasm_bindgen(js_name = needsWholeModule)]
    pub fn needs_whole_module(&self, player: &Player) -> Result<JsValue, Error> {
        player.read(&|session| Ok(session.scene().needs_whole_module().into()))
    }

    pub fn adjust(&self, player: &Player, name: &str, value: &JsValue) -> Result<(), Error> {
        let value = player.value_for(name, value)?;
        player.change(&mut |session| session.adjust(name, &value))
    }

    #[wasm_bindgen(js_name = sendAndPlay)]
    pub fn send_and_play(&self, player: &Player, event: &str) -> Result<(), Error> {
        player.change(&mut |session| {
            session.send(event)?;
            session.play_on();
            Ok(())
        })
    }

    #[wasm_bindgen(js_name = openInputs)]
    pub fn open_inputs(
        &self,
        player: &Player,
        inputs: &str,
        settings: &js_sys::Array,
    ) -> Result<JsValue, Error> {
        let read = |setting: JsValue| {
            let pair: js_sys::Array = setting.unchecked_into();
            Some((pair.get(0).as_string()?, pair.get(1).as_string()?))
        };
        let settings: Vec<_> = settings.iter().filter_map(read).collect();
        let mut overridden = Data::Null;
        player.change(&mut |session| {
            overridden = Data::list(session.open_inputs(inputs, &settings)?);
            Ok(())
        })?;
        Ok((&overridden).into())
    }

    #[wasm_bindgen(js_name = allInputs)]
    pub fn all_inputs(&self, player: &Player) -> Result<JsValue, Error> {
        player.read(&|session| Ok(session.all_inputs().into()))
    }

    #[wasm_bindgen(js_name = atRest)]
    pub fn at_rest(&self, player: &Player) -> Result<JsValue, Error> {
        player.read(&|session| Ok(session.is_at_rest().into()))
    }

    #[wasm_bindgen(js_name = gestureHint)]
    pub fn gesture_hint(&self, player: &Player) -> Result<JsValue, Error> {
        player.read(&|session| Ok(session.gesture_hint().into()))
    }

    pub fn earliest(&self, player: &Player) -> Result<JsValue, Error> {
        player.read(&|session| Ok(session.earliest().into()))
    }

    #[wasm_bindgen(js_name = loopRange)]
    pub fn loop_range(&self, player: &Player) -> Result<Vec<f64>, Error> {
        let range = player.runner()?.state()?.session.loop_range();
        Ok(vec![range.start, range.end])
    }

    #[wasm_bindgen(js_name = lastStart)]
    pub fn last_start(&self, player: &Player) -> Result<JsValue, Error> {
        player.read(&|session| Ok(session.last_start().into()))
    }

    #[wasm_bindgen(js_name = frameCost)]
    pub fn frame_cost(&self, player: &Player) -> Result<f64, Error> {
        Ok(player.runner()?.state()?.frame_cost_ms)
    }

    #[wasm_bindgen(js_name = drawOn)]
    pub fn draw_on(
        &self,
        player: &Player,
        canvas: HtmlCanvasElement,
        time: f64,
        step: Option<usize>,
        options: &JsValue,
    ) -> Result<bool, Error> {
        let runner = player.runner()?;
        let State {
            session, surface, ..
        } = &mut *runner.state()?;
        let mut is_drawn = false;
        session.visit(time, step, &mut |session| {
            is_drawn = surface
                .screen
                .export(session, surface.theme, &canvas, options)?;
            Ok(())
        })?;
        Ok(is_drawn)
    }

    #[wasm_bindgen(js_name = captionAt)]
    pub fn caption_at(
        &self,
        player: &Player,
        time: f64,
        step: Option<usize>,
    ) -> Result<Option<String>, Error> {
        let mut caption = None;
        player
            .runner()?
            .state()?
            .session
            .visit(time, step, &mut |session| {
                caption = session.scene().caption().map(str::to_owned);
                Ok(())
            })?;
        Ok(caption)
    }

    #[wasm_bindgen(js_name = stopDrawingOn)]
    pub fn stop_drawing_on(&self, player: &Player, canvas: HtmlCanvasElement) {
        // A player that was destroyed has let go already.
        if let Ok(runner) = player.runner()
            && let Ok(mut state) = runner.state()
        {
            state.surface.screen.end_export(&canvas);
        }
    }

    pub fn configure(
        &self,
        player: &Player,
        on_screen: Option<bool>,
        takes_touch: Option<bool>,
        wraps: Option<bool>,
    ) -> Result<(), Error> {
        let runner = player.runner()?;
        runner.change(&mut |state| {
            state.pointers.ignores_touch =
                takes_touch.map_or(state.pointers.ignores_touch, |takes| !takes);
            state.on_screen = on_screen.unwrap_or(state.on_screen);
            state.session.wraps = wraps.unwrap_or(state.session.wraps);
            Ok(())
        })
    }

    #[wasm_bindgen(js_name = readNumber)]
    pub fn read_number(&self, text: &str, unit: &str, whole: bool) -> Result<f64, Error> {
        let allows = |number: f64| number.is_finite() && (!whole || number.fract() == 0.0);
        let number = read_number(text, unit, &allows)?;
        // The caller is better placed to say that 1.5 is not whole.
        let number = number.or(read_number(text, unit, &f64::is_finite).unwrap_or(None));
        Ok(number.unwrap_or(f64::NAN))
    }
}

#[cfg(feature = "_documents")]
#[wasm_bindgen]
impl Internals {
    #[wasm_bindgen(js_name = readDocument)]
    pub fn read_document(&self, text: &str) -> Result<super::documents::ReadDocument, Error> {
        super::documents::ReadDocument::new(text)
    }

    pub fn svg(
        &self,
        player: &Player,
        time: f64,
        step: Option<usize>,
        options: &JsValue,
    ) -> Result<String, Error> {
        let runner = player.runner()?;
        let State {
            session, surface, ..
        } = &mut *runner.state()?;
        let mut svg = String::new();
        session.visit(time, step, &mut |session| {
            svg = surface.screen.svg(session, surface.theme, options)?;
            Ok(())
        })?;
        Ok(svg)
    }
}

/// The scene for a `Source`: a name, a document's text, or a model's files.
fn define(source: &JsValue) -> Result<Definition, Error> {
    #[cfg(feature = "_documents")]
    if convert::property(source, "document").is_some() {
        return Ok(crate::scenes::document::define(
            super::documents::document_of(source)?,
        ));
    }
    #[cfg(feature = "_models")]
    if let Some(list) = convert::property(source, "model") {
        return crate::scenes::model::open(&files(&list)?, super::lettering::HOST);
    }
    built_in(&convert::text("the scene's name", source)?)
}

/// Reads a list of `{ name, bytes }`.
#[cfg(feature = "_models")]
pub(super) fn files(list: &JsValue) -> Result<Vec<crate::scenes::File>, Error> {
    let read = |file: JsValue| {
        let property = |name| convert::property(&file, name).unwrap_or_default();
        Ok(crate::scenes::File {
            name: convert::text("a file's name", &property("name"))?,
            bytes: js_sys::Uint8Array::new(&property("bytes")).to_vec(),
        })
    };
    js_sys::Array::from(list).iter().map(read).collect()
}
