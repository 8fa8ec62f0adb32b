use super::super::timing::{self, LEG};
use crate::motion::ClipExt;

#[test]
fn percent_goes_up_and_comes_back() {
    let percent = timing::percent().unwrap();
    let week = 52_591.0 * 2.0 * LEG;
    let worked = [
        (0.0, 0.0),
        (0.5, 0.055_022),
        (2.0, 0.266_667),
        (4.0, 0.776_274),
        (LEG, 1.0),
    ];
    for (time, expected) in worked {
        for time in [time, 2.0 * LEG - time, week + time] {
            assert!((percent.at(time) - expected).abs() < 1e-6, "at {time} s");
        }
    }
}

#[test]
fn percent_follows_the_pace_that_it_was_solved_from() {
    let percent = timing::percent().unwrap();
    let steps = 10_000;
    let mut seconds = 0.0;
    for step in 0..steps {
        let middle = (f64::from(step) + 0.5) / f64::from(steps);
        let ms_per_hundredth = 20.0 + 150.0 * (middle - 0.5).abs();
        seconds += ms_per_hundredth / 1000.0 * 100.0 / f64::from(steps);
        let expected = f64::from(step + 1) / f64::from(steps);
        assert!((percent.at(seconds) - expected).abs() < 1e-6);
    }
    assert!((seconds - LEG).abs() < 1e-9);
}

#[test]
fn the_time_of_a_percent_is_when_it_is_reached() {
    let percent = timing::percent().unwrap();
    for share in (0..=20).map(|step| f64::from(step) / 20.0) {
        assert!((percent.at(timing::time_of(share)) - share).abs() < 1e-9);
    }
}
