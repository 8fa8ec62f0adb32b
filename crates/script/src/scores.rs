//! The scores that JavaScript holds, by their handles.

use std::cell::RefCell;
use std::mem;

use gasket_motion_engine::choreography::{MoveId, Sampler, ScoreBuilder, ScoreData};

use crate::exchange::ticks;
use crate::writing::Manner;

#[derive(Default)]
pub struct Score {
    pub builder: ScoreBuilder,
    pub manner: Manner,
    /// How many moves have been added.
    pub moves: u32,
    /// Moves that may settle at another time than was last reported.
    pub changed: Vec<MoveId>,
    /// Present once the score is finished.
    pub sampler: Option<Sampler>,
}

impl Score {
    pub fn data(&self) -> &ScoreData {
        match &self.sampler {
            Some(sampler) => sampler.score(),
            None => self.builder.score(),
        }
    }
}

#[derive(Default)]
struct Slots {
    scores: Vec<Option<Box<Score>>>,
    vacant: Vec<usize>,
}

thread_local! {
    static SLOTS: RefCell<Slots> = const { RefCell::new(Slots { scores: Vec::new(), vacant: Vec::new() }) };
}

pub fn with_score<R>(handle: usize, action: impl FnOnce(&mut Score) -> R) -> R {
    SLOTS.with_borrow_mut(|slots| action(slots.scores[handle].as_mut().expect("a live handle")))
}

#[unsafe(no_mangle)]
extern "C" fn create() -> usize {
    SLOTS.with_borrow_mut(|Slots { scores, vacant }| {
        let handle = vacant.pop().unwrap_or_else(|| {
            scores.push(None);
            scores.len() - 1
        });
        scores[handle] = Some(Box::default());
        handle
    })
}

#[unsafe(no_mangle)]
extern "C" fn release(handle: usize) {
    SLOTS.with_borrow_mut(|slots| {
        slots.scores[handle] = None;
        slots.vacant.push(handle);
    });
}

/// Ends the building, and gives the duration in seconds.
#[unsafe(no_mangle)]
extern "C" fn finish(handle: usize, end: f64) -> f64 {
    with_score(handle, |score| {
        let data = mem::take(&mut score.builder).finish(ticks(end));
        *score = Score {
            sampler: Some(Sampler::new(data)),
            ..Score::default()
        };
        score.data().duration()
    })
}
