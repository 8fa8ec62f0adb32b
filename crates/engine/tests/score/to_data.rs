//! From a script's score to data, and from data back to clips.

use std::f64::consts::TAU;

use gasket_motion_engine::choreography::{
    Cast, DataError, Kind, Motion, Score, ScoreData, Stage, Track,
};
use gasket_motion_engine::glam::{DVec2, Quat, Vec3, dvec2};
use gasket_motion_engine::{
    Animatable, BlendGroup, Clip, ClipExt, Color, Easing, Interpolation, Keyframes, Loop, Spring,
    SpringConfig, Stepped, Transform, Tween, from_fn,
};

use super::assert_near;

fn record<T: Animatable>(
    initial: T,
    script: impl AsyncFnOnce(&Stage, Track<T>),
) -> (Score, Track<T>) {
    let mut cast = Cast::new();
    let track = cast.named("it", initial);
    (
        cast.record(async |stage| script(stage, track).await)
            .unwrap(),
        track,
    )
}

/// The furthest that data strays from its score, at times that are on no grid.
fn largest_miss<T: Animatable>(
    (score, track): &(Score, Track<T>),
    data: &ScoreData,
    distance: fn(T, T) -> f64,
) -> f64 {
    let like = score.at(0.0).value(*track);
    let clip = data.clip("it", like.clone()).unwrap();
    assert_near(clip.duration(), score.duration(), 1e-6);
    let miss = |index: u32| {
        let (time, mut value) = (
            f64::from(index) * 0.000_731 * (score.duration() + 0.1),
            like.clone(),
        );
        clip.sample(time, &mut value);
        distance(value, score.at(time).value(*track))
    };
    (0..1400).map(miss).fold(0.0, f64::max)
}

fn motions(data: &ScoreData, name: &str) -> Vec<&'static str> {
    let motion = |&id| match data.get(id).motion {
        Motion::Tween { .. } => "tween",
        Motion::Spring { .. } => "spring",
        Motion::Keyframes { .. } => "keyframes",
        Motion::Path { .. } => "path",
    };
    data.moves(data.find(name).unwrap())
        .iter()
        .map(motion)
        .collect()
}

#[test]
fn tweens_springs_and_keyframes_are_kept_as_they_are() {
    let recorded = record(1.0, async |stage, x| {
        stage.tween(x, 9.0, 1.0).ease(Easing::EASE).await;
        stage
            .race(stage.play(x, Tween::by(4.0, 1.0)), stage.wait(0.5))
            .await;
        stage.spring(x, 0.0, SpringConfig::default()).await;
        stage
            .play(
                x,
                Keyframes::new(
                    Interpolation::Monotone,
                    [(0.0, 0.0), (0.2, 5.0), (1.0, 6.0)],
                ),
            )
            .await;
        stage.play(x, Tween::from(3.0, 0.5)).await;
        stage.pause("next");
    });
    let data = recorded.0.to_data(100.0).unwrap();
    assert_eq!(
        motions(&data, "it"),
        ["tween", "tween", "spring", "keyframes", "tween"]
    );
    assert!(largest_miss(&recorded, &data, |a: f64, b| (a - b).abs()) < 1e-9);
    assert!(data.markers()[0].pauses());
}

#[test]
fn a_struct_becomes_one_track_for_each_field() {
    let initial = (
        Transform::IDENTITY,
        Color::hex(0),
        false,
        Stepped(String::from("back")),
    );
    let recorded = record(initial, async |stage, card| {
        let turned = Transform::new(Vec3::X, Quat::from_rotation_y(2.0), 2.0);
        let flip = stage.tween(
            card,
            (turned, Color::hex(0xff8000), true, Stepped("front".into())),
            2.0,
        );
        let wobble = async {
            stage.wait(0.5).await;
            let rotation = stage.field(card, |card| &mut card.0.rotation);
            stage
                .spring(
                    rotation,
                    Quat::from_rotation_x(1.0),
                    SpringConfig::default(),
                )
                .await;
        };
        stage.join(flip, wobble).await;
    });
    let data = recorded.0.to_data(100.0).unwrap();
    let tracks: Vec<_> = data
        .tracks()
        .map(|track| (data.name(track), data.kind(track)))
        .collect();
    assert_eq!(
        tracks,
        [
            ("it.0.translation", Kind::Vector3),
            ("it.0.rotation", Kind::Rotation),
            ("it.0.scale", Kind::Number),
            ("it.1", Kind::Color),
            ("it.2", Kind::Stepped),
            ("it.3", Kind::Stepped),
        ]
    );
    assert_eq!(motions(&data, "it.0.rotation"), ["tween", "spring"]);
    let miss = largest_miss(&recorded, &data, |a, b| {
        assert_eq!((a.2, &a.3), (b.2, &b.3));
        let tint = a.1.to_array()[0] - b.1.to_array()[0];
        (a.0.apply(Vec3::ONE).distance(b.0.apply(Vec3::ONE)) + tint.abs()).into()
    });
    assert!(miss < 1e-5, "{miss}");
}

