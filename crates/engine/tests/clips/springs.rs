//! Springs, against formulas and a numerical solution.

use gasket_motion_engine::glam::vec2;
use gasket_motion_engine::{Clip, ClipExt, Playback, Spring, SpringConfig};
use proptest::prelude::*;

use crate::{Outcome, assert_close, refusal, seeded};

fn damped(damping: f64) -> Spring<f64> {
    let config = SpringConfig {
        damping,
        ..SpringConfig::default()
    };
    Spring::new(0.0, 1.0, config).unwrap()
}

/// `(position, velocity)` of a spring pulled toward 0, by the classic Runge-Kutta method.
fn integrate(config: SpringConfig, mut state: (f64, f64), time: f64) -> (f64, f64) {
    const STEPS: u32 = 1000;
    let h = time / f64::from(STEPS);
    let rate = |(x, v): (f64, f64)| {
        (
            v,
            -(config.stiffness * x + config.damping * v) / config.mass,
        )
    };
    let ahead = |(x, v), (dx, dv): (f64, f64), by: f64| (x + dx * by, v + dv * by);
    for _ in 0..STEPS {
        let k1 = rate(state);
        let k2 = rate(ahead(state, k1, h / 2.0));
        let k3 = rate(ahead(state, k2, h / 2.0));
        let k4 = rate(ahead(state, k3, h));
        for (slope, share) in [(k1, 1.0), (k2, 2.0), (k3, 2.0), (k4, 1.0)] {
            state = ahead(state, slope, h * share / 6.0);
        }
    }
    state
}

#[test]
fn a_spring_reads_the_same_however_many_steps_led_there() -> Outcome {
    for steps in [1, 30, 500] {
        let mut playback = Playback::new(damped(10.0))?;
        for _ in 0..steps {
            playback.advance(0.5 / f64::from(steps))?;
        }
        let mut position = 0.0;
        playback.sample(&mut position);
        assert_close(position, 1.07459, 5e-6);
        assert_eq!(position, damped(10.0).at(0.5));
    }
    Ok(())
}

#[test]
fn critical_damping_is_no_special_case() {
    for damping in [20.0 - 1e-12, 20.0, 20.0 + 1e-12] {
        assert_close(damped(damping).at(0.3), 1.0 - 4.0 * (-3.0_f64).exp(), 1e-10);
    }
}

#[test]
fn an_undamped_spring_swings_for_ever() {
    assert_eq!(damped(0.0).duration(), f64::INFINITY);
    assert_close(damped(0.0).at(1e6), 1.0 - 1e7_f64.cos(), 1e-9);
}

#[test]
fn a_spring_ends_exactly_on_its_target_with_no_visible_jump() {
    for spring in [1.0, 10.0, 20.0, 500.0].map(damped) {
        let end = spring.duration();
        assert_eq!((spring.at(end), spring.velocity(end)), (1.0, 0.0));
        assert_close(spring.at(end - 1e-4), 1.0, 1.01e-4);
    }
}

#[test]
fn the_extreme_constants_give_finite_motion() -> Outcome {
    for corner in 0..8 {
        let [mass, stiffness, damping] =
            [1, 2, 4].map(|bit| if corner & bit == 0 { 1e-9 } else { 1e9 });
        let spring = Spring::new(
            vec2(0.0, 5.0),
            vec2(1.0, 0.0),
            SpringConfig {
                mass,
                stiffness,
                damping,
            },
        )?;
        for time in [-1.0, 1e-5, 1.0, 1e9, f64::INFINITY, f64::NAN] {
            assert!(
                spring.at(time).is_finite() && spring.velocity(time).is_finite(),
                "{spring:?} {time}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_spring_is_read_as_people_write_it() -> Outcome {
    for text in [
        "spring(1, 100, 10)",
        " Spring( 1 100 10 0 );",
        "SPRING(1,100,10,0)",
        "spring(1,100, 10)",
    ] {
        assert_eq!(
            text.parse::<Spring<f64>>()?.at(0.5),
            damped(10.0).at(0.5),
            "{text}"
        );
    }
    assert_eq!(
        "spring(1, 100, 10, -3)"
            .parse::<Spring<f64>>()?
            .velocity(0.0),
        -3.0
    );
    Ok(())
}

#[test]
fn a_decimal_comma_in_a_spring_is_never_misread() {
    for text in [
        "spring(1,5, 100, 10)",
        "spring(1, 100, 10,5)",
        "spring(0.5, 100, 10,5)",
        "spring(1,5 100 10)",
        "spring(1 100 10,5)",
        "spring(1,5, 100, 10,5)",
    ] {
        let message = refusal(text.parse::<Spring<f64>>()).to_string();
        assert!(
            message.contains("write decimals with a point"),
            "{text}: {message}"
        );
    }
}

#[test]
fn a_faulty_spring_says_where_and_why() {
    for (text, offset, reason) in [
        ("spring(1, 100)", 13, "the damping"),
        ("spring(0, 100, 10)", 7, "the mass must be"),
        ("spring(1, 100, -1)", 15, "the damping must be"),
        ("spring(1 2 3 4 5)", 15, "at most four"),
    ] {
        let error = refusal(text.parse::<Spring<f64>>());
        assert!(
            error.offset() == offset && error.to_string().contains(reason),
            "{text}: {error}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_spring_solves_its_equation_before_and_after_a_retarget(
        (mass, stiffness, damping) in (0.5..4.0, 1.0..200.0, 0.0..60.0),
        (velocity, target) in (-20.0..20.0, -3.0..3.0),
        (first, second) in (0.001..0.25, 0.001..0.25),
    ) {
        let config = SpringConfig { mass, stiffness, damping };
        let spring = Spring::new(1.0, 0.0, config)?.with_velocity(velocity)?;
        let (x, v) = integrate(config, (1.0, velocity), first);
        assert_close(spring.at(first), x, 1e-7);
        assert_close(spring.velocity(first), v, 1e-6);

        let onward = spring.retarget(first, target)?;
        prop_assert_eq!((onward.at(0.0), onward.velocity(0.0)), (spring.at(first), spring.velocity(first)));
        assert_close(onward.at(second), target + integrate(config, (x - target, v), second).0, 1e-6);
    }
}
