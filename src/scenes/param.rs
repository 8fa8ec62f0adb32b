//! Parameters: declared once, then used for controls, links, attributes and validation.

use std::{borrow::Cow, rc::Rc};

use super::{Data, Error, find_named, quoted, typed};

/// The declaration of one parameter.
#[derive(Clone)]
pub struct Param {
    pub name: Cow<'static, str>,
    pub label: Cow<'static, str>,
    pub kind: Kind,
    /// Shown after a number, and allowed after a typed one.
    pub unit: &'static str,
    /// Whether a change is an input, logged at the current time. Only a number can be.
    pub logged: bool,
    /// The seconds that the picture takes to follow a logged change made during playback, or 0.
    /// Such an input carries them as its second number.
    pub glide: f64,
    /// Whether its control waits behind "More settings".
    pub secondary: bool,
    /// Numbers worth a name, which the page offers as buttons.
    pub presets: &'static [(&'static str, f64)],
    /// Whether it has any effect, given the others. The page hides its control while it has none.
    pub applies_when: Option<fn(&Params) -> bool>,
}

/// The values that a parameter takes.
#[derive(Clone, Copy)]
pub enum Kind {
    Number {
        min: f64,
        max: f64,
        default: f64,
        whole: bool,
    },
    Choice {
        options: &'static [&'static str],
        default: usize,
    },
    Toggle {
        default: bool,
    },
    Text {
        default: &'static str,
        max_chars: usize,
    },
}

/// A parameter's value. A choice is the text of its option.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Text(String),
    Toggle(bool),
}

impl Param {
    const fn new(name: &'static str, label: &'static str, kind: Kind) -> Self {
        Self {
            name: Cow::Borrowed(name),
            label: Cow::Borrowed(label),
            kind,
            unit: "",
            logged: false,
            glide: 0.0,
            secondary: false,
            presets: &[],
            applies_when: None,
        }
    }

    pub const fn number(
        name: &'static str,
        label: &'static str,
        [min, max]: [f64; 2],
        default: f64,
    ) -> Self {
        Self::new(
            name,
            label,
            Kind::Number {
                min,
                max,
                default,
                whole: false,
            },
        )
    }

    pub const fn whole(
        name: &'static str,
        label: &'static str,
        [min, max]: [u32; 2],
        default: u32,
    ) -> Self {
        let (min, max, default) = (min as f64, max as f64, default as f64);
        Self::new(
            name,
            label,
            Kind::Number {
                min,
                max,
                default,
                whole: true,
            },
        )
    }

