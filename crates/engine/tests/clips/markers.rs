//! Markers fire once per crossing, in order, in either direction.

use gasket_motion_engine::{
    BlendGroup, Clip, ClipExt, Easing, Layer, Loop, Parallel, Playback, Property, Takeover,
};
use proptest::prelude::*;

use crate::{Outcome, assert_close, ramp, seeded};

/// The names crossed by one step, run together.
fn crossed(playback: &mut Playback<impl Clip>, seconds: f64) -> String {
    let step = playback.advance(seconds).unwrap();
    step.crossings.iter().map(|marker| marker.name()).collect()
}

#[test]
fn one_step_over_many_loops_reports_every_pass() -> Outcome {
    let mut playback = Playback::new(ramp(0.1).mark(0.05, "x")?.forever(Loop::Cycle)?)?;
    let step = playback.advance(1.02)?;
    assert_eq!(step.crossings.len(), 10);
    for (pass, crossing) in step.crossings.iter().enumerate() {
        assert_close(crossing.time(), 0.05 + 0.1 * pass as f64, 1e-9);
    }
    assert_close(playback.clip().at(playback.time()), 0.2, 1e-9);
    Ok(())
}

#[test]
fn a_marker_at_the_start_fires_on_every_pass() -> Outcome {
    for steps in [1, 3, 7, 180] {
        let mut playback = Playback::new(ramp(1.0).mark(0.0, "x")?.repeat(Loop::Cycle, 3)?)?;
        let names: String = (0..=steps)
            .map(|_| crossed(&mut playback, 3.0 / f64::from(steps)))
            .collect();
        assert_eq!(names, "xxx", "in {steps} steps");
    }
    Ok(())
}

#[test]
fn a_marker_at_the_very_end_of_a_nested_clip_fires_once_each_way() -> Outcome {
    let nested = ramp(0.1).then(ramp(0.2).mark(0.2, "x")?.speed(3.0)?.delay(0.7)?)?;
    let mut playback = Playback::new(Parallel::new([nested])?)?;
    assert_eq!(
        [5.0, 5.0, -5.0, -5.0].map(|step| crossed(&mut playback, step)),
        ["x", "", "x", ""]
    );
    Ok(())
}

#[test]
fn a_marker_on_the_turn_of_a_ping_pong_fires_once() -> Outcome {
    let swing = ramp(1.0).mark(0.0, "a")?.mark(0.5, "b")?.mark(1.0, "c")?;
    let mut playback = Playback::new(swing.repeat(Loop::PingPong, 3)?)?;
    assert_eq!(
        [9.0, -9.0].map(|step| crossed(&mut playback, step)),
        ["abcbabc", "cbabcba"]
    );
    Ok(())
}

#[test]
fn markers_of_parallel_clips_interleave_in_time() -> Outcome {
    let marked = |first, second| ramp(1.0).mark(0.1, first)?.mark(0.6, second);
    let mut playback = Playback::new(Parallel::staggered(
        [marked("a", "c")?, marked("b", "d")?],
        0.25,
    )?)?;
    assert_eq!(
        [9.0, -9.0].map(|step| crossed(&mut playback, step)),
        ["abcd", "dcba"]
    );
    Ok(())
}

#[test]
fn seeking_reports_nothing() -> Outcome {
    let mut playback = Playback::new(ramp(1.0).mark(0.2, "a")?.mark(0.8, "b")?)?;
    playback.seek(0.5)?;
    assert_eq!(crossed(&mut playback, 9.0), "b");
    Ok(())
}

#[test]
fn a_blended_clip_reports_only_while_it_has_weight() -> Outcome {
    let (walk, run) = (ramp(1.0).mark(0.5, "w")?, ramp(0.5).mark(0.25, "r")?);
    let mut gait = BlendGroup::synchronised([walk, run], &[1.0, 0.0])?;
    gait.fade_to(2.0, &[0.0, 1.0], 0.0, Easing::LINEAR)?;
    let mut playback = Playback::new(gait)?;
    assert_eq!(
        [3.5, -9.0].map(|step| crossed(&mut playback, step)),
        ["wwrrr", "rrrww"]
    );
    Ok(())
}

