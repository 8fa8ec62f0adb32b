//! Any number of clips, mixed by weight.

use crate::clips::members::Members;
use crate::clips::repeat::Passes;
use crate::mixing::weights::Weights;
use crate::values::scratch::Scratch;
use crate::{Animatable, BlendStep, Clip, Crossings, Easing, INSTANT, Loop, MotionError, Outline};

/// Mixes clips by weights that can change over time.
///
/// Weights are 0 or more and are normalised; when all are 0, the input passes through. Changes are
/// logged with their times, so the group stays a pure function of time. A clip's markers count
/// while its weight is more than 0.
///
/// ```
/// use gasket_motion_engine::{BlendGroup, Easing, Tween};
///
/// let (walk, run) = (Tween::new(0.0, 1.0, 1.0)?, Tween::new(0.0, 3.0, 0.5)?);
/// let mut gait = BlendGroup::synchronised([walk, run], &[1.0, 0.0])?;
/// gait.fade_to(2.25, &[1.0, 1.0], 0.3, Easing::EASE_OUT)?;
///
/// assert_eq!(gait.phase(2.25), 0.25); // the change does not move the phase
/// assert_eq!(gait.cycle_duration(3.0), 0.75);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BlendGroup<C: Clip> {
    clips: Members<C, C::Value>,
    weights: Weights,
    /// One loop per clip in a synchronised group, and otherwise none.
    loops: Vec<Passes>,
    duration: f64,
    scratch: [Scratch<C::Value>; 2],
}

impl<C: Clip> BlendGroup<C> {
    /// Clips that each run at their own pace. The group ends when the longest does, or when its
    /// last fade does if that is later.
    ///
    /// # Errors
    /// Unless there is at least one clip, each has one finite weight of 0 or more, and their values
    /// agree in size.
    pub fn new(clips: impl IntoIterator<Item = C>, weights: &[f64]) -> Result<Self, MotionError> {
        let clips = Members::new(clips)?;
        if clips.is_empty() {
            return Err(MotionError::Empty("clip"));
        }
        let template = clips.outline().template;
        Ok(Self {
            weights: Weights::new(vec![1.0; clips.len()], weights)?,
            loops: Vec::new(),
            duration: clips.iter().map(C::duration).fold(0.0, f64::max),
            scratch: [Scratch::new(template), Scratch::new(template)],
            clips,
        })
    }

    /// Clips that are each one cycle, looped for ever and in step: all are at the same
    /// [`phase`](Self::phase), and a cycle takes the weighted mean of their durations.
    ///
    /// # Errors
    /// As for [`new`](Self::new), and if a clip takes no time or is endless.
    pub fn synchronised(
        clips: impl IntoIterator<Item = C>,
        weights: &[f64],
    ) -> Result<Self, MotionError> {
        let mut group = Self::new(clips, weights)?;
        for clip in group.clips.iter() {
            group
                .loops
                .push(Passes::new(clip, Loop::Cycle, f64::INFINITY)?);
        }
        group.weights = Weights::new(group.clips.iter().map(C::duration).collect(), weights)?;
        group.duration = f64::INFINITY;
        Ok(group)
    }

    /// From `time` on, moves the weights to new ones over `duration` seconds, starting from
    /// wherever they then are. Changes that were logged for later times are discarded.
    ///
    /// It is the normalised weights that move, so a fade to or from all zeros is gradual too.
    ///
    /// # Errors
    /// If a number is negative or not finite, there is not one weight per clip, or the log is full.
    /// The group is then unchanged.
    pub fn fade_to(
        &mut self,
        time: f64,
        weights: &[f64],
        duration: f64,
        easing: Easing,
    ) -> Result<(), MotionError> {
        self.weights.fade_to(time, weights, duration, easing)
    }

    /// Frees the changes of weight that have no bearing from `time` on.
    pub fn forget_before(&mut self, time: f64) {
        self.weights.forget_before(time);
    }

