//! Values on their way to and from JavaScript.

use js_sys::{Array, Object, Reflect, Symbol};
use wasm_bindgen::prelude::*;

use crate::scenes::{Data, Error, Value};

impl From<Error> for JsValue {
    fn from(Error(message): Error) -> Self {
        js_sys::Error::new(&message).into()
    }
}

impl From<&Data> for JsValue {
    fn from(data: &Data) -> Self {
        match data {
            Data::Null => Self::NULL,
            Data::Bool(flag) => Self::from_bool(*flag),
            Data::Number(number) => Self::from_f64(*number),
            Data::Text(text) => Self::from_str(text),
            Data::List(items) => items.iter().map(Self::from).collect::<Array>().into(),
            Data::Record(fields) => {
                let object = Object::new();
                for (name, value) in fields {
                    // A fresh object takes any property.
                    let _ = Reflect::set(&object, &Self::from_str(name), &value.into());
                }
                object.into()
            }
        }
    }
}

/// An exception from the browser, as one of our errors.
pub fn thrown(exception: JsValue) -> Error {
    let message = exception
        .dyn_ref::<js_sys::Error>()
        .map(|error| error.message().into());
    Error(message.unwrap_or_else(|| "the browser refused a call".into()))
}

// Exports take `JsValue`s and check them here. The generated glue would turn `null` into 0, and
// fail on a missing string with a message about its own internals.

pub fn text(what: &str, given: &JsValue) -> Result<String, Error> {
    given
        .as_string()
        .ok_or_else(|| wrong_type(what, "a string", given))
}

pub fn number(what: &str, given: &JsValue) -> Result<f64, Error> {
    given
        .as_f64()
        .ok_or_else(|| wrong_type(what, "a number", given))
}

/// A number, a string or a boolean; `expected` says what would have been right otherwise.
pub fn value(what: &str, expected: &str, given: &JsValue) -> Result<Value, Error> {
    let value = given.as_f64().map(Value::Number);
    let value = value.or_else(|| given.as_string().map(Value::Text));
    let value = value.or_else(|| given.as_bool().map(Value::Toggle));
    value.ok_or_else(|| wrong_type(what, expected, given))
}

/// Whether `given` is of the browser's class `name`. It goes by the tag, since `instanceof` refuses
/// the objects of a frame or a test sandbox.
pub fn has_tag(given: &JsValue, name: &str) -> bool {
    Reflect::get(given, &Symbol::to_string_tag()).is_ok_and(|tag| tag == JsValue::from_str(name))
}

/// The property, if `given` is an object that has it.
#[cfg(any(feature = "_documents", feature = "_models"))]
pub fn property(given: &JsValue, name: &str) -> Option<JsValue> {
    let value = Reflect::get(Some(given).filter(|given| given.is_object())?, &name.into()).ok()?;
    (!value.is_undefined()).then_some(value)
}

/// A function, or nothing for `null` and `undefined`.
pub fn callback(what: &str, given: JsValue) -> Result<Option<js_sys::Function>, Error> {
    if given.is_null() || given.is_undefined() {
        return Ok(None);
    }
    given
        .dyn_into()
        .map(Some)
        .map_err(|given| wrong_type(what, "a function or null", &given))
}

pub fn wrong_type(what: &str, expected: &str, given: &JsValue) -> Error {
    let found = match given.js_typeof().as_string().unwrap_or_default() {
        _ if given.is_null() => "null".into(),
        name if given.is_undefined() => name,
        name => format!("a value of type {name}"),
    };
    Error(format!("{what} must be {expected}, not {found}"))
}
