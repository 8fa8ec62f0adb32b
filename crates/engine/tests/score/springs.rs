//! Springs that take over a track's velocity, in scripts and in the builder.

use gasket_motion_engine::choreography::{Cast, Goal, Kind, Motion, Move, ScoreBuilder, TrackId};
use gasket_motion_engine::glam::{Quat, Vec3};
use gasket_motion_engine::{SpringConfig, Ticks, Transform};

use super::{assert_near, at, default_spring, one_track, slide, to};

fn spring(track: TrackId, start: f64, to: Goal) -> Move<'static> {
    let config = SpringConfig::default();
    Move::new(
        track,
        at(start),
        Motion::Spring {
            from: None,
            to,
            velocity: None,
            config,
        },
    )
}

/// A spring from 0 to 300 that is sent to −50 after 0.1 s, this much later.
fn interrupted(time: f64) -> f64 {
    let (offset, velocity) = default_spring(-300.0, 0.0, 0.1);
    default_spring(offset + 350.0, velocity, time).0 - 50.0
}

#[test]
fn a_spring_keeps_the_velocity_of_the_spring_that_it_replaces_or_outraces() {
    for is_race in [false, true] {
        let mut cast = Cast::new();
        let x = cast.track(0.0);
        let score = cast.record(async |stage| {
            let first = stage.spring(x, 300.0, SpringConfig::default());
            let second = stage.spring(x, -50.0, SpringConfig::default());
            if is_race {
                stage.race(first, stage.wait(0.1)).await;
                return second.await;
            }
            let later = async {
                stage.wait(0.1).await;
                second.await;
            };
            stage.join(first, later).await;
        });
        let score = score.unwrap();
        for time in [0.001, 0.05, 0.4] {
            assert_near(score.at(0.1 + time).value(x), interrupted(time), 1e-9);
        }
    }
}

#[test]
fn the_builder_does_so_too_in_whichever_order_the_moves_are_added() {
    for order in [[0, 1], [1, 0]] {
        let (mut builder, x) = one_track();
        let moves = [spring(x, 0.0, to(300.0)), spring(x, 0.1, to(-50.0))];
        for index in order {
            builder.add(moves[index]).unwrap();
        }
        assert_near(
            builder.score().velocity(x, 0.1).0[0],
            default_spring(-300.0, 0.0, 0.1).1,
            1e-9,
        );
        assert_near(builder.score().value(x, 0.3).0[0], interrupted(0.2), 1e-9);
    }
}

#[test]
fn a_spring_keeps_the_velocity_of_a_tween_but_not_of_one_that_has_ended() {
    for (start, offset, velocity) in [(0.0, 0.0, 40.0), (1.0, 40.0, 40.0), (2.0, 80.0, 0.0)] {
        let (mut builder, x) = one_track();
        builder.add(slide(x, 0.0, None, to(80.0), 2.0)).unwrap();
        builder.add(spring(x, start, to(0.0))).unwrap();
        assert_near(
            builder.score().value(x, start + 0.2).0[0],
            default_spring(offset, velocity, 0.2).0,
            1e-6,
        );
    }
}

#[test]
fn a_field_springs_on_with_the_velocity_that_a_move_of_the_whole_gave_it() {
    let mut cast = Cast::new();
    let card = cast.track(Transform::IDENTITY);
    let goal = Transform::new(Vec3::ZERO, Quat::from_rotation_z(2.0), 1.0);
    let score = cast.record(async |stage| {
        stage
            .race(stage.tween(card, goal, 2.0), stage.wait(0.5))
            .await;
        let rotation = stage.field(card, |card| &mut card.rotation);
        stage
            .spring(rotation, Quat::IDENTITY, SpringConfig::default())
            .await;
    });
    let angle = score
        .unwrap()
        .at(0.6)
        .value(card)
        .rotation
        .to_scaled_axis()
        .z;
    assert_near(angle.into(), default_spring(0.5, 1.0, 0.1).0, 1e-4);
}

#[test]
fn a_rotation_of_data_springs_on_with_its_angular_velocity() {
    let mut builder = ScoreBuilder::new();
    let turn = |angle| Goal::To(Quat::from_rotation_z(angle).into());
    let track = builder
        .track("", Kind::Rotation, Quat::IDENTITY.into())
        .unwrap();
    builder
        .add(slide(track, 0.0, None, turn(2.0), 2.0))
        .unwrap();
    builder.add(spring(track, 0.5, turn(0.0))).unwrap();
    let angle = builder
        .score()
        .value(track, 0.6)
        .rotation()
        .to_scaled_axis()
        .z;
    assert_near(angle.into(), default_spring(0.5, 1.0, 0.1).0, 1e-5);
}

#[test]
fn a_script_goes_on_when_a_spring_looks_at_rest_and_the_spring_still_arrives() {
    let mut cast = Cast::new();
    let x = cast.track(0.0);
    let score = cast.record(async |stage| {
        stage.spring(x, 1000.0, SpringConfig::default()).await;
        stage.mark("still");
    });
    let score = score.unwrap();
    let (still, end) = (score.markers()[0].time(), score.duration());
    let (offset, velocity) = default_spring(-1000.0, 0.0, still);
    assert_near(offset.hypot(velocity / 10.0), 1.0, 1e-3);
    assert!(end > still + 0.4);
    assert_eq!(score.at(end).value(x), 1000.0);

    let (mut builder, x) = one_track();
    let id = builder.add(spring(x, 0.0, to(1000.0))).unwrap();
    let data = builder.finish(Ticks::ZERO);
    assert_near(data.settles(id).unwrap().seconds(), still, 1e-7);
    assert_near(data.duration(), end, 1e-7);
}

#[test]
fn a_spring_with_nowhere_to_go_takes_no_time() {
    let (mut builder, x) = one_track();
    builder.add(spring(x, 0.0, to(0.0))).unwrap();
    assert_eq!(builder.finish(Ticks::ZERO).duration(), 0.0);
}
