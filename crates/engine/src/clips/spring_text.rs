//! The grammar of `spring(mass, stiffness, damping, velocity)`.

use std::str::FromStr;

use crate::text::tokens::{Token, Tokens};
use crate::{MotionError, ParseError, Spring, SpringConfig};

/// The numbers in order, as [`MotionError::OutOfRange`] names them. The last may be left out.
const ROLES: [&str; 4] = ["the mass", "the stiffness", "the damping", "the velocity"];
const COMMA: Token = Token::Sign(',');

impl FromStr for Spring<f64> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut tokens = Tokens::new("spring", text)?;
        let opening = Token::Open("spring".into());
        tokens.expect(&opening, "spring(mass, stiffness, damping)")?;
        let ([mass, stiffness, damping, velocity], places) = numbers(&mut tokens)?;
        tokens.expect(&Token::Close, "\")\" after at most four numbers")?;
        tokens.finish()?;
        let config = SpringConfig {
            mass,
            stiffness,
            damping,
        };
        let spring = Self::new(0.0, 1.0, config).and_then(|spring| spring.with_velocity(velocity));
        spring.map_err(|error| {
            let at_fault =
                |role| matches!(error, MotionError::OutOfRange { what, .. } if what == role);
            let index = ROLES.into_iter().position(at_fault).unwrap_or(0);
            tokens.refuse(places[index], error.to_string())
        })
    }
}

/// The numbers, and the byte at which each starts.
fn numbers(tokens: &mut Tokens<'_>) -> Result<([f64; 4], [usize; 4]), ParseError> {
    let (mut numbers, mut places) = ([0.0; 4], [0; 4]);
    // Safari separates the numbers with spaces. A mixture would hide a decimal comma.
    let mut has_commas = false;
    for (index, role) in ROLES.into_iter().enumerate() {
        match index {
            1 => has_commas = tokens.take(&COMMA),
            3 if tokens.peek() == &Token::Close => return Ok((numbers, places)),
            2 | 3 if has_commas => tokens.expect(&COMMA, &format!("\",\" and {role}"))?,
            _ => {}
        }
        if tokens.peek() == &Token::Close {
            return Err(tokens.expected(role));
        }
        places[index] = tokens.position();
        numbers[index] = tokens.number()?;
    }
    let mut commas = tokens.decimal_commas();
    if let (Some(at), None) = (commas.next(), commas.next()) {
        let reason =
            "this may be three numbers or four, so put a space after every separating comma";
        return Err(tokens.invalid(at, reason.into()));
    }
    Ok((numbers, places))
}
