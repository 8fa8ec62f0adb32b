use crate::session::FrameClock;

fn intervals<const N: usize>(began_ms: f64, frames_ms: [f64; N]) -> [Option<f64>; N] {
    let mut clock = FrameClock::default();
    frames_ms.map(|frame_ms| {
        clock.start(&|| began_ms);
        clock.advance_to(frame_ms)
    })
}

#[test]
fn time_played_never_exceeds_time_passed() {
    let after_a_busy_task = intervals(1150.0, [1000.0, 1166.0, 1182.0]);
    assert_eq!(after_a_busy_task, [None, Some(16.0), Some(16.0)]);
    let with_two_early_frames = intervals(1150.0, [1000.0, 1144.0, 1160.0]);
    assert_eq!(with_two_early_frames, [None, None, Some(10.0)]);
}

#[test]
fn a_timestamp_that_repeats_or_runs_backwards_moves_nothing() {
    let found = intervals(0.0, [10.0, 10.0, 26.0, 20.0, 42.0]);
    assert_eq!(found, [None, None, Some(16.0), None, Some(16.0)]);
}

#[test]
fn frames_on_a_clock_of_their_own_still_play() {
    assert_eq!(intervals(5000.0, [0.0, 16.0]), [None, Some(16.0)]);
}
