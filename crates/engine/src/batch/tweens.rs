//! What a batch is made from, and why it may be refused.

use wide::f32x4;

use super::lanes::splat;
use crate::Easing;

/// The most channels that an object may have.
pub const MAX_CHANNELS: usize = 256;
/// The most values in one batch: objects times channels.
pub const MAX_VALUES: usize = 40_000_000;
/// The largest magnitude of a start or a duration, in seconds.
pub const MAX_SECONDS: f64 = 1e12;
/// Up to this magnitude the difference of two values is a finite `f32`.
const MAX_MAGNITUDE: f32 = 1e38;

const VALID_VALUE: &str = "a number from -1e38 to 1e38";
const VALID_START: &str = "a number of seconds from -1e12 to 1e12";
const VALID_DURATION: &str = "a number of seconds from 0 to 1e12";

/// The description of a [`Batch`](super::Batch).
#[derive(Clone, Debug)]
pub struct Tweens {
    /// How many numbers each object has: 3 for x, y and rotation.
    pub channels: usize,
    /// The values before the start, channel-major: every object's x, then every object's y.
    pub from: Vec<f32>,
    /// The values after the end, in the same order.
    pub to: Vec<f32>,
    /// When each object sets off. It may be negative.
    pub start: Seconds,
    /// How long each object moves. With zero it jumps.
    pub duration: Seconds,
    /// The curve that all objects follow.
    pub easing: Easing,
}

/// A time for every object of a batch.
#[derive(Clone, Debug, PartialEq)]
pub enum Seconds {
    /// The same for all.
    All(f64),
    /// One for each object.
    Each(Vec<f32>),
}

/// Why a batch was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The number of channels is 0, or past [`MAX_CHANNELS`].
    #[error("channels must be a whole number from 1 to {MAX_CHANNELS}, but is {0}")]
    Channels(usize),
    /// There are more than [`MAX_VALUES`] values.
    #[error("a batch holds at most {MAX_VALUES} values (objects times channels), but got {0}")]
    TooLarge(usize),
    /// The values do not make up a whole number of objects.
    #[error("the length of from must be a multiple of channels ({channels}), but is {length}")]
    PartialObject {
        /// The length of `from`.
        length: usize,
        /// The number of channels.
        channels: usize,
    },
    /// An array is longer or shorter than the others call for.
    #[error("the length of {field} must be {expected}, one for each {per}, but is {found}")]
    Length {
        /// The array's name in [`Tweens`].
        field: &'static str,
        /// What it has one number for.
        per: &'static str,
        /// The right length.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// A number is NaN, infinite or outside its range.
    #[error("{} must be {valid}, but is {found}", place(field, *.index))]
    OutOfRange {
        /// The name in [`Tweens`] of what holds the number.
        field: &'static str,
        /// Its index, if that is an array.
        index: Option<usize>,
        /// The valid range, in words.
        valid: &'static str,
        /// The number given.
        found: f64,
    },
}

fn place(field: &str, index: Option<usize>) -> String {
    index.map_or_else(|| field.into(), |index| format!("{field}[{index}]"))
}

impl Tweens {
    /// Returns the number of objects.
    pub(super) fn validate(&self) -> Result<usize, BatchError> {
        let (channels, length) = (self.channels, self.from.len());
        if !(1..=MAX_CHANNELS).contains(&channels) {
            return Err(BatchError::Channels(channels));
        }
        if length > MAX_VALUES {
            return Err(BatchError::TooLarge(length));
        }
        if !length.is_multiple_of(channels) {
            return Err(BatchError::PartialObject { length, channels });
        }
        let objects = length / channels;
        validate_ends(&self.from, &self.to, length)?;
        let (start, duration) = (&self.start, &self.duration);
        start.validate("start", VALID_START, -MAX_SECONDS, objects)?;
        duration.validate("duration", VALID_DURATION, 0.0, objects)?;
        Ok(objects)
    }
}

impl Seconds {
    fn validate(
        &self,
        field: &'static str,
        valid: &'static str,
        least: f64,
        objects: usize,
    ) -> Result<(), BatchError> {
        match *self {
            Self::All(found) if (least..=MAX_SECONDS).contains(&found) => Ok(()),
            Self::All(found) => Err(BatchError::OutOfRange {
                field,
                index: None,
                valid,
                found,
            }),
            Self::Each(ref times) => {
                has_length(field, "object", times, objects)?;
                all_within(field, valid, times, [least as f32, MAX_SECONDS as f32])
            }
        }
    }
}

pub(super) fn validate_ends(from: &[f32], to: &[f32], length: usize) -> Result<(), BatchError> {
    for (field, values) in [("from", from), ("to", to)] {
        has_length(field, "channel of each object", values, length)?;
        all_within(field, VALID_VALUE, values, [-MAX_MAGNITUDE, MAX_MAGNITUDE])?;
    }
    Ok(())
}

fn has_length(
    field: &'static str,
    per: &'static str,
    numbers: &[f32],
    expected: usize,
) -> Result<(), BatchError> {
    match numbers.len() {
        found if found == expected => Ok(()),
        found => Err(BatchError::Length {
            field,
            per,
            expected,
            found,
        }),
    }
}

fn all_within(
    field: &'static str,
    valid: &'static str,
    numbers: &[f32],
    [least, most]: [f32; 2],
) -> Result<(), BatchError> {
    // Vectors find how far all is well; single numbers take over from there.
    let is_fine = |four: f32x4| (four.simd_ge(splat(least)) & four.simd_le(splat(most))).all();
    let fours = numbers.as_chunks::<4>().0.iter();
    let fine = 4 * fours.take_while(|&&four| is_fine(four.into())).count();
    match (fine..numbers.len()).find(|&index| !(least..=most).contains(&numbers[index])) {
        None => Ok(()),
        Some(index) => Err(BatchError::OutOfRange {
            field,
            index: Some(index),
            valid,
            found: numbers[index].into(),
        }),
    }
}
