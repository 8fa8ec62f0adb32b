//! Random nestings of every kind of continuation, against arithmetic in whole milliseconds.

use std::pin::Pin;

use crate::seeded;
use gasket_motion_engine::choreography::{Cast, Stage, Track};
use proptest::collection::vec;
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Part {
    Wait(u32),
    Move { track: usize, to: f64, millis: u32 },
    Chain(Vec<Part>),
    Stagger(u32, Vec<Part>),
    Race(Vec<Part>),
    Span(Box<Part>),
    Spawn(Box<Part>),
}

fn parts(leaf: impl Strategy<Value = Part> + 'static) -> impl Strategy<Value = Part> {
    leaf.prop_recursive(4, 40, 5, |part| {
        prop_oneof![
            vec(part.clone(), 0..5).prop_map(Part::Chain),
            (0..50_u32, vec(part.clone(), 0..5)).prop_map(|(gap, parts)| Part::Stagger(gap, parts)),
            vec(part.clone(), 0..5).prop_map(Part::Race),
            part.clone().prop_map(|part| Part::Span(part.into())),
            part.prop_map(|part| Part::Spawn(part.into())),
        ]
    })
}

fn moves() -> impl Strategy<Value = Part> {
    (0..3_usize, -1.0..1.0, 1..300_u32).prop_map(|(track, to, millis)| Part::Move {
        track,
        to,
        millis,
    })
}

fn seconds(millis: u32) -> f64 {
    f64::from(millis) / 1000.0
}

impl Part {
    /// Right as long as no move replaces another.
    fn millis(&self) -> u32 {
        match self {
            Self::Wait(millis) | Self::Move { millis, .. } => *millis,
            Self::Chain(parts) => parts.iter().map(Self::millis).sum(),
            Self::Stagger(gap, parts) => {
                let ends = (0..)
                    .zip(parts)
                    .map(|(index, part)| index * gap + part.millis());
                ends.max().unwrap_or(0)
            }
            Self::Race(parts) => parts.iter().map(Self::millis).min().unwrap_or(0),
            Self::Span(part) | Self::Spawn(part) => part.millis(),
        }
    }

    fn run<'a>(
        &'a self,
        stage: &'a Stage,
        tracks: [Track<f64>; 3],
    ) -> Pin<Box<dyn Future<Output = ()> + 'a>> {
        Box::pin(async move {
            let each = |parts: &'a [Self]| parts.iter().map(|part| part.run(stage, tracks));
            match self {
                Self::Wait(millis) => stage.wait(seconds(*millis)).await,
                Self::Move { track, to, millis } => {
                    stage.tween(tracks[*track], *to, seconds(*millis)).await
                }
                Self::Chain(parts) => {
                    for part in each(parts) {
                        part.await;
                    }
                }
                Self::Stagger(gap, parts) => _ = stage.stagger(seconds(*gap), each(parts)).await,
                Self::Race(parts) => _ = stage.race_all(each(parts)).await,
                Self::Span(part) => stage.span("span", part.run(stage, tracks)).await,
                Self::Spawn(part) => {
                    let part = part.clone();
                    let flow = stage.spawn(async move |stage| part.run(stage, tracks).await);
                    flow.ended().await;
                }
            }
        })
    }
}

fn cast() -> (Cast, [Track<f64>; 3]) {
    let mut cast = Cast::new();
    let tracks = [(); 3].map(|()| cast.track(0.0));
    (cast, tracks)
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_script_ends_exactly_when_arithmetic_says(script in parts((0..300_u32).prop_map(Part::Wait))) {
        let (cast, tracks) = cast();
        let mut end = f64::NAN;
        cast.record(async |stage| {
            script.run(stage, tracks).await;
            end = stage.now();
        })?;
        prop_assert_eq!(end, seconds(script.millis()));
    }

    #[test]
    fn tracks_never_jump_and_every_move_ends(script in parts(moves())) {
        let (cast, tracks) = cast();
        let score = cast.record(async |stage| stage.span("all", script.run(stage, tracks)).await)?;
        // Moves start and stop on whole milliseconds, and the fastest covers 2 in one.
        for millis in 0..(score.duration() * 1000.0) as u32 + 2 {
            let [before, after] = [-1e-5, 1e-5].map(|offset| score.at(seconds(millis) + offset));
            for track in tracks {
                prop_assert!((after.value(track) - before.value(track)).abs() <= 0.0401);
            }
        }
        let tally = score.at(score.duration()).tally(&score.spans()[0]);
        prop_assert_eq!((tally.waiting, tally.moving), (0, 0));
    }

    #[test]
    fn a_performance_read_in_any_order_equals_the_recording(
        script in parts(moves()),
        reads in vec(0.0..1.1, 1..8),
    ) {
        let repeated = |script: Part, tracks| async move |stage: &Stage| {
            for _ in 0..60 {
                script.run(stage, tracks).await;
            }
        };
        let (first, tracks) = cast();
        let score = first.record(repeated(script.clone(), tracks))?;
        let (second, lazy_tracks) = cast();
        let mut performance = second.perform(repeated(script, lazy_tracks)).with_history(0.0);
        for part in reads {
            let time = part * score.duration();
            let moment = performance.at(time)?;
            prop_assert_eq!(
                lazy_tracks.map(|track| moment.value(track)),
                tracks.map(|track| score.at(time).value(track))
            );
        }
    }
}
