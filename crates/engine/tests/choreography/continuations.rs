use std::cell::Cell;
use std::future::Ready;
use std::pin::pin;

use gasket_motion_engine::choreography::{Cast, Ending, Tally, Winner};
use gasket_motion_engine::glam::{Vec2, vec2};
use gasket_motion_engine::{EaseFamily, Easing, Ticks, Tween};

use super::{assert_near, markers, record};

#[test]
fn twenty_chained_moves_of_105_ms_end_at_2_100_at_any_frame_rate() {
    let (score, x) = record(async |stage, x| {
        for step in 1..=20 {
            stage.tween(x, f64::from(step), 0.105).await;
        }
    });
    assert_eq!(score.duration(), 2.1);
    for rate in [30, 60, 90, 120, 1000] {
        let frame = Ticks::from_seconds(1.0 / f64::from(rate));
        let (mut time, mut frames) = (Ticks::ZERO, 0);
        while score.at(time.seconds()).value(x) < 20.0 {
            assert_near(score.at(time.seconds()).value(x), time.seconds() / 0.105);
            (time, frames) = (time + frame, frames + 1);
        }
        assert_eq!(frames, rate * 21 / 10);
    }
}

#[test]
fn fifty_two_staggered_moves_end_at_7_55_and_are_counted_on_the_way() {
    let mut cast = Cast::new();
    let cards: Vec<_> = (0..52).map(|_| cast.track(0.0)).collect();
    let score = cast.record(async |stage| {
        let moves = cards.iter().map(|&card| stage.tween(card, 1.0, 5.0));
        stage.span("deal", stage.stagger(0.05, moves)).await;
    });
    let score = score.unwrap();
    assert_eq!(score.duration(), 7.55);
    let counts = |time| {
        let Tally {
            waiting,
            moving,
            done,
        } = score.at(time).tally(&score.spans()[0]);
        (waiting, moving, done)
    };
    assert_eq!(counts(0.0), (51, 1, 0));
    assert_eq!(counts(1.0), (31, 21, 0));
    assert_eq!(counts(2.55), (0, 52, 0));
    assert_eq!(counts(5.0), (0, 51, 1));
    assert_eq!(counts(7.54), (0, 1, 51));
    assert_eq!(counts(7.55), (0, 0, 52));
}

#[test]
fn all_ends_with_its_last_part_and_gives_outputs_in_the_order_given() {
    let (score, _) = record(async |stage, _| {
        let ends = stage.all([3.0, 1.0, 2.0].map(async |seconds| {
            stage.wait(seconds).await;
            stage.now()
        }));
        assert_eq!(ends.await, [3.0, 1.0, 2.0]);
        stage.mark("joined");
    });
    assert_eq!(markers(&score), [("joined", 3.0)]);
}

#[test]
fn join_runs_tracks_of_different_types_together() {
    let mut cast = Cast::new();
    let (size, place) = (cast.track(1.0_f32), cast.track(Vec2::ZERO));
    let score = cast.record(async |stage| {
        let glide = stage.tween(place, vec2(4.0, 8.0), 2.0);
        let grow = stage
            .tween(size, 9.0, 1.0)
            .ease(Easing::ease_in(EaseFamily::Cubic));
        stage.join(glide, grow).await;
    });
    let score = score.unwrap();
    assert_eq!(score.duration(), 2.0);
    assert_eq!(score.at(0.5).value(place), vec2(1.0, 2.0));
    assert_eq!(score.at(0.5).value(size), 2.0);
}

#[test]
fn an_empty_group_takes_no_time() {
    let (score, _) = record(async |stage, _| {
        let none = Vec::<Ready<()>>::new;
        assert!(stage.all(none()).await.is_empty());
        assert!(stage.stagger(5.0, none()).await.is_empty());
        assert_eq!(stage.race_all(none()).await, None);
        stage.mark("through");
    });
    assert_eq!(markers(&score), [("through", 0.0)]);
    assert_eq!(score.duration(), 0.0);
}

#[test]
fn flows_that_wake_together_resume_in_the_order_they_began_to_wait() {
    let (score, _) = record(async |stage, _| {
        let flows = [("a", 0.75), ("b", 0.25), ("c", 0.5), ("d", 0.25)];
        let flows = flows.map(async |(name, first)| {
            stage.wait(first).await;
            stage.wait(1.0 - first).await;
            stage.mark(name);
        });
        stage.all(flows).await;
    });
    assert_eq!(
        markers(&score),
        ["b", "d", "c", "a"].map(|name| (name, 1.0))
    );
}

