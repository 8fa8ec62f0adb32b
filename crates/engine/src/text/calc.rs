//! Numbers and percentages, written out or as `calc()`, `min()`, `max()` or `clamp()`.

use std::f64::consts::{E, PI};

use crate::text::tokens::{LARGEST, Token, Tokens};
use crate::{ParseError, ParseErrorKind};

/// A number with its unit, as a power of percent: 0 for a plain number, 1 for a percentage.
#[derive(Clone, Copy)]
pub(crate) struct Quantity {
    pub(crate) value: f64,
    pub(crate) percent_power: i32,
}

impl Quantity {
    fn plain(value: f64) -> Self {
        Self {
            value,
            percent_power: 0,
        }
    }
}

impl Tokens<'_> {
    /// A finite number without a unit.
    pub(crate) fn number(&mut self) -> Result<f64, ParseError> {
        let at = self.position();
        let quantity = self.quantity("a number")?;
        if quantity.percent_power == 0 {
            Ok(quantity.value)
        } else {
            Err(self.invalid(at, "expected a number, but found a percentage".into()))
        }
    }

    /// A finite quantity. As in CSS, a calculation that comes to NaN counts as 0.
    pub(crate) fn quantity(&mut self, name: &str) -> Result<Quantity, ParseError> {
        match self.peek() {
            Token::Integer(_) | Token::Real(_) | Token::Percentage(_) => {}
            Token::Open(function) if !function.is_empty() => {}
            _ => return Err(self.expected(name)),
        }
        let mut quantity = self.operand()?;
        quantity.value = if quantity.value.is_nan() {
            0.0
        } else {
            quantity.value.clamp(-LARGEST, LARGEST)
        };
        Ok(quantity)
    }

    fn operand(&mut self) -> Result<Quantity, ParseError> {
        let quantity = match self.peek().clone() {
            Token::Integer(value) | Token::Real(value) => Quantity::plain(value),
            Token::Percentage(value) => Quantity {
                value,
                percent_power: 1,
            },
            Token::Word(word) => Quantity::plain(match word.as_str() {
                "e" => E,
                "pi" => PI,
                "infinity" => f64::INFINITY,
                "-infinity" => f64::NEG_INFINITY,
                "nan" => f64::NAN,
                _ => return Err(self.expected("a number")),
            }),
            Token::Open(function) => return self.function(&function),
            // Lengths and angles can cancel out to a number, given a page to measure them in.
            Token::Other => return Err(self.unsupported()),
            _ => return Err(self.expected("a number or a percentage")),
        };
        self.advance();
        Ok(quantity)
    }

    fn function(&mut self, name: &str) -> Result<Quantity, ParseError> {
        if !matches!(name, "" | "calc" | "min" | "max" | "clamp") {
            return Err(self.unsupported());
        }
        self.advance();
        let mut result = self.sum()?;
        if name == "clamp" {
            let least = result.value;
            let middle = self.next_argument(result)?;
            let most = self.next_argument(result)?;
            result.value = greater(least, -greater(-middle, -most));
        } else if name == "min" || name == "max" {
            let sign = if name == "min" { -1.0 } else { 1.0 };
            while self.peek() == &Token::Sign(',') {
                result.value =
                    sign * greater(sign * result.value, sign * self.next_argument(result)?);
            }
        }
        self.expect(&Token::Close, "an operator or \")\"")?;
        Ok(result)
    }

    fn next_argument(&mut self, like: Quantity) -> Result<f64, ParseError> {
        self.expect(&Token::Sign(','), "\",\"")?;
        let at = self.position();
        let argument = self.sum()?;
        self.in_unit_of(like, argument, at)
    }

    fn sum(&mut self) -> Result<Quantity, ParseError> {
        let mut sum = self.product()?;
        while let Token::Sign(sign @ ('+' | '-')) = *self.peek() {
            let (at, spaced) = (self.position(), self.follows_space());
            self.advance();
            if !(spaced && self.follows_space()) {
                return Err(self.invalid(at, "+ and - need a space on both sides".into()));
            }
            let term = self.product()?;
            let term = self.in_unit_of(sum, term, at)?;
            sum.value += if sign == '+' { term } else { -term };
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Quantity, ParseError> {
        let mut product = self.operand()?;
        while let Token::Sign(sign @ ('*' | '/')) = *self.peek() {
            self.advance();
            let factor = self.operand()?;
            if sign == '*' {
                product.value *= factor.value;
                product.percent_power += factor.percent_power;
            } else {
                product.value /= factor.value;
                product.percent_power -= factor.percent_power;
            }
        }
        Ok(product)
    }

    fn in_unit_of(&self, like: Quantity, other: Quantity, at: usize) -> Result<f64, ParseError> {
        if like.percent_power == other.percent_power {
            Ok(other.value)
        } else {
            Err(self.invalid(at, "a number and a percentage cannot be combined".into()))
        }
    }

    fn unsupported(&self) -> ParseError {
        let reason = format!(
            "\"{}\" is unsupported; calc(), min(), max() and clamp() work on numbers and percentages",
            self.quote()
        );
        self.fault(self.position(), ParseErrorKind::Unsupported, reason)
    }
}

/// Unlike `f64::max`, this lets NaN through, as CSS does.
fn greater(a: f64, b: f64) -> f64 {
    if a > b || a.is_nan() { a } else { b }
}
