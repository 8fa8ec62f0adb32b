//! Checks what a move does, and turns it into a profile: one that the score has, if it can.

use std::sync::Arc;

use glam::DVec4;

use crate::choreography::error::Fault;
use crate::choreography::score::data::motion::{Keyframe, Motion, Move, PathPart};
use crate::choreography::score::data::profile::{
    Curve, KeyCurve, PathCurve, Profile, Repetition, SpringCurve,
};
use crate::choreography::score::data::value::{Kind, Typed, Value};
use crate::choreography::score::velocity::looks_at_rest;
use crate::clips::repeat::Passes;
use crate::error::{non_negative, require};
use crate::{
    Animatable, Clip, Interpolation, Key, Keyframes, Loop, MotionError, Spring, SpringConfig, Ticks,
};

/// How many of the newest profiles are searched for a match: enough for the properties of an object.
const RECENT_PROFILES: usize = 8;
/// Up to this magnitude, the square of a difference of two values is finite.
const MAX_MAGNITUDE: f64 = 1e150;

/// A value that is fit for a track of this kind, in the form in which it is read.
pub fn checked(kind: Kind, value: Value) -> Result<Value, Fault> {
    let value = Value::from_slice(&value.0[..kind.width()]);
    let first = value.0[0];
    if kind.is_literal() {
        let is_index = f64::from(first as u32) == first;
        require("an index", "a whole number", first, is_index)?;
        let second = if kind == Kind::Css { first } else { 0.0 };
        return Ok(Value([first, second, 0.0, 0.0]));
    }
    if let Some(&found) = value
        .0
        .iter()
        .find(|n| !(-MAX_MAGNITUDE..=MAX_MAGNITUDE).contains(*n))
    {
        found.validate()?;
        require("a value", "from -1e150 to 1e150", found, false)?;
    }
    if kind == Kind::Rotation {
        value.rotation().validate()?;
    }
    Ok(value)
}

/// A move whose ends and velocity are resolved.
pub struct Resolved<'a> {
    pub given: &'a Move<'a>,
    pub kind: Kind,
    pub ends: [Value; 2],
    pub velocity: Value,
}

/// A profile that the score has, or one to be added to it.
pub enum Found {
    Known(usize),
    New(Profile),
}

