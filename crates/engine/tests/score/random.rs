//! Random scores, with every kind of track and move.

use gasket_motion_engine::choreography::{
    Goal, Keyframe, Kind, Literal, Motion, Move, PathPart, ScoreBuilder, ScoreData, TrackId, Value,
};
use gasket_motion_engine::glam::{EulerRot, Quat};
use gasket_motion_engine::{Easing, Interpolation, SpringConfig};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::at;

const KINDS: [Kind; 8] = [
    Kind::Number,
    Kind::Vector2,
    Kind::Vector3,
    Kind::Vector4,
    Kind::Rotation,
    Kind::Color,
    Kind::Stepped,
    Kind::Css,
];
const EASINGS: [&str; 9] = [
    "linear",
    "easeInQuad",
    "easeOutCubic",
    "easeInOutQuart",
    "easeInOutQuint",
    "ease",
    "easeOutBack",
    "steps(4)",
    "linear(0, 0.8 25%, 1)",
];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Choices for one move. Times are in quarters of a second, so that boundaries often coincide.
#[derive(Clone, Debug)]
pub struct Choices {
    track: usize,
    quarters: [u8; 3],
    picks: [u8; 6],
    numbers: [f64; 3],
}

fn choices() -> impl Strategy<Value = Choices> {
    let numbers = prop::array::uniform3(-100.0..100.0);
    (
        0..1000_usize,
        [0..16_u8, 0..6, 0..24],
        any::<[u8; 6]>(),
        numbers,
    )
        .prop_map(|(track, quarters, picks, numbers)| Choices {
            track,
            quarters,
            picks,
            numbers,
        })
}

/// Half of the scores have only plain tweens of one easing, which a sampler takes as vectors.
pub fn scores(tracks: usize, moves: usize) -> impl Strategy<Value = ScoreData> {
    let one_easing = prop::option::of(0..5_u8);
    (
        1..=tracks,
        prop::collection::vec(choices(), 0..moves),
        one_easing,
    )
        .prop_map(|(tracks, moves, one_easing)| {
            let mut builder = ScoreBuilder::new();
            for index in 0..tracks {
                let kind = KINDS[index % KINDS.len()];
                let initial = value(&mut builder, kind, index as f64);
                builder
                    .track(&format!("track {index}"), kind, initial)
                    .unwrap();
            }
            let span = builder
                .open_span("all", Some("lane"), None, &[], at(0.0))
                .unwrap();
            builder.close_span(span, at(3.0));
            builder.mark("é😀", None, at(1.0 / 3.0), true).unwrap();
            for mut choices in moves {
                if let Some(easing) = one_easing {
                    choices.picks[..3].copy_from_slice(&[0, easing, 1]);
                }
                add(
                    &mut builder,
                    TrackId((choices.track % tracks) as u32),
                    &choices,
                );
            }
            builder.finish(at(3.0))
        })
}

fn value(builder: &mut ScoreBuilder, kind: Kind, number: f64) -> Value {
    let angle = number as f32;
    match kind {
        Kind::Rotation => Quat::from_euler(EulerRot::XYZ, angle, 2.0 * angle, 3.0 * angle).into(),
        Kind::Stepped if number < 0.0 => builder.literal(Literal::Bool(number < -50.0)),
        Kind::Stepped if number < 50.0 => builder.literal(Literal::Number(number)),
        Kind::Stepped | Kind::Css => builder.literal(Literal::Text(format!("{number}px"))),
        _ => Value([number, -number, number / 3.0, 0.5]),
    }
}

fn add(builder: &mut ScoreBuilder, track: TrackId, choices: &Choices) {
    let kind = builder.score().kind(track);
    let has_sums = !matches!(kind, Kind::Stepped | Kind::Css);
    let [motion, easing, passes, named, relative, stopped] = choices.picks.map(usize::from);
    let [start, duration, stop] = choices.quarters.map(|quarters| f64::from(quarters) / 4.0);
    let values = choices.numbers.map(|number| value(builder, kind, number));
    let easing: &Easing = &EASINGS[easing % EASINGS.len()].parse().unwrap();
    let from = (named % 3 == 0).then_some(values[0]);
    let to = if has_sums && relative % 3 == 0 {
        Goal::By(values[1])
    } else {
        Goal::To(values[1])
    };
    let keys = [0, 1, 2].map(|index| Keyframe {
        time: duration * index as f64,
        value: values[index],
        easing: easing.clone(),
    });
    let interpolations = [
        Interpolation::Linear,
        Interpolation::Step,
        Interpolation::Spline,
        Interpolation::Monotone,
    ];
    let motion = match motion % 6 {
        3 => Motion::Spring {
            from,
            to,
            velocity: None,
            config: SpringConfig::default(),
        },
        4 => Motion::Keyframes {
            keys: &keys,
            interpolation: interpolations[named % if has_sums { 4 } else { 2 }],
        },
        5 if kind == Kind::Number => Motion::Path {
            data: "M0 0Q9 0 9 9",
            part: PathPart::Y,
            duration,
            easing,
        },
        _ => Motion::Tween {
            from,
            to,
            duration,
            easing,
        },
    };
    let mut next = Move::new(track, at(start), motion);
    if passes % 4 == 0 {
        (next.passes, next.ping_pong) = (3.0, passes % 8 == 0);
        next.repeat_delay = stop;
    }
    (next.tag, next.fills_backwards) = (named as u32, true);
    next.span = builder
        .score()
        .spans()
        .first()
        .map(|span| span.id())
        .filter(|_| stopped % 2 == 0);
    let id = builder.add(next).unwrap();
    if stopped % 5 == 0 {
        builder.stop(id, at(stop));
    }
}
