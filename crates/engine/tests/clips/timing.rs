//! Delays, speeds, loops, sequences and the playhead.

use gasket_motion_engine::glam::{Quat, Vec3, dvec2};
use gasket_motion_engine::{
    Clip, ClipExt, Fill, Loop, MotionError, Parallel, Playback, Sequence, Transform, Tween,
};
use proptest::prelude::*;

use crate::{Outcome, assert_close, easing, over, ramp, refusal, seeded};

fn reading(playback: &Playback<impl Clip<Value = f64>>) -> f64 {
    let mut value = -1.0;
    playback.sample(&mut value);
    value
}

#[test]
fn time_left_over_at_a_boundary_carries_into_the_next_clip() -> Outcome {
    let chain = Sequence::new(vec![Tween::by(1.0, 0.01)?; 1000])?;
    let mut playback = Playback::new(&chain)?;
    for _ in 0..500 {
        playback.advance(0.016)?;
    }
    assert_eq!(chain.completed(playback.time()), 800);
    assert_close(chain.at(playback.time()), 800.0, 1e-9);
    Ok(())
}

#[test]
fn the_offset_between_two_loops_survives_a_long_step() -> Outcome {
    for (delay, expected) in [(0.0, 0.5), (0.25, 0.25)] {
        let mut playback = Playback::new(ramp(1.0).forever(Loop::Cycle)?.delay(delay)?)?;
        playback.advance(60.5)?;
        assert_eq!(reading(&playback), expected);
    }
    Ok(())
}

#[test]
fn a_clip_run_past_its_end_reads_exactly_its_end_value_and_finishes_once() -> Outcome {
    for curve in ["linear", "ease", "easeOutElastic", "easeInSine", "steps(3)"] {
        let mut playback =
            Playback::new(Tween::new(0.1, 0.3, 0.7)?.ease(easing(curve)).speed(3.0)?)?;
        let mut finishes = 0;
        for _ in 0..10 {
            finishes += u32::from(playback.advance(0.1)?.finished);
        }
        assert_eq!((reading(&playback), finishes), (0.3, 1), "{curve}");
    }
    Ok(())
}

#[test]
fn reversing_in_flight_makes_no_jump() -> Outcome {
    let mut playback = Playback::new(ramp(3.0))?;
    playback.advance(1.0)?;
    playback.set_rate(-1.0)?;
    assert_eq!(reading(&playback), 1.0 / 3.0);
    playback.advance(0.25)?;
    assert_eq!(reading(&playback), 0.25);
    Ok(())
}

#[test]
fn a_clip_that_takes_no_time_is_at_its_end_and_cannot_loop_for_ever() -> Outcome {
    assert_eq!([ramp(0.0).at(0.0), ramp(0.0).at(5.0)], [1.0; 2]);
    assert_eq!(ramp(0.0).repeat(Loop::Cycle, u32::MAX)?.at(0.0), 1.0);
    assert_eq!(ramp(0.0).repeat(Loop::Accumulate, 3)?.at(0.0), 3.0);
    for mode in [Loop::Cycle, Loop::PingPong, Loop::Accumulate] {
        assert_eq!(
            refusal(ramp(0.0).forever(mode)),
            MotionError::ZeroLengthLoop
        );
    }
    Ok(())
}

#[test]
fn a_ping_pong_turns_on_time_and_ends_where_it_began() -> Outcome {
    let there_and_back = Tween::new(0.0, 100.0, 0.1)?.repeat(Loop::PingPong, 2)?;
    assert_close(there_and_back.at(0.099), 99.0, 1e-9);
    assert_close(there_and_back.at(0.120), 80.0, 1e-9);
    assert_eq!(there_and_back.at(0.201), 0.0);
    Ok(())
}

#[test]
fn a_tween_takes_its_open_end_from_the_input() -> Outcome {
    assert_eq!(over(10.0, &Tween::to(30.0, 1.0)?, 0.25), 15.0);
    assert_eq!(over(10.0, &Tween::from(30.0, 1.0)?, 0.25), 25.0);
    assert_eq!(over(10.0, &Tween::by(30.0, 1.0)?, 0.25), 17.5);
    Ok(())
}

#[test]
fn accumulating_passes_add_up_from_any_start() -> Outcome {
    assert_eq!(
        Tween::new(5.0, 7.0, 1.0)?
            .forever(Loop::Accumulate)?
            .at(1e6 + 0.5),
        2e6 + 6.0
    );
    assert_eq!(
        over(5.0, &Tween::by(2.0, 1.0)?.forever(Loop::Accumulate)?, 3.5),
        12.0
    );
    Ok(())
}

#[test]
fn a_jump_at_the_start_accumulates_and_a_release_does_not() -> Outcome {
    let ticking = Tween::by(1.0, 1.0)?.ease(easing("steps(4, start)"));
    assert_eq!(ticking.forever(Loop::Accumulate)?.at(10.1), 10.25);
    let released = Parallel::new([Tween::new(5.0, 7.0, 1.0)?.fill(Fill::Release)?])?;
    assert_eq!(released.forever(Loop::Accumulate)?.at(10.5), 26.0);
    Ok(())
}

