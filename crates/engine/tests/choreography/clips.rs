//! The engine's clips and values, played by a script.

use gasket_motion_engine::choreography::Cast;
use gasket_motion_engine::glam::{Quat, Vec3};
use gasket_motion_engine::{BlendGroup, ClipExt, Fill, Loop, Transform, Tween};

use super::{assert_near, record};

#[test]
fn a_clip_that_releases_lets_go_at_its_end_but_not_when_it_is_stopped() {
    let flash = || Tween::new(5.0, 9.0, 1.0)?.fill(Fill::Release);
    let (score, x) = record(async |stage, x| {
        stage.play(x, flash()).await;
        stage.tween(x, 2.0, 1.0).await;
        stage.race(stage.play(x, flash()), stage.wait(0.5)).await;
    });
    let values = [0.5, 1.5, 2.25, 9.0].map(|time| score.at(time).value(x));
    assert_eq!(values, [7.0, 1.0, 6.0, 7.0]);
}

#[test]
fn an_endless_blend_or_loop_stays_where_a_race_stops_it() {
    let (score, x) = record(async |stage, x| {
        let gaits = [(1.0, 1.0), (3.0, 3.0)].map(|(to, time)| Tween::new(0.0, to, time).unwrap());
        let blend = BlendGroup::synchronised(gaits, &[1.0, 1.0]);
        stage.race(stage.play(x, blend), stage.wait(4.5)).await;
        let stairs = Tween::by(1.0, 1.0).and_then(|step| step.forever(Loop::Accumulate));
        stage.race(stage.play(x, stairs), stage.wait(2.25)).await;
    });
    assert_near(score.at(4.5).value(x), 0.5);
    assert_near(score.at(99.0).value(x), 2.75);
}

#[test]
fn turn_after_turn_stays_a_rotation() {
    // An eighth of a turn, typed to three decimals: its length is 1.0002.
    let eighth = Quat::from_xyzw(0.0, 0.0, 0.383, 0.924);
    let mut cast = Cast::new();
    let (dial, wheel) = (cast.track(Quat::IDENTITY), cast.track(Transform::IDENTITY));
    let mut show = cast.perform(async move |stage| {
        let turn = Transform::from_rotation(eighth);
        loop {
            let dial = stage.play(dial, Tween::by(eighth, 1.0));
            let wheel = stage.play(wheel, Tween::by(turn, 1.0));
            stage.join(dial, wheel).await;
        }
    });
    let moment = show.at(1000.0).unwrap();
    let expected = Quat::from_rotation_z((2000.0 * 0.383_f64.atan2(0.924)) as f32) * Vec3::X;
    for rotation in [moment.value(dial), moment.value(wheel).rotation] {
        assert!((rotation * Vec3::X).abs_diff_eq(expected, 1e-3));
    }
}
