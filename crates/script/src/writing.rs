//! Adding tracks and moves. What the moves of one call share is set once, as their manner.

use gasket_motion_engine::choreography::{
    Fault, Goal, Keyframe, Kind, Motion, Move, MoveId, PathPart, TrackId, Value,
};
use gasket_motion_engine::{Easing, Interpolation, ParseError, Path, Spring, SpringConfig, Ticks};

use crate::exchange::{outcome, take_numbers, take_text, ticks};
use crate::scores::{Score, with_score};

/// These lists and flags are in `package/script/codes.js` too.
const KINDS: [Kind; 8] = [
    Kind::Number,
    Kind::Vector2,
    Kind::Vector3,
    Kind::Vector4,
    Kind::Rotation,
    Kind::Color,
    Kind::Stepped,
    Kind::Css,
];
pub const PATH_PARTS: [PathPart; 4] = [
    PathPart::Position,
    PathPart::X,
    PathPart::Y,
    PathPart::Degrees,
];
const INTERPOLATIONS: [Interpolation; 5] = [
    Interpolation::Linear,
    Interpolation::Step,
    Interpolation::Spline,
    Interpolation::ClosedSpline,
    Interpolation::Monotone,
];
const RELATIVE: u32 = 1;
const FILLS: u32 = 2;
const NAMES_START: u32 = 4;

#[derive(Default)]
pub struct Manner {
    duration: f64,
    easing: Easing,
    passes: f64,
    ping_pong: bool,
    stop: Option<Ticks>,
    spring: Option<SpringConfig>,
    velocity: Option<Value>,
    /// The fourth number of `spring(…)`: a starting velocity, in whole travels a second.
    launch: f64,
    path: String,
    keys: Vec<Keyframe>,
}

impl Manner {
    fn tween(&self, from: Option<Value>, to: Goal) -> Motion<'_> {
        Motion::Tween {
            from,
            to,
            duration: self.duration,
            easing: &self.easing,
        }
    }

    fn moving<'a>(&self, track: u32, start: f64, motion: Motion<'a>) -> Move<'a> {
        let mut next = Move::new(TrackId(track), ticks(start), motion);
        (next.passes, next.ping_pong, next.stop) = (self.passes, self.ping_pong, self.stop);
        next
    }
}

impl Score {
    /// Adds a move in the current manner.
    fn add(
        &mut self,
        track: u32,
        start: f64,
        flags: u32,
        motion: impl FnOnce(&Manner) -> Motion<'_>,
    ) -> i32 {
        let manner = &self.manner;
        let mut next = manner.moving(track, start, motion(manner));
        next.fills_backwards = flags & FILLS != 0;
        let added = self.builder.add(next);
        outcome(added.map(|id| self.count(id)))
    }

    fn count(&mut self, added: MoveId) -> u32 {
        self.changed.extend_from_slice(self.builder.changed());
        self.moves += 1;
        added.0
    }

    fn launch_velocity(&self, track: u32, start: f64, from: Option<Value>, to: Goal) -> Value {
        let from =
            from.unwrap_or_else(|| self.data().value(TrackId(track), ticks(start).seconds()));
        let travel = |at: usize| match to {
            Goal::To(goal) => goal.0[at] - from.0[at],
            Goal::By(distance) => distance.0[at],
        };
        Value(std::array::from_fn(|at| self.manner.launch * travel(at)))
    }
}

#[unsafe(no_mangle)]
extern "C" fn track(handle: usize, kind: usize, a: f64, b: f64, c: f64, d: f64) -> i32 {
    let added = with_score(handle, |score| {
        score.builder.track("", KINDS[kind], Value([a, b, c, d]))
    });
    outcome(added.map(|track| track.0))
}

/// Starts a new manner, with the easing of the last. A negative `stop` is none.
#[unsafe(no_mangle)]
extern "C" fn manner(handle: usize, duration: f64, passes: f64, ping_pong: u32, stop: f64) {
    with_score(handle, |Score { manner, .. }| {
        *manner = Manner {
            duration,
            easing: manner.easing.clone(),
            passes,
            ping_pong: ping_pong != 0,
            stop: (stop >= 0.0).then(|| ticks(stop)),
            ..Manner::default()
        };
    });
}

/// Reads the text buffer into the manner.
fn read_manner(
    handle: usize,
    read: impl FnOnce(&mut Manner, String) -> Result<(), ParseError>,
) -> i32 {
    outcome(
        with_score(handle, |score| read(&mut score.manner, take_text()))
            .map(|()| 0)
            .map_err(Fault::Path),
    )
}

#[unsafe(no_mangle)]
extern "C" fn easing_text(handle: usize) -> i32 {
    read_manner(handle, |manner, text| {
        text.parse().map(|easing| manner.easing = easing)
    })
}

#[unsafe(no_mangle)]
extern "C" fn path_text(handle: usize) -> i32 {
    read_manner(handle, |manner, text| {
        Path::elements(&text).map(|_| manner.path = text)
    })
}

