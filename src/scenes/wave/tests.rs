use proptest::prelude::*;

use super::*;
use crate::frame::Recording;
use crate::motion::simulation::MAX_INPUTS;
use crate::scenes::Value;
use crate::seeded::seeded;
use crate::session::Session;

fn wave() -> Session {
    Session::new("wave", Host::default()).unwrap()
}

fn seek(session: &mut Session, time: f64) {
    session.seek(&Value::Number(time)).unwrap();
}

fn send_at(session: &mut Session, time: f64, event: &str) {
    seek(session, time);
    session.send(event).unwrap();
}

#[track_caller]
fn assert_at(session: &mut Session, time: f64, state: &'static str, angle: f64) {
    seek(session, time);
    let found = session.state();
    assert_eq!(found["state"], state.into());
    assert!((found["angle"].number() - angle).abs() < 1e-9, "{found:?}");
}

#[test]
fn the_default_run_follows_the_table() {
    let mut session = wave();
    assert_at(&mut session, 0.5, "UP", 90.0);
    assert_at(&mut session, 1.0, "DOWN", 150.0);
    assert_at(&mut session, 1.25, "DOWN", 120.0);
    assert_at(&mut session, 2.0, "UP", 30.0);
    assert_at(&mut session, 5.99, "DOWN", 31.2);
    assert_at(&mut session, 6.0, "STOP", 30.0);
    assert_at(&mut session, 1e9, "STOP", 30.0);
    assert_at(&mut session, 0.0, "START", 30.0);
}

#[test]
fn stepping_at_30_60_and_144_hz_gives_the_same_state() {
    for seconds in [3, 10] {
        let mut sought = wave();
        seek(&mut sought, seconds.into());
        for rate in [30, 60, 144] {
            let mut session = wave();
            (0..seconds * rate).for_each(|_| session.advance(1.0 / f64::from(rate)).unwrap());
            assert_eq!(session.state(), sought.state());
        }
    }
}

#[test]
fn stop_holds_the_angle_and_reset_restores_the_count() {
    let mut session = wave();
    send_at(&mut session, 4.5, "stop");
    assert_at(&mut session, 4.5, "STOP", 90.0);
    send_at(&mut session, 8.0, "reset");
    assert_at(&mut session, 8.0, "UP", 30.0);
    assert_at(&mut session, 13.5, "DOWN", 90.0);
    assert_at(&mut session, 14.0, "STOP", 30.0);
    assert_at(&mut session, 4.25, "UP", 60.0);
}

#[test]
fn an_event_in_the_past_replaces_the_future() {
    let mut session = wave();
    send_at(&mut session, 3.0, "stop");
    send_at(&mut session, 1.5, "reset");
    assert_at(&mut session, 3.25, "DOWN", 60.0);
}

#[test]
fn an_event_with_no_row_is_ignored_and_an_unknown_one_is_an_error() {
    let mut session = wave();
    send_at(&mut session, 7.0, "stop");
    assert_eq!(
        session.scene().inspect("position", "arm").unwrap()["row"].number(),
        3.0
    );
    send_at(&mut session, 0.0, "stop");
    assert_at(&mut session, 0.0, "START", 30.0);
    assert_at(&mut session, 0.5, "UP", 90.0);
    assert!(session.send("dance").unwrap_err().0.contains("reset, stop"));
}

#[test]
fn a_reset_sent_in_start_takes_the_first_row_at_once() {
    let mut session = wave();
    send_at(&mut session, 3.0, "stop");
    send_at(&mut session, 0.0, "reset");
    assert_at(&mut session, 0.0, "UP", 30.0);
    assert_eq!(
        session.scene().inspect("position", "arm").unwrap()["row"].number(),
        0.0
    );
    assert_at(&mut session, 3.5, "DOWN", 90.0);
}

#[test]
fn playback_pauses_once_the_arm_is_down_and_play_waves_again() {
    let mut session = wave();
    session.play().unwrap();
    for _ in 0..600 {
        if session.playing() {
            session.tick(1.0 / 60.0).unwrap();
        }
    }
    assert_eq!((session.playing(), session.time()), (false, 6.6));
    session.play().unwrap();
    assert_at(&mut session, 7.1, "UP", 90.0);
    assert!(session.playing());
}

#[test]
fn play_waves_again_while_the_arm_is_still_coming_down() {
    let mut session = wave();
    seek(&mut session, 6.0);
    session.play().unwrap();
    assert_at(&mut session, 6.5, "UP", 90.0);
}

#[test]
fn a_replay_runs_through_the_place_where_it_first_paused() {
    let mut session = wave();
    send_at(&mut session, 6.7, "reset");
    seek(&mut session, 5.0);
    session.play().unwrap();
    (0..132).for_each(|_| session.tick(1.0 / 60.0).unwrap());
    assert!(session.playing());
    assert_eq!(session.state()["angle"].number(), 90.0);
}

