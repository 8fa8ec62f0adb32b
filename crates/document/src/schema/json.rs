//! The schema as JSON, from which JavaScript makes its checks, its help and its types.

use serde_json::{Value, json};

use super::kind::Kind;
use super::property::{Property, Type};
use crate::limits::*;
use crate::theme::{Rgba, THEMED};

/// Every kind with its properties, the colours that follow the theme, and the limits.
#[must_use]
pub fn schema_json() -> String {
    let kinds = Kind::ALL.iter().map(|&kind| {
        let paint = kind
            .default_paint()
            .map(|(property, name)| json!({ property.name(): name }));
        let properties = kind
            .properties()
            .map(|it| (it.name(), described(kind, it).to_string()));
        let members = [
            ("help", json!(kind.help()).to_string()),
            ("flat", kind.is_flat().to_string()),
            ("solid", kind.is_solid().to_string()),
            ("paint", json!(paint).to_string()),
            ("properties", object(properties, 3)),
        ];
        (kind.name(), object(members, 2))
    });
    let colours = THEMED.map(|(name, both)| {
        (
            name,
            json!(both.map(|rgb| Rgba::opaque(rgb).hex())).to_string(),
        )
    });
    let limits = [
        ("bytes", MAX_BYTES),
        ("shapes", MAX_SHAPES),
        ("solids", MAX_SOLIDS),
        ("lenses", MAX_LENSES),
        ("depth", MAX_DEPTH),
        ("textLength", MAX_TEXT_CHARS),
        ("totalTextLength", MAX_TOTAL_CHARS),
        ("points", MAX_POINTS),
        ("stops", MAX_STOPS),
        ("cells", MAX_CELLS),
        ("magnitude", MAX_MAGNITUDE as usize),
        ("images", MAX_IMAGES),
        ("imageBytes", MAX_IMAGE_BYTES),
        ("imagePixels", MAX_IMAGE_PIXELS),
    ];
    let members = [
        ("kinds", object(kinds, 1)),
        ("colours", object(colours, 1)),
        (
            "limits",
            object(limits.map(|(name, most)| (name, most.to_string())), 1),
        ),
    ];
    object(members, 0) + "\n"
}

fn described(kind: Kind, property: Property) -> Value {
    let default = match property.default_json() {
        Some(json) => json.into(),
        None => property.number_json(kind.numbers()[property as usize]),
    };
    let mut described = match property.value_type() {
        Type::Number(most) => json!({ "type": "number", "min": -most as i64, "max": most as i64 }),
        Type::Whole(min, max) => json!({ "type": "number", "whole": true, "min": min, "max": max }),
        Type::Choice(options) => json!({ "type": "choice", "options": options }),
        other => json!({ "type": format!("{other:?}").to_lowercase() }),
    };
    described["default"] = default.parse().unwrap_or_default();
    described["moves"] = property.moves().into();
    described["hidden"] = property.is_hidden().into();
    described["help"] = property.help().into();
    described
}

/// With a line for each member, in the order given, which a `Value` would not keep.
fn object(members: impl IntoIterator<Item = (&'static str, String)>, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let lines = members
        .into_iter()
        .map(|(name, json)| format!("{indent}  \"{name}\": {json}"));
    format!("{{\n{}\n{indent}}}", lines.collect::<Vec<_>>().join(",\n"))
}
