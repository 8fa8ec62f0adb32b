//! Adding tracks and moves, each with the latest settings.

use gasket_motion_engine::Ticks;
use gasket_motion_engine::choreography::{
    Goal, Keyframe, Kind, Marker, Motion, MoveId, TrackId, Value,
};
use wasm_bindgen::prelude::*;

use crate::error::RangeError;
use crate::score::{INTERPOLATIONS, KINDS, PATH_PARTS, Score};
use crate::settings::MoveSettings;
use crate::time::ticks;

/// These flags are in `package/script/codes.js` too.
const RELATIVE: u32 = 1;
const FILLS: u32 = 2;

#[wasm_bindgen]
impl Score {
    pub fn track(&mut self, kind: usize, initial: &[f64]) -> Result<u32, RangeError> {
        let initial = Value::from_slice(initial);
        Ok(self.builder.track("", KINDS[kind], initial)?.0)
    }

    /// Adds a spring if the settings have one, and otherwise a tween. With no `from`, it starts
    /// wherever the track is.
    pub fn travel(
        &mut self,
        track: u32,
        start: f64,
        from: Option<Vec<f64>>,
        to: &[f64],
        flags: u32,
    ) -> Result<(), RangeError> {
        let (track, start) = (TrackId(track), ticks(start));
        let from = from.as_deref().map(Value::from_slice);
        let to = if flags & RELATIVE == 0 {
            Goal::To(Value::from_slice(to))
        } else {
            Goal::By(Value::from_slice(to))
        };
        let is_launched = self.settings.launch != 0.0 && self.data().kind(track) != Kind::Rotation;
        let launch = is_launched.then(|| self.launch_velocity(track, start, from, to));
        self.add(track, start, flags, |settings| match settings.spring {
            Some(config) => Motion::Spring {
                from,
                to,
                velocity: launch.or(settings.velocity),
                config,
            },
            None => settings.tween(from, to),
        })
    }

    /// Adds a track and a tween for each pair of an initial value and a goal, and gives the first
    /// track. Each row is a start, and then `width` pairs.
    #[wasm_bindgen(js_name = addTable)]
    pub fn add_table(&mut self, rows: &[f64], width: usize) -> Result<u32, RangeError> {
        // Only a move that starts at the latest marker can come after a pause of its own instant.
        let now = (self.data().markers().last()).map_or(Ticks::ZERO, Marker::ticks);
        let tween = self.settings.tween(None, Goal::To(Value::default()));
        let mut like = self.settings.moving(TrackId(0), now, tween);
        like.step = self.builder.step_at(like.start);
        let first = self.builder.add_table(&like, rows, width)?;
        self.moves += (rows.len() / (1 + 2 * width) * width) as u32;
        Ok(first.0)
    }

    /// Notes a key, with the current easing, for the next call of `keyframes`.
    pub fn key(&mut self, seconds: f64, value: &[f64]) {
        self.settings.keys.push(Keyframe {
            time: seconds,
            value: Value::from_slice(value),
            easing: self.settings.easing.clone(),
        });
    }

    pub fn keyframes(
        &mut self,
        track: u32,
        start: f64,
        interpolation: usize,
        flags: u32,
    ) -> Result<(), RangeError> {
        let added = self.add(TrackId(track), ticks(start), flags, |settings| {
            Motion::Keyframes {
                keys: &settings.keys,
                interpolation: INTERPOLATIONS[interpolation],
            }
        });
        self.settings.keys.clear();
        added
    }

    pub fn follow(
        &mut self,
        track: u32,
        start: f64,
        part: usize,
        flags: u32,
    ) -> Result<(), RangeError> {
        self.add(TrackId(track), ticks(start), flags, |settings| {
            Motion::Path {
                data: &settings.path,
                part: PATH_PARTS[part],
                duration: settings.duration,
                easing: &settings.easing,
            }
        })
    }

    /// Copies the moves of another score's track that can be seen from `now` on, and that start by
    /// `until`. Both are times on this score's clock, which is `ahead` of the other's.
    pub fn adopt(
        &mut self,
        track: u32,
        other: &Self,
        other_track: u32,
        now: f64,
        until: f64,
        ahead: f64,
    ) -> Result<(), RangeError> {
        let source = other.data();
        let moves = source.moves(TrackId(other_track));
        let [begun, end] = [now, until]
            .map(|time| moves.partition_point(|&id| source.get(id).start <= ticks(time - ahead)));
        for &id in &moves[begun.saturating_sub(1)..end] {
            let mut copy = source.get(id);
            copy.track = TrackId(track);
            copy.start += ticks(ahead);
            copy.stop = copy.stop.map(|stop| stop + ticks(ahead));
            self.builder.add(copy)?;
            self.count_move();
        }
        Ok(())
    }

    /// Stops the moves from `first` up to `end`. Those that have not started are removed.
    pub fn stop(&mut self, first: u32, end: u32, time: f64) {
        for id in (first..end.min(self.moves)).rev() {
            self.builder.stop(MoveId(id), ticks(time));
            self.changed.extend_from_slice(self.builder.changed());
        }
    }
}

impl Score {
    fn add(
        &mut self,
        track: TrackId,
        start: Ticks,
        flags: u32,
        motion: impl FnOnce(&MoveSettings) -> Motion<'_>,
    ) -> Result<(), RangeError> {
        let mut next = self.settings.moving(track, start, motion(&self.settings));
        next.step = self.settings.step.unwrap_or(self.builder.step_at(start));
        next.fills_backwards = flags & FILLS != 0;
        self.builder.add(next)?;
        self.count_move();
        Ok(())
    }

    fn count_move(&mut self) {
        self.changed.extend_from_slice(self.builder.changed());
        self.moves += 1;
    }

    fn launch_velocity(
        &self,
        track: TrackId,
        start: Ticks,
        from: Option<Value>,
        to: Goal,
    ) -> Value {
        let from = from.unwrap_or_else(|| self.data().value(track, start.seconds()));
        let travel = |at: usize| match to {
            Goal::To(goal) => goal.0[at] - from.0[at],
            Goal::By(distance) => distance.0[at],
        };
        Value(std::array::from_fn(|at| self.settings.launch * travel(at)))
    }
}
