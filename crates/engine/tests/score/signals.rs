//! Signals that are sent while a performance plays.

use std::cell::Cell;
use std::rc::Rc;

use gasket_motion_engine::choreography::{Cast, Performance, Track};

/// A show that ticks each second and counts knocks, and how often its script has been started.
fn counter() -> (Performance, Track<f64>, Rc<Cell<u32>>) {
    let mut cast = Cast::new();
    let (knocks, runs) = (cast.track(0.0), Rc::new(Cell::new(0)));
    let counted = Rc::clone(&runs);
    let show = cast.perform(async move |stage| {
        counted.set(counted.get() + 1);
        stage.spawn(async |stage| {
            loop {
                stage.wait(1.0).await;
            }
        });
        loop {
            stage.signal("knock").await;
            stage.tween(knocks, stage.value(knocks) + 1.0, 0.0).await;
        }
    });
    (show, knocks, runs)
}

#[test]
fn a_signal_at_the_time_just_read_never_restarts_the_script() {
    let (mut show, knocks, runs) = counter();
    let mut time = 0.0;
    for frame in 1..=60 * 3000 {
        time += 1.0 / 60.0;
        show.at(time).unwrap();
        if frame % 60 == 0 {
            show.send(time, "knock").unwrap();
        }
    }
    assert_eq!(
        (show.at(time).unwrap().value(knocks), runs.get()),
        (3000.0, 1)
    );
}

#[test]
fn a_late_signal_replays_but_one_sent_now_does_not() {
    let (mut show, knocks, runs) = counter();
    show.at(5.005).unwrap();
    assert_eq!(show.send_now("knock"), Ok(true));
    show.at(9.0).unwrap();
    show.at(7.0).unwrap();
    assert_eq!(show.send_now("knock"), Ok(true));
    assert_eq!(
        [5.004, 5.005, 8.9, 9.0].map(|time| show.at(time).unwrap().value(knocks)),
        [0.0, 1.0, 1.0, 2.0]
    );
    assert_eq!(runs.get(), 1);

    show.send(8.988, "knock").unwrap();
    assert_eq!((show.at(8.99).unwrap().value(knocks), runs.get()), (2.0, 2));
}

#[test]
fn a_signal_just_short_of_a_step_gives_the_same_whether_or_not_that_was_read_first() {
    let heard_at = |is_read_first: bool| {
        let mut show = Cast::new().perform(async |stage| {
            stage.wait(1.0).await;
            stage.signal("go").await;
        });
        if is_read_first {
            show.at(1.0 - 5e-7).unwrap();
        }
        show.send(1.0 - 5e-7, "go").unwrap();
        show.at(2.0).unwrap();
        show.score().duration()
    };
    assert_eq!([heard_at(true), heard_at(false)], [1.0, 1.0]);
}

#[test]
fn the_caller_can_tell_that_nobody_waited_for_a_signal() {
    let (mut show, ..) = counter();
    show.send(1.5, "knock").unwrap();
    show.send(2.5, "knok").unwrap();
    show.at(3.0).unwrap();
    assert_eq!(show.send_now("ring"), Ok(false));
    assert_eq!(
        show.missed().collect::<Vec<_>>(),
        [(2.5, "knok"), (3.0, "ring")]
    );
}
