//! Bad input gets an error that names the cause.

use gasket_motion_engine::batch::{Batch, BatchError, MAX_VALUES, Seconds, Tweens};

use super::unit;

fn six() -> Tweens {
    unit(6, Seconds::All(0.0), Seconds::All(1.0), "linear")
}

fn refusal(spoil: impl FnOnce(&mut Tweens)) -> String {
    let mut tweens = six();
    spoil(&mut tweens);
    Batch::new(tweens).unwrap_err().to_string()
}

#[test]
fn lengths_must_agree() {
    assert_eq!(
        refusal(|it| it.to.truncate(5)),
        "the length of to must be 6, one for each channel of each object, but is 5"
    );
    assert_eq!(
        refusal(|it| it.channels = 4),
        "the length of from must be a multiple of channels (4), but is 6"
    );
    assert_eq!(
        refusal(|it| (it.channels, it.start) = (3, Seconds::Each(vec![0.0; 6]))),
        "the length of start must be 2, one for each object, but is 6"
    );
}

#[test]
fn a_bad_number_is_named_by_its_place() {
    for index in 0..6 {
        assert_eq!(
            refusal(|it| it.from[index] = f32::NAN),
            format!("from[{index}] must be a number from -1e38 to 1e38, but is NaN")
        );
    }
    assert!(refusal(|it| it.to[1] = f32::INFINITY).starts_with("to[1] must be"));
    assert!(refusal(|it| it.start = Seconds::All(f64::NAN)).starts_with("start must be"));
    assert!(refusal(|it| it.start = Seconds::All(2e12)).starts_with("start must be"));
}

#[test]
fn a_duration_cannot_be_negative() {
    assert_eq!(
        refusal(|it| it.duration = Seconds::All(-1.0)),
        "duration must be a number of seconds from 0 to 1e12, but is -1"
    );
    let durations = Seconds::Each(vec![1.0, 1.0, -0.5, 1.0, 1.0, 1.0]);
    assert!(refusal(|it| it.duration = durations).starts_with("duration[2] must be"));
}

#[test]
fn sizes_have_limits() {
    for channels in [0, 257] {
        assert_eq!(
            refusal(|it| it.channels = channels),
            format!("channels must be a whole number from 1 to 256, but is {channels}")
        );
    }
    let from = vec![0.0; MAX_VALUES + 1];
    let error = Batch::new(Tweens { from, ..six() }).unwrap_err();
    assert_eq!(error, BatchError::TooLarge(MAX_VALUES + 1));
}

#[test]
fn a_refused_retarget_changes_nothing() {
    let mut batch = Batch::new(six()).unwrap();
    assert!(batch.retarget(&[5.0; 6], &[f32::NAN; 6]).is_err());
    assert!(batch.retarget(&[5.0; 5], &[5.0; 5]).is_err());
    assert_eq!(batch.sample(0.5), [0.5; 6]);
}
