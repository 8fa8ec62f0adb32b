//! `#[derive(Animatable)]`.

use gasket_motion_engine::glam::{Quat, Vec2};
use gasket_motion_engine::{
    Animatable, BlendGroup, ClipExt, Interpolation, Keyframes, Loop, MotionError, Pose, Stepped,
    Tween, constant,
};

use crate::{Outcome, assert_same_turn, degrees, over};

#[derive(Clone, Copy, Debug, Default, PartialEq, Animatable)]
struct Card {
    position: Vec2,
    turn: Quat,
    face_up: bool,
}

/// Its fields have the names of the methods' arguments, and one is a keyword.
#[derive(Clone, Debug, PartialEq, Animatable)]
struct Pair<T, const N: usize>
where
    T: Copy,
{
    value: [T; N],
    r#type: Stepped<String>,
}

#[derive(Clone, Animatable)]
struct Figure(Pose, f32);

#[derive(Clone, Animatable)]
struct Nothing;

fn card(x: f32, angle: f32, face_up: bool) -> Card {
    let (position, turn) = (Vec2::X * x, degrees(angle));
    Card {
        position,
        turn,
        face_up,
    }
}

#[test]
fn a_rotation_in_a_struct_blends_with_itself_to_itself() -> Outcome {
    let clips = [
        constant(card(2.0, 90.0, false), 1.0)?,
        constant(card(6.0, 90.0, true), 1.0)?,
    ];
    let mixed = BlendGroup::new(clips, &[1.0, 3.0])?.at(0.0);
    assert_same_turn(mixed.turn, degrees(90.0));
    assert_eq!((mixed.position.x, mixed.face_up), (5.0, true));
    Ok(())
}

#[test]
fn a_struct_moves_as_its_fields_would_alone() -> Outcome {
    let keys = [
        (0.0, card(0.0, 0.0, false)),
        (0.5, card(3.0, 40.0, true)),
        (2.0, card(4.0, 50.0, true)),
    ];
    for mode in [
        Interpolation::Linear,
        Interpolation::Monotone,
        Interpolation::Hermite,
    ] {
        let whole = Keyframes::new(mode, keys)?.forever(Loop::Accumulate)?;
        let parts = keys.map(|(time, card)| (time, (card.position, card.turn, card.face_up)));
        let parts = Keyframes::new(mode, parts)?.forever(Loop::Accumulate)?;
        for time in [0.1, 0.4, 1.0, 7.3] {
            let Card {
                position,
                turn,
                face_up,
            } = whole.at(time);
            assert_eq!((position, turn, face_up), parts.at(time));
        }
    }
    Ok(())
}

#[test]
fn generic_structs_can_derive() -> Outcome {
    let pair = |x: f64, name: &str| Pair {
        value: [x, -x],
        r#type: Stepped(name.to_owned()),
    };
    let tween = Tween::to(pair(4.0, "after"), 1.0)?;
    assert_eq!(over(pair(0.0, "before"), &tween, 0.75), pair(3.0, "after"));
    assert_eq!(Nothing.size(), 0);
    Ok(())
}

#[test]
fn every_field_is_checked() {
    let figure = |joints, glow| Figure(Pose::identity(joints), glow);
    let mismatch = Tween::new(figure(2, 0.0), figure(3, 0.0), 1.0).err();
    assert!(matches!(mismatch, Some(MotionError::SizeMismatch { .. })));
    assert_eq!(
        Tween::to(figure(2, f32::NAN), 1.0).err(),
        Some(MotionError::NotFinite)
    );
}
