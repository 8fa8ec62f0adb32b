//! Motion through values at given times.

use crate::clips::clip::collect_at_most;
use crate::clips::spline::{self, Slopes};
use crate::error::non_negative;
use crate::limits::MAX_KEYS;
use crate::time::reached;
use crate::values::scratch::Scratch;
use crate::values::value::same_size;
use crate::{Animatable, Clip, Key, MotionError, Outline};

/// How [`Keyframes`] get from one key to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Interpolation {
    /// Holds each value until the next key.
    Step,
    /// Goes straight, along the short arc for rotations.
    #[default]
    Linear,
    /// Passes smoothly through every key, on a Catmull-Rom spline that allows for uneven times.
    /// It may swing far past a key, most of all where a short stretch meets a long one.
    Spline,
    /// A spline that is also smooth across the seam of a loop. Give the last key the value of the
    /// first.
    ClosedSpline,
    /// Passes smoothly through every key, and stays between each two. Equal keys hold still.
    Monotone,
    /// Follows the keys' own [`tangents`](Key::tangents), as glTF's cubic spline does. A key
    /// without them is reached and left at rest.
    Hermite,
}

/// A clip that passes through keys, and ends at the last. Two keys at one time make a jump.
///
/// ```
/// use gasket_motion_engine::{ClipExt, Interpolation, Keyframes};
///
/// let hop = Keyframes::new(Interpolation::Linear, [(0.0, 0.0), (1.0, 8.0), (3.0, 0.0)])?;
/// assert_eq!(hop.at(2.5), 2.0);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Keyframes<T> {
    keys: Vec<Key<T>>,
    interpolation: Interpolation,
    /// For a spline, the two inner Bézier control points of each stretch.
    controls: Vec<[T; 2]>,
    scratch: [Scratch<T>; 2],
}

impl<T> Keyframes<T> {
    /// The keys, in order of time.
    #[must_use]
    pub fn keys(&self) -> &[Key<T>] {
        &self.keys
    }

    /// How the clip gets from one key to the next.
    #[must_use]
    pub fn interpolation(&self) -> Interpolation {
        self.interpolation
    }
}

impl<T: Animatable> Keyframes<T> {
    /// # Errors
    /// If there is no key, a time is negative or out of order, the values are invalid or differ
    /// in size, or a key has tangents that the interpolation would ignore.
    pub fn new(
        interpolation: Interpolation,
        keys: impl IntoIterator<Item = impl Into<Key<T>>>,
    ) -> Result<Self, MotionError> {
        let keys = collect_at_most("keys", keys.into_iter().map(Into::into), MAX_KEYS)?;
        Self::from_keys(interpolation, keys)
    }

    fn from_keys(interpolation: Interpolation, keys: Vec<Key<T>>) -> Result<Self, MotionError> {
        let first = &keys.first().ok_or(MotionError::Empty("key"))?.value;
        let mut previous = 0.0;
        for (index, key) in keys.iter().enumerate() {
            let time = non_negative("a key's time", key.time)?;
            if time < previous {
                return Err(MotionError::UnsortedKeys {
                    index,
                    time,
                    previous,
                });
            }
            previous = time;
            key.value.validate()?;
            same_size(first, &key.value)?;
            if key.tangents.is_some() && interpolation != Interpolation::Hermite {
                return Err(MotionError::UnusedTangents { index });
            }
            key.validate_tangents()?;
        }
        let controls = match interpolation {
            Interpolation::Step | Interpolation::Linear | Interpolation::Hermite => Vec::new(),
            Interpolation::Spline => spline::controls(&keys, Slopes::Open),
            Interpolation::ClosedSpline => spline::controls(&keys, Slopes::Closed),
            Interpolation::Monotone => spline::controls(&keys, Slopes::Monotone),
        };
        controls.as_flattened().iter().try_for_each(T::validate)?;
        let template = controls.first().map(|_| first);
        let scratch = [Scratch::new(template), Scratch::new(template)];
        Ok(Self {
            keys,
            interpolation,
            controls,
            scratch,
        })
    }

    /// De Casteljau's construction needs only interpolation, so it suits rotations and poses too.
    fn follow_spline(&self, value: &mut T, controls: &[T; 2], end: &T, amount: f64) {
        let mut second = self.scratch[0].copy_of(&controls[0]);
        let mut third = self.scratch[1].copy_of(&controls[1]);
        value.interpolate(&second, amount);
        second.interpolate(&third, amount);
        third.interpolate(end, amount);
        value.interpolate(&second, amount);
        second.interpolate(&third, amount);
        value.interpolate(&second, amount);
    }
}

impl<T: Animatable> Clip for Keyframes<T> {
    type Value = T;

    fn duration(&self) -> f64 {
        self.keys[self.keys.len() - 1].time
    }

    fn sample(&self, time: f64, value: &mut T) {
        let passed = self.keys.partition_point(|key| reached(time, key.time));
        let index = passed.saturating_sub(1);
        let key = &self.keys[index];
        value.clone_from(&key.value);
        if passed > 0
            && self.interpolation != Interpolation::Step
            && let Some(next) = self.keys.get(passed)
        {
            let amount = key.easing.at(time - key.time, next.time - key.time);
            match self.controls.get(index) {
                Some(controls) => self.follow_spline(value, controls, &next.value, amount),
                None if self.interpolation == Interpolation::Hermite => {
                    spline::follow_hermite(value, key, next, amount);
                }
                None => value.interpolate(&next.value, amount),
            }
        }
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline::new(&self.keys[0].value).reading_input(false)
    }
}
