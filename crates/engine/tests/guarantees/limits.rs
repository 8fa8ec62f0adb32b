//! Past a limit the refusal is quick and names it; below one, cost grows no faster than size.
//!
//! Cost is counted in calls and in bytes allocated, which do not depend on the machine.

use std::cell::Cell;
use std::iter::repeat_with;

use allocation_counter::measure;
use gasket_motion_engine::limits::*;
use gasket_motion_engine::{
    BlendGroup, Clip, ClipExt, Crossings, Easing, Interpolation, Keyframes, Layer, Loop,
    MotionError, Outline, Parallel, ParseError, ParseErrorKind, Path, Playback, Property, Sequence,
    Spring, Takeover, Tween,
};

use crate::{Outcome, easing, ramp, refusal};

thread_local! {
    static CALLS: Cell<usize> = const { Cell::new(0) };
}

/// A ramp that counts every call made to it.
#[derive(Clone)]
struct Counted(Tween<f64>);

impl Counted {
    fn new() -> Self {
        Self(ramp(1.0))
    }

    fn inner(&self) -> &Tween<f64> {
        CALLS.set(CALLS.get() + 1);
        &self.0
    }
}

impl Clip for Counted {
    type Value = f64;

    fn duration(&self) -> f64 {
        self.inner().duration()
    }

    fn sample(&self, time: f64, value: &mut f64) {
        self.inner().sample(time, value);
    }

    fn outline(&self) -> Outline<'_, f64> {
        self.inner().outline()
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        self.inner().markers(from, to, found);
    }
}

fn calls(work: impl FnOnce()) -> usize {
    CALLS.set(0);
    work();
    CALLS.get()
}

#[track_caller]
fn assert_too_many(error: MotionError, expected: usize) {
    assert!(
        matches!(error, MotionError::TooMany { limit, .. } if limit == expected),
        "{error}"
    );
}

/// `build` succeeds at `limit`, for at most a little more per item than at a sixteenth of it.
#[track_caller]
fn assert_linear(limit: usize, build: impl Fn(usize)) {
    let cost = |size| {
        let mut bytes = 0;
        let calls = calls(|| bytes = measure(|| build(size)).bytes_total);
        [bytes, calls as u64]
    };
    for (small, large) in cost(limit / 16).into_iter().zip(cost(limit)) {
        assert!(large <= 2 * 16 * small, "{small} grew to {large}");
    }
}

#[test]
fn text_past_its_limit_is_refused_unread() {
    let (css, data) = (
        "(".repeat(MAX_EASING_BYTES + 1),
        "M".repeat(MAX_PATH_BYTES + 1),
    );
    let check = |limit: usize, parse: &dyn Fn() -> ParseError| {
        assert!(measure(|| drop(parse())).bytes_total < 1000);
        assert_eq!(parse().kind(), ParseErrorKind::TooLarge);
        assert!(parse().to_string().contains(&limit.to_string()));
    };
    check(MAX_EASING_BYTES, &|| refusal(css.parse::<Easing>()));
    check(MAX_EASING_BYTES, &|| refusal(css.parse::<Spring<f64>>()));
    check(MAX_PATH_BYTES, &|| refusal(data.parse::<Path>()));
}

#[test]
fn text_up_to_its_limit_is_read_at_linear_cost() {
    assert_linear(MAX_EASING_BYTES, |bytes| {
        let stops = format!("linear(0{})", ",1".repeat((bytes - 9) / 2));
        assert_eq!(easing(&stops).apply(0.5), 1.0);
        assert_eq!(
            refusal("e".repeat(bytes).parse::<Easing>()).kind(),
            ParseErrorKind::Invalid
        );
    });
    assert_linear(MAX_PATH_BYTES, |bytes| {
        let lines = (bytes - 4) / 2;
        let path: Path = format!("M0 0{}", "h1".repeat(lines)).parse().unwrap();
        assert_eq!(path.length(), lines as f64);
    });
}

#[test]
fn brackets_nest_to_their_limit_and_never_overflow_the_stack() {
    let nested = |depth| format!("steps({}2", "calc(".repeat(depth)).parse::<Easing>();
    assert_eq!(nested(MAX_CALC_DEPTH), Ok(easing("steps(2)")));
    for depth in [MAX_CALC_DEPTH + 1, 13_000] {
        assert_eq!(refusal(nested(depth)).kind(), ParseErrorKind::TooLarge);
    }
    assert_eq!(
        refusal("[".repeat(MAX_EASING_BYTES).parse::<Easing>()).offset(),
        0
    );
}

#[test]
fn a_coordinate_past_its_limit_is_refused() {
    let line = |length: f64| format!("M0 0h{length}").parse::<Path>();
    assert_eq!(
        line(MAX_PATH_COORDINATE).unwrap().length(),
        MAX_PATH_COORDINATE
    );
    assert_eq!(
        refusal(line(-MAX_PATH_COORDINATE - 1.0)).kind(),
        ParseErrorKind::TooLarge
    );
}

#[test]
fn an_endless_list_is_refused_at_its_limit() {
    let (keys, clips) = (repeat_with(|| (0.0, 0.0)), || repeat_with(Counted::new));
    assert_too_many(
        refusal(Keyframes::<f32>::new(Interpolation::Step, keys)),
        MAX_KEYS,
    );
    assert_too_many(refusal(Sequence::new(clips())), MAX_CLIPS);
    assert_too_many(refusal(Parallel::new(clips())), MAX_CLIPS);
    assert_too_many(refusal(BlendGroup::new(clips(), &[])), MAX_CLIPS);
}

