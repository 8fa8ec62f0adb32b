use std::cell::OnceCell;
use std::rc::Rc;

use gasket_motion_engine::choreography::{Cast, Ending, Flow, Tally, Winner};

use super::{markers, record};

#[test]
fn the_loser_of_a_race_stops_where_it_is_and_its_span_ends() {
    let (score, x) = record(async |stage, x| {
        let slow = stage.span("slow", stage.tween(x, 8.0, 8.0));
        assert_eq!(stage.race(slow, stage.wait(2.0)).await, Winner::Second(()));
        stage.wait(1.0).await;
    });
    assert_eq!(score.duration(), 3.0);
    assert_eq!(
        [1.0, 2.0, 9.0].map(|time| score.at(time).value(x)),
        [1.0, 2.0, 2.0]
    );
    let slow = &score.spans()[0];
    assert_eq!(slow.end(), 2.0);
    assert_eq!(
        score.at(2.0).tally(slow),
        Tally {
            done: 1,
            ..Tally::default()
        }
    );
}

#[test]
fn a_tie_goes_to_the_part_that_began_to_wait_first() {
    record(async |stage, _| {
        let waits = [2.0, 1.0, 1.0].map(|seconds| stage.wait(seconds));
        assert_eq!(stage.race_all(waits).await, Some((1, ())));
        assert_eq!(stage.now(), 1.0);
    });
}

#[test]
fn cancelling_a_flow_releases_everyone_who_waits_on_it() {
    let (score, x) = record(async |stage, x| {
        let flow = stage.spawn(async move |stage| {
            stage
                .join(stage.tween(x, 10.0, 10.0), stage.wait(f64::INFINITY))
                .await;
            stage.mark("never");
        });
        let waiters = stage.all([(); 2].map(async |()| (flow.ended().await, stage.now())));
        let canceller = async {
            stage.wait(2.5).await;
            flow.cancel();
        };
        assert_eq!(
            stage.join(waiters, canceller).await.0,
            [(Ending::Cancelled, 2.5); 2]
        );
    });
    assert_eq!((score.duration(), score.at(9.0).value(x)), (2.5, 2.5));
    assert_eq!(markers(&score), []);
}

#[test]
fn a_flow_cancelled_before_it_starts_does_nothing() {
    let (score, _) = record(async |stage, _| {
        stage.spawn(async |stage| stage.mark("never")).cancel();
    });
    assert_eq!((score.duration(), markers(&score)), (0.0, vec![]));
}

#[test]
fn a_flow_that_cancels_itself_stops_at_its_next_wait() {
    let (score, _) = record(async |stage, _| {
        let own = Rc::new(OnceCell::<Flow>::new());
        let handle = Rc::clone(&own);
        let flow = stage.spawn(async move |stage| {
            stage.wait(1.0).await;
            handle.get().unwrap().cancel();
            stage.mark("still running");
            stage.wait(1.0).await;
            stage.mark("never");
        });
        assert_eq!(own.get_or_init(|| flow).ended().await, Ending::Cancelled);
    });
    assert_eq!(
        (score.duration(), markers(&score)),
        (1.0, vec![("still running", 1.0)])
    );
}

#[test]
fn cancelling_a_replaced_move_leaves_its_replacement_alone() {
    let (score, x) = record(async |stage, x| {
        let flow = stage.spawn(async move |stage| stage.tween(x, 4.0, 4.0).await);
        stage.wait(1.0).await;
        stage
            .join(stage.tween(x, 3.0, 1.0), async { flow.cancel() })
            .await;
    });
    assert_eq!([1.5, 5.0].map(|time| score.at(time).value(x)), [2.0, 3.0]);
}

#[test]
fn dropping_a_performance_frees_its_running_flows() {
    let held = allocation_counter::measure(|| {
        let mut performance = Cast::new().perform(async |stage| {
            let cue = stage.cue();
            let flow = stage.spawn(async move |stage| {
                stage.join(cue.given(), stage.signal("never")).await;
            });
            stage.span("waiting", flow.ended()).await;
        });
        performance.at(1.0).unwrap();
    });
    assert_eq!(held.bytes_current, 0);
}
