//! A base value under layers.

use gasket_motion_engine::glam::{Quat, Vec3};
use gasket_motion_engine::{ClipExt, Easing, Layer, Property, Takeover, Tween, constant};
use proptest::prelude::*;

use crate::{Outcome, ramp, seeded};

const TAKEOVERS: [Takeover; 4] = [
    Takeover::Replace,
    Takeover::SnapshotAndReplace,
    Takeover::Compose,
    Takeover::CrossFade {
        duration: 4.0,
        easing: Easing::LINEAR,
    },
];

#[test]
fn each_takeover_hands_the_new_layer_its_own_input() -> Outcome {
    // At 4 s the old layer reads 18, having been at 14 when the new one started to add 100.
    let expected = [110.0, 114.0, 118.0, (18.0 + 110.0) / 2.0];
    for (takeover, expected) in TAKEOVERS.into_iter().zip(expected) {
        let mut x = Property::new(10.0)?;
        x.play(
            0.0,
            Layer::replacing(Tween::to(26.0, 8.0)?),
            Takeover::Replace,
        )?;
        x.play(2.0, Layer::adding(constant(100.0, 1.0)?), takeover.clone())?;
        assert_eq!([x.at(4.0), x.at(1.0)], [expected, 12.0], "{takeover:?}");
    }
    Ok(())
}

#[test]
fn a_layer_acts_to_the_degree_of_its_weight() -> Outcome {
    let mut x = Property::new(10.0)?;
    let lower = x.play(
        0.0,
        Layer::replacing(constant(30.0, 1.0)?).weight(0.25),
        Takeover::Compose,
    )?;
    assert_eq!(x.at(0.0), 15.0);
    let upper = Layer::adding(constant(8.0, 1.0)?).animated_weight(ramp(4.0));
    x.play(1.0, upper, Takeover::Compose)?;
    assert_eq!([1.0, 2.0, 9.0].map(|time| x.at(time)), [15.0, 17.0, 23.0]);
    assert!(x.set_weight(lower, 0.0)?);
    x.set_base(&0.0)?;
    assert_eq!(x.at(9.0), 8.0);
    Ok(())
}

#[test]
fn an_added_rotation_comes_after_the_one_beneath() -> Outcome {
    let quarter = 90_f32.to_radians();
    let mut facing = Property::new(Quat::from_rotation_z(quarter))?;
    facing.play(
        0.0,
        Layer::adding(constant(Quat::from_rotation_x(quarter), 1.0)?),
        Takeover::Compose,
    )?;
    assert!((facing.at(0.0) * Vec3::X).abs_diff_eq(Vec3::Z, 1e-6));
    Ok(())
}

#[test]
fn removing_a_layer_does_not_revive_those_it_replaced() -> Outcome {
    let mut x = Property::new(1.0)?;
    x.play(
        0.0,
        Layer::replacing(constant(2.0, 9.0)?),
        Takeover::Replace,
    )?;
    let later = x.play(
        1.0,
        Layer::replacing(constant(3.0, 9.0)?),
        Takeover::Replace,
    )?;
    assert_eq!([x.remove(later), x.remove(later)], [true, false]);
    assert_eq!([x.at(0.5), x.at(2.0)], [2.0, 1.0]);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn with_every_layer_removed_a_property_is_at_its_base_value(
        layers in prop::collection::vec((0.0..5.0, 0_usize..4, any::<u8>()), 1..8),
        time in 0.0..12.0,
    ) {
        let mut x = Property::new(0.3)?;
        let mut played = Vec::new();
        for (start, takeover, turn) in layers {
            played.push((turn, x.play(start, Layer::adding(ramp(2.0)), TAKEOVERS[takeover].clone())?));
        }
        played.sort_by_key(|(turn, _)| *turn);
        for (_, id) in played {
            prop_assert!(x.remove(id));
        }
        prop_assert_eq!(x.at(time), 0.3);
    }

    #[test]
    fn forgetting_the_past_leaves_the_future_alone(
        layers in prop::collection::vec((0.0..5.0, 0_usize..4), 1..8),
        (now, ahead) in (0.0..9.0, 0.0..3.0),
    ) {
        let mut x = Property::new(0.3)?;
        for (start, takeover) in layers {
            x.play(start, Layer::adding(ramp(2.0)), TAKEOVERS[takeover].clone())?;
        }
        let whole = x.at(now + ahead);
        x.forget_before(now);
        prop_assert_eq!(x.at(now + ahead), whole);
    }
}
