//! From the saved form to a score. The builder checks it as it would any script's.

use std::collections::BTreeMap;
use std::error::Error;

use super::error::LoadError;
use super::form::{FOREVER, SavedKey, SavedKind, SavedMove, SavedScore, SavedSpan, SavedTrack};
use super::scalars::Scalar;
use crate::choreography::builder::checks::on_the_clock;
use crate::choreography::builder::score_builder::ScoreBuilder;
use crate::choreography::score::data::motion::{Goal, Keyframe, Motion, Move, TrackId};
use crate::choreography::score::data::score::ScoreData;
use crate::choreography::score::data::value::{Kind, Literal, Value};
use crate::choreography::score::span::SpanId;
use crate::{Easing, SpringConfig};

/// How much of a name an error quotes.
const QUOTED_CHARACTERS: usize = 80;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Reader {
    builder: ScoreBuilder,
    easings: BTreeMap<String, Easing>,
}

pub fn score(mut saved: SavedScore) -> Result<ScoreData, LoadError> {
    let damaged = |place: &str, error: &dyn Error| LoadError::Damaged(format!("{place}: {error}"));
    let named = |what, name: &str| format!("{what} \"{name:.QUOTED_CHARACTERS$}\"");
    on_the_clock(saved.end.0).map_err(|error| damaged("its end", &error))?;
    let mut reader = Reader::default();
    for span in &saved.spans {
        reader
            .span(span)
            .map_err(|error| damaged(&named("span", &span.name), &*error))?;
    }
    saved.markers.sort_by_key(|marker| marker.time.0);
    for it in &saved.markers {
        let marked = reader
            .builder
            .mark(&it.name, it.lane.as_deref(), it.time.0, it.pause);
        marked.map_err(|error| damaged(&named("marker", &it.name), &error))?;
    }
    for SavedTrack {
        name,
        kind,
        initial,
        moves,
    } in saved.tracks
    {
        let track = reader.track(&name, kind, initial);
        let track = track.map_err(|error| damaged(&named("track", &name), &*error))?;
        for (index, next) in moves.into_iter().enumerate() {
            let place = || format!("move {index} of {}", named("track", &name));
            reader
                .add(track, next)
                .map_err(|error| damaged(&place(), &*error))?;
        }
    }
    Ok(reader.builder.finish(saved.end.0))
}

fn span_id(index: u32) -> SpanId {
    SpanId::new(index.into())
}

impl Reader {
    fn span(&mut self, span: &SavedSpan) -> Outcome<()> {
        let after: Vec<_> = span.after.iter().copied().map(span_id).collect();
        let (lane, parent) = (span.lane.as_deref(), span.parent.map(span_id));
        let id = self
            .builder
            .open_span(&span.name, lane, parent, &after, span.start.0)?;
        if let Some(end) = span.end {
            on_the_clock(end.0)?;
            if end.0 < span.start.0 {
                return Err("it ends before it starts".into());
            }
            self.builder.close_span(id, end.0);
        }
        Ok(())
    }

    fn track(&mut self, name: &str, kind: SavedKind, initial: Scalar) -> Outcome<TrackId> {
        let kind = match (kind, &initial) {
            (SavedKind::Number, _) => Kind::Number,
            (SavedKind::Vector, Scalar::Numbers(numbers)) if numbers.len() == 4 => Kind::Vector4,
            (SavedKind::Vector, Scalar::Numbers(numbers)) if numbers.len() == 3 => Kind::Vector3,
            (SavedKind::Vector, _) => Kind::Vector2,
            (SavedKind::Rotation, _) => Kind::Rotation,
            (SavedKind::Color, _) => Kind::Color,
            (SavedKind::Stepped, _) => Kind::Stepped,
            (SavedKind::Css, _) => Kind::Css,
        };
        let initial = self.value(kind, initial)?;
        Ok(self.builder.track(name, kind, initial)?)
    }

