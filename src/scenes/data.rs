//! Plain data on its way to JavaScript.

use std::borrow::Cow;

/// A JSON-like value. A serialisation framework would cost more of the download than it saves.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Null,
    Bool(bool),
    Number(f64),
    Text(Cow<'static, str>),
    List(Vec<Data>),
    Record(Vec<(&'static str, Data)>),
}

impl Data {
    pub fn record<const N: usize>(fields: [(&'static str, Data); N]) -> Self {
        Self::Record(fields.into())
    }

    pub fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Data {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(f64, f32, u8, u32, usize);

impl From<bool> for Data {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<&'static str> for Data {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Data {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Data>> From<Option<T>> for Data {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

#[cfg(test)]
impl Data {
    pub fn number(&self) -> f64 {
        match self {
            Self::Number(number) => *number,
            other => panic!("{other:?} is not a number"),
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            other => panic!("{other:?} is not a list"),
        }
    }
}

#[cfg(test)]
impl std::ops::Index<&str> for Data {
    type Output = Self;

    fn index(&self, name: &str) -> &Self {
        match self {
            Self::Record(fields) => &fields.iter().find(|field| field.0 == name).expect(name).1,
            other => panic!("{other:?} is not a record"),
        }
    }
}
