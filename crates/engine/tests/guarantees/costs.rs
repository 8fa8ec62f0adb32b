//! Work that must not grow with the length of a log. It is counted, not timed.

use std::cell::Cell;

use gasket_motion_engine::glam::Vec3;
use gasket_motion_engine::limits::MAX_CLIPS;
use gasket_motion_engine::{
    Animatable, BlendStep, BoxedClip, Clip, ClipExt, Fill, Layer, Loop, MotionError, Playback,
    Property, Sequence, Takeover, Transform, Tween, from_fn_mut,
};
use proptest::prelude::*;

use crate::{Outcome, degrees, over, seeded};

thread_local! {
    static OPERATIONS: Cell<usize> = const { Cell::new(0) };
}

/// A number that counts the arithmetic done on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Counted(f64);

impl Counted {
    fn touch(&mut self) -> &mut f64 {
        OPERATIONS.set(OPERATIONS.get() + 1);
        &mut self.0
    }
}

impl Animatable for Counted {
    fn set_identity(&mut self) {
        self.touch().set_identity();
    }

    fn add(&mut self, next: &Self) {
        *self.touch() += next.0;
    }

    fn invert(&mut self) {
        self.touch().invert();
    }

    fn multiply(&mut self, times: i64) {
        self.touch().multiply(times);
    }

    fn interpolate(&mut self, target: &Self, amount: f64) {
        self.touch().interpolate(&target.0, amount);
    }

    fn blend(&mut self, step: BlendStep<&Self>) {
        self.touch().blend(step.map(|value| &value.0));
    }

    fn size(&self) -> usize {
        1
    }

    fn validate(&self) -> Result<(), MotionError> {
        self.0.validate()
    }
}

fn operations(work: impl FnOnce()) -> usize {
    OPERATIONS.set(0);
    work();
    OPERATIONS.get()
}

#[test]
fn a_long_run_of_relative_tweens_is_read_in_a_few_steps() -> Outcome {
    let steps = Sequence::new(vec![Tween::by(Counted(1.0), 1.0)?; MAX_CLIPS])?;
    for time in [0.5, 16.0, 31.5, 77_777.25, 1e5] {
        let read = || assert_eq!(over(Counted(5.0), &steps, time), Counted(5.0 + time));
        assert!(operations(read) < 40);
    }
    Ok(())
}

#[test]
fn released_layers_can_be_composed_for_ever() -> Outcome {
    let mut x = Property::new(Counted(0.0))?;
    x.play(
        0.0,
        Layer::adding(Tween::by(Counted(7.0), 0.0)?),
        Takeover::Compose,
    )?;
    let shake = Tween::by(Counted(2.0), 0.25)?.fill(Fill::Release)?;
    for second in (0..MAX_CLIPS + 10).map(|second| second as f64) {
        x.play(second, Layer::adding(shake.clone()), Takeover::Compose)?;
        x.forget_before(second);
        assert!(operations(|| assert_eq!(x.at(second + 0.125), Counted(8.0))) < 10);
    }
    Ok(())
}

#[test]
fn a_full_log_of_snapshots_is_built_backwards_read_and_emptied_in_linear_work() -> Outcome {
    let mut x = Property::new(Counted(0.0))?;
    let step = Tween::by(Counted(1.0), 1.0)?;
    let work = operations(|| {
        let mut play = |second| {
            x.play(
                second,
                Layer::replacing(step.clone()),
                Takeover::SnapshotAndReplace,
            )
        };
        let ids: Vec<_> = (0..MAX_CLIPS)
            .rev()
            .map(|second| play(second as f64).unwrap())
            .collect();
        for time in [99_999.5, 50_000.25, 1e5] {
            assert_eq!(x.at(time), Counted(time));
        }
        assert!(ids.into_iter().rev().all(|id| x.remove(id)));
    });
    assert!(work < 3 * MAX_CLIPS);
    Ok(())
}

#[test]
fn markers_added_in_any_order_are_reported_in_order() -> Outcome {
    let mut clip = Tween::new(0.0, 1.0, 1e5)?.mark(1e5, "last")?;
    let (reversed, scattered) = ((50_001..100_000).rev(), 0..50_000);
    for second in reversed.chain(scattered.map(|index| 1 + index * 7919 % 50_000)) {
        clip = clip.mark(second.into(), "tick")?;
    }
    let mut playback = Playback::new(clip)?;
    let times = playback
        .advance(1e5)?
        .crossings
        .iter()
        .map(|crossing| crossing.time());
    assert!(times.eq((1..=100_000).map(f64::from)));
    Ok(())
}

fn any_clip(kind: u8, size: f32) -> BoxedClip<Transform> {
    let value = Transform::new(Vec3::new(size, 1.0, 0.0), degrees(size * 30.0), 1.0);
    let by = Tween::by(value, 1.0).unwrap();
    match kind {
        0 => Tween::to(value, 1.0).unwrap().boxed(),
        1 => Tween::from(value, 1.0).unwrap().boxed(),
        2 => by.fill(Fill::Release).unwrap().boxed(),
        3 => by
            .fill(Fill::Release)
            .unwrap()
            .fill(Fill::Hold)
            .unwrap()
            .boxed(),
        4 => by.reverse().unwrap().additive().unwrap().boxed(),
        5 => by.ease("linear(0, 0.5)".parse().unwrap()).boxed(),
        6 => by
            .speed(2.0)
            .unwrap()
            .repeat(Loop::Cycle, 2)
            .unwrap()
            .boxed(),
        7 => from_fn_mut(1.0, value, |_, value| value.translation *= 0.5)
            .unwrap()
            .boxed(),
        8 => Tween::new(value, Transform::IDENTITY, 1.0).unwrap().boxed(),
        _ => by.boxed(),
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_long_sequence_gives_what_its_clips_give_one_after_another(
        kinds in prop::collection::vec((0_u8..60, -1.0..1.0_f32), 16..70),
        halves in 0..140,
    ) {
        let clips = || kinds.iter().map(|&(kind, size)| any_clip(kind, size));
        let time = f64::from(halves) / 2.0;
        let input = Transform::from_translation(Vec3::Z);
        let mut expected = input;
        for (start, clip) in (0..=halves / 2).zip(clips()) {
            clip.sample(time - f64::from(start), &mut expected);
        }
        let found = over(input, &Sequence::new(clips())?, time);
        prop_assert!(found.to_mat4().abs_diff_eq(expected.to_mat4(), 1e-3));
    }
}
