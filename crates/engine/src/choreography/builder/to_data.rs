//! From a score of clips to a score of data.

use std::collections::HashSet;

use super::score_builder::{Buildable, ScoreBuilder};
use crate::Ticks;
use crate::choreography::error::{DataError, Fault};
use crate::choreography::score::data::fields::Datum;
use crate::choreography::score::data::flat::{FlatKey, FlatMotion, FlatTrack};
use crate::choreography::score::data::motion::{Goal, Motion, Move};
use crate::choreography::score::data::score::ScoreData;
use crate::choreography::score::data::value::Value;
use crate::choreography::score::recorded::Score;

impl Score {
    /// This score as plain data, which can be listed, sent to another thread and saved.
    ///
    /// Every track must have been [named](crate::choreography::Cast::named). A struct becomes one
    /// track for each field. Tweens, springs and keyframes are kept as they are. Any other clip is
    /// baked to keys that stay within `tolerance` of it, in the track's own units, or in radians
    /// for a rotation. It is probed every 1/240 s or more often, so a briefer spike can be missed.
    ///
    /// # Errors
    /// A [`DataError`] that names the track.
    pub fn to_data(&self, tolerance: f64) -> Result<ScoreData, DataError> {
        if !(tolerance > 0.0 && tolerance.is_finite()) {
            return Err(DataError::Tolerance(tolerance));
        }
        let whole = self.ends.filter(|_| self.kept_from == Ticks::ZERO);
        let (end, _) = whole.ok_or(DataError::Partial)?;
        let mut builder = ScoreBuilder::new();
        *builder.score.annotations_mut() = self.annotations.without_moves();
        let refused = |track: &str, fault| DataError::Refused {
            track: track.into(),
            fault,
        };
        let mut names = HashSet::new();
        for (index, track) in self.tracks.iter().enumerate() {
            let (name, flatten) = self.names[index]
                .as_ref()
                .ok_or(DataError::Unnamed(index))?;
            for flat in flatten(track, name, tolerance)? {
                let name = flat.name.clone();
                add_track(&mut builder, flat).map_err(|fault| refused(&name, fault))?;
                if let Some(name) = names.replace(name) {
                    return Err(DataError::SameName(name));
                }
            }
        }
        Ok(builder.finish(end))
    }
}

fn add_track(builder: &mut ScoreBuilder, flat: FlatTrack) -> Result<(), Fault> {
    let initial = value_of(builder, flat.initial);
    let track = builder.track(&flat.name, flat.kind, initial)?;
    for next in flat.moves {
        let (curve, keyframes);
        let mut resolved = |[from, to]: [Datum; 2]| {
            (
                Some(value_of(builder, from)),
                Goal::To(value_of(builder, to)),
            )
        };
        let motion = match next.motion {
            FlatMotion::Tween {
                ends,
                duration,
                easing,
            } => {
                let (from, to) = resolved(ends);
                curve = easing;
                Motion::Tween {
                    from,
                    to,
                    duration,
                    easing: &curve,
                }
            }
            FlatMotion::Spring {
                ends,
                velocity,
                config,
            } => {
                let (from, to) = resolved(ends);
                Motion::Spring {
                    from,
                    to,
                    velocity: Some(velocity),
                    config,
                }
            }
            FlatMotion::Keyframes(keys, interpolation) => {
                let keyframe = |key: FlatKey| key.into_keyframe(|value| value_of(builder, value));
                keyframes = keys.into_iter().map(keyframe).collect::<Vec<_>>();
                Motion::Keyframes {
                    keys: &keyframes,
                    interpolation,
                }
            }
        };
        builder.add(Move {
            stop: next.timing.stop(),
            step: next.step,
            span: next.span,
            ..Move::new(track, next.timing.start, motion)
        })?;
    }
    Ok(())
}

fn value_of(builder: &mut ScoreBuilder, datum: Datum) -> Value {
    match datum {
        Datum::Numbers(value) => value,
        Datum::Literal(literal) => builder.literal(literal),
    }
}
