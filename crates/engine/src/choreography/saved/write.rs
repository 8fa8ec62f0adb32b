//! From a score to its saved form.

use super::error::VERSION;
use super::form::{
    FOREVER, FORMAT, SavedKey, SavedKeyframes, SavedKind, SavedMarker, SavedMove, SavedPath,
    SavedScore, SavedSpan, SavedSpring, SavedTrack, SavedTween,
};
use super::scalars::{Scalar, Time};
use crate::Easing;
use crate::choreography::score::data::motion::{Keyframe, Motion, Move, TrackId};
use crate::choreography::score::data::score::ScoreData;
use crate::choreography::score::data::value::{Kind, Literal, Value};
use crate::choreography::score::marker::Marker;
use crate::choreography::score::span::{Span, SpanId};

pub fn saved(score: &ScoreData) -> Result<SavedScore, String> {
    let track = |track| {
        saved_track(score, track).ok_or_else(|| {
            let name = score.name(track);
            format!("the track \"{name}\" has an index that stands for no literal of its kind")
        })
    };
    Ok(SavedScore {
        format: FORMAT.into(),
        version: VERSION,
        end: Time(score.end()),
        tracks: score.tracks().map(track).collect::<Result<_, _>>()?,
        spans: score.spans().iter().map(saved_span).collect(),
        markers: score.markers().iter().map(saved_marker).collect(),
    })
}

fn saved_track(score: &ScoreData, track: TrackId) -> Option<SavedTrack> {
    let kind = score.kind(track);
    let moves = score.moves(track).iter();
    Some(SavedTrack {
        name: score.name(track).into(),
        kind: match kind {
            Kind::Number => SavedKind::Number,
            Kind::Vector2 | Kind::Vector3 | Kind::Vector4 => SavedKind::Vector,
            Kind::Rotation => SavedKind::Rotation,
            Kind::Color => SavedKind::Color,
            Kind::Stepped => SavedKind::Stepped,
            Kind::Css => SavedKind::Css,
        },
        initial: scalar(score, kind, score.initial(track))?,
        moves: moves
            .map(|&id| saved_move(score, score.get(id)))
            .collect::<Option<_>>()?,
    })
}

fn saved_move(score: &ScoreData, of: Move) -> Option<SavedMove> {
    let kind = score.kind(of.track);
    let value = |value| scalar(score, kind, value);
    let passes = match of.passes {
        f64::INFINITY => Scalar::Text(FOREVER.into()),
        count => Scalar::Number(count),
    };
    let mut saved = SavedMove {
        start: Time(of.start),
        tween: None,
        spring: None,
        keyframes: None,
        path: None,
        passes: (of.passes != 1.0).then(|| Box::new(passes)),
        ping_pong: of.ping_pong,
        repeat_delay: of.repeat_delay,
        step: of.step,
        stop: of.stop.map(Time),
        span: of.span.map(index),
        tag: of.tag,
    };
    match of.motion {
        Motion::Tween {
            from,
            to,
            duration,
            easing,
        } => {
            let (from, to, easing) = (value(from?)?, value(to.value())?, text(easing));
            saved.tween = Some(Box::new(SavedTween {
                from,
                to,
                duration,
                easing,
            }));
        }
        Motion::Spring {
            from,
            to,
            velocity,
            config,
        } => {
            let velocity = velocity.filter(|&velocity| velocity != Value::default());
            saved.spring = Some(Box::new(SavedSpring {
                from: value(from?)?,
                to: value(to.value())?,
                velocity: velocity.and_then(|it| scalar(score, kind.of_velocity(), it)),
                mass: config.mass,
                stiffness: config.stiffness,
                damping: config.damping,
            }));
        }
        Motion::Keyframes {
            keys,
            interpolation,
        } => {
            let key = |key: &Keyframe| {
                Some(SavedKey {
                    time: key.time,
                    value: value(key.value)?,
                    easing: text(&key.easing),
                })
            };
            let mut keys: Vec<_> = keys.iter().map(key).collect::<Option<_>>()?;
            let (times, values) = if keys.iter().all(|key| key.easing.is_none()) {
                keys.drain(..).map(|key| (key.time, key.value)).unzip()
            } else {
                Default::default()
            };
            saved.keyframes = Some(Box::new(SavedKeyframes {
                interpolation,
                keys,
                times,
                values,
            }));
        }
        Motion::Path {
            data,
            part,
            duration,
            easing,
        } => {
            let (data, easing) = (data.into(), text(easing));
            saved.path = Some(Box::new(SavedPath {
                data,
                part,
                duration,
                easing,
            }));
        }
    }
    Some(saved)
}

fn scalar(score: &ScoreData, kind: Kind, value: Value) -> Option<Scalar> {
    match kind {
        Kind::Number => Some(Scalar::Number(value.0[0])),
        Kind::Stepped | Kind::Css => match (score.literal(value.0[0])?, kind) {
            (Literal::Text(text), _) => Some(Scalar::Text(text.clone())),
            (&Literal::Bool(on), Kind::Stepped) => Some(Scalar::Bool(on)),
            (&Literal::Number(number), Kind::Stepped) if number.is_finite() => {
                Some(Scalar::Number(number))
            }
            _ => None,
        },
        _ => Some(Scalar::Numbers(value.0[..kind.width()].into())),
    }
}

fn text(easing: &Easing) -> Option<String> {
    (*easing != Easing::LINEAR).then(|| easing.to_string())
}

fn index(span: SpanId) -> u32 {
    span.number() as u32
}

fn saved_span(span: &Span) -> SavedSpan {
    SavedSpan {
        name: span.name().into(),
        start: Time(span.start),
        end: span.end.map(Time),
        lane: span.lane().map(String::from),
        parent: span.parent().map(index),
        after: span.after().iter().copied().map(index).collect(),
    }
}

fn saved_marker(marker: &Marker) -> SavedMarker {
    SavedMarker {
        name: marker.name().into(),
        time: Time(marker.ticks()),
        lane: marker.lane().map(String::from),
        pause: marker.pauses(),
    }
}
