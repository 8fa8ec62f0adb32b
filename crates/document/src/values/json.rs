//! Reads JSON one level at a time, so that each part can be checked by what it is for.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Error, Result, shortened};

/// An object's names, each with the JSON of its value.
pub struct Members<'a>(pub Vec<(String, &'a str)>);

impl<'a> Members<'a> {
    /// A member that is `null` counts as left out.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        let found = self.0.iter().rfind(|(own, _)| own == name);
        found.map(|&(_, json)| json).filter(|&json| json != "null")
    }

    pub fn required(&self, name: &str) -> Result<&'a str> {
        self.get(name)
            .ok_or_else(|| Error(format!("\"{name}\" is missing")))
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, json)) = map.next_entry::<String, &RawValue>()? {
            self.0.push((name, json.get()));
        }
        Ok(self)
    }
}

pub fn members(json: &str) -> Result<Members<'_>> {
    serde_json::from_str(json).map_err(damaged)
}

/// The JSON of each item of a list.
pub fn items<'a>(name: &str, json: &'a str) -> Result<Vec<&'a str>> {
    let items: Vec<&RawValue> = read(name, "a list", json)?;
    Ok(items.into_iter().map(RawValue::get).collect())
}

pub fn read<'a, T: Deserialize<'a>>(name: &str, wanted: &str, json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| refusal(name, wanted, json))
}

pub fn refusal(name: &str, wanted: &str, json: &str) -> Error {
    Error(format!("{name} must be {wanted}, not {}", shortened(json)))
}

pub fn damaged(error: serde_json::Error) -> Error {
    Error(error.to_string())
}

/// A text as JSON.
pub fn string(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}