#[test]
fn any_other_clip_is_baked_within_the_tolerance() {
    let recorded = record(DVec2::ZERO, async |stage, point| {
        let circle = from_fn(2.0, |time| 100.0 * DVec2::from_angle(3.0 * TAU * time));
        stage.race(stage.play(point, circle), stage.wait(1.3)).await;
        stage
            .play(
                point,
                Tween::new(DVec2::ZERO, DVec2::X, 0.3).and_then(|it| it.repeat(Loop::Cycle, 3)),
            )
            .await;
        let spring = Spring::new(DVec2::X, dvec2(90.0, 0.0), SpringConfig::default());
        stage
            .play(point, spring.and_then(|it| it.rest_within(5.0)))
            .await;
        let (x, y) = (
            stage.field(point, |it| &mut it.x),
            stage.field(point, |it| &mut it.y),
        );
        stage
            .join(
                stage.tween(x, 0.0, 1.0).ease(Easing::EASE),
                stage.tween(y, 50.0, 0.4),
            )
            .await;
    });
    for tolerance in [1.0, 0.001] {
        let miss = largest_miss(
            &recorded,
            &recorded.0.to_data(tolerance).unwrap(),
            DVec2::distance,
        );
        assert!(
            miss <= tolerance && miss > tolerance / 100.0,
            "{miss} for {tolerance}"
        );
    }
}

#[test]
fn a_straight_closure_takes_two_keys_and_sprite_frames_are_each_kept() {
    let recorded = record((0.0, 0_u32), async |stage, both| {
        let line = stage.play(
            stage.field(both, |it| &mut it.0),
            from_fn(10.0, |time| time),
        );
        stage
            .join(
                line,
                stage.tween(stage.field(both, |it| &mut it.1), 80, 1.0),
            )
            .await;
    });
    let data = recorded.0.to_data(0.001).unwrap();
    let line = data.get(data.moves(data.find("it.0").unwrap())[0]).motion;
    assert!(
        matches!(line, Motion::Keyframes { keys: [_, _], .. }),
        "{line:?}"
    );
    assert_eq!(
        largest_miss(&recorded, &data, |a, b| a.1.abs_diff(b.1).into()),
        0.0
    );
}

#[test]
fn what_cannot_be_data_is_refused_by_name() {
    let refusal = |score: Score| score.to_data(0.01).unwrap_err().to_string();
    let (unknown, _) = record((0.0, Stepped('x')), async |_, _| {});
    assert!(refusal(unknown).contains("\"it.1\" is a "));
    let (long, _) = record(0.0, async |stage, x| {
        stage.play(x, from_fn(1e8, f64::sin)).await
    });
    assert!(refusal(long).contains("\"it\" at 0 s needs more than"));
    let (broken, _) = record(0.0, async |stage, x| {
        stage
            .play(x, from_fn(1.0, |time| (0.5 - time).sqrt()))
            .await
    });
    assert!(refusal(broken).contains("\"it\" cannot be data"));

    let of_two = |second: Option<&str>| {
        let mut cast = Cast::new();
        cast.named("x", 0.0);
        match second {
            Some(name) => cast.named(name, 0.0),
            None => cast.track(0.0),
        };
        cast.record(async |_| {}).unwrap()
    };
    assert_eq!(of_two(None).to_data(0.01), Err(DataError::Unnamed(1)));
    assert_eq!(
        of_two(Some("x")).to_data(0.01),
        Err(DataError::SameName("x".into()))
    );
    assert_eq!(
        of_two(Some("y")).to_data(0.0),
        Err(DataError::Tolerance(0.0))
    );
    let unfinished = Cast::new().perform(async |stage| stage.wait(1.0).await);
    assert_eq!(unfinished.score().to_data(0.01), Err(DataError::Partial));
}

#[test]
fn a_track_is_a_clip_that_loops_nests_and_blends() {
    let (hop, _) = record(0.0, async |stage, x| {
        stage.tween(x, 8.0, 0.5).await;
        stage.tween(x, 0.0, 0.5).await;
    });
    let data = hop.to_data(0.01).unwrap();
    let clip = data.clip("it", 0.0).unwrap();
    let (twice, x) = record(0.0, async |stage, x| {
        stage.play(x, clip.clone().repeat(Loop::Cycle, 2)).await
    });
    assert_eq!((twice.duration(), twice.at(1.25).value(x)), (2.0, 4.0));

    let (rise, _) = record(0.0, async |stage, x| stage.tween(x, 4.0, 1.0).await);
    let rise = rise.to_data(0.01).unwrap().clip("it", 0.0).unwrap();
    assert_eq!(
        BlendGroup::new([clip, rise], &[1.0, 1.0]).unwrap().at(0.5),
        5.0
    );

    assert_eq!(
        data.clip("other", 0.0).unwrap_err(),
        DataError::NoSuchTrack("other".into())
    );
    assert_eq!(
        data.clip("it", Vec3::ZERO).unwrap_err(),
        DataError::WrongType("it".into())
    );
}

#[test]
fn a_stepped_track_is_a_clip_only_of_a_type_that_holds_all_its_values() {
    let (frames, _) = record(0_u32, async |stage, frame| {
        stage.tween(frame, 300, 0.0).await
    });
    let data = frames.to_data(0.01).unwrap();
    assert_eq!(data.clip("it", 0_u16).unwrap().at(1.0), 300);
    assert!(data.clip("it", 0_u8).is_err() && data.clip("it", false).is_err());
}
