//! Motion through values at given times.

use crate::clips::clip::{collect_at_most, reached};
use crate::error::non_negative;
use crate::limits::MAX_KEYS;
use crate::values::scratch::Scratch;
use crate::values::value::same_size;
use crate::{Animatable, Clip, Easing, MotionError, Outline};

/// How [`Keyframes`] get from one key to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interpolation {
    /// Holds each value until the next key.
    Step,
    /// Goes straight, along the short arc for rotations.
    #[default]
    Linear,
    /// Passes smoothly through every key, on a Catmull-Rom spline that allows for uneven times.
    Spline,
    /// A spline that is also smooth across the seam of a loop. Give the last key the value of the
    /// first.
    ClosedSpline,
}

/// A value at a time. A `(time, value)` pair converts into one.
#[derive(Clone, Debug)]
pub struct Key<T> {
    time: f64,
    value: T,
    easing: Easing,
}

impl<T> Key<T> {
    /// `value` at `time` seconds.
    #[must_use]
    pub fn new(time: f64, value: T) -> Self {
        let easing = Easing::LINEAR;
        Self {
            time,
            value,
            easing,
        }
    }

    /// Eases the stretch from this key to the next, as in CSS.
    #[must_use]
    pub fn ease(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }
}

impl<T> From<(f64, T)> for Key<T> {
    fn from((time, value): (f64, T)) -> Self {
        Self::new(time, value)
    }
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
#[derive(Clone, Debug)]
pub struct Keyframes<T> {
    keys: Vec<Key<T>>,
    interpolation: Interpolation,
    /// For a spline, the two inner Bézier control points of each stretch.
    controls: Vec<[T; 2]>,
    scratch: [Scratch<T>; 2],
}

impl<T: Animatable> Keyframes<T> {
    /// # Errors
    /// If there is no key, a time is negative or out of order, or the values are invalid or differ
    /// in size.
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
        }
        let controls = match interpolation {
            Interpolation::Step | Interpolation::Linear => Vec::new(),
            Interpolation::Spline => spline_controls(&keys, false),
            Interpolation::ClosedSpline => spline_controls(&keys, true),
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
                None => value.interpolate(&next.value, amount),
            }
        }
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline::new(&self.keys[0].value).reading_input(false)
    }
}

fn spline_controls<T: Animatable>(keys: &[Key<T>], closed: bool) -> Vec<[T; 2]> {
    let count = keys.len() - 1;
    let length = |stretch: usize| keys[stretch + 1].time - keys[stretch].time;
    let controls = |stretch: usize| {
        let (start, end) = (&keys[stretch].value, &keys[stretch + 1].value);
        let before = (closed || stretch > 0).then_some((stretch + count - 1) % count);
        let after = (closed || stretch + 1 < count).then_some((stretch + 1) % count);
        let before = before.map(|other| (&keys[other].value, length(other)));
        let after = after.map(|other| (&keys[other + 1].value, length(other)));
        [
            control_point(start, end, length(stretch), before),
            control_point(end, start, length(stretch), after),
        ]
    };
    (0..count).map(controls).collect()
}

/// The point a third of the way `toward` a neighbour that is `length` seconds off, along the
/// tangent of the parabola through `key`, that neighbour, and the `opposite` one with its distance.
fn control_point<T: Animatable>(
    key: &T,
    toward: &T,
    length: f64,
    opposite: Option<(&T, f64)>,
) -> T {
    let mut point = key.clone();
    point.interpolate(toward, 1.0 / 3.0);
    // At an end or beside a jump, there is no slope on the far side to agree with.
    if let Some((opposite, distance)) = opposite.filter(|(_, distance)| !reached(0.0, *distance)) {
        let mut continued = key.clone();
        continued.interpolate(opposite, -length / (3.0 * distance));
        point.interpolate(&continued, length / (length + distance));
    }
    point
}