    /// One of `options`; `default` is an index into them.
    pub const fn choice(
        name: &'static str,
        label: &'static str,
        options: &'static [&'static str],
        default: usize,
    ) -> Self {
        Self::new(name, label, Kind::Choice { options, default })
    }

    pub const fn toggle(name: &'static str, label: &'static str, default: bool) -> Self {
        Self::new(name, label, Kind::Toggle { default })
    }

    pub const fn text(
        name: &'static str,
        label: &'static str,
        default: &'static str,
        max_chars: usize,
    ) -> Self {
        Self::new(name, label, Kind::Text { default, max_chars })
    }

    /// Gives it a name and a label that are known only at run time.
    #[cfg(any(test, feature = "_models"))]
    pub fn named(mut self, name: String, label: String) -> Self {
        (self.name, self.label) = (name.into(), label.into());
        self
    }

    pub const fn unit(mut self, unit: &'static str) -> Self {
        self.unit = unit;
        self
    }

    pub const fn logged(mut self) -> Self {
        self.logged = true;
        self
    }

    pub const fn gliding(mut self, glide: f64) -> Self {
        self.glide = glide;
        self.logged()
    }

    pub const fn secondary(mut self) -> Self {
        self.secondary = true;
        self
    }

    pub const fn presets(mut self, presets: &'static [(&'static str, f64)]) -> Self {
        self.presets = presets;
        self
    }

    pub const fn applies_when(mut self, condition: fn(&Params) -> bool) -> Self {
        self.applies_when = Some(condition);
        self
    }

    pub fn default_value(&self) -> Value {
        match self.kind {
            Kind::Number { default, .. } => Value::Number(default),
            Kind::Choice { options, default } => Value::Text(options[default].into()),
            Kind::Toggle { default } => Value::Toggle(default),
            Kind::Text { default, .. } => Value::Text(default.into()),
        }
    }

    /// The clean form of `given`, which may be text as a person typed it.
    pub fn accept(&self, given: &Value) -> Result<Value, Error> {
        let accepted = match (self.kind, given) {
            (Kind::Number { .. }, &Value::Number(number)) => {
                // Adding zero turns −0 into 0.
                self.allows(number).then_some(Value::Number(number + 0.0))
            }
            (Kind::Number { .. }, Value::Text(text)) => {
                let number = typed::read_number(text, self.unit, &|number| self.allows(number));
                let ambiguous = |Error(why)| Error(format!("{} is ambiguous: {why}", self.name));
                number.map_err(ambiguous)?.map(Value::Number)
            }
            (Kind::Choice { options, .. }, Value::Text(text)) => {
                let option = options.iter().find(|option| typed::is_name(text, option));
                option.map(|&option| Value::Text(option.into()))
            }
            (Kind::Toggle { .. }, Value::Toggle(_)) => Some(given.clone()),
            (Kind::Toggle { .. }, Value::Text(text)) => typed::toggle(text).map(Value::Toggle),
            (Kind::Text { max_chars, .. }, Value::Text(text)) => {
                let text = text.trim();
                if text.is_empty() {
                    let name = &self.name;
                    return Err(Error(format!(
                        "{name} must have a visible character, but it is blank"
                    )));
                }
                let fits = text.chars().nth(max_chars).is_none();
                fits.then(|| Value::Text(text.into()))
            }
            _ => None,
        };
        accepted.ok_or_else(|| {
            let given = match given {
                Value::Number(number) => typed::spelled(*number),
                Value::Text(text) => quoted(text),
                Value::Toggle(flag) => flag.to_string(),
            };
            Error(format!(
                "{} must be {}, not {given}",
                self.name,
                self.valid_values()
            ))
        })
    }

    /// The same for a parameter that is a number.
    pub fn accept_number(&self, given: &Value) -> Result<f64, Error> {
        match self.accept(given)? {
            Value::Number(number) => Ok(number),
            _ => Err(Error(format!("{} is not a number", self.name))),
        }
    }

    /// What the parameter takes, worded to follow "must be".
    pub fn valid_values(&self) -> String {
        match self.kind {
            Kind::Number {
                min, max, whole, ..
            } => {
                let number = if whole { "whole number" } else { "number" };
                format!("a {number} from {min} to {max}")
            }
            Kind::Choice { options, .. } => format!("one of {}", options.join(", ")),
            Kind::Toggle { .. } => "true or false".into(),
            Kind::Text { max_chars, .. } => format!("text of 1 to {max_chars} characters"),
        }
    }

    fn allows(&self, number: f64) -> bool {
        matches!(self.kind, Kind::Number { min, max, whole, .. }
            if (min..=max).contains(&number) && (!whole || number.fract() == 0.0))
    }
}

impl From<Value> for Data {
    fn from(value: Value) -> Self {
        match value {
            Value::Number(number) => number.into(),
            Value::Text(text) => text.into(),
            Value::Toggle(flag) => flag.into(),
        }
    }
}

/// A valid value for each of a scene's parameters. Logged ones stay at their defaults here.
///
/// The typed getters are for the scene itself: they panic at a name or a type that it did not
/// declare.
#[derive(Clone)]
pub struct Params {
    declared: Rc<[Param]>,
    values: Vec<Value>,
}

impl Params {
    pub fn defaults(declared: &[Param]) -> Self {
        let values = declared.iter().map(Param::default_value).collect();
        Self {
            declared: declared.into(),
            values,
        }
    }

    /// The declaration that `name` spells, in any letter case.
    pub fn find(&self, name: &str) -> Result<&Param, Error> {
        // Names from a file may differ in nothing but their case.
        let exact = self.declared.iter().find(|param| param.name == name);
        exact.map_or_else(
            || find_named("parameter", name, &self.declared, |param| &param.name),
            Ok,
        )
    }

    /// Validates and stores a value.
    pub fn set(&mut self, name: &str, given: &Value) -> Result<(), Error> {
        let param = self.find(name)?;
        let index = self.index(&param.name);
        self.values[index] = param.accept(given)?;
        Ok(())
    }

    pub fn value(&self, name: &str) -> &Value {
        &self.values[self.index(name)]
    }

    pub fn number(&self, name: &str) -> f64 {
        let Value::Number(number) = self.value(name) else {
            panic!("{name} is not a number")
        };
        *number
    }

    pub fn toggle(&self, name: &str) -> bool {
        *self.value(name) == Value::Toggle(true)
    }

    pub fn text(&self, name: &str) -> &str {
        let Value::Text(text) = self.value(name) else {
            panic!("{name} is not text")
        };
        text
    }

    /// The index of the chosen option.
    pub fn choice(&self, name: &str) -> usize {
        let Kind::Choice { options, .. } = self.declared[self.index(name)].kind else {
            panic!("{name} is not a choice")
        };
        let chosen = options.iter().position(|&option| option == self.text(name));
        chosen.expect("values are validated")
    }

    fn index(&self, name: &str) -> usize {
        let index = self.declared.iter().position(|param| param.name == name);
        index.expect("a scene asks only for parameters that it declared")
    }
}