fn play_until_it_pauses(session: &mut Session) -> f64 {
    session.play().unwrap();
    for _ in 0..1000 {
        if session.playing() {
            session.tick(0.05).unwrap();
        }
    }
    session.time()
}

#[test]
fn playing_from_a_lull_goes_on_to_the_later_inputs_and_keeps_them() {
    let (mut session, inputs) = (wave(), "1~1058400000_stop~1411200000_reset~705600000_stop");
    session.set_inputs(inputs).unwrap();
    // The arm takes 0.6 s to come down after each stop.
    assert_eq!(play_until_it_pauses(&mut session), 2.1);
    assert_eq!(play_until_it_pauses(&mut session), 5.1);
    assert_eq!(session.inputs().unwrap(), inputs);
    assert_eq!(play_until_it_pauses(&mut session), 11.7);
}

#[test]
fn playback_waits_for_the_greeting_to_land() {
    let mut session = wave();
    session.set("waves", &Value::Number(1.0)).unwrap();
    // Three hops of 1.2 s, with two rests of 0.8 s between them.
    assert_eq!(play_until_it_pauses(&mut session), 5.2);
    assert_eq!(session.state()["greeting"], "REST".into());
}

#[test]
fn the_stop_button_does_not_start_a_scene_that_has_not_begun() {
    let mut session = wave();
    session.send("stop").unwrap();
    session.play_on();
    assert!(!session.playing());
}

#[test]
fn a_parameter_applies_to_all_times_and_keeps_the_events() {
    let mut session = wave();
    send_at(&mut session, 1.5, "stop");
    session.set("speed", &Value::Number(60.0)).unwrap();
    assert_at(&mut session, 1.5, "STOP", 120.0);
    assert_at(&mut session, 1.0, "UP", 90.0);
}

#[test]
fn the_greeting_keeps_its_own_time() {
    let mut session = wave();
    session.set("speed", &Value::Number(720.0)).unwrap();
    for (time, state) in [
        (0.0, "READY"),
        (1.1, "HOP"),
        (1.3, "REST"),
        (4.1, "HOP"),
        (6.1, "REST"),
    ] {
        seek(&mut session, time);
        assert_eq!(session.state()["greeting"], state.into());
    }
}

#[test]
fn a_wave_after_a_week_is_the_same_as_the_first() {
    let (mut session, week) = (wave(), 7.0 * 86_400.0);
    send_at(&mut session, week, "reset");
    assert_at(&mut session, week + 1.25, "DOWN", 120.0);
}

#[test]
fn restarting_works_after_the_start_is_forgotten() {
    let mut session = wave();
    (1..=MAX_INPUTS as u32 + 5).for_each(|second| send_at(&mut session, second.into(), "reset"));
    assert_eq!(session.inputs(), None);
    assert!(session.seek(&Value::Number(1.0)).is_err());
    assert_at(&mut session, 0.0, "START", 30.0);
    assert_at(&mut session, 1.25, "DOWN", 120.0);
}

#[test]
fn frames_allocate_nothing_and_upload_nothing_at_rest() {
    let (mut session, mut frame) = (wave(), Recording::default());
    session.draw(&Recording::VIEW, &mut frame);
    let mut play = |frames: usize| {
        let before = frame.uploads;
        let heap = allocation_counter::measure(|| {
            for _ in 0..frames {
                session.advance(1.0 / 30.0).unwrap();
                session.draw(&Recording::VIEW, &mut frame);
            }
        });
        (heap.count_total, frame.uploads - before)
    };
    assert_eq!(play(210).0, 0);
    assert_eq!(play(30), (0, 0));
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn the_angle_is_a_triangle_wave_for_any_settings(
        min in 0.0..=89.0,
        max in 90.0..=180.0,
        speed in 10.0..=720.0,
        waves in 1..=20_u32,
        part in 0.0..1.1_f64,
    ) {
        let mut session = wave();
        for (name, value) in [("minAngle", min), ("maxAngle", max), ("speed", speed), ("waves", waves.into())] {
            session.set(name, &Value::Number(value)).unwrap();
        }
        let sweeps = 2.0 * f64::from(waves) * part;
        seek(&mut session, sweeps * (max - min) / speed);
        let expected = if part < 1.0 { max - (max - min) * (sweeps % 2.0 - 1.0).abs() } else { min };
        prop_assert!((session.state()["angle"].number() - expected).abs() < 1e-3);
    }

    #[test]
    fn a_link_brings_back_any_run(events in prop::collection::vec((0..40_u32, "reset|stop"), 0..12)) {
        let (mut session, mut opened) = (wave(), wave());
        for (quarter, event) in events {
            send_at(&mut session, f64::from(quarter) / 4.0, &event);
        }
        opened.set_inputs(&session.inputs().unwrap()).unwrap();
        for quarter in 0..48 {
            seek(&mut session, f64::from(quarter) / 4.0);
            seek(&mut opened, f64::from(quarter) / 4.0);
            prop_assert_eq!(opened.state(), session.state());
        }
    }
}
