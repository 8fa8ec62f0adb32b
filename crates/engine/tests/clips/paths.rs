//! Motion along SVG path data.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use gasket_motion_engine::glam::{DVec2, Vec3, dvec2};
use gasket_motion_engine::{ClipExt, MotionPath, Path};

use crate::{Outcome, assert_close, easing, refusal};

fn path(data: &str) -> Path {
    data.parse()
        .unwrap_or_else(|error| panic!("{data}: {error}"))
}

#[test]
fn a_circle_is_travelled_at_constant_speed_facing_along_it() -> Outcome {
    let circle = path("M10 0 A10 10 0 0 1 -10 0 A10 10 0 0 1 10 0");
    assert_close(circle.length(), 10.0 * TAU, 1e-4);
    let orbit = MotionPath::new(circle, TAU)?;
    for angle in [0.0, 0.4, 2.0, PI, 5.5, TAU] {
        let (outward, placed) = (DVec2::from_angle(angle), orbit.at(angle));
        assert!(
            orbit
                .point_at(angle)
                .position
                .abs_diff_eq(10.0 * outward, 1e-4)
        );
        assert!(
            placed
                .translation
                .abs_diff_eq(10.0 * outward.as_vec2().extend(0.0), 1e-4)
        );
        assert!(
            (placed.rotation * Vec3::X).abs_diff_eq(outward.perp().as_vec2().extend(0.0), 1e-4)
        );
    }
    Ok(())
}

#[test]
fn a_parabola_has_the_length_that_calculus_gives() {
    let expected = 5_f64.sqrt() / 2.0 + 2_f64.asinh() / 4.0;
    assert_close(path("M0 0 Q.5 0 1 1").length(), expected, 1e-6);
}

#[test]
fn bunched_control_points_do_not_change_the_speed() {
    let straight = path("M0 0 C0 0 0 0 0 100");
    for distance in [0.0, 1.0, 37.0, 100.0] {
        assert_close(straight.point_at(distance).position.y, distance, 1e-4);
        assert_close(straight.point_at(distance).heading, FRAC_PI_2, 1e-9);
    }
}

#[test]
fn a_curve_that_doubles_back_counts_both_ways() {
    assert_close(path("M0 0 Q10 0 0 0").length(), 10.0, 1e-5);
}

#[test]
fn a_small_curve_far_from_the_origin_is_measured_like_any_other() {
    let tiny = " c0 1e-6 1e-6 1e-6 1e-6 0".repeat(2000);
    let (near, far) = (
        path(&format!("M0 0{tiny}")),
        path(&format!("M1e9 1e9{tiny}")),
    );
    // An f64 resolves about 1e-7 out there.
    assert_close(far.length() / near.length(), 1.0, 0.1);
}

#[test]
fn shorthand_means_the_same_as_longhand() {
    for (short, long) in [
        ("m1 1 2 0 0 2z", "M1 1 L3 1 L3 3 L1 1"),
        ("M1,1h2v-3H0V5", "M1 1 L3 1 L3 -2 L0 -2 L0 5"),
        (
            "M0 0c0 1 1 1 1 0s1-1 1 0",
            "M0 0 C0 1 1 1 1 0 C1 -1 2 -1 2 0",
        ),
        ("M0 0q1 1 2 0t2 0", "M0 0 Q1 1 2 0 Q3 -1 4 0"),
        ("M.5.5l1e1-.5", "M0.5 0.5 L10.5 0"),
        ("M0 0a1 1 0 012 0", "M0 0 A1 1 0 0 1 2 0"),
        ("M0 0A0 0 0 0 0 3 4", "M0 0 L3 4"),
        ("\n M0 0\u{a0}\tL3 4 ", "M0 0 L3 4"),
    ] {
        for distance in [0.0, 0.7, 2.9, 4.4, 99.0] {
            assert_eq!(
                path(short).point_at(distance),
                path(long).point_at(distance),
                "{short}"
            );
        }
    }
}

#[test]
fn a_move_adds_no_length_and_a_lone_point_stays_put() -> Outcome {
    assert_eq!(path("M0 0h1M9 9h1").point_at(1.5).position, dvec2(9.5, 9.0));
    assert_eq!(
        MotionPath::new(path("M3 4z"), 1.0)?.point_at(0.5).position,
        dvec2(3.0, 4.0)
    );
    Ok(())
}

#[test]
fn easing_acts_on_distance_and_an_overshoot_waits_at_the_end() -> Outcome {
    let along = |curve| MotionPath::new(path("M0 0h8"), 1.0).map(|clip| clip.ease(easing(curve)));
    assert_close(along("easeInCubic")?.point_at(0.5).position.x, 1.0, 1e-12);
    assert_eq!(along("easeOutBack")?.point_at(0.7).position.x, 8.0);
    Ok(())
}

#[test]
fn faulty_path_data_says_where_and_why() {
    for (data, offset, reason) in [
        ("", 0, "M or m"),
        ("L1 1", 0, "M or m"),
        ("M0 0 L1", 7, "a number, but the text ends"),
        ("M0 0 X1", 5, "a command"),
        ("M0 0 z 1", 7, "a command"),
        ("M0 0 A1 1 0 2 0 1 1", 12, "flag"),
        ("M0 0 L NaN 0", 7, "a number"),
    ] {
        let error = refusal(data.parse::<Path>());
        assert!(
            error.offset() == offset && error.to_string().contains(reason),
            "{data}: {error}"
        );
    }
}