#[test]
fn weights_can_change_under_the_playhead() -> Outcome {
    let (walk, run) = (ramp(1.0).mark(0.5, "w")?, ramp(0.5).mark(0.25, "r")?);
    let mut playback = Playback::new(BlendGroup::synchronised([walk, run], &[1.0, 0.0])?)?;
    assert_eq!(crossed(&mut playback, 1.5), "ww");
    playback
        .clip_mut()
        .fade_to(1.5, &[0.0, 1.0], 0.0, Easing::LINEAR)?;
    assert_eq!(crossed(&mut playback, 1.0), "rr");
    Ok(())
}

#[test]
fn a_playhead_at_the_end_goes_on_when_its_clip_grows() -> Outcome {
    let mut playback = Playback::new(Property::new(0.0)?)?;
    for name in ["a", "b"] {
        let (layer, now) = (Layer::adding(ramp(1.0).mark(0.5, name)?), playback.time());
        playback.clip_mut().play(now, layer, Takeover::Compose)?;
        let heard = [0.0, 0.25, 0.5].map(|step| crossed(&mut playback, step));
        assert_eq!(heard, ["", "", name]);
        assert!(playback.advance(9.0)?.finished);
    }
    assert_eq!(playback.time(), 2.0);
    Ok(())
}

#[test]
fn a_layer_reports_until_it_is_taken_over_from() -> Outcome {
    let beat = |name| {
        ramp(1.0)
            .mark(0.5, name)?
            .forever(Loop::Cycle)
            .map(Layer::replacing)
    };
    let mut property = Property::new(0.0)?;
    property.play(0.0, beat("a")?, Takeover::Replace)?;
    property.play(2.0, beat("b")?, Takeover::Replace)?;
    let mut playback = Playback::new(property)?;
    assert_eq!(
        [5.0, -9.0].map(|step| crossed(&mut playback, step)),
        ["aabbb", "bbbaa"]
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3))]

    /// All times are whole twentieths of a second, so that steps often land right on markers, and
    /// whole numbers can say what should fire.
    #[test]
    fn any_walk_reports_what_lies_between_its_stops(
        (length, place) in (1..8).prop_flat_map(|length| (Just(length), 0..=length)),
        (delay, passes, ping_pong, reversed) in (1..5, 1..6, any::<bool>(), any::<bool>()),
        steps in prop::collection::vec(-15_i32..25, 1..20),
    ) {
        let seconds = |twentieths: i32| f64::from(twentieths) / 20.0;
        let mode = if ping_pong { Loop::PingPong } else { Loop::Cycle };
        let looped = ramp(seconds(length)).mark(seconds(place), "x")?.repeat(mode, passes as u32)?;
        let clip = if reversed { looped.reverse()?.boxed() } else { looped.boxed() };
        let mut playback = Playback::new(clip.delay(seconds(delay))?)?;

        let end = delay + passes * length;
        let mut marks: Vec<i32> = (0..passes)
            .map(|pass| pass * length + if ping_pong && pass % 2 == 1 { length - place } else { place })
            .map(|own| if reversed { end - own } else { delay + own })
            .collect();
        marks.sort_unstable();
        marks.dedup();

        let mut now = 0_i32;
        for step in steps {
            let next = (now + step).clamp(0, end);
            let between = |mark: &i32| now.min(next) < *mark && *mark <= now.max(next);
            let mut expected: Vec<i32> = marks.iter().copied().filter(between).collect();
            if step < 0 {
                expected.reverse();
            }
            let crossings = playback.advance(seconds(step))?.crossings;
            let found: Vec<i32> = crossings.iter().map(|mark| (mark.time() * 20.0).round() as i32).collect();
            prop_assert_eq!(found, expected);
            now = next;
        }
    }
}
