//! The grammar of CSS Easing Level 2, and of names with numbers.

use std::str::FromStr;

use super::names::{self, Meaning};
use super::ported::Ported;
use super::{Curve, Easing, StepPosition, Stops};
use crate::text::tokens::{QUOTED_CHARACTERS, Token, Tokens};
use crate::{MotionError, ParseError};

const COMMA: Token = Token::Sign(',');

impl FromStr for Easing {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut tokens = Tokens::new("easing", text)?;
        let easing = match tokens.peek() {
            Token::Open(function) if function == "cubic-bezier" => cubic_bezier(&mut tokens),
            Token::Open(function) if function == "steps" => steps(&mut tokens),
            Token::Open(function) if function == "linear" => linear(&mut tokens),
            Token::Word(_) | Token::Open(_) => named(&mut tokens),
            _ => Err(tokens.expected("an easing such as ease-out or cubic-bezier(.2, 0, 0, 1)")),
        }?;
        tokens.finish()?;
        Ok(easing)
    }
}

/// Reads a name such as `ease`, `power2.out` or `outBack(3)`.
fn named(tokens: &mut Tokens<'_>) -> Result<Easing, ParseError> {
    let start = tokens.position();
    let mut name = String::new();
    let takes_numbers = loop {
        let (Token::Word(word) | Token::Open(word)) = tokens.peek() else {
            return Err(tokens.expected("in, out or inOut"));
        };
        name.push_str(word);
        let opens = matches!(tokens.peek(), Token::Open(_));
        tokens.advance();
        if opens || !tokens.take(&Token::Sign('.')) {
            break opens;
        }
        name.push('.');
    };
    let written: String = tokens
        .written_since(start)
        .chars()
        .take(QUOTED_CHARACTERS)
        .collect();
    let Some(meaning) = names::look_up(&name) else {
        let advice = match name.as_str() {
            "cubic-bezier" | "steps" => "its \"(\" must follow at once".to_owned(),
            _ => names::advice(&name),
        };
        return Err(tokens.refuse(start, format!("\"{written}\" is not an easing; {advice}")));
    };
    let first_number = tokens.position();
    let mut numbers = [None; 2];
    if takes_numbers {
        if meaning.most_numbers() == 0 {
            return Err(tokens.refuse(first_number, format!("\"{written}\" takes no numbers")));
        }
        for (index, number) in numbers[..meaning.most_numbers()].iter_mut().enumerate() {
            if tokens.peek() != &Token::Close && (index == 0 || tokens.take(&COMMA)) {
                *number = Some(tokens.number()?);
            }
        }
        tokens.expect(&Token::Close, "\")\"")?;
    }
    match meaning {
        Meaning::Own(easing) => Ok(easing),
        Meaning::Ported(recipe, mode) => {
            Ported::new(recipe, mode, numbers, tokens.written_since(start))
                .map(|ported| Easing(Curve::Ported(ported.into())))
                .map_err(|error| tokens.refuse(first_number, error.to_string()))
        }
    }
}

fn cubic_bezier(tokens: &mut Tokens<'_>) -> Result<Easing, ParseError> {
    tokens.advance();
    let (mut numbers, mut places) = ([0.0; 4], [0; 4]);
    for index in 0..4 {
        if index > 0 {
            tokens.expect(&COMMA, "\",\" and the next of four numbers")?;
        }
        places[index] = tokens.position();
        let is_calculated = matches!(tokens.peek(), Token::Open(_));
        numbers[index] = tokens.number()?;
        if is_calculated && index % 2 == 0 {
            // CSS clamps a calculated x into range, where it refuses a plain one.
            numbers[index] = numbers[index].clamp(0.0, 1.0);
        }
    }
    tokens.expect(&Token::Close, "\")\" after four numbers")?;
    let [x1, y1, x2, y2] = numbers;
    Easing::cubic_bezier(x1, y1, x2, y2).map_err(|error| {
        let in_x1 = matches!(error, MotionError::OutOfRange { what: "x1", .. });
        tokens.refuse(places[if in_x1 { 0 } else { 2 }], error.to_string())
    })
}

fn steps(tokens: &mut Tokens<'_>) -> Result<Easing, ParseError> {
    tokens.advance();
    let at = tokens.position();
    let is_calculated = match tokens.peek() {
        Token::Integer(_) => false,
        Token::Open(_) => true,
        _ => return Err(tokens.expected("a whole number of steps")),
    };
    let mut count = tokens.number()?;
    if is_calculated {
        // CSS rounds a calculation and clamps it into range, where it refuses a plain number.
        count = count.round().max(1.0);
    } else if count < 0.0 {
        return Err(tokens.refuse(at, "the number of steps must be 1 or more".into()));
    }
    let mut position = StepPosition::default();
    if tokens.take(&COMMA) {
        position = step_position(tokens.peek()).ok_or_else(|| {
            tokens.expected("jump-start, jump-end, jump-none, jump-both, start or end")
        })?;
        tokens.advance();
    }
    tokens.expect(&Token::Close, "\")\", or \",\" and one step position")?;
    Easing::steps(count as u32, position).map_err(|error| tokens.refuse(at, error.to_string()))
}

fn step_position(token: &Token) -> Option<StepPosition> {
    let Token::Word(word) = token else {
        return None;
    };
    match word.as_str() {
        "jump-start" | "start" => Some(StepPosition::JumpStart),
        "jump-end" | "end" => Some(StepPosition::JumpEnd),
        "jump-none" => Some(StepPosition::JumpNone),
        "jump-both" => Some(StepPosition::JumpBoth),
        _ => None,
    }
}

fn linear(tokens: &mut Tokens<'_>) -> Result<Easing, ParseError> {
    let start = tokens.position();
    tokens.advance();
    let mut points = Vec::new();
    stop(tokens, &mut points)?;
    tokens.expect(&COMMA, "\",\" and a second stop")?;
    stop(tokens, &mut points)?;
    while tokens.take(&COMMA) {
        stop(tokens, &mut points)?;
    }
    tokens.expect(&Token::Close, "\",\" or \")\"")?;
    let stops = Stops::new(&points, tokens.written_since(start));
    Ok(Easing(Curve::Stops(stops.into())))
}

/// Reads an output with up to two inputs, all on one side of it.
fn stop(tokens: &mut Tokens<'_>, points: &mut Vec<(Option<f64>, f64)>) -> Result<(), ParseError> {
    let (mut output, mut inputs, mut inputs_lead) = (None, Vec::new(), false);
    while !matches!(tokens.peek(), Token::Sign(',') | Token::Close) {
        let at = tokens.position();
        let quantity = tokens.quantity("a number or a percentage")?;
        match quantity.percent_power {
            0 if output.is_none() => {
                output = Some(quantity.value);
                inputs_lead = !inputs.is_empty();
            }
            1 if inputs.len() < 2 && !inputs_lead => inputs.push(quantity.value / 100.0),
            _ => {
                let rule = "a stop is one number, with up to two percentages before it or after it";
                return Err(tokens.invalid(at, rule.into()));
            }
        }
    }
    let output = output.ok_or_else(|| tokens.expected("the stop's number"))?;
    if inputs.is_empty() {
        points.push((None, output));
    }
    points.extend(inputs.into_iter().map(|input| (Some(input), output)));
    Ok(())
}
