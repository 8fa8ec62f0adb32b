use proptest::prelude::*;

use super::*;
use crate::frame::Recording;
use crate::motion::simulation::MAX_INPUTS;
use crate::scenes::Value;
use crate::seeded::seeded;
use crate::session::Session;

const WEEK: f64 = 7.0 * 86_400.0;

fn ball() -> Session {
    Session::new("ball", Host::default()).unwrap()
}

fn at(session: &mut Session, time: f64) -> Data {
    session.seek(&Value::Number(time)).unwrap();
    session.state()
}

fn set(session: &mut Session, name: &str, value: f64) {
    session.set(name, &Value::Number(value)).unwrap();
}

fn motion(state: &Data) -> [f64; 4] {
    ["x", "y", "vx", "vy"].map(|name| state[name].number())
}

#[test]
fn the_first_floor_hits_are_the_known_ones() {
    let expected = [
        [0.8, 184.0, 576.0],
        [2.0667, 412.0, 451.2],
        [3.0667, 458.0, 359.04],
        [3.85, 317.0, 276.77],
    ];
    let state = at(&mut ball(), 3.85);
    assert_eq!(state["impacts"].items().len(), expected.len());
    for (impact, expected) in state["impacts"].items().iter().zip(expected) {
        for (name, expected) in ["t", "x", "speed"].into_iter().zip(expected) {
            assert!(
                (impact[name].number() - expected).abs() < 0.005,
                "{impact:?}"
            );
        }
    }
}

#[test]
fn the_state_is_that_of_the_last_completed_step() {
    // After n steps from rest, y has grown by g·dt²·n(n + 1)/2.
    let state = at(&mut ball(), 30.9 / 60.0);
    assert_eq!(motion(&state), [130.0, 40.0 + 0.25 * 465.0, 180.0, 450.0]);
}

#[test]
fn thirty_seconds_between_two_frames_move_the_ball_on_by_a_twentieth() {
    let mut session = ball();
    session.play().unwrap();
    session.tick(30.0).unwrap();
    assert_eq!(
        (session.time(), session.state()["x"].number()),
        (0.05, 49.0)
    );
}

#[test]
fn stepping_at_30_60_and_144_hz_gives_the_same_state() {
    let expected = at(&mut ball(), 5.0);
    for rate in [30, 60, 144] {
        let mut session = ball();
        (0..5 * rate).for_each(|_| session.advance(1.0 / f64::from(rate)).unwrap());
        assert_eq!(session.state(), expected);
    }
}

#[test]
fn a_slider_acts_on_the_ball_in_flight_and_leaves_the_past_alone() {
    let mut session = ball();
    let before = at(&mut session, 0.25);
    at(&mut session, 0.5);
    set(&mut session, "gravity", 120.0);
    assert_eq!(at(&mut session, 0.6)["vy"].number(), 450.0 + 12.0);
    assert_eq!(at(&mut session, 0.25), before);
    assert_eq!(session.get("gravity"), Ok(Value::Number(900.0)));

    set(&mut session, "elasticity", 0.5);
    assert_eq!(
        at(&mut session, 0.8)["impacts"].items()[0]["speed"].number(),
        360.0
    );
}

#[test]
fn a_throw_starts_again_and_clears_the_trail() {
    let mut session = ball();
    let state = at(&mut session, 4.0);
    let trail = state["trail"].items();
    assert_eq!(trail.len(), 150);
    assert_eq!(
        trail[149],
        Data::list([state["x"].number(), state["y"].number()])
    );

    session.send("throw").unwrap();
    assert_eq!(motion(&session.state()), [40.0, 40.0, 180.0, 0.0]);
    assert_eq!(session.state()["trail"].items(), []);
    assert_eq!(
        at(&mut session, 4.8)["impacts"].items()[4]["x"].number(),
        184.0
    );
}

#[test]
fn a_drag_throws_from_the_pointer_and_survives_a_link() {
    let (mut session, view) = (ball(), Recording::VIEW);
    let placement = picture::placement(&view);
    let pointer = placement.to_pixels(Vec2::new(300.5, 900.0));
    let velocity = Vec2::new(-200.5, -9000.0) * placement.scale;
    at(&mut session, 1.0);
    session
        .gesture(Gesture::Press { at: pointer }, &view)
        .unwrap();
    session
        .gesture(
            Gesture::Release {
                at: pointer,
                velocity,
            },
            &view,
        )
        .unwrap();
    assert!(session.playing());
    assert_eq!(motion(&session.state()), [300.0, 323.0, -200.0, -1500.0]);

    let mut opened = ball();
    opened.set_inputs(&session.inputs().unwrap()).unwrap();
    assert_eq!(at(&mut opened, 6.0), at(&mut session, 6.0));
}

#[test]
fn a_throw_from_outside_the_field_is_refused() {
    let mut scene = create(&Params::defaults(SCENE.params), Host::default()).unwrap();
    for numbers in [
        &[1.0][..],
        &[0.0, 40.0, 0.0, 0.0],
        &[40.0, 40.0, 1e300, 0.0],
    ] {
        let error = scene.input(Input::new("throw", numbers)).unwrap_err();
        assert!(error.0.contains("x from 20 to 524"));
    }
    assert_eq!(scene.inputs(), Some(Vec::new()));
}

