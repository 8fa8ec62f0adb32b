//! Fields that move on their own, and tracks of another cast.

use gasket_motion_engine::choreography::{Cast, Fault, Score, Stage, Track};
use gasket_motion_engine::glam::{DVec2, dvec2};

/// A position and a tint.
type Card = (DVec2, f64);

fn record(
    script: impl AsyncFnOnce(&Stage, Track<Card>, Track<DVec2>, Track<f64>),
) -> (Score, Track<Card>) {
    let mut cast = Cast::new();
    let card = cast.track((DVec2::ZERO, 0.0));
    let score = cast.record(async |stage| {
        let position = stage.field(card, |card| &mut card.0);
        script(stage, card, position, stage.field(card, |card| &mut card.1)).await;
    });
    (score.unwrap(), card)
}

#[test]
fn a_slide_and_a_tint_of_one_card_run_together() {
    let (score, card) = record(async |stage, _, position, tint| {
        stage
            .join(
                stage.tween(position, dvec2(8.0, 4.0), 2.0),
                stage.tween(tint, 1.0, 1.0),
            )
            .await;
        assert_eq!(stage.value(position), dvec2(8.0, 4.0));
    });
    assert_eq!(score.duration(), 2.0);
    assert_eq!(score.at(0.5).value(card), (dvec2(2.0, 1.0), 0.5));
}

#[test]
fn a_field_leaves_the_rest_to_a_move_of_the_whole() {
    let (score, card) = record(async |stage, card, position, _| {
        let later = async {
            stage.wait(1.0).await;
            stage
                .tween(stage.field(position, |position| &mut position.y), 0.0, 1.0)
                .await;
        };
        stage
            .join(stage.tween(card, (dvec2(4.0, 4.0), 4.0), 4.0), later)
            .await;
    });
    assert_eq!(score.at(1.5).value(card), (dvec2(1.5, 0.5), 1.5));
    assert_eq!(score.at(4.0).value(card), (dvec2(4.0, 0.0), 4.0));
}

#[test]
fn a_move_of_the_whole_replaces_those_of_its_fields() {
    let (score, card) = record(async |stage, card, _, tint| {
        let fade = async {
            stage.tween(tint, 8.0, 8.0).await;
            stage.mark("replaced");
        };
        let back = async {
            stage.wait(2.0).await;
            stage.tween(card, (DVec2::ONE, 0.0), 1.0).await;
        };
        stage.join(fade, back).await;
    });
    assert_eq!((score.markers()[0].time(), score.duration()), (2.0, 3.0));
    assert_eq!(score.at(2.5).value(card), (dvec2(0.5, 0.5), 1.0));
}

#[test]
fn a_cancelled_field_stops_alone() {
    let (score, card) = record(async |stage, card, position, tint| {
        assert_eq!(tint, stage.field(card, |card| &mut card.1));
        let cut_short = stage.race(stage.tween(tint, 4.0, 4.0), stage.wait(1.0));
        stage
            .join(cut_short, stage.tween(position, DVec2::X, 2.0))
            .await;
    });
    assert_eq!(score.at(9.0).value(card), (DVec2::X, 1.0));
}

#[test]
fn a_performance_forgets_old_moves_of_fields_and_finds_them_again() {
    let mut cast = Cast::new();
    let card = cast.track((0.0, 0.0));
    let script = async move |stage: &Stage| {
        stage
            .tween(stage.field(card, |card| &mut card.0), 7.0, 1.0)
            .await;
        loop {
            let count = stage.field(card, |card| &mut card.1);
            stage.tween(count, stage.now() + 1.0, 1.0).await;
        }
    };
    let mut show = cast.perform(script).with_history(1.0);
    for time in [2000.5, 10.5] {
        assert_eq!(show.at(time).unwrap().value(card), (7.0, time));
    }
}

#[test]
fn reading_a_track_of_another_cast_is_the_error_of_the_script() {
    let foreign = Cast::new().track((0.0, 0.0));
    let mut cast = Cast::new();
    let own = cast.track((0.0, 0.0));
    let read = cast.record(async |stage| {
        assert_eq!(stage.try_value(foreign), Err(Fault::ForeignTrack));
        let peek = async {
            stage.wait(1.0).await;
            _ = stage.value(foreign);
        };
        stage
            .span("peek", stage.join(stage.tween(own, (1.0, 1.0), 2.0), peek))
            .await;
    });
    let error = read.unwrap_err();
    assert_eq!(
        (error.fault(), error.span(), error.time()),
        (&Fault::ForeignTrack, "peek", 1.0)
    );

    let selected = Cast::new().record(async |stage| _ = stage.field(foreign, |pair| &mut pair.0));
    assert_eq!(selected.unwrap_err().fault(), &Fault::ForeignTrack);
}

#[test]
#[should_panic(expected = "the script's own")]
fn a_panic_of_the_script_itself_is_passed_on() {
    _ = Cast::new().record(async |_| panic!("the script's own"));
}
