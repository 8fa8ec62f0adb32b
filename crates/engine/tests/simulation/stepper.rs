use gasket_motion_engine::Ticks;
use gasket_motion_engine::simulation::{Simulation, Step, Stepper};
use proptest::prelude::*;

use crate::{at, seeded};

/// A double-well oscillator: a different step anywhere would change its last bits for good.
#[derive(Clone, Debug, PartialEq)]
struct Oscillator {
    x: f64,
    v: f64,
    steps: u32,
}

impl Simulation for Oscillator {
    type Input = f64;

    fn step(&mut self, step: Step) {
        self.v += 40.0 * (self.x - self.x.powi(3)) * step.dt;
        self.x += self.v * step.dt;
        self.steps += 1;
    }

    fn apply(&mut self, kick: &f64) {
        self.v += kick;
    }

    fn is_at_rest(&self) -> bool {
        self.x == 0.0 && self.v == 0.0
    }
}

fn released_at(x: f64) -> Stepper<Oscillator> {
    let (v, steps) = (0.0, 0);
    Stepper::new(Oscillator { x, v, steps }, 1.0 / 60.0).unwrap()
}

fn after_one_jump(seconds: f64) -> Oscillator {
    let mut stepper = released_at(1.5);
    stepper.seek(at(seconds)).unwrap();
    stepper.state().clone()
}

#[test]
fn results_are_bit_identical_at_30_60_and_144_hz() {
    for rate in [30, 60, 144] {
        let mut stepper = released_at(1.5);
        for frame in 0..=10 * rate {
            let timestamp = 1234.5 + f64::from(frame) / f64::from(rate);
            stepper.frame(timestamp).unwrap();
        }
        assert_eq!(stepper.state().steps, 600);
        assert_eq!(*stepper.state(), after_one_jump(10.0));
    }
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn jitter_changes_nothing(gaps in prop::collection::vec(0.0..0.2_f64, 1..200)) {
        let mut stepper = released_at(1.5);
        let mut timestamp = 0.0;
        stepper.frame(timestamp).unwrap();
        for gap in gaps {
            timestamp += gap;
            stepper.frame(timestamp).unwrap();
        }
        prop_assert_eq!(stepper.state(), &after_one_jump(timestamp));
    }
}

#[test]
fn a_repeated_backward_or_non_finite_timestamp_does_nothing() {
    let mut stepper = released_at(1.5);
    for timestamp in [5.0, 5.1, 5.1, 4.0, f64::NAN, f64::INFINITY, 5.05] {
        stepper.frame(timestamp).unwrap();
    }
    assert_eq!(stepper.time(), at(0.1));
    stepper.frame(5.2).unwrap();
    assert_eq!(stepper.time(), at(0.2));
}

#[test]
fn a_long_gap_between_frames_moves_on_by_the_frame_limit() {
    let mut stepper = released_at(1.5).with_frame_limit(0.05).unwrap();
    stepper.frame(0.0).unwrap();
    stepper.frame(30.0).unwrap();
    assert_eq!((stepper.time(), stepper.state().steps), (at(0.05), 3));
}

#[test]
fn the_display_lies_between_this_step_and_the_next() {
    let mut stepper = released_at(1.5);
    stepper.seek(at(10.25 / 60.0)).unwrap();
    assert_eq!(*stepper.state(), after_one_jump(10.0 / 60.0));
    assert_eq!(*stepper.upcoming(), after_one_jump(11.0 / 60.0));
    assert_eq!(stepper.fraction(), 0.25);
}

#[test]
fn a_time_within_a_microsecond_of_a_step_has_completed_it() {
    assert_eq!(after_one_jump(1.0 - 0.9e-6).steps, 60);
    assert_eq!(after_one_jump(1.0 - 1.1e-6).steps, 59);
}

#[test]
fn rest_is_skipped_and_motion_after_thirty_years_is_as_in_the_first_second() {
    let kicked_at = |start: Ticks| {
        let mut stepper = released_at(0.0);
        stepper.seek(start).unwrap();
        stepper.input(2.0);
        stepper.seek(start + at(1.005)).unwrap();
        (stepper.state().clone(), stepper.fraction())
    };
    assert_eq!(kicked_at(at(1e9)), kicked_at(Ticks::ZERO));
    assert_eq!(kicked_at(at(1e9)).0.steps, 60);
}

#[test]
fn the_end_of_time_does_not_overflow() {
    let mut stepper = released_at(0.0);
    stepper.seek(Ticks(i64::MAX)).unwrap();
    stepper.input(2.0);
    stepper.seek(Ticks(i64::MAX)).unwrap();
    assert!((0.0..=1.0).contains(&stepper.fraction()));
}

#[test]
fn an_hour_of_frames_allocates_nothing() {
    let mut stepper = released_at(1.5);
    let heap = allocation_counter::measure(|| {
        for frame in 0..=3600 * 60 {
            stepper.frame(f64::from(frame) / 60.0).unwrap();
        }
    });
    assert_eq!((heap.count_total, stepper.state().steps), (0, 3600 * 60));
}

#[test]
fn a_bad_step_is_refused_with_the_range() {
    for step in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let error = Stepper::new(after_one_jump(0.0), step).err().unwrap();
        assert!(error.to_string().contains("from 0.00001 to 3600 s"));
    }
}

/// A state on the heap, which counts its steps and adds its inputs.
#[derive(Debug)]
struct Counters(Vec<u32>);

impl Clone for Counters {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl Simulation for Counters {
    type Input = u32;

    fn step(&mut self, _step: Step) {
        self.0[0] += 1;
    }

    fn apply(&mut self, input: &u32) {
        self.0[1] += input;
    }
}

#[test]
fn a_state_on_the_heap_is_copied_into_and_reused() {
    let mut run = Stepper::new(Counters(vec![0, 0]), 1.0).unwrap();
    let frames = || (0..100).for_each(|second| run.seek(at(f64::from(second))).unwrap());
    assert_eq!(allocation_counter::measure(frames).count_total, 0);
    assert_eq!(run.state().0, [99, 0]);
}

#[test]
fn a_cloned_run_shares_the_past_and_has_its_own_future() {
    let mut run = Stepper::new(Counters(vec![0, 0]), 1.0).unwrap();
    run.input(1);
    run.seek(at(5.0)).unwrap();
    let mut fork = run.clone();
    fork.input(10);
    assert_eq!([&run.state().0, &fork.state().0], [&[5, 1], &[5, 11]]);
    fork.seek(at(2.0)).unwrap();
    assert_eq!(fork.state().0, [2, 1]);
}
