//! Springs, in closed form.

use crate::clips::clip::held;
use crate::clips::oscillator::{Oscillator, settling_time};
use crate::error::require;
use crate::time::reached;
use crate::{Animatable, Clip, MotionError, Outline, SpringConfig, Sprung, Vector};

/// A spring is at rest once it can no longer stray more than this share of its first amplitude.
const REST_SHARE: f64 = 1e-4;

/// A damped spring, solved exactly, so that the frame rate has no effect on it.
///
/// It moves numbers, vectors, colours and rotations: see [`Sprung`].
/// It ends, exactly on its target, once its motion has died down to a ten-thousandth.
/// `Spring<f64>` also parses from `spring(mass, stiffness, damping)`, with an optional starting
/// velocity as a fourth number, and then runs from 0 to 1.
///
/// ```
/// use gasket_motion_engine::{ClipExt, Spring, SpringConfig};
///
/// let spring = Spring::new(0.0_f64, 1.0, SpringConfig::default())?;
/// assert!((spring.at(0.5) - 1.07459).abs() < 1e-5);
///
/// let back = spring.retarget(0.1, 0.0)?;
/// assert_eq!(back.at(0.0), spring.at(0.1));
/// assert_eq!(back.velocity(0.0), spring.velocity(0.1));
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Spring<T> {
    pub(crate) from: T,
    pub(crate) to: T,
    /// The offset from the target and the velocity at the start, each [packed](Sprung::pack).
    first_offset: T,
    pub(crate) first_velocity: T,
    config: SpringConfig,
    oscillator: Oscillator,
    rest_distance: f64,
    duration: f64,
}

impl<T> Spring<T> {
    /// Where the spring is let go.
    #[must_use]
    pub fn start(&self) -> &T {
        &self.from
    }

    /// Where it comes to rest.
    #[must_use]
    pub fn target(&self) -> &T {
        &self.to
    }

    /// Its constants.
    #[must_use]
    pub fn config(&self) -> SpringConfig {
        self.config
    }

    /// It ends once it can no longer stray further than this from its target.
    #[must_use]
    pub fn rest_distance(&self) -> f64 {
        self.rest_distance
    }
}

impl<T: Sprung> Spring<T> {
    /// A spring let go at `from`, at rest, and pulled toward `to`.
    ///
    /// # Errors
    /// If a value is not finite or a constant is out of range.
    pub fn new(from: T, to: T, config: SpringConfig) -> Result<Self, MotionError> {
        Self::launch(from, to, from.offset_from(from), config, &default_rest)
    }

    /// The same spring, started with `velocity` in units per second.
    ///
    /// # Errors
    /// If the velocity is not finite.
    pub fn with_velocity(self, velocity: T::Velocity) -> Result<Self, MotionError> {
        let is_default = self.rest_distance == default_rest(self.amplitude(0.0));
        let rest = |amplitude| {
            if is_default {
                default_rest(amplitude)
            } else {
                self.rest_distance
            }
        };
        Self::launch(self.from, self.to, velocity, self.config, &rest)
    }

    /// The same spring, ended once it can no longer stray further than `distance` from its target.
    /// Half a pixel, say, ends it as soon as it looks still.
    ///
    /// # Errors
    /// Unless the distance is finite and more than 0.
    pub fn rest_within(self, distance: f64) -> Result<Self, MotionError> {
        let is_valid = distance > 0.0 || distance == self.rest_distance;
        require(
            "a rest distance",
            "finite and more than 0",
            distance,
            is_valid,
        )?;
        Ok(self.settling_at(distance))
    }

    /// The spring that takes over at `time` and heads for `to`, keeping position and velocity.
    /// Its own time 0 is that moment.
    ///
    /// One that takes over in flight rests no more finely than this one would have, so setting
    /// the same target at every frame does not prolong it.
    ///
    /// # Errors
    /// If `time` or `to` is not finite.
    pub fn retarget(&self, time: f64, to: T) -> Result<Self, MotionError> {
        require("a time", "finite", time, true)?;
        let inherited = if self.is_at_rest(time) {
            0.0
        } else {
            self.rest_distance
        };
        let rest = |amplitude| default_rest(amplitude).max(inherited);
        Self::launch(
            self.position(time),
            to,
            self.velocity(time),
            self.config,
            &rest,
        )
    }

    /// The velocity at `time`, in units per second.
    #[must_use]
    pub fn velocity(&self, time: f64) -> T::Velocity {
        if self.is_at_rest(time) {
            return self.to.offset_from(self.to);
        }
        match held(time, self.duration) {
            0.0 => self.first_velocity.unpack(),
            time => {
                let (offset, rate) = self.free_motion(time);
                T::velocity_of(offset, rate)
            }
        }
    }

    /// `rest_distance` is given the first amplitude.
    fn launch(
        from: T,
        to: T,
        velocity: T::Velocity,
        config: SpringConfig,
        rest_distance: &dyn Fn(f64) -> f64,
    ) -> Result<Self, MotionError> {
        let oscillator = Oscillator::new(config)?;
        let offset = from.offset_from(to);
        [from, to].iter().try_for_each(T::validate)?;
        [offset, velocity]
            .iter()
            .try_for_each(Animatable::validate)?;
        let spring = Self {
            from,
            to,
            first_offset: T::pack(offset),
            first_velocity: T::pack(velocity),
            config,
            oscillator,
            rest_distance: 0.0,
            duration: 0.0,
        };
        let amplitude = require(
            "a spring's amplitude",
            "finite",
            spring.amplitude(0.0),
            true,
        )?;
        Ok(spring.settling_at(rest_distance(amplitude)))
    }

    fn settling_at(self, rest_distance: f64) -> Self {
        let amplitude = |time| self.amplitude(time);
        Self {
            duration: settling_time(&amplitude, rest_distance, self.oscillator.frequency),
            rest_distance,
            ..self
        }
    }

    fn is_at_rest(&self, time: f64) -> bool {
        self.duration.is_finite() && reached(time, self.duration)
    }

    fn position(&self, time: f64) -> T {
        if self.is_at_rest(time) {
            return self.to;
        }
        match held(time, self.duration) {
            0.0 => self.from,
            time => self.to.displaced(self.free_motion(time).0),
        }
    }

    /// The furthest from the target that the energy left at `time` could take it.
    fn amplitude(&self, time: f64) -> f64 {
        let (offset, rate) = self.free_motion(time);
        let swing = rate.magnitude() / self.oscillator.frequency;
        offset.magnitude().hypot(swing)
    }

    /// The offset from the target and its rate of change, were the spring never put to rest.
    fn free_motion(&self, time: f64) -> (T::Velocity, T::Velocity) {
        let Oscillator { frequency, decay } = self.oscillator;
        let (even, odd) = self.oscillator.modes(time);
        let offset = self.first_offset.unpack();
        let rate = T::rate_of(offset, self.first_velocity.unpack());
        (
            offset.scaled(even + decay * odd) + rate.scaled(odd),
            rate.scaled(even - decay * odd) - offset.scaled(frequency * frequency * odd),
        )
    }
}

fn default_rest(amplitude: f64) -> f64 {
    amplitude * REST_SHARE
}

impl<T: Sprung> Clip for Spring<T> {
    type Value = T;

    fn duration(&self) -> f64 {
        self.duration
    }

    fn sample(&self, time: f64, value: &mut T) {
        *value = self.position(time);
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline::new(&self.to).reading_input(false)
    }
}
