use gasket_motion_engine::choreography::{Cast, Marker, Span, Tally};
use gasket_motion_engine::{Pose, Transform};

use super::record;

#[test]
fn the_first_and_last_values_hold_outside_the_score() {
    let (score, x) = record(async |stage, x| {
        stage.wait(1.0).await;
        stage.tween(x, 0.3, 0.7).await;
    });
    for time in [f64::NEG_INFINITY, -1.0, f64::NAN, 0.5] {
        assert_eq!(score.at(time).value(x), 0.0);
    }
    for time in [1.7 - 5e-7, 1.7, 1e300, f64::INFINITY] {
        assert_eq!(score.at(time).value(x), 0.3);
    }
}

#[test]
fn spans_record_their_lanes_fan_out_fan_in_and_loops() {
    let (score, _) = record(async |stage, _| {
        stage.span("open", stage.wait(1.0)).await;
        let lanes = [("left", 1), ("right", 2)].map(|(lane, passes)| {
            stage.lane(lane, async move {
                for _ in 0..passes {
                    stage.span("work", stage.wait(1.0)).await;
                }
            })
        });
        stage.all(lanes).await;
        stage
            .span("close", stage.span("inner", stage.wait(1.0)))
            .await;
    });
    let found: Vec<_> = (score.spans().iter())
        .map(|span| {
            let after: Vec<_> = span.after().iter().map(|id| id.number()).collect();
            (span.name(), span.lane(), span.start(), span.end(), after)
        })
        .collect();
    assert_eq!(
        found,
        [
            ("open", None, 0.0, 1.0, vec![]),
            ("work", Some("left"), 1.0, 2.0, vec![0]),
            ("work", Some("right"), 1.0, 2.0, vec![0]),
            ("work", Some("right"), 2.0, 3.0, vec![2]),
            ("close", None, 3.0, 4.0, vec![1, 3]),
            ("inner", None, 3.0, 4.0, vec![]),
        ]
    );
    assert_eq!(score.spans()[5].parent(), Some(score.spans()[4].id()));
    let under_way = |time| score.at(time).spans().map(Span::name).collect::<Vec<_>>();
    assert_eq!(under_way(1.0), ["work", "work"]);
    assert_eq!(under_way(3.5), ["close", "inner"]);
    assert!(under_way(4.0).is_empty());
}

#[test]
fn awaiting_a_spawned_flow_is_a_fan_in() {
    let (score, _) = record(async |stage, _| {
        let flow = stage.spawn(async |stage| stage.span("aside", stage.wait(2.0)).await);
        stage.span("main", stage.wait(1.0)).await;
        flow.ended().await;
        stage.span("together", async {}).await;
    });
    let after = score.spans()[2].after().iter();
    let names: Vec<_> = after.map(|&id| score.span(id).unwrap().name()).collect();
    assert_eq!(names, ["main", "aside"]);
}

#[test]
fn a_span_counts_the_moves_of_the_spans_inside_it() {
    let (score, _) = record(async |stage, x| {
        let both = async {
            stage.span("first", stage.tween(x, 1.0, 1.0)).await;
            stage.span("second", stage.tween(x, 2.0, 1.0)).await;
        };
        stage.span("both", both).await;
    });
    let tallies: Vec<_> = score
        .spans()
        .iter()
        .map(|span| score.at(0.5).tally(span))
        .collect();
    let tally = |waiting, moving| Tally {
        waiting,
        moving,
        done: 0,
    };
    assert_eq!(tallies, [tally(1, 1), tally(0, 1), tally(1, 0)]);
}

#[test]
fn markers_are_crossed_once_in_either_direction() {
    let (score, _) = record(async |stage, _| {
        for name in ["a", "b", "c"] {
            stage.mark(name);
            stage.wait(1.0).await;
        }
    });
    let crossed = |from, to| {
        score
            .crossed(from, to)
            .map(Marker::name)
            .collect::<String>()
    };
    assert_eq!(crossed(-1.0, 3.0), "abc");
    assert_eq!(crossed(3.0, -1.0), "cba");
    assert_eq!(
        crossed(0.0, 1.0) + &crossed(1.0, 1.0) + &crossed(1.0, 2.0),
        "bc"
    );
    assert_eq!(crossed(f64::NAN, 2.0), "");
}

#[test]
fn sampling_a_heap_value_allocates_nothing() {
    let pose = |scale| {
        [Transform {
            scale,
            ..Transform::IDENTITY
        }; 8]
            .into_iter()
            .collect::<Pose>()
    };
    let mut cast = Cast::new();
    let figure = cast.track(pose(1.0));
    let score = cast
        .record(async |stage| stage.tween(figure, pose(3.0), 1.0).await)
        .unwrap();
    let mut value = pose(0.0);
    let used = allocation_counter::measure(|| score.at(0.5).sample(figure, &mut value));
    assert_eq!((used.count_total, value[7].scale), (0, 2.0));
}
