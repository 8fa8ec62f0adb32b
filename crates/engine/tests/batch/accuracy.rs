//! A batch against the scalar engine.

use gasket_motion_engine::batch::{Batch, Seconds, Tweens};
use gasket_motion_engine::{Clip, INSTANT, Tween};
use proptest::prelude::*;

use super::unit;
use crate::seeded;

const FAMILIES: [&str; 10] = [
    "Sine", "Quad", "Cubic", "Quart", "Quint", "Expo", "Circ", "Back", "Elastic", "Bounce",
];
const CSS: [&str; 22] = [
    "linear",
    "ease",
    "ease-in",
    "ease-out",
    "ease-in-out",
    "cubic-bezier(1, 0, 0, 1)",
    "cubic-bezier(0, 1, 1, 0)",
    "cubic-bezier(0, 1, 0, 1)",
    "cubic-bezier(1, 0, 1, 0)",
    "cubic-bezier(0.999, 0, 0.001, 1)",
    "cubic-bezier(0.3, -40, 0.7, 40)",
    "step-start",
    "step-end",
    "steps(4)",
    "steps(7, jump-both)",
    "steps(3, jump-none)",
    "steps(5120, jump-start)",
    "linear(0, 0.25 75%, 1)",
    "linear(0, 0.2 50%, 0.8 50%, 1)",
    "linear(0, 0 30.01%, 1 30.02%, 0 30.03%, 1)",
    "linear(0.5, 1)",
    "linear(0, 1, 0)",
];

fn easings() -> Vec<String> {
    let named = FAMILIES
        .iter()
        .flat_map(|family| ["In", "Out", "InOut"].map(|mode| format!("ease{mode}{family}")));
    named.chain(CSS.map(String::from)).collect()
}

fn seconds(of: &Seconds, object: usize) -> f64 {
    match of {
        Seconds::All(shared) => *shared,
        Seconds::Each(own) => own[object].into(),
    }
}

/// Samples one batch at each time in turn, and compares every value with a scalar tween's.
fn assert_matches(tweens: &Tweens, times: &[f64]) {
    let mut batch = Batch::new(tweens.clone()).unwrap();
    let objects = batch.count();
    for &time in times {
        for (index, &found) in batch.sample(time).iter().enumerate() {
            let (from, to) = (f64::from(tweens.from[index]), f64::from(tweens.to[index]));
            let elapsed = time - seconds(&tweens.start, index % objects);
            let duration = seconds(&tweens.duration, index % objects);
            let (expected, tolerance) = if elapsed >= duration - INSTANT {
                (to, 0.0)
            } else if elapsed < -INSTANT || from == to {
                (from, 0.0)
            } else {
                let mut value = 0.0;
                let tween = Tween::new(from, to, duration).unwrap();
                let tween = tween.ease(tweens.easing.clone());
                tween.sample(elapsed, &mut value);
                let rounding = value.abs() * f64::from(f32::EPSILON);
                (value, 1e-4 * (to - from).abs() + rounding)
            };
            assert!(
                (f64::from(found) - expected).abs() <= tolerance,
                "{:?}, {elapsed} s into {duration} s: {found}, not {expected}",
                tweens.easing
            );
        }
    }
}

#[test]
fn every_easing_matches_along_its_whole_length() {
    const OBJECTS: usize = 4099;
    let starts: Vec<f32> = (0..OBJECTS).map(|n| n as f32 / 4096.0).collect();
    for easing in easings() {
        let start = Seconds::Each(starts.clone());
        let tweens = unit(OBJECTS, start, Seconds::All(1.0), &easing);
        assert_matches(&tweens, &[1.0, 1.000_08, 0.999_83]);
    }
}

#[test]
fn every_easing_matches_for_objects_that_set_off_close_together() {
    for (duration, gap) in [(1.0, 1e-5), (1.0, 1e-3), (1e-4, 1e-9), (1e9, 1e4)] {
        let starts = (0..300).map(|n| (f64::from(n) * gap) as f32).collect();
        let mut tweens = unit(300, Seconds::Each(starts), Seconds::All(duration), "linear");
        let times: Vec<f64> = (0..=100)
            .map(|n| f64::from(n) * 0.010_02 * duration)
            .collect();
        for easing in easings() {
            tweens.easing = easing.parse().unwrap();
            assert_matches(&tweens, &times);
        }
    }
}

#[test]
fn every_easing_matches_a_hair_from_its_ends_and_jumps() {
    let hairs = [0.0, 1e-12, 1e-8, 0.99e-6, 1.01e-6, 2.9e-6, 4.1e-6, 2e-5];
    for easing in easings() {
        for (start, duration) in [(0.0, 1.0), (0.1, 1e-5), (3.0, 0.0), (7.0, 1000.1)] {
            let times: Vec<f64> = [0.0, 0.25, 0.3002, 0.5, 1.0]
                .iter()
                .map(|share| start + share * duration)
                .flat_map(|time| hairs.map(|hair| [time - hair, time + hair]))
                .flatten()
                .collect();
            let tweens = unit(5, Seconds::All(start), Seconds::All(duration), &easing);
            assert_matches(&tweens, &times);
        }
    }
}

#[test]
fn a_short_move_is_as_precise_after_thirty_years() {
    // An f32 cannot tell these times apart: its steps are 64 s here.
    let times: Vec<f64> = (-2..30)
        .map(|frame| 1e9 + f64::from(frame) / 60.0)
        .collect();
    for start in [Seconds::Each(vec![1e9; 9]), Seconds::All(1e9 + 0.1)] {
        for easing in ["linear", "ease", "steps(5)"] {
            assert_matches(&unit(9, start.clone(), Seconds::All(0.3), easing), &times);
        }
    }
}

fn any_easing() -> impl Strategy<Value = String> {
    let x = || prop_oneof![0.0..=1.0, 0.0..0.01, 0.99..=1.0, Just(0.0), Just(1.0)];
    let y = || prop_oneof![0.0..=1.0, -20.0..20.0];
    let stop = (-1.0..2.0, 0..=20).prop_map(|(y, x)| format!("{y} {}%", 5 * x));
    prop_oneof![
        prop::sample::select(easings()),
        (x(), y(), x(), y()).prop_map(|(a, b, c, d)| format!("cubic-bezier({a},{b},{c},{d})")),
        (1..300).prop_map(|count| format!("steps({count}, jump-both)")),
        prop::collection::vec(stop, 2..9).prop_map(|stops| format!("linear({})", stops.join(","))),
    ]
}

fn any_tweens() -> impl Strategy<Value = Tweens> {
    (1..4usize, 1..700usize).prop_flat_map(|(channels, objects)| {
        let values = || prop::collection::vec(-1e3..1e3f32, channels * objects);
        let times = |most: f32| {
            let each = move || prop::collection::vec(0.0..most, objects);
            prop_oneof![
                (0.0..f64::from(most)).prop_map(Seconds::All),
                each().prop_map(Seconds::Each),
                each().prop_map(|mut times| {
                    times.sort_by(f32::total_cmp);
                    Seconds::Each(times)
                }),
            ]
        };
        (values(), values(), times(2.0), times(3.0), any_easing()).prop_map(
            move |(from, to, start, duration, easing)| Tweens {
                channels,
                from,
                to,
                start,
                duration,
                easing: easing.parse().unwrap(),
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_batch_matches_at_times_in_any_order(
        tweens in any_tweens(),
        times in prop::collection::vec(-0.5..5.5, 6),
    ) {
        assert_matches(&tweens, &times);
    }
}
