//! The input log as a share link carries it.
//!
//! Format 1 is `1`, then `~TICKS_NAME` and `_NUMBER` for each of an input's numbers. `TICKS` is
//! the time since the input before. Every character is safe in a URL, and nothing is rounded.
//! People keep links, so a later format takes the next number and this one stays readable.

use super::MAX_TIME;
use crate::{
    motion::Ticks,
    scenes::{Definition, Error, Input, Value, quoted},
};

const VERSION: &str = "1";
/// The longest log, in characters. Chat and mail programs cut links that are much longer.
pub const MAX_LINK_LENGTH: usize = 4000;

pub fn write(inputs: &[(Ticks, Input)]) -> String {
    let mut text = String::from(VERSION);
    let mut previous = Ticks::ZERO;
    for (time, input) in inputs {
        text += &format!("~{}_{}", (*time - previous).0, input.name);
        for number in input.numbers() {
            text += &format!("_{number}");
        }
        previous = *time;
    }
    text
}

pub fn read(text: &str, scene: &Definition) -> Result<Vec<(Ticks, Input)>, Error> {
    let text = text.trim().trim_end_matches(['/', ';', '.', ',', ')']);
    if text.len() > MAX_LINK_LENGTH {
        return Err(Error(format!(
            "inputs must have at most {MAX_LINK_LENGTH} characters"
        )));
    }
    let mut entries = text.split('~');
    if let Some(version) = entries
        .next()
        .filter(|&version| version != VERSION && !text.is_empty())
    {
        return Err(Error(format!(
            "inputs must be in format {VERSION}, not {}",
            quoted(version)
        )));
    }
    let mut time = Ticks::ZERO;
    let read_next = |entry| {
        let damaged = || {
            Error(format!(
                "the input {} is damaged, or not one for {}",
                quoted(entry),
                scene.name
            ))
        };
        let (delay, input) = read_entry(entry, scene).ok_or_else(damaged)?;
        time += delay;
        (time.seconds() <= MAX_TIME)
            .then_some((time, input))
            .ok_or_else(damaged)
    };
    entries.map(read_next).collect()
}

fn read_entry(entry: &str, scene: &Definition) -> Option<(Ticks, Input)> {
    let mut fields = entry.split('_');
    let delay = Ticks(fields.next()?.parse().ok().filter(|&ticks| ticks >= 0)?);
    let name = fields.next()?;
    let finite = |field: &str| field.parse().ok().filter(|number: &f64| number.is_finite());
    let numbers: Vec<f64> = fields.map(finite).collect::<Option<_>>()?;
    if let Some(event) = scene
        .events
        .iter()
        .find(|event| event.eq_ignore_ascii_case(name))
    {
        return (numbers.len() <= Input::MAX_NUMBERS)
            .then(|| (delay, Input::new(*event, &numbers)));
    }
    let param = scene
        .params
        .iter()
        .find(|param| param.logged && param.name.eq_ignore_ascii_case(name))?;
    let (given, glide) = match *numbers {
        [given] => (given, 0.0),
        [given, glide] if glide > 0.0 && glide <= param.glide => (given, glide),
        _ => return None,
    };
    let value = param.accept_number(&Value::Number(given)).ok()?;
    let numbers = &[value, glide][..=usize::from(glide > 0.0)];
    Some((delay, Input::new(param.name.clone(), numbers)))
}
