//! Easing curves against their formulas. `tests/e2e/easing.test.js` compares them with a browser.

use std::f64::consts::PI;

use gasket_motion_engine::{ClipExt, Easing};
use proptest::prelude::*;

use crate::{Outcome, assert_close, easing, ramp, seeded};

const FAMILIES: [&str; 10] = [
    "Sine", "Quad", "Cubic", "Quart", "Quint", "Expo", "Circ", "Back", "Elastic", "Bounce",
];

/// Penner's curves in their ease-out form, where the engine starts from ease-in. Two of them have
/// other constants as half of an in-out curve.
fn ease_out(family: &str, x: f64, is_half: bool) -> f64 {
    let (overshoot, period) = if is_half {
        (1.70158 * 1.525, 4.5)
    } else {
        (1.70158, 3.0)
    };
    let parabola = |middle: f64, floor: f64| 7.5625 * (x - middle / 2.75).powi(2) + floor;
    match family {
        "Sine" => (x * PI / 2.0).sin(),
        "Quad" => 1.0 - (1.0 - x).powi(2),
        "Cubic" => 1.0 - (1.0 - x).powi(3),
        "Quart" => 1.0 - (1.0 - x).powi(4),
        "Quint" => 1.0 - (1.0 - x).powi(5),
        "Expo" => 1.0 - 2_f64.powf(-10.0 * x),
        "Circ" => (1.0 - (x - 1.0).powi(2)).sqrt(),
        "Back" => 1.0 + (overshoot + 1.0) * (x - 1.0).powi(3) + overshoot * (x - 1.0).powi(2),
        "Elastic" => {
            2_f64.powf(-10.0 * x) * ((10.0 * x - period / 4.0) * 2.0 * PI / period).sin() + 1.0
        }
        _ if x < 1.0 / 2.75 => parabola(0.0, 0.0),
        _ if x < 2.0 / 2.75 => parabola(1.5, 0.75),
        _ if x < 2.5 / 2.75 => parabola(2.25, 0.9375),
        _ => parabola(2.625, 0.984375),
    }
}

#[test]
fn the_thirty_named_curves_follow_their_formulas_and_end_exactly() {
    for family in FAMILIES {
        let [rise, fall, both] =
            ["In", "Out", "InOut"].map(|mode| easing(&format!("ease{mode}{family}")));
        for x in (1..100).map(|hundredth| f64::from(hundredth) / 100.0) {
            assert_close(fall.apply(x), ease_out(family, x, false), 1e-12);
            assert_close(rise.apply(1.0 - x), 1.0 - ease_out(family, x, false), 1e-12);
            assert_close(
                both.apply(0.5 + x / 2.0),
                0.5 + ease_out(family, x, true) / 2.0,
                1e-12,
            );
            assert_close(
                both.apply(0.5 - x / 2.0),
                0.5 - ease_out(family, x, true) / 2.0,
                1e-12,
            );
        }
        for curve in [rise, fall, both] {
            assert_eq!(
                [-1.0, 0.0, 1.0, 2.0].map(|x| curve.apply(x)),
                [0.0, 0.0, 1.0, 1.0],
                "{curve:?}"
            );
        }
    }
}

#[test]
fn steps_jump_where_their_position_says() {
    for (text, expected) in [
        ("steps(2)", [0.0, 0.0, 0.5, 1.0]),
        ("steps(2, start)", [0.5, 0.5, 1.0, 1.0]),
        ("steps(2, jump-none)", [0.0, 0.0, 1.0, 1.0]),
        ("steps(3, jump-both)", [0.25, 0.5, 0.5, 1.0]),
        ("step-start", [1.0; 4]),
        ("step-end", [0.0, 0.0, 0.0, 1.0]),
    ] {
        assert_eq!(
            [0.0, 0.4, 0.5, 1.0].map(|x| easing(text).apply(x)),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_step_is_not_missed_by_rounding() -> Outcome {
    // 0.3 / 3 falls just short of 0.1.
    assert_eq!(ramp(3.0).ease(easing("steps(10)")).at(0.3), 0.1);
    let late = ramp(1.0).ease(easing("step-start")).delay(1.0)?;
    assert_eq!([late.at(0.5), late.at(1.0)], [0.0, 1.0]);
    Ok(())
}

#[test]
fn css_curves_extend_past_their_ends() {
    for (text, x, expected) in [
        ("linear", 2.0, 2.0),
        ("cubic-bezier(.5, 1, .5, 0)", -1.0, -2.0),
        ("cubic-bezier(.5, 1, .5, 0)", 2.0, 3.0),
        ("cubic-bezier(0, 1, 0, 1)", -1.0, 0.0),
        ("steps(2)", -0.25, -0.5),
        ("linear(0, .75, 1)", 2.0, 1.5),
    ] {
        assert_eq!(easing(text).apply(x), expected, "{text}");
    }
}

#[test]
fn linear_fills_in_and_orders_its_inputs() {
    for (short, long) in [
        (
            "linear(0, 1, 2 50%, 3, 4)",
            "linear(0 0%, 1 25%, 2 50%, 3 75%, 4 100%)",
        ),
        (
            "linear(0, 25% 75% .5, 1)",
            "linear(0 0%, .5 25%, .5 75%, 1 100%)",
        ),
        ("linear(0 50%, 1 25%, 2)", "linear(0 50%, 1 50%, 2 100%)"),
    ] {
        assert_eq!(easing(short), easing(long));
    }
}

#[test]
fn calculations_are_worked_out_and_clamped_into_range() {
    for (calculated, plain) in [
        (
            "cubic-bezier(calc(1 / 4), calc(1 + 2 * 3), min(1, .5), clamp(0, 9, 2))",
            "cubic-bezier(.25, 7, .5, 2)",
        ),
        (
            "cubic-bezier(calc(-2), calc(-2), calc(3), calc(3))",
            "cubic-bezier(0, -2, 1, 3)",
        ),
        ("steps(calc(2.5))", "steps(3)"),
        ("steps(calc(-4))", "steps(1)"),
        (
            "linear(calc(0 / 0), 1 calc((10% + 15%) * 2))",
            "linear(0, 1 50%)",
        ),
    ] {
        assert_eq!(easing(calculated), easing(plain));
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_bezier_passes_through_its_own_points(
        [x1, x2] in prop::array::uniform(prop_oneof![Just(0.0), Just(1.0), 0.0..1.0]),
        (y1, y2, t) in (-3.0..3.0, -3.0..3.0, 0.0..1.0),
    ) {
        let cubic = |a: f64, b: f64| t * (3.0 * a + t * (3.0 * b - 6.0 * a + t * (1.0 + 3.0 * a - 3.0 * b)));
        assert_close(Easing::cubic_bezier(x1, y1, x2, y2)?.apply(cubic(x1, x2)), cubic(y1, y2), 1e-4);
    }
}
