//! What an input from a link must satisfy, in either format.

use crate::{
    motion::Ticks,
    scenes::{Definition, Input, Value},
    session::limits::MAX_TIME,
};

/// The time `delay` ticks after `time`, if an input can have it.
pub fn after(time: Ticks, delay: i64) -> Option<Ticks> {
    Some(time + Ticks(delay)).filter(|time| delay >= 0 && time.seconds() <= MAX_TIME)
}

/// The input, if the scene declares its name and takes its numbers.
pub fn declared_input(scene: &Definition, name: &str, numbers: &[f64]) -> Option<Input> {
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
