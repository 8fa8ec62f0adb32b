//! `Batch`, as JavaScript sees it. `batch.d.ts` documents each member.

use std::{
    cell::{RefCell, RefMut},
    hint::black_box,
    rc::Rc,
};

use js_sys::{Array, ArrayBuffer, Float32Array, Object, Reflect, WebAssembly};
use wasm_bindgen::prelude::*;

use super::{convert, failure::check_engine};
use crate::{
    motion::{
        Easing,
        batch::{self, BatchError, MAX_CHANNELS, MAX_VALUES, Seconds, Tweens},
    },
    scenes::{Error, quoted, spelled},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("batch.d.ts");

const OPTIONS: [&str; 6] = ["channels", "from", "to", "start", "duration", "easing"];

/// Beside its arrays, a batch needs less memory than one float for this many values, and this many more.
const BOOKKEEPING_SHARE: usize = 32;
const BOOKKEEPING_FLOATS: usize = 1 << 13;

/// Empty once destroyed.
type Shared = Rc<RefCell<Option<Live>>>;

thread_local! {
    /// Keeps the latest result valid even if the garbage collector takes its `Batch`.
    static LATEST: RefCell<Option<Shared>> = const { RefCell::new(None) };
}

struct Live {
    batch: batch::Batch,
    /// Handed out again and again, so that a frame makes no garbage.
    view: Float32Array,
}

/// Very many tweens.
#[wasm_bindgen(skip_typescript)]
pub struct Batch(Shared);

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor, skip_typescript)]
    pub fn new(options: &JsValue) -> Result<Self, Error> {
        check_engine()?;
        let [channels, from, to, start, duration, easing] = read_options(options)?;
        LATEST.take();
        let tweens = Tweens {
            channels: or_default(&channels, 1, read_channels)?,
            easing: or_default(&easing, Easing::LINEAR, read_easing)?,
            from: read_floats("from", "a Float32Array or an array of numbers", &from)?,
            to: read_floats("to", "a Float32Array or an array of numbers", &to)?,
            start: or_default(&start, Seconds::All(0.0), |it| read_seconds("start", it))?,
            duration: read_seconds("duration", &duration)?,
        };
        // The engine cannot refuse an allocation, so the room for its results is tried first.
        let results = tweens.from.len();
        drop(black_box(room_for(
            results + results / BOOKKEEPING_SHARE + BOOKKEEPING_FLOATS,
        )?));
        let batch = batch::Batch::new(tweens)?;
        let view = Float32Array::new_with_length(0);
        Ok(Self(Rc::new(Some(Live { batch, view }).into())))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn sample(&self, time: &JsValue) -> Result<Float32Array, Error> {
        let time = convert::number("time", time)?;
        if !time.is_finite() {
            return Err(Error(format!(
                "time must be a finite number of seconds, not {}",
                spelled(time)
            )));
        }
        let Live { batch, view } = &mut *self.live()?;
        LATEST.set(Some(self.0.clone()));
        let values = batch.sample(time);
        loop {
            // Growing the memory empties a view, and even taking a handle to one may grow it.
            let result = view.clone();
            if result.length() as usize == values.len() {
                return Ok(result);
            }
            // SAFETY: Rust never reads through the view, and a batch never moves its values.
            // JavaScript is told how long it lasts. The safe ways would all copy.
            #[allow(unsafe_code)]
            let fresh = unsafe { Float32Array::view(values) };
            *view = fresh;
        }
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn count(&self) -> Result<usize, Error> {
        Ok(self.live()?.batch.count())
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn end(&self) -> Result<f64, Error> {
        Ok(self.live()?.batch.end())
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn destroy(&self) {
        self.0.take();
    }
}

impl Batch {
    fn live(&self) -> Result<RefMut<'_, Live>, Error> {
        check_engine()?;
        RefMut::filter_map(self.0.borrow_mut(), Option::as_mut)
            .map_err(|_| Error("this batch was destroyed; make a new Batch to go on".into()))
    }
}

/// The value of each of [`OPTIONS`].
fn read_options(options: &JsValue) -> Result<[JsValue; OPTIONS.len()], Error> {
    if !options.is_object() {
        let expected = "an object such as { channels, from, to, start, duration, easing }";
        return Err(convert::wrong_type("the options", expected, options));
    }
    let mut values = [JsValue::UNDEFINED; OPTIONS.len()];
    for (value, name) in values.iter_mut().zip(OPTIONS) {
        *value = outside_memory(Reflect::get(options, &name.into()).map_err(convert::thrown)?);
    }
    // A misspelt option would otherwise pass for one that was left out.
    let keys = Object::keys(options.unchecked_ref::<Object>());
    let mut names = keys.iter().filter_map(|key| key.as_string());
    if let Some(unknown) = names.find(|name| !OPTIONS.contains(&name.as_str())) {
        return Err(Error(format!(
            "unknown option {}; the options are {}",
            quoted(&unknown),
            OPTIONS.join(", ")
        )));
    }
    Ok(values)
}

/// A copy of `given` if it is another batch's result, which an allocation here could empty.
fn outside_memory(given: JsValue) -> JsValue {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    match as_floats(&given) {
        Some(array) if Object::is(&array.buffer(), &memory.buffer()) => {
            array.slice(0, array.length()).into()
        }
        _ => given,
    }
}

fn as_floats(given: &JsValue) -> Option<&Float32Array> {
    (ArrayBuffer::is_view(given) && convert::has_tag(given, "Float32Array"))
        .then(|| given.unchecked_ref())
}

fn or_default<T>(
    given: &JsValue,
    default: T,
    read: fn(&JsValue) -> Result<T, Error>,
) -> Result<T, Error> {
    if given.is_undefined() {
        Ok(default)
    } else {
        read(given)
    }
}

fn read_channels(given: &JsValue) -> Result<usize, Error> {
    match convert::number("channels", given)? {
        count if count == count as usize as f64 => Ok(count as usize),
        count => Err(Error(format!(
            "channels must be a whole number from 1 to {MAX_CHANNELS}, but is {}",
            spelled(count)
        ))),
    }
}

fn read_easing(given: &JsValue) -> Result<Easing, Error> {
    Ok(convert::text("easing", given)?.parse()?)
}

fn read_seconds(name: &str, given: &JsValue) -> Result<Seconds, Error> {
    match given.as_f64() {
        Some(seconds) => Ok(Seconds::All(seconds)),
        None => read_floats(
            name,
            "a number or a Float32Array, or an array of numbers",
            given,
        )
        .map(Seconds::Each),
    }
}

fn read_floats(name: &str, expected: &str, given: &JsValue) -> Result<Vec<f32>, Error> {
    if let Some(array) = given.dyn_ref::<Array>() {
        let mut floats = room_for(within_limit(array.length())?)?;
        for (index, item) in array.iter().enumerate() {
            let wrong = || convert::wrong_type(&format!("{name}[{index}]"), "a number", &item);
            floats.push(item.as_f64().ok_or_else(wrong)? as f32);
        }
        return Ok(floats);
    }
    let array = as_floats(given).ok_or_else(|| convert::wrong_type(name, expected, given))?;
    let length = within_limit(array.length())?;
    let mut floats = room_for(length)?;
    // Copying from an array whose buffer was transferred would throw.
    if length > 0 {
        floats.resize(length, 0.0);
        array.copy_to(&mut floats);
    }
    Ok(floats)
}

fn within_limit(length: u32) -> Result<usize, BatchError> {
    match length as usize {
        length if length > MAX_VALUES => Err(BatchError::TooLarge(length)),
        length => Ok(length),
    }
}

/// An empty vector that can take so many floats.
fn room_for(floats: usize) -> Result<Vec<f32>, Error> {
    let mut room = Vec::new();
    room.try_reserve_exact(floats).map_err(|_| {
        Error(
            "there is not enough memory for this batch; make it smaller, or destroy() others"
                .into(),
        )
    })?;
    Ok(room)
}
