use std::cell::Cell;
use std::rc::Rc;

use gasket_motion_engine::Ticks;
use gasket_motion_engine::simulation::{MAX_INPUTS, MAX_STEPS, Process, Replay, SeekError};
use proptest::prelude::*;

use crate::{at, seeded};

/// Hashes a step at each whole second and each input, so that any change of order shows.
#[derive(Clone, Default)]
struct Checksum {
    seconds: i64,
    hash: u64,
    steps_taken: Rc<Cell<u32>>,
}

fn mix(hash: u64, value: u64) -> u64 {
    hash.wrapping_mul(1_000_003).wrapping_add(value + 1)
}

impl Process for Checksum {
    type Input = u64;

    fn step(&mut self, until: Ticks) -> Option<Ticks> {
        let due = Ticks((self.seconds + 1) * Ticks::PER_SECOND);
        (due <= until).then(|| {
            self.seconds += 1;
            self.hash = mix(self.hash, 0);
            self.steps_taken.set(self.steps_taken.get() + 1);
            due
        })
    }

    fn apply(&mut self, input: &u64, _now: Ticks) {
        self.hash = mix(self.hash, *input);
    }
}

/// The hash at a whole second, worked out from the start with no checkpoints.
fn from_scratch(inputs: &[(u32, u64)], second: u32) -> u64 {
    let mut inputs = inputs.iter().peekable();
    let mut hash = 0;
    for now in 0..=second {
        if now > 0 {
            hash = mix(hash, 0);
        }
        while let Some((_, input)) = inputs.next_if(|(time, _)| *time == now) {
            hash = mix(hash, *input);
        }
    }
    hash
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn any_path_of_seeks_and_inputs_matches_a_run_from_the_start(
        calls in prop::collection::vec((0..5000_u32, prop::collection::vec(1..9_u64, 0..3)), 1..40),
    ) {
        let mut replay = Replay::new(Checksum::default());
        let mut inputs = Vec::new();
        for (second, sent) in calls {
            replay.seek(at(second.into())).unwrap();
            for input in sent {
                replay.input(input).unwrap();
                inputs.retain(|(time, _)| *time <= second);
                inputs.push((second, input));
            }
            prop_assert_eq!(replay.state().hash, from_scratch(&inputs, second));
            prop_assert_eq!(replay.inputs().len(), inputs.len());
        }
    }
}

#[test]
fn history_is_bounded_and_what_is_kept_stays_right() {
    let mut replay = Replay::new(Checksum::default());
    let inputs: Vec<_> = (1..=MAX_INPUTS as u32 + 500).map(|n| (n, 7)).collect();
    for (second, input) in &inputs {
        replay.seek(at((*second).into())).unwrap();
        replay.input(*input).unwrap();
    }
    assert_eq!(replay.inputs().len(), MAX_INPUTS);
    assert!(replay.is_trimmed());
    for second in [9000, 500, 501, 10_400] {
        replay.seek(at(second.into())).unwrap();
        assert_eq!(replay.state().hash, from_scratch(&inputs, second));
    }

    let error = replay.seek(at(499.0)).unwrap_err();
    let (target, earliest) = (499.0, 500.0);
    assert_eq!(error, SeekError::Forgotten { target, earliest });
    assert!(error.to_string().contains("10000 inputs"));
    assert_eq!(replay.time(), at(10_400.0));
}

#[test]
fn a_flood_of_inputs_at_one_instant_is_bounded_too() {
    let mut replay = Replay::new(Checksum::default());
    let inputs = vec![(0, 3); MAX_INPUTS + 300];
    for (_, input) in &inputs {
        replay.input(*input).unwrap();
    }
    replay.seek(at(5.0)).unwrap();
    replay.seek(Ticks::ZERO).unwrap();
    assert_eq!(replay.inputs().len(), MAX_INPUTS);
    assert_eq!(replay.state().hash, from_scratch(&inputs, 0));
}

#[test]
fn a_seek_too_far_names_the_limit_and_changes_nothing() {
    let mut replay = Replay::new(Checksum::default());
    replay.seek(at(3.0)).unwrap();
    let error = replay.seek(at(1e9)).unwrap_err();
    assert!(error.to_string().contains(&MAX_STEPS.to_string()));
    assert_eq!(replay.time(), at(3.0));
    assert_eq!(replay.state().hash, from_scratch(&[], 3));
}

#[test]
fn playing_backwards_late_in_a_long_run_stays_cheap() {
    let mut replay = Replay::new(Checksum::default());
    replay.seek(at(1e6)).unwrap();
    let steps_taken = replay.state().steps_taken.clone();
    steps_taken.set(0);
    let frames = 5000;
    for frame in 1..=frames {
        replay.seek(at(1e6 - f64::from(frame))).unwrap();
    }
    assert!(steps_taken.get() < 100 * frames, "{}", steps_taken.get());
}

#[test]
fn a_new_start_keeps_the_inputs_and_the_time() {
    let mut replay = Replay::new(Checksum::default());
    replay.seek(at(1.0)).unwrap();
    replay.input(4).unwrap();
    let start = Checksum {
        hash: 9,
        ..Checksum::default()
    };
    let changed = replay.with_start(start).unwrap();
    assert_eq!(changed.time(), at(1.0));
    assert_eq!(changed.state().hash, mix(mix(9, 0), 4));
}

#[derive(Clone)]
struct Slider(u32);

impl Process for Slider {
    type Input = u32;

    fn apply(&mut self, position: &u32, _now: Ticks) {
        self.0 = *position;
    }

    fn supersedes(_newer: &u32, _older: &u32) -> bool {
        true
    }
}

#[test]
fn a_slider_dragged_while_paused_logs_one_input() {
    let mut replay = Replay::new(Slider(0));
    for second in [1.0, 2.0] {
        replay.seek(at(second)).unwrap();
        (1..=500).for_each(|position| replay.input(position).unwrap());
    }
    let logged: Vec<_> = replay.inputs().collect();
    assert_eq!(logged, [(at(1.0), &500), (at(2.0), &500)]);
}

/// Doubles once, at time zero, and adds its inputs.
#[derive(Clone)]
struct EarlyBird {
    value: u32,
    has_doubled: bool,
}

impl Process for EarlyBird {
    type Input = u32;

    fn step(&mut self, _until: Ticks) -> Option<Ticks> {
        (!self.has_doubled).then(|| {
            (self.value, self.has_doubled) = (2 * self.value, true);
            Ticks::ZERO
        })
    }

    fn apply(&mut self, input: &u32, _now: Ticks) {
        self.value += input;
    }
}

#[test]
fn a_step_due_at_zero_comes_before_the_first_input() {
    let mut replay = Replay::new(EarlyBird {
        value: 1,
        has_doubled: false,
    });
    assert_eq!(replay.state().value, 2);
    replay.input(10).unwrap();
    assert_eq!(replay.state().value, 12);
    replay.seek(at(1.0)).unwrap();
    replay.seek(at(0.0)).unwrap();
    assert_eq!(replay.state().value, 12);
}
