//! The values of a score that is data, and how each kind of them mixes.

use glam::{DQuat, DVec2, DVec3, DVec4, Quat, Vec3};

use crate::values::vector::lerp;
use crate::values::vector::monotone_change;
use crate::{Animatable, BlendStep, Color, MotionError, Sprung};

/// What a track of a [`ScoreData`](crate::choreography::ScoreData) holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// One number.
    Number,
    /// Two numbers.
    Vector2,
    /// Three numbers.
    Vector3,
    /// Four numbers.
    Vector4,
    /// A quaternion's x, y, z and w. It turns along the short arc, and its velocity is an axis
    /// times radians a second.
    Rotation,
    /// A [`Color`]: Oklab's L, a and b, each times alpha, and then alpha.
    Color,
    /// The index of a [`Literal`]. It switches halfway through a move.
    Stepped,
    /// A progress between two CSS strings, which only a browser can mix. It is given as the index
    /// of a [`Literal`], and read as two indices and the progress from the first to the second.
    Css,
}

/// Up to four numbers, whose meaning depends on a track's [`Kind`]. Those not used are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value(pub [f64; 4]);

/// What the index in a stepped or CSS track stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    /// On or off.
    Bool(bool),
    /// A number that is not interpolated, such as a sprite's frame.
    Number(f64),
    /// Any text.
    Text(String),
}

impl Value {
    /// The first four of these numbers.
    #[must_use]
    pub fn from_slice(numbers: &[f64]) -> Self {
        let number = |index| numbers.get(index).copied().unwrap_or(0.0);
        Self([number(0), number(1), number(2), number(3)])
    }

    /// The value of a [`Kind::Color`] track.
    #[must_use]
    pub fn color(self) -> Color {
        Color::from_array(self.vector().as_vec4().into())
    }

    /// The value of a [`Kind::Rotation`] track.
    #[must_use]
    pub fn rotation(self) -> Quat {
        DQuat::from_array(self.0).as_quat()
    }

    pub(in crate::choreography) fn vector(self) -> DVec4 {
        self.0.into()
    }
}

macro_rules! conversions {
    ($($type:ty: $value:ident => $numbers:expr;)*) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                Self($numbers)
            }
        }
    )*};
}

conversions! {
    f64: number => [number, 0.0, 0.0, 0.0];
    DVec2: vector => [vector.x, vector.y, 0.0, 0.0];
    DVec3: vector => vector.extend(0.0).into();
    DVec4: vector => vector.into();
    Quat: rotation => rotation.as_dquat().to_array();
    Color: color => color.to_array().map(f64::from);
}

impl Kind {
    /// How many numbers a value of this kind is read as.
    #[must_use]
    pub fn width(self) -> usize {
        match self {
            Self::Number | Self::Stepped => 1,
            Self::Vector2 => 2,
            Self::Vector3 | Self::Css => 3,
            Self::Vector4 | Self::Rotation | Self::Color => 4,
        }
    }

    /// Whether each number of a value is interpolated on its own.
    pub(in crate::choreography) fn is_linear(self) -> bool {
        self != Self::Rotation && !self.is_literal()
    }

    pub(in crate::choreography) fn is_literal(self) -> bool {
        matches!(self, Self::Stepped | Self::Css)
    }

    /// The kind whose values have the form of this one's velocities.
    pub(in crate::choreography) fn of_velocity(self) -> Self {
        if self == Self::Rotation {
            Self::Vector3
        } else {
            self
        }
    }

    /// The value `amount` of the way between two.
    pub(in crate::choreography) fn mix(self, from: Value, to: Value, amount: f64) -> Value {
        match self {
            Self::Rotation | Self::Css if amount == 0.0 => from,
            Self::Rotation | Self::Css if amount == 1.0 => to,
            Self::Rotation => self.shifted(from, self.change(from, to) * amount),
            Self::Css => Value([from.0[0], to.0[0], amount, 0.0]),
            Self::Stepped if amount < 0.5 => from,
            Self::Stepped => to,
            _ => lerp(from.vector(), to.vector(), amount).into(),
        }
    }

