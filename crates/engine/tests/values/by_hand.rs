//! `Animatable` by hand, for a struct that passes the required methods on to its fields.

use gasket_motion_engine::glam::Quat;
use gasket_motion_engine::{
    Animatable, BlendGroup, BlendStep, ClipExt, Interpolation, Keyframes, MotionError, Tween,
    constant,
};

use crate::{Outcome, assert_same_turn, degrees};

#[derive(Clone, Default)]
struct Door(Quat, bool);

impl Animatable for Door {
    fn set_identity(&mut self) {
        self.0.set_identity();
    }

    fn add(&mut self, next: &Self) {
        self.0.add(&next.0);
    }

    fn invert(&mut self) {
        self.0.invert();
    }

    fn multiply(&mut self, times: i64) {
        self.0.multiply(times);
    }

    fn interpolate(&mut self, target: &Self, amount: f64) {
        self.0.interpolate(&target.0, amount);
        self.1.interpolate(&target.1, amount);
    }

    fn blend(&mut self, step: BlendStep<&Self>) {
        self.0.blend(step.map(|door| &door.0));
        self.1.blend(step.map(|door| &door.1));
    }

    fn size(&self) -> usize {
        1
    }

    fn validate(&self) -> Result<(), MotionError> {
        self.0.validate()
    }
}

#[test]
fn a_rotation_inside_it_blends_and_curves_as_it_does_alone() -> Outcome {
    let held = |angle, is_open| constant(Door(degrees(angle), is_open), 1.0);
    let doors = [held(60.0, false)?, held(90.0, true)?, held(120.0, false)?];
    let Door(turn, is_open) = BlendGroup::new(doors, &[1.0, 2.0, 1.0])?.at(0.0);
    assert_same_turn(turn, degrees(90.0));
    assert!(is_open);

    let keys = [0.0, 1.0, 2.0, 3.0].map(|time| (time, Door(degrees(30.0 * time as f32), false)));
    let steady = Keyframes::new(Interpolation::Monotone, keys)?;
    assert_same_turn(steady.at(1.25).0, degrees(37.5));

    assert!(Tween::to(Door(Quat::IDENTITY * 2.0, false), 1.0).is_err());
    Ok(())
}
