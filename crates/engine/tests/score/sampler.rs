//! Reading a whole score at once.

use gasket_motion_engine::Ticks;
use gasket_motion_engine::choreography::{Kind, Sampler, ScoreBuilder};
use proptest::prelude::*;

use super::random::{scores, seeded};
use super::{slide, to};

/// On a boundary, just beside one, or anywhere.
fn times() -> impl Strategy<Value = f64> {
    let nudges = prop::sample::select(&[0.0, -4e-6, -2e-6, -5e-7, 5e-7, 2e-6, 4e-6, 0.1][..]);
    let near = (0..28_u8, nudges).prop_map(|(quarters, nudge)| f64::from(quarters) / 4.0 + nudge);
    prop_oneof![8 => near, 4 => -1.0..8.0, 1 => Just(f64::NAN), 1 => Just(f64::INFINITY)]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn it_agrees_with_reading_each_track(score in scores(300, 300), times in prop::collection::vec(times(), 20)) {
        let mut sampler = Sampler::new(score.clone());
        for time in times {
            let before = sampler.values().to_vec();
            let values = sampler.sample(time).to_vec();
            prop_assert_eq!(&values[..], Sampler::new(score.clone()).sample(time).to_vec());
            for track in score.tracks() {
                let numbers = score.offset(track)..score.offset(track) + score.kind(track).width();
                for (found, expected) in values[numbers.clone()].iter().zip(score.value(track, time).0) {
                    prop_assert!((found - expected).abs() < 1e-10, "{track:?} at {time}: {found} is not {expected}");
                }
                let is_listed = sampler.changed().iter().any(|range| range.contains(&track.0));
                prop_assert!(is_listed || values[numbers.clone()] == before[numbers]);
            }
        }
    }
}

fn staggered(count: u32) -> Sampler {
    let mut builder = ScoreBuilder::new();
    for index in 0..count {
        let track = builder.track("", Kind::Number, 0.3.into()).unwrap();
        builder
            .add(slide(track, index.into(), None, to(0.1), 1.0))
            .unwrap();
    }
    Sampler::new(builder.finish(Ticks::ZERO))
}

#[test]
fn tracks_that_rest_are_exact_and_are_not_written_again() {
    let mut sampler = staggered(1000);
    sampler.sample(500.25);
    let values = sampler.sample(500.5);
    assert_eq!((values[499], values[501]), (0.1, 0.3));
    assert_eq!(
        (sampler.changed().len(), &sampler.changed()[0]),
        (1, &(384..512))
    );
    sampler.sample(2000.0);
    sampler.sample(2001.0);
    assert_eq!(sampler.changed(), []);
}

#[test]
fn sampling_allocates_nothing() {
    let mut sampler = staggered(1000);
    let counted = allocation_counter::measure(|| {
        for time in [0.0, 700.5, 3.0, 1e4] {
            sampler.sample(time);
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn an_empty_score_has_no_values() {
    assert_eq!(staggered(0).sample(1.0), [0.0; 0]);
}

#[test]
fn a_pause_shows_no_later_step_and_leaves_no_trace_in_the_next_sample() {
    let (mut builder, x) = super::one_track();
    builder.add(slide(x, 0.0, None, to(10.0), 1.0)).unwrap();
    for step in 1..=2 {
        builder.mark("", None, crate::at(1.0), true).unwrap();
        let mut jump = slide(x, 1.0, None, to(f64::from(step)), 0.0);
        jump.step = step;
        builder.add(jump).unwrap();
    }
    let mut sampler = Sampler::new(builder.finish(crate::at(3.0)));
    for (marker, shown) in [(0, 10.0), (1, 1.0)] {
        assert_eq!(sampler.sample(2.0), [2.0]);
        assert_eq!(sampler.sample_pause(marker), [shown]);
    }
}
