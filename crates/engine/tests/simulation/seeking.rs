//! Simulations that are sought far, or whose clock restarts.

use gasket_motion_engine::Ticks;
use gasket_motion_engine::simulation::{MAX_STEPS, SeekError, Simulation, Step, Stepper};

use crate::Outcome;

#[derive(Clone)]
struct Counter(u32);

impl Simulation for Counter {
    type Input = ();

    fn step(&mut self, _: Step) {
        self.0 += 1;
    }

    fn apply(&mut self, (): &()) {}
}

#[test]
fn a_seek_that_is_too_far_names_a_time_that_is_not() -> Outcome {
    let mut stepper = Stepper::new(Counter(0), 1.0 / 60.0)?;
    let Err(SeekError::TooFar { reached, .. }) = stepper.seek(Ticks::from_seconds(1e5)) else {
        panic!("it was not refused");
    };
    stepper.seek(Ticks::from_seconds(reached))?;
    assert_eq!(stepper.state().0, MAX_STEPS);
    Ok(())
}

#[test]
fn any_time_that_has_been_played_can_be_sought_again() -> Outcome {
    let mut played = Stepper::new(Counter(0), 1.0 / 240.0)?;
    for second in 0..=8 * 3600 {
        played.seek(Ticks::from_seconds(second.into()))?;
    }
    // One long gap between checkpoints, and then all the way forwards again.
    for second in [9_000, 8 * 3600] {
        played.seek(Ticks::from_seconds(second.into()))?;
        assert_eq!(played.state().0, 240 * second);
    }
    Ok(())
}

#[test]
fn frames_go_on_after_their_clock_restarts() -> Outcome {
    let mut stepper = Stepper::new(Counter(0), 0.01)?;
    for timestamp in [500.0, 500.1, 0.0, 0.1, 0.2] {
        stepper.frame(timestamp)?;
    }
    assert_eq!(stepper.state().0, 30);
    Ok(())
}
