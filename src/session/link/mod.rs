//! The input log as a share link carries it: text that is safe in a URL, with nothing rounded.
//!
//! The text begins with the number of its format. A short log is [`plain`], and a long one is
//! [`packed`]. People keep links, so a later format takes the next number and these stay readable.

mod arithmetic;
mod packed;
mod plain;

use super::MAX_TIME;
use crate::{
    motion::Ticks,
    scenes::{Definition, Error, Input, Value, WHOLE_MODULE, quoted},
};

/// The longest log that goes into a link, in characters. Programs cut links that are much longer.
pub const MAX_LINK_LENGTH: usize = 8000;
/// A log up to this long is left plain, so that people can read and edit it.
const READABLE_LENGTH: usize = 300;
/// No scene of the lab's first view or of the documents' module takes inputs, so those leave out
/// the code that packs them.
const PACKS: bool = WHOLE_MODULE || cfg!(feature = "_models");

/// The log as text, unless no format can hold it.
pub fn write(inputs: &[(Ticks, Input)]) -> Option<String> {
    let plain = plain::write(inputs);
    if !PACKS || (plain.as_ref()).is_some_and(|text| text.len() <= READABLE_LENGTH) {
        return plain;
    }
    let texts = plain.into_iter().chain(packed::write(inputs));
    texts.min_by_key(String::len)
}

pub fn read(text: &str, scene: &Definition) -> Result<Vec<(Ticks, Input)>, Error> {
    let text = text.trim().trim_end_matches(['/', ';', '.', ',', ')']);
    match text.split('~').next().unwrap_or_default() {
        _ if text.is_empty() => Ok(Vec::new()),
        plain::VERSION => plain::read(text, scene),
        packed::VERSION if PACKS => packed::read(text, scene),
        packed::VERSION => Err(Error(format!("{} takes no inputs", scene.name))),
        version => Err(Error(format!(
            "inputs must be in format {} or {}, not {}",
            plain::VERSION,
            packed::VERSION,
            quoted(version)
        ))),
    }
}

/// The time `delay` ticks after `time`, if an input can have it.
fn after(time: Ticks, delay: i64) -> Option<Ticks> {
    Some(time + Ticks(delay)).filter(|time| delay >= 0 && time.seconds() <= MAX_TIME)
}

/// The input, if the scene declares its name and takes its numbers.
fn declared_input(scene: &Definition, name: &str, numbers: &[f64]) -> Option<Input> {
    let mut events = scene.events.iter();
    if let Some(&event) = events.find(|event| event.eq_ignore_ascii_case(name)) {
        let are_valid =
            numbers.len() <= Input::MAX_NUMBERS && numbers.iter().all(|number| number.is_finite());
        return are_valid.then(|| Input::new(event, numbers));
    }
    let mut params = scene.params.iter();
    let param = params.find(|param| param.logged && param.name.eq_ignore_ascii_case(name))?;
    let (given, glide) = match *numbers {
        [given] => (given, 0.0),
        [given, glide] if glide > 0.0 && glide <= param.glide => (given, glide),
        _ => return None,
    };
    let value = param.accept_number(&Value::Number(given)).ok()?;
    let numbers = &[value, glide][..=usize::from(glide > 0.0)];
    Some(Input::new(param.name.clone(), numbers))
}
