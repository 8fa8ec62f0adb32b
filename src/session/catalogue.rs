//! The scenes' declarations as plain data.

use crate::scenes::{Data, Definition, Kind, Param, SCENES};

/// What `Player.scenes()` returns.
pub fn catalogue() -> Data {
    Data::list(SCENES.iter().map(|info| describe(&info.into())))
}

/// One entry of that list.
pub fn describe(info: &Definition) -> Data {
    Data::record([
        ("name", info.name.into()),
        ("title", Data::Text(info.title.clone())),
        ("summary", Data::Text(info.summary.clone())),
        ("parameters", Data::list(info.params.iter().map(parameter))),
        ("events", Data::list(info.events.iter().copied())),
        ("explanation", info.explanation.into()),
        ("source", Data::Text(info.source.clone())),
        ("gestureHint", info.gesture_hint.into()),
    ])
}

fn parameter(param: &Param) -> Data {
    let mut fields = vec![
        ("name", Data::Text(param.name.clone())),
        ("label", Data::Text(param.label.clone())),
        ("default", param.default_value().into()),
        ("secondary", param.secondary.into()),
    ];
    let preset = |&(label, value): &(&'static str, f64)| {
        Data::record([("label", label.into()), ("value", value.into())])
    };
    fields.extend(match param.kind {
        Kind::Number {
            min, max, whole, ..
        } => vec![
            ("type", "number".into()),
            ("min", min.into()),
            ("max", max.into()),
            ("whole", whole.into()),
            ("unit", param.unit.into()),
            ("logged", param.logged.into()),
            ("presets", Data::list(param.presets.iter().map(preset))),
        ],
        Kind::Choice { options, .. } => vec![
            ("type", "choice".into()),
            ("options", Data::list(options.iter().copied())),
        ],
        Kind::Toggle { .. } => vec![("type", "toggle".into())],
        Kind::Text { max_chars, .. } => {
            vec![("type", "text".into()), ("maxLength", max_chars.into())]
        }
    });
    Data::Record(fields)
}