#[test]
fn a_throw_after_a_week_or_thirty_years_flies_like_the_first() {
    let first = at(&mut ball(), 2.5);
    for start in [WEEK, 1e9 - 10.0] {
        let mut session = ball();
        assert_eq!(motion(&at(&mut session, start))[1..], [323.0, 0.0, 0.0]);
        session.send("throw").unwrap();
        (0..360).for_each(|_| session.advance(1.0 / 144.0).unwrap());
        assert_eq!(motion(&session.state()), motion(&first));
    }
}

#[test]
fn only_the_latest_thousand_impacts_are_listed() {
    let mut session = ball();
    for second in 1..=1200 {
        at(&mut session, second.into());
        session.send("throw").unwrap();
    }
    let state = session.state();
    let impacts = state["impacts"].items();
    assert_eq!((impacts.len(), impacts[0]["t"].number()), (1000, 200.8));
}

#[test]
fn restarting_works_after_the_start_is_forgotten() {
    let mut session = ball();
    for _ in 0..MAX_INPUTS + 100 {
        session.advance(0.01).unwrap();
        set(&mut session, "gravity", 500.0);
    }
    assert_eq!(session.inputs(), None);
    assert!(
        session
            .seek(&Value::Number(0.5))
            .unwrap_err()
            .0
            .contains("10000 inputs")
    );
    assert_eq!(motion(&at(&mut session, 0.0)), [40.0, 40.0, 180.0, 0.0]);
    assert_eq!(session.get("gravity"), Ok(Value::Number(500.0)));
}

#[test]
fn the_ghosts_part_ways_with_the_ball() {
    let mut run = Stepper::new(
        World::new(Laws {
            gravity: 900.0,
            elasticity: 0.8,
        }),
        DT,
    )
    .unwrap();
    run.seek(Ticks::from_seconds(0.5)).unwrap();
    // A loop at f Hz has fallen g·t·(t + 1/f)/2 by then.
    for (ghost, rate) in run.state().ghosts.iter().zip([30.0, 144.0]) {
        let y = ghost.position(run.state().laws, 0.0).y;
        assert!((y - (40.0 + 225.0 * (0.5 + 1.0 / rate))).abs() < 1e-9);
    }
}

fn curves(session: &Session) -> Data {
    session.scene().inspect("curves", "").unwrap()
}

#[test]
fn the_plot_foresees_the_flight_and_stays_on_it_once_the_ball_rests() {
    let mut session = ball();
    let foreseen = curves(&session);
    let heights = foreseen.items()[0].items();
    assert_eq!(heights.len(), 480);
    assert_eq!(heights[30].number(), 283.0 - 0.25 * 465.0);
    for time in [0.5, 7.9, WEEK] {
        at(&mut session, time);
        assert_eq!(curves(&session), foreseen);
    }
}

#[test]
fn the_plot_turns_the_page_during_a_long_flight() {
    let mut session = ball();
    set(&mut session, "elasticity", 0.95);
    let y = at(&mut session, 9.0)["y"].number();
    let plotted = curves(&session).items()[0].items()[60].number();
    assert!((plotted - (FLOOR - y)).abs() < 1e-4);
}

#[test]
fn frames_allocate_nothing_and_upload_only_what_moved() {
    let (mut session, mut frame) = (ball(), Recording::default());
    session.set("ghosts", &Value::Toggle(true)).unwrap();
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
    // The traces and the ghosts, and never the court.
    assert_eq!(play(100), (0, 200));
    assert_eq!(play(400).0, 0);
    assert_eq!(play(100), (0, 0));
}

#[test]
fn the_longest_trail_allocates_nothing() {
    let (mut session, mut frame) = (ball(), Recording::default());
    session.set("ghosts", &Value::Toggle(true)).unwrap();
    session
        .set_inputs("1~0_gravity_2000~0_elasticity_0.95~0_throw_20_20_1500_1500")
        .unwrap();
    // Tall enough to show every dash.
    let view = View {
        size: Vec2::new(300.0, 2000.0),
        ..Recording::VIEW
    };
    session.draw(&view, &mut frame);
    let heap = allocation_counter::measure(|| {
        for _ in 0..40 {
            session.advance(0.1).unwrap();
            session.draw(&view, &mut frame);
        }
    });
    assert_eq!(heap.count_total, 0);
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn any_throw_stays_in_the_field_and_stops_soon_after_its_last_hit(
        gravity in 100.0..=2000.0,
        elasticity in 0.3..=0.95,
        launch in prop::array::uniform4(-1600.0..1600.0_f32),
    ) {
        let mut run = Stepper::new(World::new(Laws { gravity, elasticity }), DT).unwrap();
        run.input(Command::Throw(Some(nearest_throw(launch))));
        run.seek(Ticks::from_seconds(WEEK)).unwrap();
        let impacts = run.state().impacts;
        let mut hits = impacts.iter().rev();
        let last = hits.next().unwrap();
        prop_assert!(last.speed < 2.0 * gravity * DT);
        prop_assert!(hits.all(|hit| hit.speed >= 2.0 * gravity * DT && (LEFT..=RIGHT).contains(&hit.x)));

        run.seek(last.time + Ticks::from_seconds(1.55)).unwrap();
        prop_assert!(run.state().ball.is_still());
        prop_assert_eq!(run.state().ball.height(), 0.0);
    }
}
