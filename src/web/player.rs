//! `Player`, as JavaScript sees it. `player.d.ts` documents each member.

use std::{cell::RefCell, rc::Rc};

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{
    convert,
    failure::check_engine,
    gl_screen::{Context, GlScreen},
    lettering::HOST,
    runner::{Runner, destroyed},
    screen::Screen,
    window,
};
use crate::{
    frame::Theme,
    scenes::{Data, Definition, Error, Param, Value},
    session::{Session, built_in, catalogue},
};

const THEME: Param = Param::choice("theme", "Theme", &["light", "dark"], 0);

/// Plays one scene on one canvas.
// Every method takes `&self`, so that a callback may call the player in the middle of one.
#[wasm_bindgen(skip_typescript)]
pub struct Player(RefCell<Option<Rc<Runner>>>);

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor, skip_typescript)]
    pub fn new(canvas: JsValue, scene: &JsValue) -> Result<Self, Error> {
        let define = || built_in(&convert::text("the scene's name", scene)?);
        Self::open(canvas, &define, &JsValue::UNDEFINED, Context::Own)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn scenes() -> JsValue {
        (&catalogue()).into()
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn get(&self, name: &JsValue) -> Result<JsValue, Error> {
        let name = convert::text("a parameter's name", name)?;
        self.read(&|session| Ok(session.get(&name)?.into()))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn set(&self, name: &JsValue, value: &JsValue) -> Result<(), Error> {
        let name = convert::text("a parameter's name", name)?;
        let value = self.value_for(&name, value)?;
        self.change(&mut |session| session.set(&name, &value))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn play(&self) -> Result<(), Error> {
        self.change(&mut Session::play)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn pause(&self) -> Result<(), Error> {
        self.change(&mut |session| {
            session.pause();
            Ok(())
        })
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn seek(&self, time: &JsValue) -> Result<(), Error> {
        let time = convert::value("time", "a number of seconds", time)?;
        self.change(&mut |session| session.seek(&time))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn advance(&self, step: &JsValue) -> Result<(), Error> {
        let step = convert::number("a step", step)?;
        self.change(&mut |session| session.advance(step))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn next(&self) -> Result<bool, Error> {
        self.take_step(Session::next)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn previous(&self) -> Result<bool, Error> {
        self.take_step(Session::previous)
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn steps(&self) -> Result<JsValue, Error> {
        self.read(&|session| Ok(session.steps()))
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn step(&self) -> Result<JsValue, Error> {
        // A playhead that has been told to play has left its step, even before the first frame.
        self.read(&|session| Ok(session.step().filter(|_| !session.playing()).into()))
    }

    #[wasm_bindgen(setter, skip_typescript)]
    pub fn set_step(&self, step: &JsValue) -> Result<(), Error> {
        let step = convert::value("step", "a whole number", step)?;
        self.change(&mut |session| session.seek_step(&step))
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn caption(&self) -> Result<JsValue, Error> {
        self.read(&|session| Ok(session.scene().caption().map(str::to_owned).into()))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn send(&self, event: &JsValue) -> Result<(), Error> {
        let event = convert::text("an event", event)?;
        self.change(&mut |session| session.send(&event))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn draw(&self) -> Result<(), Error> {
        self.runner()?.draw()
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn state(&self) -> Result<JsValue, Error> {
        self.read(&|session| Ok(session.state()))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn destroy(&self) {
        if let Some(runner) = self.0.take() {
            runner.release();
        }
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn playing(&self) -> Result<bool, Error> {
        Ok(self.runner()?.state()?.session.playing())
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn time(&self) -> Result<f64, Error> {
        Ok(self.runner()?.state()?.session.time())
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn duration(&self) -> Result<f64, Error> {
        Ok(self.runner()?.state()?.session.scene().duration())
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn period(&self) -> Result<f64, Error> {
        Ok(self.runner()?.state()?.session.scene().period())
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn rate(&self) -> Result<f64, Error> {
        Ok(self.runner()?.state()?.session.rate())
    }

    #[wasm_bindgen(setter, skip_typescript)]
    pub fn set_rate(&self, rate: &JsValue) -> Result<(), Error> {
        let rate = convert::value("rate", "a number", rate)?;
        self.change(&mut |session| session.set_rate(&rate))
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn inputs(&self) -> Result<JsValue, Error> {
        self.read(&|session| Ok(session.inputs().into()))
    }

    #[wasm_bindgen(setter, skip_typescript)]
    pub fn set_inputs(&self, inputs: &JsValue) -> Result<(), Error> {
        let inputs = convert::text("inputs", inputs)?;
        self.change(&mut |session| session.set_inputs(&inputs))
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn theme(&self) -> Result<String, Error> {
        Ok(self
            .runner()?
            .state()?
            .surface
            .theme
            .pick("light", "dark")
            .into())
    }

    #[wasm_bindgen(setter, skip_typescript)]
    pub fn set_theme(&self, theme: &JsValue) -> Result<(), Error> {
        let name = THEME.accept(&Value::Text(convert::text("theme", theme)?))?;
        let theme = if name == THEME.default_value() {
            Theme::Light
        } else {
            Theme::Dark
        };
        self.runner()?.change(&mut |state| {
            state.surface.theme = theme;
            Ok(())
        })
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn onchange(&self) -> Result<JsValue, Error> {
        Ok(or_null(&self.runner()?.notifier.onchange))
    }

    #[wasm_bindgen(setter, skip_typescript)]
    pub fn set_onchange(&self, callback: JsValue) -> Result<(), Error> {
        self.runner()?
            .notifier
            .onchange
            .replace(convert::callback("onchange", callback)?);
        Ok(())
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn onerror(&self) -> Result<JsValue, Error> {
        Ok(or_null(&self.runner()?.notifier.onerror))
    }

    #[wasm_bindgen(setter, skip_typescript)]
    pub fn set_onerror(&self, callback: JsValue) -> Result<(), Error> {
        self.runner()?
            .notifier
            .onerror
            .replace(convert::callback("onerror", callback)?);
        Ok(())
    }
}

impl Player {
    pub(super) fn open(
        canvas: JsValue,
        define: &dyn Fn() -> Result<Definition, Error>,
        source: &JsValue,
        context: Context,
    ) -> Result<Self, Error> {
        check_engine()?;
        window()?;
        if !convert::has_tag(&canvas, "HTMLCanvasElement") {
            return Err(convert::wrong_type(
                "the first argument",
                "a <canvas> element",
                &canvas,
            ));
        }
        let canvas = canvas.unchecked_into();
        let session = Session::open(define()?, HOST)?;
        let open_screen = |canvas: &_| {
            let mut screen = screen_for(canvas, context)?;
            screen.equip(source)?;
            Ok(screen)
        };
        let runner = Runner::new(canvas, session, open_screen)?;
        Ok(Self(Some(runner).into()))
    }

    fn take_step(&self, go: fn(&mut Session) -> Result<bool, Error>) -> Result<bool, Error> {
        let mut moved = false;
        self.change(&mut |session| {
            moved = go(session)?;
            Ok(())
        })?;
        Ok(moved)
    }

    pub(super) fn runner(&self) -> Result<Rc<Runner>, Error> {
        self.0.borrow().clone().ok_or_else(destroyed)
    }

    pub(super) fn read(
        &self,
        look: &dyn Fn(&Session) -> Result<Data, Error>,
    ) -> Result<JsValue, Error> {
        Ok((&look(&self.runner()?.state()?.session)?).into())
    }

    /// What was given for a parameter, if its type is one that a parameter can have.
    pub(super) fn value_for(&self, name: &str, given: &JsValue) -> Result<Value, Error> {
        let runner = self.runner()?;
        let state = runner.state()?;
        let param = state.session.param(name)?;
        convert::value(&param.name, &param.valid_values(), given)
    }

    pub(super) fn change(
        &self,
        apply: &mut dyn FnMut(&mut Session) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.runner()?
            .change(&mut |state| apply(&mut state.session))
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.destroy();
    }
}

/// The module for documents has no other scene, and so linking drops WebGL from it.
fn screen_for(
    canvas: &web_sys::HtmlCanvasElement,
    context: Context,
) -> Result<Box<dyn Screen>, Error> {
    #[cfg(feature = "_documents")]
    if !crate::scenes::WHOLE_MODULE {
        return Ok(Box::new(super::documents::DocumentScreen::new(
            canvas.clone(),
        )?));
    }
    Ok(Box::new(GlScreen::new(canvas.clone(), context)?))
}

fn or_null(callback: &RefCell<Option<Function>>) -> JsValue {
    callback.borrow().clone().map_or(JsValue::NULL, Into::into)
}
