//! The rules of the builder.

use gasket_motion_engine::choreography::{
    Fault, Goal, Keyframe, Kind, Literal, Motion, Move, PathPart, ScoreBuilder, ScoreData, SpanId,
    Tally, TrackId, Value,
};
use gasket_motion_engine::glam::{Quat, dvec2};
use gasket_motion_engine::{Color, Easing, Interpolation, Ticks};

use super::{assert_near, at, one_track, slide, to};

fn numbers<const N: usize>(score: &ScoreData, track: TrackId, times: [f64; N]) -> [f64; N] {
    times.map(|time| score.value(track, time).0[0])
}

#[test]
fn a_new_move_takes_over_from_where_the_track_is() {
    let (mut builder, x) = one_track();
    let first = builder.add(slide(x, 0.0, None, to(100.0), 2.0)).unwrap();
    builder.add(slide(x, 0.5, None, to(0.0), 0.5)).unwrap();
    assert_eq!(builder.changed(), [first]);
    let score = builder.finish(at(0.5));
    assert_eq!(numbers(&score, x, [0.75, 1.0, 1.5]), [12.5, 0.0, 0.0]);
    assert_eq!(
        (score.settles(first), score.duration()),
        (Some(at(0.5)), 1.0)
    );
}

#[test]
fn only_a_first_move_shows_its_start_from_time_zero() {
    let (mut builder, x) = one_track();
    for (start, from) in [(1.0, 5.0), (3.0, 50.0)] {
        let mut next = slide(x, start, Some(from), to(from + 10.0), 1.0);
        next.fills_backwards = true;
        builder.add(next).unwrap();
    }
    assert_eq!(
        numbers(builder.score(), x, [0.0, 2.5, 3.0]),
        [5.0, 15.0, 50.0]
    );
}

#[test]
fn a_delayed_move_starts_from_where_later_additions_leave_the_track() {
    let (mut builder, x) = one_track();
    builder
        .add(slide(x, 2.0, None, Goal::By(10.0.into()), 1.0))
        .unwrap();
    builder.add(slide(x, 4.0, None, to(0.0), 1.0)).unwrap();
    let early = builder.add(slide(x, 0.0, None, to(50.0), 1.0)).unwrap();
    assert_eq!(
        numbers(builder.score(), x, [2.0, 3.0, 4.5]),
        [50.0, 60.0, 30.0]
    );

    builder.stop(early, at(0.5));
    assert_eq!(
        numbers(builder.score(), x, [1.5, 3.0, 4.5]),
        [25.0, 35.0, 17.5]
    );
}

#[test]
fn a_move_that_is_cancelled_before_its_start_leaves_no_trace() {
    let (mut builder, x) = one_track();
    let first = builder.add(slide(x, 0.0, None, to(4.0), 4.0)).unwrap();
    let delayed = builder.add(slide(x, 2.0, None, to(-9.0), 9.0)).unwrap();
    builder.stop(delayed, at(1.0));
    assert_eq!(builder.changed(), [first]);
    builder.stop(first, at(4.0));
    let score = builder.finish(Ticks::ZERO);
    assert_eq!((score.moves(x), score.duration()), (&[first][..], 4.0));
    assert_eq!(
        (score.get(first).stop, numbers(&score, x, [3.0])),
        (None, [3.0])
    );
}

#[test]
fn a_move_repeats_and_ping_pongs() {
    for (ping_pong, expected) in [(false, [2.0, 2.0, 8.0]), (true, [2.0, 6.0, 0.0])] {
        let (mut builder, x) = one_track();
        let mut next = slide(x, 0.0, None, to(8.0), 1.0);
        (next.passes, next.ping_pong) = (4.0, ping_pong);
        builder.add(next).unwrap();
        let score = builder.finish(Ticks::ZERO);
        assert_eq!(
            (numbers(&score, x, [0.25, 1.25, 9.0]), score.duration()),
            (expected, 4.0)
        );
    }
}

#[test]
fn an_endless_move_lasts_until_it_is_stopped() {
    let (mut builder, x) = one_track();
    let mut next = slide(x, 0.0, None, to(8.0), 1.0);
    next.passes = f64::INFINITY;
    let id = builder.add(next).unwrap();
    assert_eq!(builder.score().settles(id), None);
    builder.stop(id, at(100.5));
    let score = builder.finish(Ticks::ZERO);
    assert_eq!(
        (numbers(&score, x, [500.0]), score.duration()),
        ([4.0], 100.5)
    );
}

fn partway(kind: Kind, from: Value, to: Value, share: f64) -> Value {
    let mut builder = ScoreBuilder::new();
    let track = builder.track("", kind, from).unwrap();
    builder
        .add(slide(track, 0.0, None, Goal::To(to), 1.0))
        .unwrap();
    builder.score().value(track, share)
}

#[test]
fn each_kind_mixes_in_its_own_way() {
    let turn = |degrees: f32| Quat::from_rotation_z(degrees.to_radians());
    let short_arc = partway(Kind::Rotation, turn(10.0).into(), turn(330.0).into(), 0.25);
    assert!(short_arc.rotation().abs_diff_eq(Quat::IDENTITY, 1e-6));

    let grey = partway(
        Kind::Color,
        Color::hex(0).into(),
        Color::hex(0xffffff).into(),
        0.5,
    );
    assert_near(grey.0[0], 0.5, 1e-4);

    let stepped =
        [0.49, 0.5].map(|share| partway(Kind::Stepped, 3.0.into(), 7.0.into(), share).0[0]);
    assert_eq!(stepped, [3.0, 7.0]);

    let css = [0.25, 1.0].map(|share| partway(Kind::Css, 3.0.into(), 7.0.into(), share).0);
    assert_eq!(css, [[3.0, 7.0, 0.25, 0.0], [7.0, 7.0, 0.0, 0.0]]);
}

