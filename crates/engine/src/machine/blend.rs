//! Clips that loop in step, mixed by an actor's data.

use crate::clips::clip::collect_at_most;
use crate::clips::repeat::Passes;
use crate::mixing::blend::{heaviest, mix};
use crate::time::reach;
use crate::values::scratch::Scratch;
use crate::{Animatable, BoxedClip, Clip, Crossings, Loop, MotionError, Outline, Ticks};

/// The most clips in one [`State::blend`](super::State::blend).
pub const MAX_BLENDED_CLIPS: usize = 16;

/// A larger weight counts as this, so that their sum is finite.
const LARGEST_WEIGHT: f64 = 1e300;

type Weigh<D> = Box<dyn Fn(&mut [f64], &D) + Send + Sync>;

/// What a blending state's actors share.
pub(super) struct Blend<T, D> {
    clips: Vec<BoxedClip<T>>,
    loops: Vec<Passes>,
    weigh: Weigh<D>,
    scratch: [Scratch<T>; 2],
}

/// One actor's mix of a blend, and how far round it has got.
#[derive(Clone, Copy)]
pub(super) struct Gait {
    /// They sum to 1, or are all 0.
    shares: [f64; MAX_BLENDED_CLIPS],
    /// When the shares last changed, and the cycles run by then.
    changed: Ticks,
    cycles_before: f64,
    /// Cycles per second.
    rate: f64,
}

impl Gait {
    pub(super) fn still(since: Ticks) -> Self {
        Self {
            shares: [0.0; MAX_BLENDED_CLIPS],
            changed: since,
            cycles_before: 0.0,
            rate: 0.0,
        }
    }

    fn cycles(&self, time: Ticks) -> f64 {
        self.cycles_before + (time - self.changed).max(Ticks::ZERO).seconds() * self.rate
    }
}

impl<T: Animatable, D> Blend<T, D> {
    pub(super) fn new(
        clips: impl Iterator<Item = BoxedClip<T>>,
        weigh: Weigh<D>,
    ) -> Result<Self, MotionError> {
        let clips = collect_at_most("clips in a state's blend", clips, MAX_BLENDED_CLIPS)?;
        if clips.is_empty() {
            return Err(MotionError::Empty("clip"));
        }
        let template = Outline::around(&clips)?.template;
        let loops = clips
            .iter()
            .map(|clip| Passes::new(clip, Loop::Cycle, f64::INFINITY));
        Ok(Self {
            scratch: [Scratch::new(template), Scratch::new(template)],
            loops: loops.collect::<Result<_, _>>()?,
            clips,
            weigh,
        })
    }

    pub(super) fn template(&self) -> Option<&T> {
        self.clips.iter().find_map(|clip| clip.outline().template)
    }

    /// Gives `gait` the mix that `data` asks for from `time` on, at the phase that it has then.
    pub(super) fn follow(&self, data: &D, time: Ticks, gait: &mut Gait) {
        let mut shares = [0.0; MAX_BLENDED_CLIPS];
        (self.weigh)(&mut shares[..self.clips.len()], data);
        shares = shares.map(|weight| {
            if weight > 0.0 {
                weight.min(LARGEST_WEIGHT)
            } else {
                0.0
            }
        });
        let total: f64 = shares.iter().sum();
        let mut rate = 0.0;
        if total > 0.0 {
            shares = shares.map(|weight| weight / total);
            let lengths = shares
                .iter()
                .zip(&self.loops)
                .map(|(share, cycle)| share * cycle.length);
            rate = lengths.sum::<f64>().recip();
        }
        // Left alone, the phase gathers no rounding, however often the data is updated.
        if shares != gait.shares {
            *gait = Gait {
                shares,
                changed: time,
                cycles_before: gait.cycles(time),
                rate,
            };
        }
    }

    pub(super) fn sample(&self, gait: &Gait, time: Ticks, value: &mut T) {
        if gait.rate == 0.0 {
            return;
        }
        let cycles = gait.cycles(time);
        let phase = (cycles - gait.cycles(time.reach()).floor()).max(0.0);
        let sample = |index: usize, value: &mut T| {
            self.clips[index].sample(phase * self.loops[index].length, value);
        };
        let shares = || gait.shares[..self.clips.len()].iter().copied();
        mix(shares, sample, &self.scratch, value);
    }

    /// Collects the heaviest clip's markers: a walk and a run that both mark a footfall make one.
    pub(super) fn markers(
        &self,
        gait: &Gait,
        from: Option<Ticks>,
        to: Ticks,
        found: &mut Crossings,
    ) {
        if gait.rate == 0.0 {
            return;
        }
        let (index, _) = heaviest(gait.shares.into_iter());
        let (clip, cycle) = (&self.clips[index], self.loops[index]);
        let own_time = |time| reach(gait.cycles(time) * cycle.length);
        let from = from.map_or(f64::NEG_INFINITY, own_time);
        found.within(
            &|found| cycle.markers(&clip, from, own_time(to), found),
            &|own| {
                let cycles = own / cycle.length - gait.cycles_before;
                Some(gait.changed.seconds() + cycles / gait.rate)
            },
        );
    }
}
