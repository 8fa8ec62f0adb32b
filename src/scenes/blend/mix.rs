//! The mix of gaits over time, as the sliders have moved it, and the ground that it has covered.

use std::collections::VecDeque;

use super::{gait::GAITS, gait_named};
use crate::{
    motion::{
        BlendGroup, BoxedClip, EaseFamily, Easing, INSTANT, MotionError, Pose, Ticks,
        simulation::MAX_INPUTS,
    },
    scenes::Input,
};

/// The pieces that a glide is cut into, to add up the ground that it covers.
const GLIDE_PIECES: u8 = 16;
/// It sets off at speed, since a dragged slider starts a new glide on every frame.
const GLIDE_EASING: Easing = Easing::ease_out(EaseFamily::Quad);

type Weights = [f64; GAITS.len()];
type Group = BlendGroup<BoxedClip<Pose>>;

/// How things stand from one move of a slider until the next.
#[derive(Clone, Copy)]
struct Leg {
    start: Ticks,
    /// As the sliders have them.
    weights: Weights,
    /// The seconds that the pose takes to get there.
    glide: f64,
    /// The metres covered before the start.
    covered: f64,
}

/// The group keeps its own history, so any time is a search away, and seeking allocates nothing.
pub struct Mix {
    group: Group,
    /// Where the kept history starts.
    first: Leg,
    /// Each input since then, with the leg that it began.
    log: VecDeque<(Input, Leg)>,
    is_trimmed: bool,
}

impl Mix {
    pub fn new(weights: Weights) -> Result<Self, MotionError> {
        let [idle, walk, run] = &GAITS;
        let clips = [idle.clip()?, walk.clip()?, run.clip()?];
        Ok(Self {
            group: BlendGroup::synchronised(clips, &weights)?,
            first: Leg {
                start: Ticks::ZERO,
                weights,
                glide: 0.0,
                covered: 0.0,
            },
            log: VecDeque::new(),
            is_trimmed: false,
        })
    }

    pub fn group(&self) -> &Group {
        &self.group
    }

    /// Where the sliders are at `time`. The pose may still be gliding there.
    pub fn weights(&self, time: Ticks) -> Weights {
        self.leg(time).weights
    }

    /// The earliest time that is remembered.
    pub fn earliest(&self) -> Ticks {
        self.first.start
    }

    /// Every input so far, unless some have been forgotten.
    pub fn inputs(&self) -> Option<Vec<(Ticks, Input)>> {
        let inputs = self
            .log
            .iter()
            .map(|(input, leg)| (leg.start, input.clone()));
        (!self.is_trimmed).then(|| inputs.collect())
    }

    /// Moves one weight from `time` on, and discards later moves.
    pub fn slide(&mut self, time: Ticks, input: Input) -> Result<(), MotionError> {
        let before = *self.leg(time);
        let start = time.max(before.start);
        let mut leg = Leg {
            start,
            weights: before.weights,
            glide: input.numbers().get(1).copied().unwrap_or(0.0),
            covered: self.travelled(start),
        };
        let gait = gait_named(&input.name).expect("only the weights are logged");
        leg.weights[gait] = input.numbers()[0];
        let kept = self.begun_by(time);
        self.group
            .fade_to(start.seconds(), &leg.weights, leg.glide, GLIDE_EASING)?;

        self.log.truncate(kept);
        // Of one slider's moves at one instant, the last is enough. But a glide sets off from
        // where a cut has left the pose, so it does not undo one.
        self.log.pop_back_if(|(older, was)| {
            was.start == start && older.name == input.name && (was.glide > 0.0 || leg.glide == 0.0)
        });
        self.log.push_back((input, leg));
        if self.log.len() > MAX_INPUTS
            && let Some((_, oldest)) = self.log.pop_front()
        {
            (self.first, self.is_trimmed) = (oldest, true);
            self.group.forget_before(oldest.start.seconds());
        }
        Ok(())
    }

    /// The metres covered by `time`.
    pub fn travelled(&self, time: Ticks) -> f64 {
        let (leg, time) = (self.leg(time), time.seconds());
        let edge = |piece: u8| {
            let glided = leg.glide * f64::from(piece) / f64::from(GLIDE_PIECES);
            match piece {
                0..=GLIDE_PIECES => time.min(leg.start.seconds() + glided),
                _ => time,
            }
        };
        // The piece after the glide's last runs at one stride for as long as it takes.
        (0..=GLIDE_PIECES).fold(leg.covered, |covered, piece| {
            let (start, end) = (edge(piece), edge(piece + 1));
            let cycles = self.group.cycles(end) - self.group.cycles(start);
            covered + cycles * self.stride(start.midpoint(end))
        })
    }

    /// The metres of ground that a cycle covers at `time`.
    fn stride(&self, time: f64) -> f64 {
        let strides = self.group.weights(time).zip(&GAITS);
        strides
            .map(|(share, gait)| share * f64::from(gait.stride))
            .sum()
    }

    /// How many of the logged inputs have happened by `time`.
    fn begun_by(&self, time: Ticks) -> usize {
        let reached = time + Ticks::from_seconds(INSTANT);
        self.log.partition_point(|(_, leg)| leg.start <= reached)
    }

    fn leg(&self, time: Ticks) -> &Leg {
        let latest = self.begun_by(time).checked_sub(1);
        latest.map_or(&self.first, |index| &self.log[index].1)
    }
}
