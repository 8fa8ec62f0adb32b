//! What a spring needs of its values.

use glam::{DVec3, Quat, Vec3};

use crate::values::rotation::{turn_between, turned};
use crate::{Animatable, Vector};

/// Below this angle, in radians, a turn's series are cut off after their first term.
const SMALL_ANGLE: f64 = 1e-4;

/// A value that a [`Spring`](crate::Spring) can move: any [`Vector`], or a rotation.
///
/// A rotation sets off along the short arc. Its velocity is the axis that it turns about, in world
/// space, times its speed in radians per second.
///
/// ```
/// use gasket_motion_engine::{ClipExt, Spring, SpringConfig, glam::Quat};
///
/// let open = Quat::from_rotation_y(1.0);
/// let door = Spring::new(Quat::IDENTITY, open, SpringConfig::default())?;
/// assert!(door.velocity(0.1).y > 0.0);
/// assert_eq!(door.at(5.0), open);
/// # Ok::<(), gasket_motion_engine::MotionError>(())
/// ```
///
/// To spring a type of your own, implement [`Vector`].
pub trait Sprung: Animatable + Copy + sealed::Sealed {
    /// The type of its velocity, and of its offset from another value.
    type Velocity: Vector;

    #[doc(hidden)]
    fn offset_from(self, origin: Self) -> Self::Velocity;

    #[doc(hidden)]
    fn displaced(self, offset: Self::Velocity) -> Self;

    /// The velocity of a value whose `offset` changes at `rate`.
    #[doc(hidden)]
    fn velocity_of(offset: Self::Velocity, rate: Self::Velocity) -> Self::Velocity;

    /// The inverse of `velocity_of`.
    #[doc(hidden)]
    fn rate_of(offset: Self::Velocity, velocity: Self::Velocity) -> Self::Velocity;

    /// Stores a velocity in a value's components, so that `Spring<T>` needs no bound on `T`.
    #[doc(hidden)]
    fn pack(velocity: Self::Velocity) -> Self;

    #[doc(hidden)]
    fn unpack(self) -> Self::Velocity;
}

mod sealed {
    pub trait Sealed {}

    impl<T: crate::Vector> Sealed for T {}
    impl Sealed for glam::Quat {}
}

impl<T: Vector> Sprung for T {
    type Velocity = T;

    fn offset_from(self, origin: T) -> T {
        self - origin
    }

    fn displaced(self, offset: T) -> T {
        self + offset
    }

    fn velocity_of(_: T, rate: T) -> T {
        rate
    }

    fn rate_of(_: T, velocity: T) -> T {
        velocity
    }

    fn pack(velocity: T) -> T {
        velocity
    }

    fn unpack(self) -> T {
        self
    }
}

/// The offset is a rotation vector. Its rate differs from the angular velocity when the axis
/// moves, by the left Jacobian of the rotation group.
impl Sprung for Quat {
    type Velocity = Vec3;

    fn offset_from(self, origin: Self) -> Vec3 {
        turn_between(origin, self).as_vec3()
    }

    fn displaced(self, offset: Vec3) -> Self {
        turned(self, offset.as_dvec3())
    }

    fn velocity_of(offset: Vec3, rate: Vec3) -> Vec3 {
        let angle = offset.as_dvec3().length();
        if angle < SMALL_ANGLE {
            return twisted(rate, offset, 0.5, 0.0);
        }
        let once = (1.0 - angle.cos()) / (angle * angle);
        twisted(rate, offset, once, (angle - angle.sin()) / angle.powi(3))
    }

    fn rate_of(offset: Vec3, velocity: Vec3) -> Vec3 {
        let angle = offset.as_dvec3().length();
        if angle < SMALL_ANGLE || velocity == Vec3::ZERO {
            return twisted(velocity, offset, -0.5, 0.0);
        }
        let (sin, cos) = (angle / 2.0).sin_cos();
        let twice = (1.0 - angle / 2.0 * cos / sin) / (angle * angle);
        twisted(velocity, offset, -0.5, twice)
    }

    fn pack(velocity: Vec3) -> Self {
        Self::from_vec4(velocity.extend(0.0))
    }

    fn unpack(self) -> Vec3 {
        self.xyz()
    }
}

/// `vector`, plus multiples of it crossed with `axis` once and twice.
fn twisted(vector: Vec3, axis: Vec3, once: f64, twice: f64) -> Vec3 {
    let (vector, axis) = (DVec3::from(vector), DVec3::from(axis));
    let across = axis.cross(vector);
    (vector + across * once + axis.cross(across) * twice).as_vec3()
}
