//! Sampling allocates nothing, from the first sample on, even for values on the heap.

use std::hint::black_box;

use allocation_counter::measure;
use gasket_motion_engine::glam::{Quat, Vec3};
use gasket_motion_engine::{
    BlendGroup, BoxedClip, Clip, ClipExt, Easing, Fill, Interpolation, Keyframes, Layer, Loop,
    MotionError, MotionPath, Parallel, Playback, Pose, Property, Sequence, Spring, SpringConfig,
    Takeover, Transform, Tween, constant, from_fn, from_fn_mut,
};

use crate::{Outcome, easing, ramp};

fn bent(angle: f32) -> Pose {
    vec![Transform::new(Vec3::Y, Quat::from_rotation_x(angle), 1.0); 4].into()
}

fn allocations(clip: &impl Clip<Value = Pose>) -> u64 {
    let (input, mut value) = (bent(0.1), bent(0.0));
    let sample_all = || {
        for tenth in (-5..70).rev() {
            value.clone_from(&input);
            clip.sample(f64::from(tenth) / 10.0, black_box(&mut value));
        }
    };
    measure(sample_all).count_total
}

fn every_kind_of_clip() -> Result<Vec<BoxedClip<Pose>>, MotionError> {
    let tween = Tween::new(bent(0.0), bent(1.0), 1.0)?;
    let keys = |kind| Keyframes::new(kind, [(0.0, bent(0.0)), (0.4, bent(1.0)), (1.0, bent(0.0))]);
    let path = MotionPath::new("M0 0q5 5 9 0h3".parse().unwrap(), 1.0)?;
    let spring = Spring::new(1.0, 2.0, SpringConfig::default())?;
    Ok(vec![
        tween.clone().ease(Easing::EASE).boxed(),
        Tween::to(bent(1.0), 1.0)?
            .ease(easing("linear(0, .8, 1)"))
            .boxed(),
        Tween::from(bent(1.0), 1.0)?
            .ease(easing("steps(3)"))
            .boxed(),
        Tween::by(bent(1.0), 1.0)?.clone().boxed(),
        keys(Interpolation::Step)?.boxed(),
        keys(Interpolation::Linear)?.boxed(),
        keys(Interpolation::ClosedSpline)?.boxed(),
        constant(bent(1.0), 1.0)?.boxed(),
        from_fn_mut(1.0, bent(0.0), |time, pose| pose[0].scale += time as f32)?.boxed(),
        path.part_of(bent(0.0), |pose| &mut pose[1])?.boxed(),
        spring
            .part_of(bent(0.0), |pose| &mut pose[1].scale)?
            .boxed(),
        tween
            .reverse()?
            .speed(2.0)?
            .fill(Fill::Release)?
            .delay(0.2)?
            .mark(0.3, "x")?
            .boxed(),
    ])
}

#[test]
fn the_counter_sees_a_clip_that_does_allocate() -> Outcome {
    assert!(allocations(&from_fn(1.0, |time| bent(time as f32))?) > 0);
    Ok(())
}

#[test]
fn no_clip_allocates_alone_added_or_looped() -> Outcome {
    type Wrapper = fn(BoxedClip<Pose>) -> Result<BoxedClip<Pose>, MotionError>;
    let wrappers: [Wrapper; 4] = [
        Ok,
        |clip| Ok(clip.additive()?.boxed()),
        |clip| Ok(clip.forever(Loop::PingPong)?.boxed()),
        |clip| Ok(clip.forever(Loop::Accumulate)?.boxed()),
    ];
    for (wrapper, wrap) in wrappers.into_iter().enumerate() {
        for (kind, clip) in every_kind_of_clip()?.into_iter().enumerate() {
            assert_eq!(
                allocations(&wrap(clip)?),
                0,
                "clip {kind} in wrapper {wrapper}"
            );
        }
    }
    Ok(())
}

#[test]
fn no_list_blend_or_property_allocates() -> Outcome {
    let weights = vec![1.0; every_kind_of_clip()?.len()];
    let mut gait = BlendGroup::synchronised(every_kind_of_clip()?, &weights)?;
    gait.fade_to(5.0, &vec![0.0; weights.len()], 1.0, Easing::EASE)?;
    let fade = Takeover::CrossFade {
        duration: 2.0,
        easing: Easing::EASE,
    };
    let mut figure = Property::new(bent(0.0))?;
    figure.play(
        0.0,
        Layer::replacing(Sequence::new(every_kind_of_clip()?)?.speed(20.0)?),
        Takeover::Replace,
    )?;
    let stagger = Parallel::staggered(every_kind_of_clip()?, 0.1)?;
    figure.play(
        1.0,
        Layer::replacing(stagger).weight(0.5),
        Takeover::SnapshotAndReplace,
    )?;
    let mix = BlendGroup::new(every_kind_of_clip()?, &weights)?;
    figure.play(
        2.0,
        Layer::adding(mix).animated_weight(ramp(2.0)),
        Takeover::Compose,
    )?;
    figure.play(3.0, Layer::adding(gait).weight(0.5), fade)?;
    assert_eq!(allocations(&figure), 0);
    Ok(())
}

#[test]
fn stepping_over_markers_reuses_its_list() -> Outcome {
    let mut playback = Playback::new(ramp(0.1).mark(0.05, "x")?.forever(Loop::Cycle)?)?;
    playback.advance(0.5)?;
    let mut crossings = 0;
    let play =
        || (0..100).for_each(|_| crossings += playback.advance(0.3).unwrap().crossings.len());
    assert_eq!((measure(play).count_total, crossings), (0, 300));
    Ok(())
}
