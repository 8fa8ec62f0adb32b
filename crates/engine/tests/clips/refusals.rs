//! Bad input is a typed error at construction.

use gasket_motion_engine::glam::{Quat, Vec3};
use gasket_motion_engine::{
    BlendGroup, ClipExt, Color, Easing, Interpolation, Keyframes, Layer, Loop, MotionError,
    MotionPath, Parallel, Playback, Pose, Property, Spring, SpringConfig, Takeover, Transform,
    Tween, constant,
};

use crate::{Outcome, ramp, refusal};

#[test]
fn a_negative_or_non_finite_number_is_named() -> Outcome {
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        let (mut group, mut property) =
            (BlendGroup::new([ramp(1.0)], &[1.0])?, Property::new(0.0)?);
        let layer = || Layer::replacing(ramp(1.0));
        let fade = Takeover::CrossFade {
            duration: bad,
            easing: Easing::LINEAR,
        };
        let config = SpringConfig {
            damping: bad,
            ..SpringConfig::default()
        };
        for (error, role) in [
            (refusal(Tween::new(0.0, 1.0, bad)), "a duration"),
            (refusal(MotionPath::new("M0 0".parse()?, bad)), "a duration"),
            (
                refusal(Keyframes::<f64>::new(Interpolation::Linear, [(bad, 0.0)])),
                "a key's time",
            ),
            (refusal(Spring::new(0.0, 1.0, config)), "the damping"),
            (refusal(Easing::cubic_bezier(bad, 0.0, 1.0, 1.0)), "x1"),
            (refusal(ramp(1.0).delay(bad)), "a delay"),
            (refusal(ramp(1.0).speed(bad)), "a speed"),
            (refusal(ramp(1.0).mark(bad, "x")), "a marker's time"),
            (refusal(Parallel::staggered([ramp(1.0)], bad)), "a stagger"),
            (refusal(Playback::new(ramp(1.0))?.seek(bad)), "a time"),
            (refusal(BlendGroup::new([ramp(1.0)], &[bad])), "a weight"),
            (
                refusal(group.fade_to(0.0, &[bad], 1.0, Easing::LINEAR)),
                "a weight",
            ),
            (
                refusal(group.fade_to(bad, &[1.0], 1.0, Easing::LINEAR)),
                "the time of a change",
            ),
            (
                refusal(property.play(bad, layer(), Takeover::Compose)),
                "a start time",
            ),
            (refusal(property.play(0.0, layer(), fade)), "a duration"),
            (
                refusal(property.play(0.0, layer().weight(bad), Takeover::Compose)),
                "a layer's weight",
            ),
        ] {
            assert!(
                matches!(error, MotionError::OutOfRange { what, .. } if what == role),
                "{role}: {error}"
            );
        }
        assert_eq!((group.at(0.5), property.at(0.5)), (0.5, 0.0));
    }
    Ok(())
}

#[test]
fn a_value_with_a_nan_in_it_is_refused() {
    let nowhere = Transform::from_translation(Vec3::NAN);
    for error in [
        refusal(Tween::new(0.0, f64::NAN, 1.0)),
        refusal(Tween::by(Quat::NAN, 1.0)),
        refusal(constant(Color::srgba(f32::NAN, 0.0, 0.0, 1.0), 1.0)),
        refusal(Keyframes::<Transform>::new(
            Interpolation::Step,
            [(0.0, nowhere)],
        )),
        refusal(Spring::new(f32::INFINITY, 0.0, SpringConfig::default())),
        refusal(Property::new(Pose::from(vec![nowhere]))),
    ] {
        assert_eq!(error, MotionError::NotFinite);
    }
}

#[test]
fn a_quaternion_that_is_no_rotation_is_refused() {
    let error = refusal(Tween::to(Quat::from_xyzw(0.0, 0.0, 0.0, 0.0), 1.0));
    assert_eq!(error.to_string(), "a rotation's length must be 1, but is 0");
}

#[test]
fn keys_must_exist_and_be_in_order() {
    let keys = |times: &[f64]| {
        Keyframes::<f64>::new(Interpolation::Linear, times.iter().map(|time| (*time, 0.0)))
    };
    assert_eq!(refusal(keys(&[])), MotionError::Empty("key"));
    let unsorted = MotionError::UnsortedKeys {
        index: 2,
        time: 1.0,
        previous: 2.0,
    };
    assert_eq!(refusal(keys(&[0.0, 2.0, 1.0])), unsorted);
}

#[test]
fn poses_of_different_size_never_meet() -> Outcome {
    let (small, large) = (|| Pose::identity(2), || Pose::identity(3));
    let clips = || [small(), large()].map(|pose| Tween::to(pose, 1.0).unwrap().delay(1.0).unwrap());
    let ([first, second], [_, layered]) = (clips(), clips());
    for error in [
        refusal(Tween::new(small(), large(), 1.0)),
        refusal(Keyframes::<Pose>::new(
            Interpolation::Spline,
            [(0.0, small()), (1.0, large())],
        )),
        refusal(first.then(second)),
        refusal(Parallel::new(clips())),
        refusal(BlendGroup::new(clips(), &[1.0, 1.0])),
        refusal(Property::new(small())?.play(0.0, Layer::adding(layered), Takeover::Compose)),
        refusal(Property::new(small())?.set_base(&large())),
    ] {
        assert!(
            matches!(
                error,
                MotionError::SizeMismatch {
                    expected: 2,
                    found: 3,
                    ..
                }
            ),
            "{error}"
        );
    }
    Ok(())
}

#[test]
fn an_endless_clip_has_no_end_to_build_on() -> Outcome {
    let endless = ramp(1.0).forever(Loop::Cycle)?;
    for error in [
        refusal(endless.clone().reverse()),
        refusal(endless.clone().repeat(Loop::Cycle, 2)),
        refusal(endless.clone().then(ramp(1.0))),
        refusal(BlendGroup::synchronised([endless], &[1.0])),
    ] {
        assert!(matches!(error, MotionError::Endless(_)), "{error}");
    }
    Ok(())
}
