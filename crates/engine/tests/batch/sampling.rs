//! What a batch gives, against values worked out by formula.

use gasket_motion_engine::batch::{Batch, Seconds, Tweens};

use super::unit;

/// A thousand objects that set off a second apart and take two.
fn procession(easing: &str) -> Tweens {
    let starts = (0..1000u16).map(f32::from).collect();
    unit(1000, Seconds::Each(starts), Seconds::All(2.0), easing)
}

#[test]
fn each_object_has_its_own_start_and_duration() {
    let mut batch = Batch::new(Tweens {
        channels: 2,
        from: vec![0.0, 0.0, 0.0, 16.0, 16.0, 16.0],
        to: vec![16.0, 16.0, 16.0, 0.0, 0.0, 0.0],
        start: Seconds::Each(vec![0.0, 0.5, -2.0]),
        duration: Seconds::Each(vec![4.0, 1.0, 4.0]),
        easing: "easeInOutCubic".parse().unwrap(),
    })
    .unwrap();
    assert_eq!(batch.sample(1.0), [1.0, 8.0, 15.0, 15.0, 8.0, 1.0]);
    assert_eq!((batch.count(), batch.end()), (3, 4.0));
}

#[test]
fn skipped_blocks_are_right_after_any_jump() {
    // Enough objects for whole groups of blocks to be skipped too.
    const OBJECTS: u16 = 30_000;
    let starts = Seconds::Each((0..OBJECTS).map(f32::from).collect());
    let mut batch = Batch::new(unit(OBJECTS.into(), starts, Seconds::All(2.0), "linear")).unwrap();
    let near = [700.5, 3.5, 300.5, -1.0, 256.5, 8191.5, 8192.5, 8193.5];
    let far = [4e4, 4e4, 20_000.5, 9000.5, 29_999.5, -1.0, 4e4, 0.5];
    for time in near.into_iter().chain(far) {
        let expected = (0..OBJECTS).map(|n| ((time - f64::from(n)) / 2.0).clamp(0.0, 1.0) as f32);
        assert!(batch.sample(time).iter().copied().eq(expected), "at {time}");
    }
}

#[test]
fn the_end_is_exact_where_adding_the_difference_is_not() {
    let (from, to) = (1e6f32, 1e-3f32);
    assert_ne!(from + (to - from), to);
    let mut tweens = procession("ease");
    (tweens.from, tweens.to) = (vec![from; 1000], vec![to; 1000]);
    let mut batch = Batch::new(tweens).unwrap();
    let values = batch.sample(300.0);
    assert_eq!(values[..=298], [to; 299]);
    assert_eq!(values[300..], [from; 700]);
}

#[test]
fn a_channel_that_does_not_move_holds_perfectly_still() {
    let mut tweens = procession("easeOutElastic");
    (tweens.from, tweens.to) = (vec![1000.1; 1000], vec![1000.1; 1000]);
    assert_eq!(Batch::new(tweens).unwrap().sample(9.37), [1000.1; 1000]);
}

#[test]
fn zero_duration_jumps_at_the_start() {
    let starts = Seconds::Each(vec![0.0, 1.0, 2.0]);
    let mut batch = Batch::new(unit(3, starts, Seconds::All(0.0), "ease")).unwrap();
    assert_eq!(batch.sample(1.0), [1.0, 1.0, 0.0]);
}

#[test]
fn times_that_are_not_finite_give_an_end() {
    let mut batch = Batch::new(procession("ease")).unwrap();
    assert_eq!(batch.sample(f64::INFINITY), [1.0; 1000]);
    assert_eq!(batch.sample(f64::NAN), [0.0; 1000]);
    assert_eq!(batch.sample(f64::NEG_INFINITY), [0.0; 1000]);
}

#[test]
fn an_empty_batch_has_no_values() {
    let none = unit(0, Seconds::Each(Vec::new()), Seconds::All(1.0), "ease");
    let mut batch = Batch::new(none).unwrap();
    assert!(batch.sample(0.5).is_empty());
    assert_eq!(batch.end(), 0.0);
}

#[test]
fn retargeting_reaches_blocks_that_were_at_rest() {
    let mut batch = Batch::new(procession("linear")).unwrap();
    batch.sample(501.0);
    batch.retarget(&[4.0; 1000], &[8.0; 1000]).unwrap();
    let values = batch.sample(501.0);
    assert_eq!([values[0], values[500], values[999]], [8.0, 6.0, 4.0]);
}

#[test]
fn sampling_and_retargeting_allocate_nothing() {
    for easing in ["easeInOutCubic", "ease", "steps(3)", "linear(0, 0.9, 1)"] {
        let mut batch = Batch::new(procession(easing)).unwrap();
        let counted = allocation_counter::measure(|| {
            for time in [0.0, 500.3, 2000.0, 1.0] {
                batch.sample(time);
            }
            batch.retarget(&[1.0; 1000], &[2.0; 1000]).unwrap();
        });
        assert_eq!(counted.count_total, 0, "{easing}");
    }
}

#[test]
fn an_object_of_three_channels_takes_45_bytes_at_most() {
    const OBJECTS: usize = 100_000;
    let counted = allocation_counter::measure(|| {
        let each = || Seconds::Each(vec![1.0; OBJECTS]);
        let mut tweens = unit(3 * OBJECTS, each(), each(), "ease");
        tweens.channels = 3;
        Batch::new(tweens).unwrap();
    });
    assert!(counted.bytes_max <= 45 * OBJECTS as u64, "{counted:?}");
}
