use std::future::{Ready, pending};
use std::pin::Pin;

use gasket_motion_engine::choreography::limits::{MAX_DEPTH, MAX_FLOWS, MAX_RECORDS, MAX_STEPS};
use gasket_motion_engine::choreography::{Cast, Fault, ScriptError, Stage, Track};
use gasket_motion_engine::{MotionError, Pose, Transform};

use super::{record, try_record};

/// The error of a script that runs in a span called "act", one second in.
fn error_of(script: impl AsyncFnOnce(&Stage, Track<f64>)) -> ScriptError {
    let recorded = try_record(async |stage, x| {
        stage.wait(1.0).await;
        stage.span("act", script(stage, x)).await;
    });
    recorded.unwrap_err()
}

#[track_caller]
fn assert_spins(body: impl AsyncFn(&Stage, Track<f64>)) {
    let error = error_of(async |stage, x| {
        loop {
            body(stage, x).await;
        }
    });
    assert_eq!((error.fault(), error.time()), (&Fault::Spin, 1.0));
    assert!(error.span().starts_with("act"), "{error}");
}

#[track_caller]
fn assert_limit(error: &ScriptError, expected: usize) {
    assert!(
        matches!(*error.fault(), Fault::Limit { limit, .. } if limit == expected),
        "{error}"
    );
}

#[test]
fn a_loop_that_spends_no_time_is_an_error_whatever_it_awaits() {
    assert_spins(async |stage, _| stage.wait(0.0).await);
    assert_spins(async |stage, _| stage.wait(1e-12).await);
    assert_spins(async |stage, x| stage.tween(x, 1.0, 0.0).await);
    assert_spins(async |stage, _| drop(stage.all(Vec::<Ready<()>>::new()).await));
    assert_spins(async |stage, _| stage.span("empty", async {}).await);
    assert_spins(async |stage, _| stage.lane("empty", async {}).await);
    assert_spins(async |stage, _| _ = stage.spawn(async |_| {}).ended().await);
    assert_spins(async |stage, _| {
        let cue = stage.cue();
        cue.give();
        cue.given().await;
    });
}

#[test]
fn many_flows_at_one_instant_are_not_a_spin() {
    let (score, _) = record(async |stage, _| {
        stage.all((0..150_000).map(|_| stage.wait(1.0))).await;
    });
    assert_eq!(score.duration(), 1.0);
}

#[test]
fn a_deadlock_is_an_error_that_names_the_span() {
    let error = error_of(async |stage, _| {
        let (left, right) = (stage.cue(), stage.cue());
        let flows = [(&left, &right), (&right, &left)].map(async |(mine, theirs)| {
            stage.span("after you", theirs.given()).await;
            mine.give();
        });
        stage.all(flows).await;
    });
    assert_eq!(
        error.to_string(),
        "deadlock: every flow is waiting, and nothing is left to wake one \
         (in span \"act > after you\", at 1 s)"
    );
}

#[test]
fn a_future_from_elsewhere_that_never_wakes_is_a_deadlock() {
    let error = error_of(async |_, _| pending().await);
    assert_eq!((error.fault(), error.span()), (&Fault::Deadlock, "act"));
}

#[test]
fn record_refuses_a_script_that_needs_a_performance() {
    let error = error_of(async |stage, _| stage.signal("go").await);
    assert_eq!(
        (error.fault(), error.span()),
        (&Fault::NeedsSignal("go".into()), "act")
    );
    let error = error_of(async |stage, _| stage.wait(f64::INFINITY).await);
    assert_eq!((error.fault(), error.span()), (&Fault::Endless, "act"));
    let error = error_of(async |stage, _| {
        loop {
            stage.wait(1.0).await;
        }
    });
    assert_limit(&error, MAX_STEPS);
    assert_eq!(error.span(), "act");
}

#[test]
fn a_bad_duration_is_an_error_for_waits_moves_and_gaps() {
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY, 1e300] {
        let errors = [
            error_of(async |stage, _| stage.wait(bad).await),
            error_of(async |stage, x| stage.tween(x, 1.0, bad).await),
            error_of(async |stage, _| drop(stage.stagger(bad, [(); 2].map(async |()| {})).await)),
        ];
        for error in errors {
            assert!(error.to_string().contains("a duration must be"), "{error}");
            assert_eq!(error.span(), "act");
        }
    }
}

#[test]
fn a_value_that_is_not_finite_is_an_error() {
    let not_finite = &Fault::Move(MotionError::NotFinite);
    assert_eq!(
        error_of(async |stage, x| stage.tween(x, f64::NAN, 1.0).await).fault(),
        not_finite
    );
    let mut cast = Cast::new();
    cast.track(f64::NAN);
    assert_eq!(cast.record(async |_| {}).unwrap_err().fault(), not_finite);
}

#[test]
fn a_move_to_a_pose_of_another_size_is_an_error() {
    let pose = |joints| std::iter::repeat_n(Transform::IDENTITY, joints).collect::<Pose>();
    let mut cast = Cast::new();
    let figure = cast.track(pose(3));
    let recorded = cast.record(async |stage| stage.tween(figure, pose(4), 1.0).await);
    assert!(matches!(
        recorded.unwrap_err().fault(),
        Fault::Move(MotionError::SizeMismatch {
            expected: 3,
            found: 4,
            ..
        })
    ));
}

#[test]
fn a_track_of_another_cast_is_an_error() {
    let foreign = Cast::new().track(0.0);
    let error = error_of(async |stage, _| stage.tween(foreign, 1.0, 1.0).await);
    assert_eq!(error.fault(), &Fault::ForeignTrack);
}

#[test]
fn sizes_past_a_limit_are_refused() {
    fn nest(stage: &Stage) -> Pin<Box<dyn Future<Output = ()> + '_>> {
        Box::pin(async { stage.span("deeper", nest(stage)).await })
    }
    assert_limit(&error_of(async |stage, _| nest(stage).await), MAX_DEPTH);
    let endless =
        error_of(async |stage, _| drop(stage.all((0..).map(|_: u32| stage.wait(1.0))).await));
    assert_limit(&endless, MAX_FLOWS);
    let crowded = error_of(async |stage, _| (0..=MAX_RECORDS).for_each(|_| stage.mark("")));
    assert_limit(&crowded, MAX_RECORDS);
}