    fn add(&mut self, track: TrackId, saved: SavedMove) -> Outcome<()> {
        let score = self.builder.score();
        let (kind, start) = (score.kind(track), saved.start.0);
        if score
            .moves(track)
            .last()
            .is_some_and(|&last| score.get(last).start > start)
        {
            return Err("a track's moves must be in order of start".into());
        }
        let (easing, keys, data);
        let motion = match (saved.tween, saved.spring, saved.keyframes, saved.path) {
            (Some(tween), None, None, None) => {
                easing = self.easing(tween.easing)?;
                Motion::Tween {
                    from: Some(self.value(kind, tween.from)?),
                    to: Goal::To(self.value(kind, tween.to)?),
                    duration: tween.duration,
                    easing: &easing,
                }
            }
            (None, Some(spring), None, None) => {
                let velocity = spring.velocity.map(|it| self.value(kind.of_velocity(), it));
                Motion::Spring {
                    from: Some(self.value(kind, spring.from)?),
                    to: Goal::To(self.value(kind, spring.to)?),
                    velocity: velocity.transpose()?,
                    config: SpringConfig {
                        mass: spring.mass,
                        stiffness: spring.stiffness,
                        damping: spring.damping,
                    },
                }
            }
            (None, None, Some(keyframes), None) => {
                if keyframes.times.len() != keyframes.values.len() {
                    return Err("it needs as many times as values".into());
                }
                let plain = keyframes.times.into_iter().zip(keyframes.values);
                let plain = plain.map(|(time, value)| SavedKey {
                    time,
                    value,
                    easing: None,
                });
                let read = (keyframes.keys.into_iter().chain(plain)).map(|key| self.key(kind, key));
                keys = read.collect::<Outcome<Vec<_>>>()?;
                Motion::Keyframes {
                    keys: &keys,
                    interpolation: keyframes.interpolation,
                }
            }
            (None, None, None, Some(path)) => {
                (data, easing) = (path.data, self.easing(path.easing)?);
                Motion::Path {
                    data: &data,
                    part: path.part,
                    duration: path.duration,
                    easing: &easing,
                }
            }
            _ => return Err("it needs exactly one of tween, spring, keyframes and path".into()),
        };
        let passes = match saved.passes.as_deref() {
            None => 1.0,
            Some(&Scalar::Number(count)) => count,
            Some(Scalar::Text(text)) if text == FOREVER => f64::INFINITY,
            Some(_) => return Err("passes must be a number or \"forever\"".into()),
        };
        self.builder.add(Move {
            passes,
            ping_pong: saved.ping_pong,
            repeat_delay: saved.repeat_delay,
            step: saved.step,
            stop: saved.stop.map(|stop| stop.0),
            span: saved.span.map(span_id),
            tag: saved.tag,
            ..Move::new(track, start, motion)
        })?;
        Ok(())
    }

    fn key(&mut self, kind: Kind, key: SavedKey) -> Outcome<Keyframe> {
        Ok(Keyframe {
            time: key.time,
            value: self.value(kind, key.value)?,
            easing: self.easing(key.easing)?,
        })
    }

    fn value(&mut self, kind: Kind, saved: Scalar) -> Outcome<Value> {
        let literal = match (kind, saved) {
            (Kind::Stepped | Kind::Css, Scalar::Text(text)) => Literal::Text(text),
            (Kind::Stepped, Scalar::Bool(on)) => Literal::Bool(on),
            (Kind::Stepped, Scalar::Number(number)) => Literal::Number(number),
            (Kind::Number, Scalar::Number(number)) => return Ok(number.into()),
            (Kind::Stepped, _) => return Err("expected a boolean, a number or a string".into()),
            (Kind::Css, _) => return Err("expected a string".into()),
            (Kind::Number, _) => return Err("expected a number".into()),
            (_, Scalar::Numbers(numbers)) if numbers.len() == kind.width() => {
                return Ok(Value::from_slice(&numbers));
            }
            _ => return Err(format!("expected a list of {} numbers", kind.width()).into()),
        };
        Ok(self.builder.literal(literal))
    }

    /// Each text is parsed once, however many moves have it.
    fn easing(&mut self, text: Option<String>) -> Outcome<Easing> {
        let Some(text) = text else {
            return Ok(Easing::LINEAR);
        };
        if let Some(known) = self.easings.get(&text) {
            return Ok(known.clone());
        }
        let easing: Easing = text.parse()?;
        self.easings.insert(text, easing.clone());
        Ok(easing)
    }
}