#[unsafe(no_mangle)]
extern "C" fn spring_text(handle: usize) -> i32 {
    read_manner(handle, |manner, text| {
        let spring: Spring<f64> = text.parse()?;
        (manner.spring, manner.launch) = (Some(spring.config()), spring.velocity(0.0));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn spring(handle: usize, mass: f64, stiffness: f64, damping: f64) {
    let config = SpringConfig {
        mass,
        stiffness,
        damping,
    };
    with_score(handle, |score| score.manner.spring = Some(config));
}

#[unsafe(no_mangle)]
extern "C" fn velocity(handle: usize, a: f64, b: f64, c: f64, d: f64) {
    with_score(handle, |score| {
        score.manner.velocity = Some(Value([a, b, c, d]))
    });
}

/// Adds a spring if the manner has one, and otherwise a tween.
#[unsafe(no_mangle)]
extern "C" fn travel(
    handle: usize,
    track: u32,
    start: f64,
    flags: u32,
    to_a: f64,
    to_b: f64,
    to_c: f64,
    to_d: f64,
    from_a: f64,
    from_b: f64,
    from_c: f64,
    from_d: f64,
) -> i32 {
    let from = (flags & NAMES_START != 0).then_some(Value([from_a, from_b, from_c, from_d]));
    let goal = Value([to_a, to_b, to_c, to_d]);
    let to = if flags & RELATIVE == 0 {
        Goal::To(goal)
    } else {
        Goal::By(goal)
    };
    with_score(handle, |score| {
        let is_launched =
            score.manner.launch != 0.0 && score.data().kind(TrackId(track)) != Kind::Rotation;
        let launch = is_launched.then(|| score.launch_velocity(track, start, from, to));
        score.add(track, start, flags, |manner| match manner.spring {
            Some(config) => Motion::Spring {
                from,
                to,
                velocity: launch.or(manner.velocity),
                config,
            },
            None => manner.tween(from, to),
        })
    })
}

/// Adds a track and a tween for each pair in the rows of the number buffer, and gives the first track.
#[unsafe(no_mangle)]
extern "C" fn crowd(handle: usize, width: usize) -> i32 {
    let rows = take_numbers();
    outcome(with_score(handle, |score| {
        let manner = &score.manner;
        let tween = manner.tween(None, Goal::To(Value::default()));
        let like = manner.moving(0, 0.0, tween);
        let first = score.builder.add_crowd(&like, &rows, width)?;
        score.moves += (rows.len() / (1 + 2 * width) * width) as u32;
        Ok(first.0)
    }))
}

/// Notes a key, with the manner's easing, for the next call of `keyframes`.
#[unsafe(no_mangle)]
extern "C" fn key(handle: usize, time: f64, a: f64, b: f64, c: f64, d: f64) {
    with_score(handle, |Score { manner, .. }| {
        let (value, easing) = (Value([a, b, c, d]), manner.easing.clone());
        manner.keys.push(Keyframe {
            time,
            value,
            easing,
        });
    });
}

#[unsafe(no_mangle)]
extern "C" fn keyframes(handle: usize, track: u32, start: f64, flags: u32, way: usize) -> i32 {
    with_score(handle, |score| {
        let added = score.add(track, start, flags, |manner| Motion::Keyframes {
            keys: &manner.keys,
            interpolation: INTERPOLATIONS[way],
        });
        score.manner.keys.clear();
        added
    })
}

#[unsafe(no_mangle)]
extern "C" fn follow(handle: usize, track: u32, start: f64, flags: u32, part: usize) -> i32 {
    with_score(handle, |score| {
        score.add(track, start, flags, |manner| Motion::Path {
            data: &manner.path,
            part: PATH_PARTS[part],
            duration: manner.duration,
            easing: &manner.easing,
        })
    })
}

/// Copies the moves of another score's track that can be seen from `now` on, and that start by `until`.
#[unsafe(no_mangle)]
extern "C" fn adopt(
    handle: usize,
    track: u32,
    other: usize,
    other_track: u32,
    now: f64,
    until: f64,
) -> i32 {
    let source = with_score(other, |score| score.data().clone());
    let moves = source.moves(TrackId(other_track));
    let [begun, end] =
        [now, until].map(|time| moves.partition_point(|&id| source.get(id).start <= ticks(time)));
    outcome(with_score(handle, |score| -> Result<u32, Fault> {
        for &id in &moves[begun.saturating_sub(1)..end] {
            let mut copy = source.get(id);
            copy.track = TrackId(track);
            let added = score.builder.add(copy)?;
            score.count(added);
        }
        Ok(0)
    }))
}

/// Stops the moves from `first` up to `end`. Those that have not started are removed.
#[unsafe(no_mangle)]
extern "C" fn stop(handle: usize, first: u32, end: u32, time: f64) {
    with_score(handle, |score| {
        for id in (first..end.min(score.moves)).rev() {
            score.builder.stop(MoveId(id), ticks(time));
            score.changed.extend_from_slice(score.builder.changed());
        }
    });
}
