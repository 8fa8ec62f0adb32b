use std::cell::Cell;
use std::rc::Rc;

use gasket_motion_engine::choreography::limits::{MAX_SIGNALS, MAX_STEPS};
use gasket_motion_engine::choreography::{Cast, Fault, Performance, SignalError, Track};

use super::assert_near;

/// Counts the signals called "step": each takes one second, during which others are not heard.
/// Also gives the number of times that the script has been started.
fn counter() -> (Performance, Track<f64>, Rc<Cell<u32>>) {
    let mut cast = Cast::new();
    let count = cast.track(0.0);
    let runs = Rc::new(Cell::new(0));
    let started = Rc::clone(&runs);
    let performance = cast.perform(async move |stage| {
        started.set(started.get() + 1);
        loop {
            stage.signal("step").await;
            stage.tween(count, stage.value(count) + 1.0, 1.0).await;
        }
    });
    (performance, count, runs)
}

/// A value that equals the time, by way of every kind of record and of wait that is given up.
fn clock() -> (Performance, Track<f64>) {
    let mut cast = Cast::new();
    let time = cast.track(0.0);
    let performance = cast.perform(async move |stage| {
        let never = stage.cue();
        let ticking = async {
            loop {
                let idler = stage.spawn(async |stage| stage.wait(1e8).await);
                let tick = stage.span("tick", stage.tween(time, stage.now() + 1.0, 1.0));
                stage
                    .race(tick, stage.race(never.given(), stage.signal("stop")))
                    .await;
                stage.mark("tock");
                idler.cancel();
            }
        };
        stage.span("ticking", ticking).await
    });
    (performance, time)
}

#[test]
fn an_endless_script_runs_only_as_far_as_it_is_read() {
    let (mut performance, time) = clock();
    assert_near(performance.at(2.5).unwrap().value(time), 2.5);
    assert_eq!(performance.score().markers().len(), 2);
    assert_eq!(performance.score().duration(), f64::INFINITY);
}

#[test]
fn memory_stays_flat_however_long_a_script_runs() {
    let peak_bytes = |seconds: u32| {
        let used = allocation_counter::measure(|| {
            let (mut performance, _) = clock();
            for time in (0..seconds).step_by(10) {
                performance.at(time.into()).unwrap();
            }
        });
        used.bytes_max
    };
    assert!(peak_bytes(20_000) <= peak_bytes(2_000) * 11 / 10);
}

/// Marks `each` times, eight times a second.
fn metronome(each: usize) -> Performance {
    Cast::new().perform(async move |stage| {
        loop {
            stage.wait(0.125).await;
            (0..each).for_each(|_| stage.mark("beat"));
        }
    })
}

#[test]
fn a_step_longer_than_the_history_hears_every_marker() {
    let mut performance = metronome(1);
    for (from, to) in [(0.0, 90.0), (90.0, 600.0), (600.0, 601.0)] {
        performance.at(to).unwrap();
        let heard = performance.score().crossed(from, to).count();
        assert_eq!(heard as f64, 8.0 * (to - from));
    }
    performance.at(900.0).unwrap();
    let back: Vec<_> = (performance.crossed(900.0, 10.0).unwrap())
        .map(|it| it.time())
        .collect();
    let beats = (81..=7200).rev().map(|beat| f64::from(beat) / 8.0);
    assert_eq!(back, beats.collect::<Vec<_>>());
}

#[test]
fn a_step_over_too_many_markers_can_be_taken_but_not_heard() {
    let mut performance = metronome(100);
    assert!(performance.at(1500.0).is_ok());
    let error = performance.crossed(0.0, 500.0).err().unwrap();
    assert!(
        error.to_string().contains("100000 markers in one step"),
        "{error}"
    );
}

