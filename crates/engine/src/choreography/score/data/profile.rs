//! What a move does, apart from its track, start and ends. Many moves share one profile.

use std::sync::Arc;

use glam::DVec4;

use super::motion::{Keyframe, PathPart};
use super::value::{Kind, Typed, Value};
use crate::choreography::score::velocity::measured;
use crate::clips::repeat::Passes;
use crate::{Clip, Easing, Interpolation, Keyframes, Path, Spring, SpringConfig, Ticks};

#[derive(Clone, Debug)]
pub struct Profile {
    pub curve: Curve,
    /// `None` for a move that plays once.
    pub repeat: Option<Box<Repetition>>,
    /// Of all passes together, in seconds.
    pub duration: f64,
    /// The same in ticks, rounded once for all its moves.
    pub ends_after: Ticks,
    /// When it looks at rest.
    pub settles_after: Ticks,
}

#[derive(Clone, Debug)]
pub struct Repetition {
    pub count: f64,
    pub ping_pong: bool,
    pub passes: Passes,
}

/// One pass of a move.
#[derive(Clone, Debug)]
pub enum Curve {
    Tween { duration: f64, easing: Easing },
    Spring(Arc<SpringCurve>),
    Keyframes(Arc<KeyCurve>),
    Path(Arc<PathCurve>),
}

#[derive(Debug)]
pub struct SpringCurve {
    pub config: SpringConfig,
    /// `None` for a spring that is let go at rest, which has the same progress for any ends.
    pub velocity: Option<Value>,
    /// The offset from the target: as a share of the travel in x, if there is no velocity.
    pub offset: Spring<DVec4>,
}

#[derive(Debug)]
pub struct KeyCurve {
    pub kind: Kind,
    pub keys: Vec<Keyframe>,
    pub interpolation: Interpolation,
    pub clip: Keyframes<Typed>,
}

#[derive(Debug)]
pub struct PathCurve {
    pub data: Arc<str>,
    pub path: Path,
    pub part: PathPart,
    pub duration: f64,
    pub easing: Easing,
}

impl Profile {
    /// Whether its values are a [`progress`](Self::progress) between a move's two ends.
    pub fn is_between_ends(&self) -> bool {
        match &self.curve {
            Curve::Tween { .. } => true,
            Curve::Spring(spring) => spring.velocity.is_none(),
            Curve::Keyframes(_) | Curve::Path(_) => false,
        }
    }

    /// How far a move that [is between its ends](Self::is_between_ends) has got.
    #[inline]
    pub fn progress(&self, time: f64) -> f64 {
        let time = self.pass_time(time);
        match &self.curve {
            Curve::Tween { duration, easing } => easing.at(time, *duration),
            Curve::Spring(spring) => 1.0 - spring.offset_at(time).x,
            Curve::Keyframes(_) | Curve::Path(_) => 0.0,
        }
    }

    pub fn value(&self, kind: Kind, [from, to]: [Value; 2], time: f64) -> Value {
        match &self.curve {
            Curve::Keyframes(keys) => {
                let mut value = Typed(kind, from);
                keys.clip.sample(self.pass_time(time), &mut value);
                value.1
            }
            Curve::Path(path) => path.value(self.pass_time(time)),
            Curve::Spring(spring) if spring.velocity.is_some() => match self.pass_time(time) {
                ..=0.0 => from,
                time if time >= spring.offset.duration() => to,
                time => kind.shifted(to, spring.offset_at(time)),
            },
            Curve::Tween { .. } | Curve::Spring(_) => kind.mix(from, to, self.progress(time)),
        }
    }

    /// In units a second, at a time within the seconds that are `played`.
    pub fn velocity(&self, kind: Kind, ends: [Value; 2], time: f64, played: f64) -> DVec4 {
        if let (Curve::Spring(spring), None) = (&self.curve, &self.repeat) {
            let velocity = spring.offset.velocity(time);
            return match spring.velocity {
                Some(_) => kind.velocity_of(spring.offset_at(time), velocity),
                None => kind.change(ends[1], ends[0]) * velocity.x,
            };
        }
        let value = |time| self.value(kind, ends, time);
        measured(time, played, &|early, late| {
            kind.change(value(early), value(late))
        })
    }

    /// How often it plays, whether every second pass runs backwards, and the rest between two.
    pub fn passes(&self) -> (f64, bool, f64) {
        self.repeat.as_ref().map_or((1.0, false, 0.0), |repeat| {
            (repeat.count, repeat.ping_pong, repeat.passes.rest)
        })
    }

    #[inline]
    fn pass_time(&self, time: f64) -> f64 {
        let repeat = self.repeat.as_ref();
        repeat.map_or(time, |repeat| repeat.passes.locate(time).1)
    }
}

impl SpringCurve {
    fn offset_at(&self, time: f64) -> DVec4 {
        let mut offset = DVec4::ZERO;
        self.offset.sample(time, &mut offset);
        offset
    }
}

impl PathCurve {
    pub fn value(&self, time: f64) -> Value {
        let progress = self.easing.at(time, self.duration);
        let point = self.path.point_at(progress * self.path.length());
        match self.part {
            PathPart::Position => point.position.into(),
            PathPart::X => point.position.x.into(),
            PathPart::Y => point.position.y.into(),
            PathPart::Degrees => point.heading.to_degrees().into(),
        }
    }
}