#[test]
fn four_accumulated_strides_with_a_quarter_turn_walk_a_square() -> Outcome {
    let stride = Transform::new(Vec3::X, Quat::from_rotation_z(90_f32.to_radians()), 1.0);
    let walk = Tween::new(Transform::IDENTITY, stride, 1.0)?.forever(Loop::Accumulate)?;
    for (time, corner) in [
        (1.0, Vec3::X),
        (2.0, Vec3::X + Vec3::Y),
        (3.0, Vec3::Y),
        (4.0, Vec3::ZERO),
    ] {
        assert!(
            walk.at(time).translation.abs_diff_eq(corner, 1e-5),
            "{time}"
        );
    }
    Ok(())
}

#[test]
fn a_week_of_accumulated_strides_neither_shrinks_nor_turns() -> Outcome {
    const WEEK: f32 = 604_800.0;
    for hundredths in 1..200 {
        let scale = hundredths as f32 / 100.0;
        let start = Transform::new(
            Vec3::ZERO,
            Quat::from_scaled_axis(Vec3::new(0.3, scale, -0.7)),
            scale,
        );
        let end = Transform {
            translation: Vec3::X,
            ..start
        };
        let walk = Tween::new(start, end, 1.0)?.forever(Loop::Accumulate)?;
        assert_eq!(
            walk.at(WEEK.into()),
            Transform {
                translation: Vec3::X * WEEK,
                ..start
            }
        );
    }
    Ok(())
}

#[test]
fn a_clip_holds_its_ends_unless_it_releases() -> Outcome {
    let readings = |fill| -> Result<_, MotionError> {
        let clip = ramp(1.0).fill(fill)?.delay(1.0)?;
        Ok([0.5, 1.0, 1.5, 2.0, 2.5].map(|time| over(9.0, &clip, time)))
    };
    assert_eq!(readings(Fill::Hold)?, [0.0, 0.0, 0.5, 1.0, 1.0]);
    assert_eq!(readings(Fill::Release)?, [9.0, 0.0, 0.5, 1.0, 9.0]);

    let mut playback = Playback::new(ramp(1.0).fill(Fill::Release)?.repeat(Loop::PingPong, 2)?)?;
    playback.advance(5.0)?;
    assert_eq!(reading(&playback), -1.0);
    Ok(())
}

#[test]
fn a_sequence_hands_each_clip_what_the_last_one_left() -> Outcome {
    let moves = Tween::to(4.0, 1.0)?
        .then(Tween::by(2.0, 2.0)?)?
        .then(Tween::to(0.0, 1.0)?)?;
    assert_eq!(moves.duration(), 4.0);
    assert_eq!(
        [3.5, 0.5, 2.0, 9.0].map(|time| over(2.0, &moves, time)),
        [3.0, 3.0, 5.0, 0.0]
    );
    Ok(())
}

#[test]
fn parallel_clips_move_their_own_parts_and_end_with_the_longest() -> Outcome {
    let origin = dvec2(0.0, 0.0);
    let both = Parallel::new([
        ramp(1.0).part_of(origin, |point| &mut point.x)?.boxed(),
        ramp(4.0).part_of(origin, |point| &mut point.y)?.boxed(),
    ])?;
    assert_eq!((both.duration(), both.at(2.0)), (4.0, dvec2(1.0, 0.5)));
    Ok(())
}

#[test]
fn staggered_clips_start_a_gap_apart() -> Outcome {
    let wave = Parallel::staggered(vec![ramp(1.0); 4], 0.25)?;
    let mut values = [9.0; 4];
    wave.sample_each(0.5, &mut values);
    assert_eq!((wave.duration(), values), (1.75, [0.5, 0.25, 0.0, 0.0]));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn nested_timing_follows_its_formula(delay in 0.0..2.0, speed in 0.5..4.0, time in 0.0..500.0) {
        let clip = ramp(1.0).reverse()?.repeat(Loop::PingPong, 4)?.speed(speed)?.delay(delay)?;
        let own: f64 = (time % (delay + 4.0 / speed) - delay) * speed;
        let expected = (own.max(0.0) % 2.0 - 1.0).abs();
        assert_close(clip.forever(Loop::Cycle)?.at(time), expected, 1e-5);
    }

    #[test]
    fn every_frame_rate_reaches_the_same_time(seconds in 1_u32..20) {
        for rate in [24, 30, 60, 144] {
            let mut playback = Playback::new(ramp(0.7).forever(Loop::Cycle)?)?;
            for _ in 0..seconds * rate {
                playback.advance(1.0 / f64::from(rate))?;
            }
            prop_assert_eq!(playback.time(), f64::from(seconds));
        }
    }
}
