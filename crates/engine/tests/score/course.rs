//! A playhead on its way through a score.

use gasket_motion_engine::choreography::{Cast, Course, ScoreBuilder, ScoreData};
use gasket_motion_engine::{ClipExt, Loop, MotionError, Playback, Playhead};
use proptest::prelude::*;

use crate::{at, ramp, refusal, seeded};

/// A score of markers alone. Those with a capital letter are pauses.
fn marked(duration: f64, markers: &[(&str, f64)]) -> ScoreData {
    let mut builder = ScoreBuilder::new();
    for &(name, time) in markers {
        let pauses = name.starts_with(char::is_uppercase);
        builder.mark(name, None, at(time), pauses).unwrap();
    }
    builder.finish(at(duration))
}

fn looping(score: &ScoreData) -> Course<'_> {
    Course {
        loops: true,
        ..score.course()
    }
}

/// For each step from the start: the names crossed, then `|` for a stop at a pause or `.` for a
/// finish, and the time.
fn walk(course: Course, steps: &[f64]) -> Vec<String> {
    let mut playhead = Playhead::START;
    let take = |&seconds: &f64| {
        let step = course.travel(playhead, seconds).unwrap();
        playhead = step.playhead;
        let names: String = step
            .crossed
            .iter()
            .map(|&it| course.markers[it].name())
            .collect();
        let (pause, end) = (
            "|".repeat(step.paused.into()),
            ".".repeat(step.finished.into()),
        );
        format!("{names}{pause}{end} {}", playhead.time().seconds())
    };
    steps.iter().map(take).collect()
}

#[test]
fn backwards_a_marker_is_crossed_on_leaving_it() {
    let score = marked(2.0, &[("a", 0.0), ("b", 1.0), ("c", 2.0)]);
    assert_eq!(
        walk(score.course(), &[0.0, 9.0, 9.0, -1.0, -0.5, -0.5, -1.0]),
        [" 0", "abc. 2", " 2", "c 1", "b 0.5", "a. 0", " 0"]
    );
}

#[test]
fn one_step_through_two_hundred_laps_crosses_every_marker_of_each() {
    let score = marked(1.0, &[("a", 0.25), ("b", 0.75)]);
    assert_eq!(
        walk(looping(&score), &[200.0, -200.5]),
        ["ab".repeat(200) + " 0", "ba".repeat(200) + "b 0.5"]
    );
}

#[test]
fn laps_cost_nothing_without_markers_and_too_many_markers_are_refused() {
    assert_eq!(walk(looping(&marked(0.5, &[])), &[1e9 + 0.25]), [" 0.25"]);
    let score = marked(1e-3, &[("a", 0.0)]);
    for seconds in [1e3, -1e3, 1e300, -1e300] {
        let error = refusal(looping(&score).travel(Playhead::START, seconds));
        assert!(matches!(error, MotionError::TooMany { .. }), "{error}");
    }
    assert!(score.course().travel(Playhead::START, f64::NAN).is_err());
}

#[test]
fn pauses_that_share_an_instant_are_separate_stops_in_both_directions() {
    let score = marked(2.0, &[("A", 1.0), ("x", 1.0), ("B", 1.0)]);
    assert_eq!(
        walk(score.course(), &[9.0, 9.0, 9.0, -9.0, -9.0, -9.0]),
        ["A| 1", "xB| 1", ". 2", "| 1", "Bx| 1", "A. 0"]
    );
    let course = score.course();
    let at_first = course.at_pause(Playhead::START, 0);
    assert_eq!(course.pause(at_first), Some(0));
    assert_eq!(course.pause(at_first.at(at(1.0), 2.0)), None);
    let crept = course.travel(at_first, -1e-8).unwrap();
    assert_eq!(course.travel(crept.playhead, 9.0).unwrap().crossed, [1, 2]);
}

#[test]
fn the_start_stands_at_a_pause_at_zero_which_stops_only_later_laps() {
    let slides = marked(0.0, &[("A", 0.0), ("B", 0.0)]);
    assert_eq!(slides.course().pause(Playhead::START), Some(0));
    assert_eq!(walk(slides.course(), &[0.1, 0.1]), ["AB| 0", ". 0"]);

    let score = marked(1.0, &[("A", 0.0)]);
    assert_eq!(walk(looping(&score), &[9.0, 9.0]), ["AA| 0", "A| 0"]);
    let heedless = Course {
        stops_at_pauses: false,
        ..looping(&score)
    };
    assert_eq!(walk(heedless, &[2.5]), ["AAA 0.5"]);
}

#[test]
fn each_pause_of_a_script_in_rust_shows_only_what_came_before_it() {
    let mut cast = Cast::new();
    let slide = cast.named("slide", 0.0);
    let score = cast.record(async |stage| {
        stage.wait(1.0).await;
        for number in [1.0, 2.0, 3.0] {
            stage.pause("next");
            stage.tween(slide, number, 0.0).await;
        }
    });
    let data = score.unwrap().to_data(1e-3).unwrap();
    let slide = data.find("slide").unwrap();
    let shown = [0, 1, 2].map(|pause| data.value_at_pause(slide, pause));
    assert_eq!(shown, [0.0, 1.0, 2.0].map(Into::into));
    assert_eq!(data.value(slide, 1.0), 3.0.into());
}

proptest! {
    #![proptest_config(seeded(5))]

    /// Times are whole quarters, so that steps often land on markers and on the seam.
    #[test]
    fn a_looping_score_reports_what_a_looping_clip_does(
        places in prop::collection::btree_set(0..=4, 0..4),
        steps in prop::collection::vec(-9..=9, 1..12),
    ) {
        let times = places.iter().map(|&place| f64::from(place) / 4.0);
        let markers: Vec<_> = ["a", "b", "c"].into_iter().zip(times).collect();
        let mark = |clip: gasket_motion_engine::BoxedClip<f64>, &(name, time): &(&str, f64)| {
            clip.mark(time, name).unwrap().boxed()
        };
        let clip = markers.iter().fold(ramp(1.0).boxed(), mark);
        let mut playback = Playback::new(clip.forever(Loop::Cycle)?)?;

        // A long first step keeps the clip away from its start, where it would stop.
        let steps: Vec<_> = [200].iter().chain(&steps).map(|&step| f64::from(step) / 4.0).collect();
        for (&seconds, found) in steps.iter().zip(walk(looping(&marked(1.0, &markers)), &steps)) {
            let names: String = playback.advance(seconds)?.crossings.iter().map(|it| it.name()).collect();
            prop_assert_eq!(found, format!("{names} {}", playback.time().fract()));
        }
    }
}
