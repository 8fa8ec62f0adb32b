//! Blend groups.

use gasket_motion_engine::{
    BlendGroup, Clip, ClipExt, Easing, Layer, Property, Takeover, Tween, constant,
};
use proptest::prelude::*;

use crate::{Outcome, assert_close, easing, over, ramp, seeded};

fn two_and_four(weights: [f64; 2]) -> BlendGroup<impl Clip<Value = f64>> {
    BlendGroup::new(
        [2.0, 4.0].map(|value| constant(value, 1.0).unwrap()),
        &weights,
    )
    .unwrap()
}

/// Cycles of 1 s and 0.5 s, whose value is their phase.
fn gait(weights: [f64; 2]) -> BlendGroup<Tween<f64>> {
    BlendGroup::synchronised([ramp(1.0), ramp(0.5)], &weights).unwrap()
}

#[test]
fn weights_are_normalised_and_a_zero_sum_shows_the_base_value() -> Outcome {
    for (weights, expected) in [
        ([0.0, 0.0], 1.0),
        ([1.0, 3.0], 3.5),
        ([1e-300, 3e-300], 3.5),
    ] {
        let mut property = Property::new(1.0)?;
        property.play(
            0.0,
            Layer::replacing(two_and_four(weights)),
            Takeover::Replace,
        )?;
        assert_close(property.at(0.5), expected, 1e-15);
    }
    Ok(())
}

#[test]
fn a_fade_from_no_weight_is_gradual_and_extends_the_group() -> Outcome {
    let mut group = two_and_four([0.0, 0.0]);
    group.fade_to(1.0, &[0.0, 7.0], 2.0, Easing::LINEAR)?;
    assert_eq!(
        [1.0, 2.0, 3.0].map(|time| over(1.0, &group, time)),
        [1.0, 2.5, 4.0]
    );
    assert_eq!(group.duration(), 3.0);
    Ok(())
}

#[test]
fn an_overshooting_fade_makes_no_weight_negative() -> Outcome {
    let mut group = two_and_four([1.0, 0.0]);
    group.fade_to(0.0, &[0.0, 1.0], 1.0, easing("easeOutBack"))?;
    assert_eq!(group.weights(0.7).collect::<Vec<_>>(), [0.0, 1.0]);
    Ok(())
}

#[test]
fn a_change_of_weights_discards_later_ones() -> Outcome {
    let mut group = two_and_four([1.0, 0.0]);
    group.fade_to(5.0, &[0.0, 1.0], 0.0, Easing::LINEAR)?;
    group.fade_to(2.0, &[1.0, 1.0], 0.0, Easing::LINEAR)?;
    assert_eq!([1.0, 9.0].map(|time| group.at(time)), [2.0, 3.0]);
    Ok(())
}

#[test]
fn a_synchronised_group_runs_at_the_weighted_mean_duration() {
    let group = gait([1.0, 3.0]);
    assert_eq!(group.cycle_duration(0.0), 0.625);
    assert_close(group.at(0.625 * 1000.2), 0.2, 1e-9);
}

#[test]
fn the_phase_during_a_fade_is_the_integral_of_the_pace() -> Outcome {
    let mut group = gait([1.0, 0.0]);
    group.fade_to(1.0, &[0.0, 1.0], 2.0, Easing::LINEAR)?;
    // `t` seconds into the fade, a cycle takes 1 − t/4.
    for t in [0.3_f64, 1.0, 2.0] {
        assert_close(
            group.cycles(1.0 + t),
            1.0 - 4.0 * (1.0 - t / 4.0).ln(),
            1e-10,
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn changing_weights_moves_neither_the_phase_nor_the_past(
        changes in prop::collection::vec((0.01..1.0, [0_u8..3, 0_u8..3], 0.01..2.0), 1..8),
    ) {
        let (mut group, mut now) = (gait([1.0, 0.0]), 0.0);
        for (wait, weights, duration) in changes {
            now += wait;
            let before = group.clone();
            group.fade_to(now, &weights.map(f64::from), duration, Easing::EASE)?;
            for time in [now - wait / 2.0, now] {
                assert_close(group.cycles(time), before.cycles(time), 1e-12);
                assert_close(group.at(time), before.at(time), 1e-12);
            }
        }
        let whole = group.at(now + 0.1);
        group.forget_before(now);
        prop_assert_eq!(group.at(now + 0.1), whole);
    }
}
