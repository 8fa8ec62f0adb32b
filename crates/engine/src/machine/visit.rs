//! An actor's stay in a state, and the fade out of the one before.

use super::blend::Gait;
use super::state::Motion;
use super::table::Table;
use crate::time::reach;
use crate::{Animatable, Crossings, Ticks};

/// A transition that an [`Actor`](super::Actor) took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transition {
    /// Its place in [`Machine::rows`](super::Machine::rows).
    pub row: usize,
    /// The place in [`Machine::states`](super::Machine::states) of the state that it left.
    pub from: usize,
    /// When it happened.
    pub time: Ticks,
}

/// A state, and the time at which it was entered.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) state: usize,
    pub(super) since: Ticks,
    /// Only a state that blends has any use for this.
    gait: Gait,
}

#[derive(Clone, Copy)]
pub(super) struct Fade {
    /// The state that plays on underneath, or `None` for the actor's frozen value.
    pub(super) from: Option<Visit>,
    pub(super) start: Ticks,
    pub(super) end: Ticks,
}

impl Fade {
    /// Smoothstep, so that a fade starts and ends with no change of speed.
    pub(super) fn amount(&self, time: Ticks) -> f64 {
        let part = (time - self.start).0.max(0) as f64 / (self.end - self.start).0.max(1) as f64;
        part * part * (3.0 - 2.0 * part)
    }
}

impl Visit {
    pub(super) fn new(state: usize, since: Ticks) -> Self {
        let gait = Gait::still(since);
        Self { state, since, gait }
    }

    /// From `time` on, mixes a blend as `data` asks.
    pub(super) fn follow<T: Animatable, D>(&mut self, table: &Table<T, D>, data: &D, time: Ticks) {
        if let Motion::Blend(blend) = &table.states[self.state].motion {
            blend.follow(data, time, &mut self.gait);
        }
    }

    /// Sets `value` to what the state gives at `time`.
    pub(super) fn sample<T: Animatable, D>(&self, table: &Table<T, D>, time: Ticks, value: &mut T) {
        value.clone_from(&table.base);
        match &table.states[self.state].motion {
            Motion::Clip(clip) => {
                let elapsed = (time - self.since).max(Ticks::ZERO);
                clip.sample(elapsed.seconds(), value);
            }
            Motion::Blend(blend) => blend.sample(&self.gait, time, value),
        }
    }

    /// Collects the markers after `from`, or else from the very start, up to `to`.
    pub(super) fn markers<T: Animatable, D>(
        &self,
        table: &Table<T, D>,
        from: Option<Ticks>,
        to: Ticks,
        found: &mut Crossings,
    ) {
        match &table.states[self.state].motion {
            Motion::Clip(clip) => {
                let own_time = |time: Ticks| reach((time - self.since).max(Ticks::ZERO).seconds());
                let from = from.map_or(f64::NEG_INFINITY, own_time);
                let actor_time = |time| Some(self.since.seconds() + time);
                found.visit(clip, from, own_time(to), &actor_time);
            }
            Motion::Blend(blend) => blend.markers(&self.gait, from, to, found),
        }
    }
}