#[test]
fn a_new_move_starts_from_where_the_target_is_and_releases_the_old_one() {
    let (score, x) = record(async |stage, x| {
        let outward = async {
            stage.tween(x, 100.0, 10.0).await;
            stage.mark("released");
        };
        let back = async {
            stage.wait(2.0).await;
            assert_near(stage.value(x), 20.0);
            stage.tween(x, 0.0, 1.0).await;
        };
        stage.join(outward, back).await;
    });
    assert_near(score.at(2.0).value(x), 20.0);
    assert_near(score.at(2.5).value(x), 10.0);
    assert_eq!(markers(&score), [("released", 2.0)]);
    assert_eq!(score.duration(), 3.0);
}

#[test]
fn any_clip_plays_with_the_track_as_its_input() {
    let (score, x) = record(async |stage, x| {
        stage.tween(x, 10.0, 0.0).await;
        stage.play(x, Tween::by(4.0, 1.0)).await;
        stage.play(x, Tween::by(4.0, 1.0).unwrap()).await;
    });
    assert_eq!(
        [0.0, 0.5, 2.0].map(|time| score.at(time).value(x)),
        [10.0, 12.0, 18.0]
    );
}

#[test]
fn a_spawned_flow_outlives_its_parent_and_the_score_waits_for_it() {
    let (score, x) = record(async |stage, x| {
        stage.spawn(async move |stage| stage.tween(x, 8.0, 4.0).await);
        stage.wait(1.0).await;
    });
    assert_eq!(score.duration(), 4.0);
    assert_eq!(score.at(3.0).value(x), 6.0);
}

#[test]
fn a_spawned_flow_can_be_awaited_before_and_after_it_ends() {
    record(async |stage, _| {
        let flow = stage.spawn(async |stage| stage.wait(2.0).await);
        assert_eq!((flow.ended().await, stage.now()), (Ending::Finished, 2.0));
        flow.cancel();
        assert_eq!((flow.ended().await, stage.now()), (Ending::Finished, 2.0));
    });
}

#[test]
fn a_cue_releases_early_waiters_when_given_and_late_ones_at_once() {
    record(async |stage, _| {
        let cue = stage.cue();
        let waiters = stage.all([0.0, 1.0, 3.0].map(async |arrival| {
            stage.wait(arrival).await;
            cue.given().await;
            stage.now()
        }));
        let giver = async {
            stage.wait(2.0).await;
            cue.give();
        };
        assert_eq!(stage.join(waiters, giver).await.0, [2.0, 2.0, 3.0]);
    });
}

#[test]
fn a_pinned_part_survives_losing_a_race() {
    let (score, x) = record(async |stage, x| {
        let mut long = pin!(stage.join(stage.tween(x, 4.0, 4.0), stage.wait(1.5)));
        assert_eq!(
            stage.race(&mut long, stage.wait(1.0)).await,
            Winner::Second(())
        );
        stage.wait(1.0).await;
        long.await;
    });
    assert_eq!((score.duration(), score.at(3.0).value(x)), (4.0, 3.0));
}

#[test]
fn waking_one_member_of_a_large_group_polls_no_other() {
    const MEMBERS: u32 = 20_000;
    let polls = Cell::new(0);
    record(async |stage, _| {
        let members = (0..MEMBERS).map(async |index| {
            let mut wait = pin!(stage.wait(f64::from(index)));
            let counted = std::future::poll_fn(|context| {
                polls.set(polls.get() + 1);
                wait.as_mut().poll(context)
            });
            counted.await;
        });
        stage.all(members).await;
    });
    assert_eq!(polls.get(), 2 * MEMBERS);
}

#[test]
fn nesting_parts_does_not_make_a_script_larger() {
    let score = Cast::new().record(async |stage| {
        let large = async || {
            let ballast = [1_u8; 10_000];
            stage.wait(1.0).await;
            std::hint::black_box(ballast);
        };
        let span = || stage.lane("lane", stage.span("span", large()));
        let pairs = || stage.join(stage.race(span(), large()), large());
        let groups = stage.all([(); 4].map(|()| stage.race_all([pairs(), pairs()])));
        assert!(size_of_val(&groups) < size_of_val(&large()) / 10);
        groups.await;
    });
    assert_eq!(score.unwrap().duration(), 1.0);
}
