//! The input log as a share link carries it: text that is safe in a URL, with nothing rounded.
//!
//! The text begins with the number of its format. A short log is [`plain`], and a long one is
//! [`packed`]. People keep links, so a later format takes the next number and these stay readable.

mod arithmetic;
mod checks;
mod packed;
mod plain;

use crate::{
    motion::Ticks,
    scenes::{Definition, Error, Input, WHOLE_MODULE, quoted},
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
