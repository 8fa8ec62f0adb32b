//! One shape: its kind, and a value for each of its properties.

use std::sync::Arc;

use gasket_motion_engine::choreography::{self, Literal, ScoreData};

use crate::error::{Error, Result};
use crate::schema::{Kind, NUMBERS, Property, Type};
use crate::theme::Theme;
use crate::values::{Literals, Members, Paint, Value, members, read, refusal, string};

/// A shape with its values at one time. Each has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    kind: Kind,
    /// Flags, choices and indices too.
    numbers: [f64; NUMBERS.len()],
    others: Vec<Held>,
}

#[derive(Clone, Debug, PartialEq)]
struct Held {
    property: Property,
    value: Value,
    /// As it was given, until a track moves it.
    json: Option<Arc<str>>,
}

/// What [`Shape::set`] takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given<'a> {
    /// For a number, a shape's index, or a text that counts.
    Number(f64),
    /// For a flag.
    Flag(bool),
    /// For a choice, a text, a paint or path data. For a list it is the list's JSON.
    Text(&'a str),
}

impl From<f64> for Given<'_> {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Given<'_> {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl<'a> From<&'a str> for Given<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl Shape {
    /// With the defaults of its kind, at the origin.
    #[must_use]
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            numbers: kind.numbers(),
            others: Vec::new(),
        }
    }

    /// Reads an entry of a file's `shapes`.
    ///
    /// # Errors
    /// If it has no `kind`, or a property that its kind lacks, or a value that does not suit.
    pub fn from_json(json: &str) -> Result<Self> {
        let members = members(json)?;
        let mut shape = Self::new(Self::kind_of(&members)?);
        for (name, json) in members.0.iter().filter(|(name, _)| name != "kind") {
            shape.set_json(shape.kind.property(name)?, json)?;
        }
        Ok(shape)
    }

    pub(crate) fn kind_of(members: &Members) -> Result<Kind> {
        Kind::named(&read::<String>("kind", "text", members.required("kind")?)?)
    }

    /// Its entry in a file, without the values that are defaults.
    #[must_use]
    pub fn to_json(&self) -> String {
        let defaults = self.kind.numbers();
        let mut json = format!("{{\"kind\":\"{}\"", self.kind.name());
        for property in self.kind.properties() {
            let is_default = match defaults.get(property as usize) {
                Some(&default) => self.number(property) == default,
                None => self.value(property).is_none(),
            };
            if !is_default {
                json.extend([",\"", property.name(), "\":", &self.json(property)]);
            }
        }
        json + "}"
    }

    /// What it is.
    #[must_use]
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The value of a number; 1 or 0 for a flag; the place of a choice. For any other it is NaN.
    #[inline]
    #[must_use]
    pub fn number(&self, property: Property) -> f64 {
        self.numbers
            .get(property as usize)
            .copied()
            .unwrap_or(f64::NAN)
    }

    /// The value of a flag.
    #[inline]
    #[must_use]
    pub fn flag(&self, property: Property) -> bool {
        self.number(property) == 1.0
    }

    /// The shape that a property such as `clip` names.
    #[inline]
    #[must_use]
    pub fn index(&self, property: Property) -> Option<u32> {
        let index = self.number(property);
        (index >= 0.0).then_some(index as u32)
    }

    /// The group that it is in, or the text that it is a letter of.
    #[inline]
    #[must_use]
    pub fn parent(&self) -> Option<u32> {
        self.index(Property::Parent)
    }

    /// The value of a text such as `label`. For any other property it is empty.
    #[must_use]
    pub fn text(&self, property: Property) -> &str {
        match self.value(property) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    /// Any value, as a file has it.
    #[must_use]
    pub fn json(&self, property: Property) -> String {
        let Some(default) = property.default_json() else {
            return property.number_json(self.number(property));
        };
        match self.others.iter().find(|held| held.property == property) {
            None => default.into(),
            Some(Held {
                json: Some(json), ..
            }) => json.to_string(),
            Some(Held {
                value: Value::Count,
                ..
            }) => "false".into(),
            Some(held) if property.is_list() => held.value.text(property),
            Some(held) => string(&held.value.text(property)),
        }
    }

    /// Gives a property a value.
    ///
    /// # Errors
    /// If its kind lacks the property, or the value does not suit.
    pub fn set<'a>(&mut self, property: Property, value: impl Into<Given<'a>>) -> Result<()> {
        match value.into() {
            Given::Number(number) => self.set_number(property, number),
            Given::Flag(flag) => self.set_json(property, &flag.to_string()),
            Given::Text(json) if property.is_list() => self.set_json(property, json),
            Given::Text(text) => self.set_json(property, &string(text)),
        }
    }

    /// Gives a property a value as a file has it.
    ///
    /// # Errors
    /// As for [`set`](Self::set).
    pub fn set_json(&mut self, property: Property, json: &str) -> Result<()> {
        if let Ok(number) = json.parse() {
            return self.set_number(property, number);
        }
        self.require(property)?;
        let refused = || refusal(property.name(), &property.wanted(), json);
        self.numbers[property as usize] = match (property.value_type(), json) {
            _ if property.default_json().is_some() => {
                self.hold(
                    property,
                    Value::from_json(property, json)?,
                    Some(json.into()),
                );
                return Ok(());
            }
            (Type::Flag, "true") => 1.0,
            (Type::Flag, "false") => 0.0,
            (Type::Shape, "null") => NUMBERS[property as usize],
            (Type::Choice(words), _) => {
                let word = read::<String>("", "", json).map_err(|_| refused())?;
                let word = if word == "centre" { "center" } else { &word };
                words
                    .iter()
                    .position(|&own| own == word)
                    .ok_or_else(refused)? as f64
            }
            _ => return Err(refused()),
        };
        Ok(())
    }

    /// Takes the value of a track that is bound to a property. A number past its limit is held there.
    ///
    /// # Errors
    /// If a literal of the track is not what the property holds.
    #[inline]
    pub fn apply(
        &mut self,
        property: Property,
        value: choreography::Value,
        score: &ScoreData,
        literals: &mut Literals,
    ) -> Result<()> {
        let first = value.0[0];
        match property.value_type() {
            Type::Number(most) => self.numbers[property as usize] = first.max(-most).min(most),
            Type::Flag => {
                let is_on = score.literal(first) != Some(&Literal::Bool(false));
                self.numbers[property as usize] = is_on.into();
            }
            Type::Text => self.hold(
                property,
                literals.get(property, first, score)?.clone(),
                None,
            ),
            Type::Colour => {
                let (paint, theme) = match property {
                    Property::LightFill => (Property::Fill, Theme::Light),
                    Property::DarkFill => (Property::Fill, Theme::Dark),
                    Property::LightStroke => (Property::Stroke, Theme::Light),
                    _ => (Property::Stroke, Theme::Dark),
                };
                let colour = self.paint(paint).at(0.0).with(theme, value.color());
                self.hold(paint, Value::Paint(Paint::Plain(colour)), None);
            }
            _ => {
                let mixed = literals.mixed(property, value, self.flag(Property::Paired), score)?;
                self.hold(property, mixed, None);
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn value(&self, property: Property) -> Option<&Value> {
        let held = self.others.iter().find(|held| held.property == property);
        held.map(|held| &held.value)
    }

    #[inline]
    pub(crate) fn paint(&self, property: Property) -> &Paint {
        match self.value(property) {
            Some(Value::Paint(paint)) => paint,
            _ => &Paint::Inherit,
        }
    }

    pub(crate) fn list(&self, property: Property) -> Option<&Arc<[f64]>> {
        match self.value(property)? {
            Value::List(numbers) => Some(numbers),
            _ => None,
        }
    }

    fn set_number(&mut self, mut property: Property, number: f64) -> Result<()> {
        self.require(property)?;
        property.check_number(number)?;
        if property == Property::Text {
            self.hold(property, Value::Count, None);
            property = Property::Count;
        }
        self.numbers[property as usize] = number;
        Ok(())
    }

    fn require(&self, property: Property) -> Result<(), Error> {
        if self.kind.has(property) {
            Ok(())
        } else {
            Err(self.kind.lacks(property.name()))
        }
    }

    fn hold(&mut self, property: Property, value: Value, json: Option<Arc<str>>) {
        let held = Held {
            property,
            value,
            json,
        };
        match self
            .others
            .iter_mut()
            .find(|held| held.property == property)
        {
            Some(known) => *known = held,
            None => self.others.push(held),
        }
    }
}