#[test]
fn going_back_past_the_history_gives_the_same_values_and_counts() {
    let (mut performance, time) = clock();
    for seconds in [3_000.25, 10.5, 2_999.5, 2_950.5, 0.0] {
        let moment = performance.at(seconds).unwrap();
        assert_near(moment.value(time), seconds);
        let tally = moment.tally(moment.spans().next().unwrap());
        assert_eq!((tally.moving, tally.done), (1, seconds as u64));
    }
}

#[test]
fn a_signal_continues_its_flow_at_exactly_its_own_time() {
    let (mut performance, count, runs) = counter();
    assert_eq!(performance.at(5.0).unwrap().value(count), 0.0);
    performance.send(5.0, "step").unwrap();
    assert_near(performance.at(5.25).unwrap().value(count), 0.25);
    performance.send(5.5, "step").unwrap();
    performance.send(6.0, "other").unwrap();
    performance.send(6.0, "step").unwrap();
    assert_near(performance.at(6.5).unwrap().value(count), 1.5);
    assert_eq!(runs.get(), 1);
}

#[test]
fn a_signal_in_the_past_discards_the_later_ones() {
    let (mut performance, count, _) = counter();
    for time in [1.0, 3.0, 5.0] {
        performance.send(time, "step").unwrap();
    }
    assert_eq!(performance.at(9.0).unwrap().value(count), 3.0);
    performance.send(2.0, "step").unwrap();
    assert_eq!(performance.at(9.0).unwrap().value(count), 2.0);
}

#[test]
fn a_restart_replays_the_logged_signals() {
    let (performance, count, runs) = counter();
    let mut performance = performance.with_history(4.0);
    for step in 0..1_000 {
        performance.send(2.0 * f64::from(step), "step").unwrap();
    }
    assert_eq!(performance.at(2_000.0).unwrap().value(count), 1_000.0);
    assert_eq!(
        (performance.at(1_997.0).unwrap().value(count), runs.get()),
        (999.0, 1)
    );
    assert_eq!(
        (performance.at(6.5).unwrap().value(count), runs.get()),
        (3.5, 2)
    );
}

#[test]
fn a_refused_signal_changes_nothing() {
    let (mut performance, count, _) = counter();
    for _ in 0..MAX_SIGNALS {
        performance.send(1.0, "step").unwrap();
    }
    assert_eq!(performance.send(2.0, "step"), Err(SignalError::LogFull));
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(
            performance.send(bad, "step"),
            Err(SignalError::Time(_))
        ));
    }
    assert_eq!(performance.at(9.0).unwrap().value(count), 1.0);
}

#[test]
fn a_performance_that_ends_learns_its_duration() {
    let mut performance = Cast::new().perform(async |stage| {
        stage.signal("go").await;
        stage.wait(1.0).await;
    });
    performance.send(2.0, "go").unwrap();
    performance.send(7.0, "go").unwrap();
    performance.at(f64::INFINITY).unwrap();
    assert_eq!(performance.score().duration(), 3.0);
}

#[test]
fn the_time_before_a_fault_can_still_be_read() {
    let mut cast = Cast::new();
    let x = cast.track(0.0);
    let mut performance = cast.perform(async move |stage| {
        stage.tween(x, 2.0, 2.0).await;
        stage.span("stuck", stage.cue().given()).await;
    });
    for _ in 0..2 {
        let error = performance.at(3.0).unwrap_err();
        assert_eq!((error.fault(), error.span()), (&Fault::Deadlock, "stuck"));
        assert_eq!(performance.at(1.0).unwrap().value(x), 1.0);
    }
}

#[test]
fn a_seek_that_is_too_far_is_refused_and_can_be_continued() {
    let mut performance = Cast::new().perform(async |stage| {
        loop {
            stage.wait(1.0).await;
        }
    });
    let far = MAX_STEPS as f64 + 10.0;
    let error = performance.at(far).unwrap_err();
    assert!(matches!(
        error.fault(),
        Fault::Limit {
            limit: MAX_STEPS,
            ..
        }
    ));
    assert!(performance.at(far).is_ok());
}