    /// The normalised weights at `time`, one per clip. What they lack of 1 is the input's share.
    pub fn weights(&self, time: f64) -> impl Iterator<Item = f64> {
        self.weights.shares(time).take(self.clips.len())
    }

    /// How far through its cycle a synchronised group is, from 0 up to 1. It stands still while
    /// all weights are 0. Any other group has no cycle, and gives 0.
    #[must_use]
    pub fn phase(&self, time: f64) -> f64 {
        let cycles = self.cycles(time);
        let completed = (cycles + INSTANT * self.weights.rate(time)).floor();
        (cycles - completed).max(0.0)
    }

    /// Like [`phase`](Self::phase), but counting whole cycles too.
    #[must_use]
    pub fn cycles(&self, time: f64) -> f64 {
        if self.loops.is_empty() {
            0.0
        } else {
            self.weights.cycles(time)
        }
    }

    /// The weighted mean duration of a synchronised group's clips at `time`. Infinite while all
    /// weights are 0, and for any other group.
    #[must_use]
    pub fn cycle_duration(&self, time: f64) -> f64 {
        if self.loops.is_empty() {
            f64::INFINITY
        } else {
            self.weights.rate(time).recip()
        }
    }
}

impl<C: Clip> Clip for BlendGroup<C> {
    type Value = C::Value;

    fn duration(&self) -> f64 {
        self.duration.max(self.weights.settled_at())
    }

    fn sample(&self, time: f64, value: &mut C::Value) {
        let phase = self.phase(time);
        // The share after the last clip's is the input's, which needs no sampling.
        let sample = |index: usize, value: &mut C::Value| {
            if let Some(clip) = self.clips.get(index) {
                let own_time = self
                    .loops
                    .get(index)
                    .map_or(time, |cycle| phase * cycle.length);
                clip.sample(own_time, value);
            }
        };
        mix(|| self.weights.shares(time), sample, &self.scratch, value);
    }

    fn outline(&self) -> Outline<'_, C::Value> {
        self.clips.outline()
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        let cycles = |time: f64| if time < 0.0 { time } else { self.cycles(time) };
        for (index, clip) in self.clips.iter().enumerate() {
            let if_weighted = |time| (self.weights.share(time, index) > 0.0).then_some(time);
            let Some(cycle) = self.loops.get(index) else {
                found.visit(clip, from, to, &if_weighted);
                continue;
            };
            let own_time = |time| cycles(time) * cycle.length;
            let group_time = |own: f64| {
                self.weights
                    .time_of(own / cycle.length, from.min(to), from.max(to))
            };
            found.within(
                &|found| cycle.markers(clip, own_time(from), own_time(to), found),
                &|own| if_weighted(group_time(own)),
            );
        }
    }
}

/// The place and size of the greatest share, or of the last of several.
pub(crate) fn heaviest(shares: impl Iterator<Item = f64>) -> (usize, f64) {
    let greatest = shares.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
    greatest.unwrap_or_default()
}

/// Turns `value` into the mix of what `sample` makes of it for each of the `shares`, which sum to 1.
pub(crate) fn mix<T: Animatable, Shares: Iterator<Item = f64>>(
    shares: impl Fn() -> Shares,
    sample: impl Fn(usize, &mut T),
    scratch: &[Scratch<T>; 2],
    value: &mut T,
) {
    let (heaviest, share) = heaviest(shares());
    if share == 1.0 {
        return sample(heaviest, value);
    }
    let input = scratch[0].copy_of(value);
    value.blend(BlendStep::Begin);
    for (index, share) in shares().enumerate() {
        if share > 0.0 {
            let mut part = scratch[1].copy_of(&input);
            sample(index, &mut part);
            value.blend(BlendStep::Add(&part, share));
            if index == heaviest {
                value.blend(BlendStep::Heaviest(&part));
            }
        }
    }
    value.blend(BlendStep::End);
}
