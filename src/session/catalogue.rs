//! The scenes' declarations as plain data.

use crate::scenes::{Data, Kind, Param, SCENES, SceneInfo};

/// What `Player.scenes()` returns.
pub fn catalogue() -> Data {
    Data::list(SCENES.iter().map(scene))
}

fn scene(info: &SceneInfo) -> Data {
    Data::record([
        ("name", info.name.into()),
        ("title", info.title.into()),
        ("summary", info.summary.into()),
        ("parameters", Data::list(info.params.iter().map(parameter))),
        ("events", Data::list(info.events.iter().copied())),
        ("explanation", info.explanation.into()),
        ("source", info.source.into()),
        ("gestureHint", info.gesture_hint.into()),
    ])
}

fn parameter(param: &Param) -> Data {
    let mut fields = vec![
        ("name", param.name.into()),
        ("label", param.label.into()),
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