#[test]
fn keyframes_of_css_read_as_a_progress_between_two_neighbours() {
    let mut builder = ScoreBuilder::new();
    let texts = ["0px", "50%", "2em"].map(|text| builder.literal(Literal::Text(text.into())));
    let track = builder.track("top", Kind::Css, texts[0]).unwrap();
    let keys = [0, 1, 2].map(|index| Keyframe {
        time: index as f64,
        value: texts[index],
        easing: Easing::LINEAR,
    });
    let motion = Motion::Keyframes {
        keys: &keys,
        interpolation: Interpolation::Linear,
    };
    builder.add(Move::new(track, Ticks::ZERO, motion)).unwrap();
    let Value([from, to, progress, _]) = builder.score().value(track, 1.75);
    let text = |index| builder.score().literal(index).cloned();
    assert_eq!(
        [text(from), text(to)],
        ["50%", "2em"].map(|text| Some(Literal::Text(text.into())))
    );
    assert_eq!(progress, 0.75);
}

fn along(track: TrackId, data: &str, part: PathPart) -> Move<'_> {
    let easing = const { &Easing::LINEAR };
    Move::new(
        track,
        Ticks::ZERO,
        Motion::Path {
            data,
            part,
            duration: 4.0,
            easing,
        },
    )
}

#[test]
fn a_path_gives_its_position_or_its_heading() {
    let (mut builder, angle) = one_track();
    let place = builder
        .track("place", Kind::Vector2, Value::default())
        .unwrap();
    builder
        .add(along(place, "M0 0h30v10", PathPart::Position))
        .unwrap();
    builder
        .add(along(angle, "M0 0h30v10", PathPart::Degrees))
        .unwrap();
    assert_eq!(builder.score().value(place, 3.5), dvec2(30.0, 5.0).into());
    assert_eq!(numbers(builder.score(), angle, [1.0, 3.5]), [0.0, 90.0]);
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let (mut builder, x) = one_track();
    let before = builder.score().clone();
    let plain = slide(x, 0.0, None, to(1.0), 1.0);
    let with = |change: fn(&mut Move)| {
        let mut changed = plain;
        change(&mut changed);
        changed
    };
    for (next, cause) in [
        (slide(x, 0.0, None, to(f64::NAN), 1.0), "finite"),
        (slide(x, 0.0, None, to(1e300), 1.0), "1e150"),
        (slide(x, 0.0, None, to(1.0), -1.0), "duration"),
        (slide(x, 0.0, None, to(1.0), 2e9), "duration"),
        (slide(x, -1.0, None, to(1.0), 1.0), "a time"),
        (slide(TrackId(1), 0.0, None, to(1.0), 1.0), "track"),
        (with(|it| it.passes = 1.5), "passes"),
        (with(|it| it.passes = 0.0), "passes"),
        (with(|it| it.passes = f64::NAN), "passes"),
        (with(|it| it.span = Some(SpanId::new(0))), "span"),
        (with(|it| it.stop = Some(Ticks(-1))), "stop"),
        (along(x, "M0 0 nonsense", PathPart::X), "path"),
        (along(x, "M0 0h1", PathPart::Position), "two numbers"),
    ] {
        let error: Fault = builder.add(next).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(builder.score(), &before);
}

#[test]
fn a_span_counts_the_moves_of_the_spans_inside_it() {
    let (mut builder, x) = one_track();
    let outer = builder
        .open_span("outer", None, None, &[], at(0.0))
        .unwrap();
    let inner = builder
        .open_span("inner", Some("lane"), Some(outer), &[], at(1.0))
        .unwrap();
    for (start, span) in [(0.0, outer), (1.0, inner), (2.0, inner)] {
        let mut next = slide(x, start, None, to(start), 1.0);
        next.span = Some(span);
        builder.add(next).unwrap();
    }
    builder.close_span(inner, at(3.0));
    builder.close_span(outer, at(4.0));
    let score = builder.finish(at(4.0));
    assert_eq!(
        score.tally(&score.spans()[0], 1.5),
        Tally {
            waiting: 1,
            moving: 1,
            done: 1
        }
    );
    assert_eq!(
        score
            .spans_at(3.5)
            .map(|span| span.name())
            .collect::<Vec<_>>(),
        ["outer"]
    );
}

#[test]
fn a_track_is_found_by_name_while_more_are_added() {
    let (mut builder, x) = one_track();
    assert_eq!(builder.score().find("a"), None);
    let [a, _] = ["a", "x"].map(|name| builder.track(name, Kind::Number, 0.0.into()).unwrap());
    assert_eq!(
        ["a", "x", "z"].map(|name| builder.score().find(name)),
        [Some(a), Some(x), None]
    );
}

#[test]
fn a_score_can_be_sent_to_another_thread() {
    let (mut builder, x) = one_track();
    builder.add(slide(x, 0.0, None, to(8.0), 1.0)).unwrap();
    let score = builder.finish(Ticks::ZERO);
    let copy = score.clone();
    std::thread::scope(|threads| {
        threads.spawn(|| assert_eq!(numbers(&score, x, [0.5]), [4.0]));
        threads.spawn(move || assert_eq!(copy.find("x"), Some(x)));
    });
}