#[test]
fn lists_up_to_their_limit_are_built_and_sampled_at_linear_cost() {
    assert_linear(MAX_KEYS, |count| {
        let keys = (0..count).map(|index| (index as f64, index as f64));
        assert_eq!(
            Keyframes::<f64>::new(Interpolation::Linear, keys)
                .unwrap()
                .at(7.5),
            7.5
        );
    });
    assert_linear(MAX_CLIPS, |count| {
        let clips = || vec![Counted::new(); count];
        assert_eq!(Sequence::new(clips()).unwrap().at(7.5), 0.5);
        assert_eq!(Parallel::new(clips()).unwrap().at(0.5), 0.5);
        let mix = BlendGroup::synchronised(clips(), &vec![1.0; count]).unwrap();
        assert!((mix.at(0.5) - 0.5).abs() < 1e-9);
    });
}

#[test]
fn a_long_sequence_samples_only_its_current_clip() -> Outcome {
    let sequence = Sequence::new(vec![Counted::new(); 1000])?;
    assert!(calls(|| assert_eq!(sequence.at(999.5), 0.5)) <= 2);
    Ok(())
}

#[test]
fn a_step_through_a_property_visits_only_the_layers_in_effect() -> Outcome {
    let mut property = Property::new(0.0)?;
    for second in 0..1000 {
        property.play(
            second.into(),
            Layer::replacing(Counted::new()),
            Takeover::Replace,
        )?;
    }
    let mut playback = Playback::new(property)?;
    playback.seek(500.25)?;
    assert!(calls(|| assert!(!playback.advance(0.25).unwrap().finished)) <= 8);
    Ok(())
}

#[test]
fn clips_nest_to_their_limit_at_linear_cost() -> Outcome {
    let mut clip = Counted::new().boxed();
    for level in 1..MAX_NESTING {
        clip = clip
            .repeat(Loop::Accumulate, 1 + u32::from(level <= 12))?
            .boxed();
    }
    assert_eq!(calls(|| assert_eq!(clip.at(4095.5), 4095.5)), 1);
    assert_too_many(refusal(clip.delay(1.0)), MAX_NESTING);
    Ok(())
}

#[test]
fn markers_are_found_in_nested_loops_at_linear_cost() -> Outcome {
    const LEVELS: usize = 16;
    for mode in [Loop::Cycle, Loop::PingPong] {
        let mut clip = Counted::new().mark(0.5, "x")?.boxed();
        for _ in 0..LEVELS {
            clip = clip.repeat(mode, 3)?.boxed();
        }
        let mut playback = Playback::new(clip)?;
        for _ in 0..30 {
            let cost = calls(|| assert_eq!(playback.advance(1.0).unwrap().crossings.len(), 1));
            assert!(cost <= 2 * LEVELS, "{mode:?} made {cost} calls");
        }
    }
    Ok(())
}

#[test]
fn a_step_over_too_many_markers_is_refused_and_moves_nothing() -> Outcome {
    let mut playback = Playback::new(ramp(1e-3).mark(5e-4, "x")?.forever(Loop::Cycle)?)?;
    assert_too_many(refusal(playback.advance(1e9)), MAX_CROSSINGS);
    assert_eq!(playback.time(), 0.0);
    assert_eq!(
        playback
            .advance(MAX_CROSSINGS as f64 * 1e-3)?
            .crossings
            .len(),
        MAX_CROSSINGS
    );
    Ok(())
}

#[test]
fn a_step_skips_any_number_of_unmarked_passes() -> Outcome {
    let mut playback = Playback::new(ramp(1e-5).forever(Loop::PingPong)?.mark(7.0, "x")?)?;
    assert_eq!(playback.advance(1e9)?.crossings.len(), 1);
    Ok(())
}

#[test]
fn a_full_log_of_weights_takes_more_once_its_past_is_forgotten() -> Outcome {
    let mut group = BlendGroup::new([ramp(1.0)], &[1.0])?;
    let change = |group: &mut BlendGroup<_>, at: usize| {
        group.fade_to(at as f64, &[1.0], 0.0, Easing::LINEAR)
    };
    (1..MAX_WEIGHT_CHANGES).try_for_each(|at| change(&mut group, at))?;
    assert_too_many(
        refusal(change(&mut group, MAX_WEIGHT_CHANGES)),
        MAX_WEIGHT_CHANGES,
    );
    group.forget_before(10.0);
    Ok(change(&mut group, MAX_WEIGHT_CHANGES)?)
}

#[test]
fn only_layers_that_are_kept_count_toward_the_limit() -> Outcome {
    let mut x = Property::new(0.0)?;
    let play = |x: &mut Property<f64>| x.play(0.0, Layer::adding(ramp(1.0)), Takeover::Replace);
    for _ in 0..10 {
        let (older, newer) = (play(&mut x)?, play(&mut x)?);
        assert!(x.remove(newer) && x.remove(older));
    }
    (0..MAX_CLIPS).try_for_each(|_| play(&mut x).map(drop))?;
    assert_too_many(refusal(play(&mut x)), MAX_CLIPS);
    Ok(())
}