    /// What takes one value to another: for rotations an axis times an angle, by the short arc.
    pub(in crate::choreography) fn change(self, from: Value, to: Value) -> DVec4 {
        match self {
            Self::Stepped | Self::Css => DVec4::ZERO,
            Self::Rotation => {
                let turn = DQuat::from_array(to.0) * DQuat::from_array(from.0).conjugate();
                let turn = if turn.w < 0.0 { -turn } else { turn };
                let angle = 2.0 * turn.xyz().length().atan2(turn.w);
                (turn.xyz().normalize_or_zero() * angle).extend(0.0)
            }
            _ => to.vector() - from.vector(),
        }
    }

    /// A value after a [`change`](Self::change).
    pub(in crate::choreography) fn shifted(self, value: Value, change: DVec4) -> Value {
        if self != Self::Rotation {
            return (value.vector() + change).into();
        }
        let turned = DQuat::from_scaled_axis(change.truncate()) * DQuat::from_array(value.0);
        Value(turned.normalize().to_array())
    }

    /// The velocity of a value whose `offset` from a spring's target changes at `rate`.
    pub(in crate::choreography) fn velocity_of(self, offset: DVec4, rate: DVec4) -> DVec4 {
        self.for_rotation(Quat::velocity_of, offset, rate)
    }

    /// The inverse of [`velocity_of`](Self::velocity_of).
    pub(in crate::choreography) fn rate_of(self, offset: DVec4, velocity: DVec4) -> DVec4 {
        self.for_rotation(Quat::rate_of, offset, velocity)
    }

    fn for_rotation(self, convert: fn(Vec3, Vec3) -> Vec3, offset: DVec4, speed: DVec4) -> DVec4 {
        if self != Self::Rotation {
            return speed;
        }
        let converted = convert(offset.truncate().as_vec3(), speed.truncate().as_vec3());
        converted.as_dvec3().extend(0.0)
    }

    /// A value that a move can start from: of two CSS strings, the nearer.
    pub(in crate::choreography) fn settled(self, value: Value) -> Value {
        if self != Self::Css {
            return value;
        }
        let nearer = value.0[usize::from(value.0[2] >= 0.5)];
        Value([nearer, nearer, 0.0, 0.0])
    }
}

/// A value that knows its kind, so that one [`Keyframes`](crate::Keyframes) serves every kind.
#[derive(Clone, Copy, Debug)]
pub struct Typed(pub Kind, pub Value);

impl Typed {
    fn identity(&self) -> Value {
        Value([0.0, 0.0, 0.0, f64::from(self.0 == Kind::Rotation)])
    }
}

impl Animatable for Typed {
    fn set_identity(&mut self) {
        self.1 = self.identity();
    }

    fn add(&mut self, next: &Self) {
        self.blend(BlendStep::Add(next, 1.0));
    }

    fn invert(&mut self) {
        self.multiply(-1);
    }

    fn multiply(&mut self, times: i64) {
        self.1 = self.0.mix(self.identity(), self.1, times as f64);
    }

    fn interpolate(&mut self, target: &Self, amount: f64) {
        self.1 = self.0.mix(self.1, target.1, amount);
    }

    fn blend(&mut self, step: BlendStep<&Self>) {
        let change = match step {
            BlendStep::Begin => return self.set_identity(),
            BlendStep::Add(value, weight) | BlendStep::AddTerm(value, weight) => {
                self.0.change(self.identity(), value.1) * weight
            }
            BlendStep::Heaviest(_) | BlendStep::End => return,
            BlendStep::Handle {
                toward,
                opposite,
                ratio,
            } => {
                let [toward, opposite] = [toward, opposite].map(|key| self.0.change(self.1, key.1));
                monotone_change(toward, opposite, ratio)
            }
        };
        self.1 = self.0.shifted(self.1, change);
    }

    fn size(&self) -> usize {
        1
    }

    fn validate(&self) -> Result<(), MotionError> {
        self.1.vector().validate()
    }
}
