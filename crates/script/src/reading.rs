//! Reading a score, finished or not.

use gasket_motion_engine::choreography::{Goal, Motion, MoveId, TrackId, Value};
use wasm_bindgen::prelude::*;

use crate::score::{PATH_PARTS, Score};
use crate::time::{number_of, ticks};

#[wasm_bindgen]
impl Score {
    /// Where a finished score's frame is, so that it is read without a copy. It is the frame at the
    /// `pause` with this index among the markers, or else that at this time.
    pub fn sample(&mut self, seconds: f64, pause: Option<usize>) -> *const f64 {
        let sampler = self.sampler.as_mut().expect("a finished score");
        match pause {
            Some(marker) => sampler.sample_pause(marker).as_ptr(),
            None => sampler.sample(seconds).as_ptr(),
        }
    }

    pub fn value(&self, track: u32, time: f64) -> Vec<f64> {
        let value = self.data().value(TrackId(track), ticks(time).seconds());
        value.0.into()
    }

    /// Of the moves from `first` up to `end`: where they really end, which settles last, and when.
    pub fn settles(&self, first: u32, end: u32) -> Vec<f64> {
        let end = end.min(self.moves);
        let (mut last, mut latest) = (first, 0.0);
        for id in first..end {
            let time = number_of(self.data().settles(MoveId(id)));
            if time >= latest {
                (last, latest) = (id, time);
            }
        }
        vec![end.into(), last.into(), latest]
    }

    /// Each move that may settle at another time than before, and that time.
    pub fn changed(&mut self) -> Vec<f64> {
        let mut numbers = Vec::new();
        while let Some(id) = self.changed.pop() {
            numbers.extend([id.0.into(), number_of(self.data().settles(id))]);
        }
        numbers
    }

    /// A track's initial value. Then for each move: its id, start, stop and step; its sort, as
    /// `package/script/builder.js` counts them; a count; and that many values of four numbers.
    pub fn describe(&self, track: u32) -> Vec<f64> {
        let score = self.data();
        let mut numbers = Vec::from(score.initial(TrackId(track)).0);
        for &id in score.moves(TrackId(track)) {
            let found = score.get(id);
            let (sort, values) = described(found.motion);
            let (start, stop) = (number_of(Some(found.start)), number_of(found.stop));
            numbers.extend([
                id.0.into(),
                start,
                stop,
                found.step.into(),
                sort,
                values.len() as f64,
            ]);
            numbers.extend(values.iter().flat_map(|value| value.0));
        }
        numbers
    }
}

fn described(motion: Motion) -> (f64, Vec<Value>) {
    let ends = |from: Option<Value>, to: Goal| vec![from.unwrap_or_default(), to.value()];
    match motion {
        Motion::Tween { from, to, .. } => (0.0, ends(from, to)),
        Motion::Spring {
            from,
            to,
            velocity,
            config,
        } => {
            let constants = Value([config.mass, config.stiffness, config.damping, 0.0]);
            let mut values = ends(from, to);
            values.extend([velocity.unwrap_or_default(), constants]);
            (1.0, values)
        }
        Motion::Keyframes { keys, .. } => {
            let pairs = keys.iter().flat_map(|key| [key.time.into(), key.value]);
            (2.0, pairs.collect())
        }
        Motion::Path { part, .. } => {
            let index = PATH_PARTS.iter().position(|&known| known == part);
            (3.0, vec![(index.unwrap_or(0) as f64).into()])
        }
    }
}
