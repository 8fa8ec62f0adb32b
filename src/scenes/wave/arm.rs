//! The machine that waves the arm. Its value is the angle in degrees, then how far the arm is
//! raised, from 0 to 1.

use glam::DVec2;

use super::track::{Memory, Table};
use crate::motion::Tween;
use crate::motion::machine::{Guard, MachineError, Row, State, Trigger};
use crate::scenes::Params;

/// The seconds that the arm takes to come up for a new wave, and to go down after the last.
const RAISE: f64 = 0.35;
const LOWER: f64 = 0.6;

pub fn machine(params: &Params) -> Result<Table, MachineError> {
    let (min, max) = (params.number("minAngle"), params.number("maxAngle"));
    let (waves, sweep) = (
        params.number("waves") as u32,
        (max - min) / params.number("speed"),
    );
    let (out, across, lowered) = (
        DVec2::new(min, 1.0),
        DVec2::new(max, 1.0),
        DVec2::new(min, 0.0),
    );

    let note_angle = |memory: &mut Memory, arm: &DVec2| memory.angle = arm.x;
    let states = vec![
        State::new("START", Tween::new(out, out, 0.0)?),
        State::new("UP", Tween::new(out, across, sweep)?)
            .on_entry(|memory: &mut Memory| memory.left -= 1)
            .on_exit(note_angle),
        State::new("DOWN", Tween::new(across, out, sweep)?).on_exit(note_angle),
        State::new("STOP", Tween::new(lowered, lowered, 0.0)?),
    ];

    // excerpt-start
    let at_max = Trigger::when("angle ≥ maxAngle", move |arm: &DVec2| arm.x >= max);
    let at_min = || Trigger::when("angle ≤ minAngle", move |arm: &DVec2| arm.x <= min);
    let some_left = Guard::new("waves left", |memory: &Memory| memory.left > 0);
    let none_left = some_left.opposite("none left");
    let refill = move |memory: &mut Memory| memory.left = waves;

    let rows = vec![
        Row::new(&["START"], Trigger::event("reset"), "UP").action("refill", refill),
        Row::new(&["UP"], at_max, "DOWN"),
        Row::new(&["DOWN"], at_min(), "UP").only_if(some_left),
        Row::new(&["DOWN"], at_min(), "STOP")
            .only_if(none_left)
            .fade(LOWER),
        Row::new(&["UP", "DOWN"], Trigger::event("stop"), "STOP").fade(LOWER),
        Row::new(&["UP", "DOWN", "STOP"], Trigger::event("reset"), "UP")
            .action("refill", refill)
            .fade(RAISE),
    ];
    // excerpt-end
    Table::new(out, states, rows)
}
