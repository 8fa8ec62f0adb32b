//! Format 1: `1`, then `~TICKS_NAME` for each input, and `_NUMBER` for each of its numbers. `TICKS`
//! is the time since the input before.

use std::fmt::Write;

use super::checks::{after, declared_input};
use crate::{
    motion::Ticks,
    scenes::{Definition, Error, Input, quoted},
};

pub const VERSION: &str = "1";
/// In characters.
const MAX_LENGTH: usize = 4000;

/// The log as text, unless it is too long.
pub fn write(inputs: &[(Ticks, Input)]) -> Option<String> {
    let mut text = String::from(VERSION);
    let mut previous = Ticks::ZERO;
    for (time, input) in inputs {
        write!(text, "~{}_{}", (*time - previous).0, input.name).ok()?;
        for number in input.numbers() {
            write!(text, "_{number}").ok()?;
        }
        if text.len() > MAX_LENGTH {
            return None;
        }
        previous = *time;
    }
    Some(text)
}

pub fn read(text: &str, scene: &Definition) -> Result<Vec<(Ticks, Input)>, Error> {
    if text.len() > MAX_LENGTH {
        return Err(Error(format!(
            "inputs in format {VERSION} must have at most {MAX_LENGTH} characters"
        )));
    }
    let mut time = Ticks::ZERO;
    let mut read_entry = |entry: &str| {
        let mut fields = entry.split('_');
        time = after(time, fields.next()?.parse().ok()?)?;
        let name = fields.next()?;
        let numbers: Option<Vec<f64>> = fields.map(|field| field.parse().ok()).collect();
        Some((time, declared_input(scene, name, &numbers?)?))
    };
    let damaged = |entry| {
        let (entry, scene) = (quoted(entry), scene.name);
        Error(format!(
            "the input {entry} is damaged, or not one for {scene}"
        ))
    };
    let entries = text.split('~').skip(1);
    entries
        .map(|entry| read_entry(entry).ok_or_else(|| damaged(entry)))
        .collect()
}