impl Resolved<'_> {
    pub fn profile(&self, profiles: &[Profile]) -> Result<Found, Fault> {
        let recent = profiles.len().saturating_sub(RECENT_PROFILES);
        match profiles[recent..]
            .iter()
            .rposition(|profile| self.has(profile))
        {
            Some(index) => Ok(Found::Known(recent + index)),
            None => self.new_profile(&profiles[recent..]).map(Found::New),
        }
    }

    /// Whether a spring is let go at rest, with somewhere to go.
    fn is_released(&self) -> bool {
        self.velocity == Value::default() && self.ends[0] != self.ends[1]
    }

    fn has(&self, profile: &Profile) -> bool {
        let is_same_curve = match (self.given.motion, &profile.curve) {
            (
                Motion::Tween {
                    duration, easing, ..
                },
                Curve::Tween {
                    duration: length,
                    easing: curve,
                },
            ) => duration == *length && easing == curve,
            (Motion::Spring { config, .. }, Curve::Spring(known)) => {
                self.is_released() && known.velocity.is_none() && known.config == config
            }
            (
                Motion::Keyframes {
                    keys,
                    interpolation,
                },
                Curve::Keyframes(known),
            ) => {
                (known.kind, known.interpolation) == (self.kind, interpolation)
                    && known.keys == keys
            }
            (
                Motion::Path {
                    data,
                    part,
                    duration,
                    easing,
                },
                Curve::Path(known),
            ) => {
                (known.part, known.duration, &known.easing) == (part, duration, easing)
                    && *known.data == *data
                    && path_kind(part) == self.kind
            }
            _ => false,
        };
        let repetition = match self.given.passes {
            1.0 => (1.0, false, 0.0),
            count => (count, self.given.ping_pong, self.given.repeat_delay),
        };
        is_same_curve && profile.passes() == repetition
    }

    fn new_profile(&self, recent: &[Profile]) -> Result<Profile, Fault> {
        let (curve, length, settles_after) = match self.given.motion {
            Motion::Tween {
                duration, easing, ..
            } => {
                let (duration, easing) = (non_negative("a duration", duration)?, easing.clone());
                (Curve::Tween { duration, easing }, duration, duration)
            }
            Motion::Spring { config, .. } => {
                let curve = self.spring(config)?;
                let length = curve.offset.duration();
                let settles_after = looks_at_rest(&curve.offset)?;
                (Curve::Spring(Arc::new(curve)), length, settles_after)
            }
            Motion::Keyframes {
                keys,
                interpolation,
            } => {
                let curve = key_curve(self.kind, keys, interpolation)?;
                let length = curve.clip.duration();
                (Curve::Keyframes(Arc::new(curve)), length, length)
            }
            Motion::Path {
                data,
                part,
                duration,
                easing,
            } => {
                if path_kind(part) != self.kind {
                    return Err(Fault::Invalid(
                        "a path's position needs a track of two numbers, and its other parts one",
                    ));
                }
                let known = recent.iter().find_map(|profile| match &profile.curve {
                    Curve::Path(known) if *known.data == *data => Some(known),
                    _ => None,
                });
                let (data, path) = match known {
                    Some(known) => (Arc::clone(&known.data), known.path.clone()),
                    None => (data.into(), data.parse().map_err(Fault::Path)?),
                };
                let (duration, easing) = (non_negative("a duration", duration)?, easing.clone());
                let curve = PathCurve {
                    data,
                    path,
                    part,
                    duration,
                    easing,
                };
                (Curve::Path(Arc::new(curve)), duration, duration)
            }
        };
        let repeat = self.repetition(length)?;
        let whole = repeat.as_ref().map(|repeat| repeat.passes.duration());
        Ok(Profile {
            curve,
            repeat,
            duration: whole.unwrap_or(length),
            ends_after: Ticks::from_seconds(whole.unwrap_or(length)),
            settles_after: Ticks::from_seconds(whole.unwrap_or(settles_after)),
        })
    }

    fn spring(&self, config: SpringConfig) -> Result<SpringCurve, MotionError> {
        let velocity = (!self.is_released()).then_some(self.velocity);
        let travel = self.kind.change(self.ends[1], self.ends[0]);
        let mut offset = Spring::new(velocity.map_or(DVec4::X, |_| travel), DVec4::ZERO, config)?;
        if let Some(velocity) = velocity {
            offset = offset.with_velocity(self.kind.rate_of(travel, velocity.vector()))?;
        }
        Ok(SpringCurve {
            config,
            velocity,
            offset,
        })
    }

    fn repetition(&self, length: f64) -> Result<Option<Box<Repetition>>, MotionError> {
        let Move {
            passes: count,
            ping_pong,
            ..
        } = *self.given;
        if count == 1.0 {
            return Ok(None);
        }
        if count != f64::INFINITY {
            require(
                "the number of passes",
                "a whole number",
                count,
                count.floor() == count,
            )?;
        }
        let mode = if ping_pong {
            Loop::PingPong
        } else {
            Loop::Cycle
        };
        let passes = Passes::of_length(length, mode, count)?.resting(self.given.repeat_delay)?;
        Ok(Some(Box::new(Repetition {
            count,
            ping_pong,
            passes,
        })))
    }
}

fn path_kind(part: PathPart) -> Kind {
    match part {
        PathPart::Position => Kind::Vector2,
        PathPart::X | PathPart::Y | PathPart::Degrees => Kind::Number,
    }
}

fn key_curve(
    kind: Kind,
    keys: &[Keyframe],
    interpolation: Interpolation,
) -> Result<KeyCurve, Fault> {
    if kind.is_literal() && !matches!(interpolation, Interpolation::Step | Interpolation::Linear) {
        return Err(Fault::Invalid(
            "a stepped or CSS track cannot follow a spline",
        ));
    }
    if interpolation == Interpolation::Hermite {
        return Err(Fault::Invalid("the keys of a score have no tangents"));
    }
    let mut keys = keys.to_vec();
    for key in &mut keys {
        key.value = checked(kind, key.value)?;
    }
    let typed =
        |key: &Keyframe| Key::new(key.time, Typed(kind, key.value)).ease(key.easing.clone());
    let clip = Keyframes::new(interpolation, keys.iter().map(typed))?;
    Ok(KeyCurve {
        kind,
        keys,
        interpolation,
        clip,
    })
}
