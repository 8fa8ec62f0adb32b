use glam::{Vec2, vec2};
use proptest::prelude::*;

use super::formation::{VIEW, places};
use super::place::CHANNELS;
use super::*;
use crate::frame::Recording;
use crate::scenes::{Mask, Value};
use crate::seeded::seeded;
use crate::session::Session;

/// Sets `L` as that letter, `.` as a small dot, and anything else as nothing.
const HOST: Host = Host {
    letter: Some(|text| {
        let is_inked = |x, y| match text {
            "L" => x < 10 || y >= 30,
            "." => (x / 4, y / 4) == (1, 1),
            _ => false,
        };
        let coverage = (0..40 * 40).map(|at| 255 * u8::from(is_inked(at % 40, at / 40)));
        Some(Mask {
            width: 40,
            coverage: coverage.collect(),
        })
    }),
};

fn swarm(processor: &str) -> Session {
    let mut session = Session::new("swarm", HOST).unwrap();
    session.set("count", &Value::Number(1001.0)).unwrap();
    session
        .set("processor", &Value::Text(processor.into()))
        .unwrap();
    session
}

fn show(session: &mut Session, time: f64, frame: &mut Recording) -> Data {
    session.seek(&Value::Number(time)).unwrap();
    session.draw(&Recording::VIEW, frame);
    session.state()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded(6) })]

    #[test]
    fn every_formation_is_in_view_and_uses_most_tiles(
        count in prop_oneof![Just(1000), 1000..30_000usize],
        text in prop::sample::select(&["L", "."][..]),
    ) {
        let word = Word::set(text, HOST).unwrap();
        for formation in 0..NAMES.len() {
            let places = places(formation, count, &word);
            prop_assert!((count * 3 / 4..=count).contains(&places.len()), "{formation}: {}", places.len());
            for [x, y, _, side] in places {
                prop_assert!(side > 0.0 && (vec2(x, y).abs() + side).cmple(VIEW).all());
            }
        }
    }
}

#[test]
fn the_gasket_has_a_hole_in_the_middle_and_three_equal_parts() {
    let places = places(2, 5000, &Word::bar());
    let share = |is_in: fn(f32, f32) -> bool| {
        places.iter().filter(|at| is_in(at[0], at[1])).count() as f64 / places.len() as f64
    };
    assert_eq!(share(|_, y| y > 0.0), 1.0 / 3.0);
    assert_eq!(share(|x, y| y < 0.0 && x < 0.0), 1.0 / 3.0);
    assert_eq!(share(|x, y| Vec2::new(x, y + 0.32).length() < 0.3), 0.0);
}

#[test]
fn a_word_is_neither_mirrored_nor_upside_down() {
    let places = Word::set("L", HOST).unwrap().places(2000);
    let has_tiles = |x: f32, y: f32| places.iter().any(|at| at[0] * x > 0.0 && at[1] * y > 0.0);
    assert!(has_tiles(-1.0, 1.0) && has_tiles(-1.0, -1.0) && has_tiles(1.0, -1.0));
    assert!(!has_tiles(1.0, 1.0));
}

#[test]
fn a_word_without_ink_is_refused_and_the_old_one_stays() {
    let mut session = swarm("gpu");
    session.set("word", &Value::Text("L".into())).unwrap();
    let Err(Error(message)) = session.set("word", &Value::Text("\u{200b}".into())) else {
        panic!("an invisible word was accepted")
    };
    assert!(message.starts_with("word must have a visible character"));
    assert_eq!(session.get("word"), Ok(Value::Text("L".into())));
}

#[test]
fn the_state_counts_the_tiles_in_the_air() {
    // Of 1,001 tiles, one sets off every 1.75 ms and flies for 2 s.
    let (mut session, mut frame) = (swarm("gpu"), Recording::default());
    for (time, moving, formation) in [
        (0.0, 0, "spiral"),
        (0.0176, 11, "word"),
        (1.9, 1001, "word"),
        (4.0, 0, "word"),
        (5.0, 0, "word"),
        (12.876, 500, "grid"),
        (2e8 + 19.0, 0, "spiral"),
    ] {
        let state = show(&mut session, time, &mut frame);
        assert_eq!(state["moving"].number(), f64::from(moving), "at {time}");
        assert_eq!(state["formation"], formation.into());
    }
}

#[test]
fn the_batch_follows_the_formula_across_legs_in_any_order() {
    let flock = Flock::new(1001, &Word::bar());
    let mut cpu = CpuTweens::new(&flock).unwrap();
    for (leg, time) in [(3, 1.0), (0, 1.0), (0, 3.75), (2, 0.0), (1, 2.6)] {
        let [from, to] = flock.ends(leg);
        let tiles = cpu.sample(&flock, Moment { leg, time });
        for index in 0..CHANNELS * 1001 {
            let x = ((time as f32 - 0.00175 * (index % 1001) as f32) / 2.0).clamp(0.0, 1.0);
            let eased = if x < 0.5 {
                4.0 * x.powi(3)
            } else {
                1.0 - 4.0 * (1.0 - x).powi(3)
            };
            let expected = from[index] + (to[index] - from[index]) * eased;
            assert!((tiles[index] - expected).abs() < 1e-4, "{leg} at {time}");
        }
    }
}

#[test]
fn only_the_cpu_uploads_and_only_while_tiles_move() {
    for (processor, in_flight) in [("gpu", 0), ("cpu", 4)] {
        let (mut session, mut frame) = (swarm(processor), Recording::default());
        let mut uploads_over = |times: &[f64]| {
            let before = frame.uploads;
            for &time in times {
                show(&mut session, time, &mut frame);
            }
            frame.uploads - before
        };
        uploads_over(&[0.0, 10.0, 19.0]);
        assert_eq!(uploads_over(&[19.2, 19.4, 39.9]), 0, "{processor}");
        assert_eq!(uploads_over(&[1.0, 1.0, 6.0, 11.0, 16.0]), in_flight);
    }
}

#[test]
fn no_frame_allocates_even_where_a_leg_begins() {
    for processor in ["gpu", "cpu"] {
        let (mut session, mut frame) = (swarm(processor), Recording::default());
        let mut round = || {
            for _ in 0..40 {
                session.advance(0.5).unwrap();
                session.draw(&Recording::VIEW, &mut frame);
            }
        };
        round();
        assert_eq!(allocation_counter::measure(round).count_total, 0);
    }
}
