//! Two turns, added in either order, for the view beside the scene.

use std::f32::consts::FRAC_PI_2;

use glam::Quat;

use crate::{
    motion::{Animatable, Easing},
    scenes::Data,
};

/// The seconds from which, and until which, each thing happens. A round starts by showing the
/// outcome, so that the two differ in a paused picture.
const UNDO: [f64; 2] = [0.9, 1.4];
const TURNS: [[f64; 2]; 2] = [[1.7, 2.7], [2.9, 3.9]];
const ROUND: f64 = 4.5;

/// The rotations "a then b" and "b then a" at `time`, and which turn is under way, if any.
pub fn at(time: f64) -> Data {
    let time = time % ROUND;
    let done = |[start, end]: [f64; 2]| {
        Easing::EASE_IN_OUT.apply(((time - start) / (end - start)).clamp(0.0, 1.0))
    };
    let both = |turns: [Quat; 2]| {
        let mut sum = Quat::IDENTITY;
        for (turn, span) in turns.iter().zip(TURNS) {
            let mut part = Quat::IDENTITY;
            part.interpolate(turn, if time < UNDO[1] { 1.0 } else { done(span) });
            sum.add(&part);
        }
        if time < UNDO[1] {
            sum.interpolate(&Quat::IDENTITY, done(UNDO));
        }
        Data::list(sum.to_array())
    };
    let (a, b) = (
        Quat::from_rotation_y(FRAC_PI_2),
        Quat::from_rotation_x(-FRAC_PI_2),
    );
    let turning = TURNS
        .iter()
        .position(|&[start, end]| (start..end).contains(&time));
    Data::record([
        ("rotations", Data::list([both([a, b]), both([b, a])])),
        ("turning", turning.into()),
    ])
}
