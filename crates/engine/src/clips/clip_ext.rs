//! The combinators that every clip has.

use crate::{
    Additive, Animatable, BoxedClip, Clip, Fill, Filled, Loop, Marked, MotionError, Part, Repeat,
    Retimed, Sequence,
};

/// Ways to wrap any [`Clip`] in another.
///
/// ```
/// use gasket_motion_engine::{ClipExt, Loop, Tween};
///
/// let pulse = Tween::new(0.0, 1.0, 1.0)?.speed(2.0)?.forever(Loop::PingPong)?.delay(3.0)?;
/// assert_eq!(pulse.at(3.75), 0.5);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
///
/// # Errors
/// Besides the errors that it lists, each wrapper refuses to nest deeper than
/// [`MAX_NESTING`](crate::limits::MAX_NESTING).
pub trait ClipExt: Clip + Sized {
    /// The value at `time`, with the type's default as the input.
    #[must_use]
    fn at(&self, time: f64) -> Self::Value
    where
        Self::Value: Default,
    {
        let mut value = Self::Value::default();
        self.sample(time, &mut value);
        value
    }

    /// Starts `seconds` later.
    ///
    /// # Errors
    /// If `seconds` is negative or not finite.
    fn delay(self, seconds: f64) -> Result<Retimed<Self>, MotionError> {
        Retimed::delayed(self, seconds)
    }

    /// Plays `factor` times as fast.
    ///
    /// # Errors
    /// Unless `factor` is finite and more than 0.
    fn speed(self, factor: f64) -> Result<Retimed<Self>, MotionError> {
        Retimed::sped_up(self, factor)
    }

    /// Plays from the end to the start.
    ///
    /// # Errors
    /// If the clip is endless.
    fn reverse(self) -> Result<Retimed<Self>, MotionError> {
        Retimed::reversed(self)
    }

    /// Plays `passes` times in all.
    ///
    /// # Errors
    /// If `passes` is 0 or the clip is endless.
    fn repeat(self, mode: Loop, passes: u32) -> Result<Repeat<Self>, MotionError> {
        Repeat::new(self, mode, passes.into())
    }

    /// Loops without end.
    ///
    /// # Errors
    /// If the clip takes no time or is endless.
    fn forever(self, mode: Loop) -> Result<Repeat<Self>, MotionError> {
        Repeat::new(self, mode, f64::INFINITY)
    }

    /// Holds or releases the value before the start and after the end.
    fn fill(self, fill: Fill) -> Result<Filled<Self>, MotionError> {
        Filled::new(self, fill)
    }

    /// Adds to the input instead of replacing it. The clip's own input becomes the identity.
    fn additive(self) -> Result<Additive<Self>, MotionError> {
        Additive::new(self)
    }

    /// Moves the part that `select` picks from a larger value, and passes the rest through.
    /// `template` is any such value of the right size.
    ///
    /// ```
    /// use gasket_motion_engine::{ClipExt, Transform, Tween};
    ///
    /// let grow = Tween::to(3.0, 1.0)?.part_of(Transform::IDENTITY, |whole| &mut whole.scale)?;
    /// assert_eq!(grow.at(0.5).scale, 2.0);
    /// # Ok::<(), gasket_motion_engine::MotionError>(())
    /// ```
    ///
    /// # Errors
    /// If the part differs in size from the clip's values.
    fn part_of<Whole: Animatable, Select: Fn(&mut Whole) -> &mut Self::Value>(
        self,
        template: Whole,
        select: Select,
    ) -> Result<Part<Self, Whole, Select>, MotionError> {
        Part::new(self, template, select)
    }

    /// Plays `next` afterwards.
    ///
    /// # Errors
    /// If this clip is endless, or the values of the two differ in size.
    fn then(
        self,
        next: impl Clip<Value = Self::Value> + Send + Sync + 'static,
    ) -> Result<Sequence<BoxedClip<Self::Value>>, MotionError>
    where
        Self: Send + Sync + 'static,
    {
        Sequence::new([self.boxed(), next.boxed()])
    }

    /// Names the instant `time`, which a [`Playback`](crate::Playback) reports on passing it.
    ///
    /// # Errors
    /// If `time` is outside the clip.
    fn mark(self, time: f64, name: &str) -> Result<Marked<Self>, MotionError> {
        Marked::new(self)?.mark(time, name)
    }

    /// Hides the clip's type, so that it can share a list with other kinds.
    #[must_use]
    fn boxed(self) -> BoxedClip<Self::Value>
    where
        Self: Send + Sync + 'static,
    {
        Box::new(self)
    }
}

impl<C: Clip> ClipExt for C {}
