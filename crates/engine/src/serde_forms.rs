//! How values and clips are written with serde. Reading goes through their constructors, so
//! whatever is read is as valid as what is built.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use glam::{Quat, Vec3};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::clips::oscillator::Oscillator;
use crate::clips::tween::Ends;
use crate::values::value::finite;
use crate::{
    Animatable, Color, Easing, Interpolation, Key, Keyframes, MotionError, MotionPath, Path, Pose,
    Spring, SpringConfig, Sprung, Stepped, Transform, Trs, Tween,
};

/// Gives a type both traits, by way of a form that derives them.
macro_rules! through {
    (
        $kind:ty $(where T: $bound:ident $(with $part:ty)?)?, $form:ty,
        |$whole:ident| $write:expr, |$read:pat_param| $build:expr $(,)?
    ) => {
        impl $(<T: $bound + Serialize>)? Serialize for $kind
        $($(where $part: Serialize)?)?
        {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $whole = self;
                $write.serialize(serializer)
            }
        }

        impl<'de $(, T: $bound + Deserialize<'de>)?> Deserialize<'de> for $kind
        $($(where $part: Deserialize<'de>)?)?
        {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let build = |$read: $form| -> Result<Self, Refusal> { Ok($build) };
                build(Deserialize::deserialize(deserializer)?).map_err(|why| D::Error::custom(why.0))
            }
        }
    };
}

/// Any error, in words.
struct Refusal(String);

impl<E: Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

through!(Easing, String, |easing| easing.to_string(), |text| {
    Self::from_str(&text)?
});
through!(Path, String, |path| path.to_string(), |text| {
    Self::from_str(&text)?
});
through!(Pose, Vec<Transform>, |pose| pose[..], |joints| joints
    .into());
through!(Stepped<T> where T: Sized, T, |stepped| stepped.0, |value| Self(value));
through!(Color, [f32; 4], |color| color.to_array(), |components| {
    let color = Self::from_array(components);
    color.validate()?;
    color
});

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacementForm<Scale> {
    translation: Vec3,
    rotation: Quat,
    scale: Scale,
}

impl<Scale: Animatable> PlacementForm<Scale> {
    fn new(translation: Vec3, rotation: Quat, scale: Scale) -> Self {
        Self {
            translation,
            rotation,
            scale,
        }
    }

    /// A key's tangent has a rotation of any length, so the clip that takes a value checks that.
    fn build<T>(self, new: fn(Vec3, Quat, Scale) -> T) -> Result<T, MotionError> {
        finite(self.translation.is_finite() && self.rotation.is_finite())?;
        self.scale.validate()?;
        Ok(new(self.translation, self.rotation, self.scale))
    }
}

through!(
    Transform,
    PlacementForm<f32>,
    |whole| PlacementForm::new(whole.translation, whole.rotation, whole.scale),
    |form| form.build(Self::new)?,
);
through!(
    Trs,
    PlacementForm<Vec3>,
    |whole| PlacementForm::new(whole.translation, whole.rotation, whole.scale),
    |form| form.build(Self::new)?,
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
enum EndsForm<T> {
    Between(T, T),
    From(T),
    To(T),
    By(T),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TweenForm<T> {
    ends: EndsForm<T>,
    duration: f64,
    #[serde(default)]
    easing: Easing,
}

through!(
    Tween<T> where T: Animatable, TweenForm<T>,
    |tween| TweenForm {
        ends: match &tween.ends {
            Ends::Both(from, to) => EndsForm::Between(from, to),
            Ends::From(from) => EndsForm::From(from),
            Ends::To(to) => EndsForm::To(to),
            Ends::By(offset, _) => EndsForm::By(offset),
        },
        duration: tween.duration,
        easing: tween.easing.clone(),
    },
    |TweenForm { ends, duration, easing }| match ends {
        EndsForm::Between(from, to) => Self::new(from, to, duration),
        EndsForm::From(from) => Self::from(from, duration),
        EndsForm::To(to) => Self::to(to, duration),
        EndsForm::By(offset) => Self::by(offset, duration),
    }?
    .ease(easing),
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyForm<T, Tangents> {
    time: f64,
    value: T,
    #[serde(default)]
    easing: Easing,
    tangents: Option<Tangents>,
}

through!(
    Key<T> where T: Sized, KeyForm<T, Box<[T; 2]>>,
    |key| KeyForm {
        time: key.time,
        value: &key.value,
        easing: key.easing.clone(),
        tangents: key.tangents.as_deref(),
    },
    |KeyForm { time, value, easing, tangents }| Self { time, value, easing, tangents },
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyframesForm<'a, T: Clone> {
    #[serde(default)]
    interpolation: Interpolation,
    keys: Cow<'a, [Key<T>]>,
}

through!(
    Keyframes<T> where T: Animatable, KeyframesForm<T>,
    |clip| KeyframesForm { interpolation: clip.interpolation(), keys: clip.keys().into() },
    |form| Self::new(form.interpolation, form.keys.into_owned())?,
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigForm {
    mass: f64,
    stiffness: f64,
    damping: f64,
}

through!(
    SpringConfig,
    ConfigForm,
    |config| ConfigForm {
        mass: config.mass,
        stiffness: config.stiffness,
        damping: config.damping
    },
    |ConfigForm {
         mass,
         stiffness,
         damping,
     }| {
        let config = Self {
            mass,
            stiffness,
            damping,
        };
        Oscillator::new(config)?;
        config
    },
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SpringForm<T, Velocity> {
    from: T,
    to: T,
    velocity: Option<Velocity>,
    #[serde(default)]
    config: SpringConfig,
    rest: Option<f64>,
}

through!(
    Spring<T> where T: Sprung with T::Velocity, SpringForm<T, T::Velocity>,
    |spring| SpringForm {
        from: spring.from,
        to: spring.to,
        velocity: Some(spring.first_velocity.unpack()),
        config: spring.config(),
        rest: Some(spring.rest_distance()),
    },
    |form| {
        let mut spring = Self::new(form.from, form.to, form.config)?;
        if let Some(velocity) = form.velocity {
            spring = spring.with_velocity(velocity)?;
        }
        let rest = form.rest.unwrap_or(spring.rest_distance());
        spring.rest_within(rest)?
    },
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MotionPathForm {
    path: Path,
    duration: f64,
    #[serde(default)]
    easing: Easing,
}

through!(
    MotionPath,
    MotionPathForm,
    |clip| MotionPathForm {
        path: clip.path.clone(),
        duration: clip.duration,
        easing: clip.easing.clone()
    },
    |form| Self::new(form.path, form.duration)?.ease(form.easing),
);
