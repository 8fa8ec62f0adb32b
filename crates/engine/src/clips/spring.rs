//! Springs, in closed form.

use crate::clips::clip::{held, reached};
use crate::error::require;
use crate::{Clip, MotionError, Outline, Vector};

/// A spring is at rest once it can no longer stray more than this share of its first amplitude.
const REST_SHARE: f64 = 1e-4;
/// A spring that takes longer than this to come to rest (about 30,000 years) is endless.
const LONGEST_SETTLING_SECONDS: f64 = 1e12;
/// Halvings that narrow the time of rest to a few parts in a billion.
const SETTLING_BISECTIONS: usize = 28;
/// The range of a mass, stiffness or damping, within which nothing overflows.
const SMALLEST_CONSTANT: f64 = 1e-9;
const LARGEST_CONSTANT: f64 = 1e9;

/// The constants in `mass · x″ + damping · x′ + stiffness · x = 0`.
///
/// The default is a lively mass 1, stiffness 100 and damping 10.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpringConfig {
    /// From 1e-9 to 1e9. More is slower.
    pub mass: f64,
    /// From 1e-9 to 1e9. More is faster.
    pub stiffness: f64,
    /// From 0 to 1e9. Below `2 · √(mass · stiffness)` the spring overshoots; at 0 it never rests.
    pub damping: f64,
}

impl Default for SpringConfig {
    fn default() -> Self {
        Self {
            mass: 1.0,
            stiffness: 100.0,
            damping: 10.0,
        }
    }
}

/// A damped spring, solved exactly, so that the frame rate has no effect on it.
///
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
#[derive(Clone, Debug)]
pub struct Spring<T> {
    from: T,
    to: T,
    first_velocity: T,
    oscillator: Oscillator,
    duration: f64,
}

impl<T: Vector> Spring<T> {
    /// A spring let go at `from`, at rest, and pulled toward `to`.
    ///
    /// # Errors
    /// If a value is not finite or a constant is out of range.
    pub fn new(from: T, to: T, config: SpringConfig) -> Result<Self, MotionError> {
        Self::launch(from, to, from.scaled(0.0), Oscillator::new(config)?)
    }

    /// The same spring, started with `velocity` in units per second.
    ///
    /// # Errors
    /// If the velocity is not finite.
    pub fn with_velocity(self, velocity: T) -> Result<Self, MotionError> {
        Self::launch(self.from, self.to, velocity, self.oscillator)
    }

    /// The spring that takes over at `time` and heads for `to`, keeping position and velocity.
    /// Its own time 0 is that moment.
    ///
    /// # Errors
    /// If `time` or `to` is not finite.
    pub fn retarget(&self, time: f64, to: T) -> Result<Self, MotionError> {
        require("a time", "finite", time, true)?;
        let (position, velocity) = self.state(time);
        Self::launch(position, to, velocity, self.oscillator)
    }

    /// The velocity at `time`, in units per second.
    #[must_use]
    pub fn velocity(&self, time: f64) -> T {
        self.state(time).1
    }

    fn launch(
        from: T,
        to: T,
        first_velocity: T,
        oscillator: Oscillator,
    ) -> Result<Self, MotionError> {
        [from, to, first_velocity, from - to]
            .iter()
            .try_for_each(T::validate)?;
        let mut spring = Self {
            from,
            to,
            first_velocity,
            oscillator,
            duration: 0.0,
        };
        let amplitude = |time| {
            let (offset, velocity) = spring.free_motion(time);
            offset
                .magnitude()
                .hypot(velocity.magnitude() / oscillator.frequency)
        };
        require("a spring's amplitude", "finite", amplitude(0.0), true)?;
        spring.duration = settling_time(&amplitude, oscillator.frequency);
        Ok(spring)
    }

    fn state(&self, time: f64) -> (T, T) {
        if self.duration.is_finite() && reached(time, self.duration) {
            return (self.to, self.to.scaled(0.0));
        }
        match held(time, self.duration) {
            0.0 => (self.from, self.first_velocity),
            time => {
                let (offset, velocity) = self.free_motion(time);
                (self.to + offset, velocity)
            }
        }
    }

    /// The offset from the target and the velocity, were the spring never put to rest.
    fn free_motion(&self, time: f64) -> (T, T) {
        let Oscillator { frequency, decay } = self.oscillator;
        let (even, odd) = self.oscillator.modes(time);
        let (offset, velocity) = (self.from - self.to, self.first_velocity);
        (
            offset.scaled(even + decay * odd) + velocity.scaled(odd),
            velocity.scaled(even - decay * odd) - offset.scaled(frequency * frequency * odd),
        )
    }
}

impl<T: Vector> Clip for Spring<T> {
    type Value = T;

    fn duration(&self) -> f64 {
        self.duration
    }

    fn sample(&self, time: f64, value: &mut T) {
        *value = self.state(time).0;
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline::new(&self.to).reading_input(false)
    }
}

/// Both in radians per second.
#[derive(Clone, Copy, Debug)]
struct Oscillator {
    /// Of the spring without damping.
    frequency: f64,
    decay: f64,
}

impl Oscillator {
    fn new(config: SpringConfig) -> Result<Self, MotionError> {
        let within = |what, valid, least: f64, found| {
            require(
                what,
                valid,
                found,
                (least..=LARGEST_CONSTANT).contains(&found),
            )
        };
        let positive = |what, found| within(what, "from 1e-9 to 1e9", SMALLEST_CONSTANT, found);
        let mass = positive("the mass", config.mass)?;
        Ok(Self {
            frequency: (positive("the stiffness", config.stiffness)? / mass).sqrt(),
            decay: within("the damping", "from 0 to 1e9", 0.0, config.damping)? / (2.0 * mass),
        })
    }

    /// The two decaying solutions of which every motion is a sum: one that starts at 1, and one
    /// that starts at 0 with slope 1. The forms stay accurate on both sides of critical damping.
    fn modes(self, time: f64) -> (f64, f64) {
        let Self { frequency, decay } = self;
        let split = ((decay - frequency) * (decay + frequency)).abs().sqrt();
        if decay > frequency {
            let slow = (-time * frequency * frequency / (decay + split)).exp();
            let lead = -(-2.0 * split * time).exp_m1() / 2.0;
            return (slow * (1.0 - lead), slow * lead / split);
        }
        let envelope = (-decay * time).exp();
        if split == 0.0 {
            return (envelope, envelope * time);
        }
        let (sin, cos) = (split * time).sin_cos();
        (envelope * cos, envelope * sin / split)
    }
}

/// When `amplitude` falls to [`REST_SHARE`] of its start. It measures energy, so it never rises.
fn settling_time(amplitude: &dyn Fn(f64) -> f64, frequency: f64) -> f64 {
    let at_rest = amplitude(0.0) * REST_SHARE;
    if at_rest == 0.0 {
        return 0.0;
    }
    let (mut moving, mut resting) = (0.0, frequency.recip());
    while amplitude(resting) > at_rest {
        if resting > LONGEST_SETTLING_SECONDS {
            return f64::INFINITY;
        }
        (moving, resting) = (resting, 2.0 * resting);
    }
    for _ in 0..SETTLING_BISECTIONS {
        let middle = f64::midpoint(moving, resting);
        *(if amplitude(middle) > at_rest {
            &mut moving
        } else {
            &mut resting
        }) = middle;
    }
    resting
}
