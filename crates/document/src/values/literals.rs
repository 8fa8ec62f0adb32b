//! The texts that tracks move between.

use gasket_motion_engine::choreography::{self, Literal, ScoreData};

use super::json::refusal;
use super::value::Value;
use crate::error::{Error, Result};
use crate::pairing::Pairing;
use crate::schema::{Property, Type};

/// Reads each text of one score once, and remembers how its outlines are paired.
#[derive(Clone, Debug, Default)]
pub struct Literals(Vec<Option<Known>>);

#[derive(Clone, Debug)]
struct Known {
    /// One text may be read as several types.
    property: Property,
    value: Value,
    /// With each outline that has turned into this one: its index, and whether point by point.
    pairings: Vec<((usize, bool), Option<Pairing>)>,
}

impl Literals {
    /// The value that a literal stands for.
    pub(crate) fn get(
        &mut self,
        property: Property,
        index: f64,
        score: &ScoreData,
    ) -> Result<&Value> {
        Ok(&self.known(property, index, score)?.value)
    }

    /// The value of a CSS track, which is two literals and the progress between them.
    pub(crate) fn mixed(
        &mut self,
        property: Property,
        choreography::Value([from, to, progress, _]): choreography::Value,
        is_paired: bool,
        score: &ScoreData,
    ) -> Result<Value> {
        let start = self.get(property, from, score)?.clone();
        if from == to || progress == 0.0 {
            return Ok(start);
        }
        let Known {
            value, pairings, ..
        } = self.known(property, to, score)?;
        if progress == 1.0 {
            return Ok(value.clone());
        }
        let mut pairing = None;
        if let Value::Outline(_) = value {
            let key = (from as usize, is_paired);
            let place = pairings
                .iter()
                .position(|(known, _)| *known == key)
                .unwrap_or_else(|| {
                    pairings.push((key, start.pairing(value, is_paired)));
                    pairings.len() - 1
                });
            pairing = pairings[place].1.as_ref();
        }
        Ok(start.mix(value, progress, pairing))
    }

    fn known(&mut self, property: Property, index: f64, score: &ScoreData) -> Result<&mut Known> {
        let literal = score.literal(index);
        let refused = || Error(format!("{} must be {}", property.name(), property.wanted()));
        let (literal, index) = (literal.ok_or_else(refused)?, index as usize);
        if self.0.len() <= index {
            self.0.resize(index + 1, None);
        }
        let slot = &mut self.0[index];
        slot.take_if(|known| {
            known.property != property && known.property.value_type() != property.value_type()
        });
        if let Some(known) = slot {
            return Ok(known);
        }
        let value = match literal {
            Literal::Text(text) => Value::parse(property, text)?,
            _ if property == Property::Text => Value::Count,
            _ => return Err(refused()),
        };
        Ok(slot.insert(Known {
            property,
            value,
            pairings: Vec::new(),
        }))
    }
}

impl Property {
    /// Checks a number that this property is to take, or to move to.
    ///
    /// # Errors
    /// If the property holds no number, or not that one.
    pub fn check_number(self, number: f64) -> Result<()> {
        let is_whole = |min: u32, max: u32| {
            number.fract() == 0.0 && (min.into()..=max.into()).contains(&number)
        };
        let held_as = if self == Self::Text {
            Self::Count
        } else {
            self
        };
        match held_as.value_type() {
            Type::Number(most) if number.abs() <= most => Ok(()),
            Type::Whole(min, max) if is_whole(min, max) => Ok(()),
            Type::Shape if is_whole(0, u32::MAX) => Ok(()),
            _ => Err(refusal(
                self.name(),
                &held_as.wanted(),
                &number.to_string().replace("inf", "Infinity"),
            )),
        }
    }

    /// Checks a text that a track of this property is to move to. For a list, that is its JSON.
    ///
    /// # Errors
    /// If it is not what the property holds, or is past a limit.
    pub fn check_text(self, text: &str) -> Result<()> {
        Value::parse(self, text).map(drop)
    }

    /// The text of the value that lies this far between two others, for a move that takes over there.
    ///
    /// # Errors
    /// If either text is not what the property holds.
    pub fn mixed(self, from: &str, to: &str, progress: f64, is_paired: bool) -> Result<String> {
        if progress == 1.0 {
            return Ok(to.into());
        }
        if progress == 0.0 || from == to {
            return Ok(from.into());
        }
        let (from, to) = (Value::parse(self, from)?, Value::parse(self, to)?);
        Ok(from
            .mix(&to, progress, from.pairing(&to, is_paired).as_ref())
            .text(self))
    }
}
