//! Conversions to and from `mint`, the types that maths libraries exchange.
//!
//! glam converts its own vectors and quaternions.

use glam::{Quat, Vec2, Vec3, Vec4};
use mint::{ColumnMatrix4, Point2, Point3, Quaternion, Vector2, Vector3, Vector4};

use crate::{Animatable, BlendStep, Color, FieldVisitor, MotionError, Transform, Trs};

impl From<Transform> for ColumnMatrix4<f32> {
    fn from(transform: Transform) -> Self {
        transform.to_mat4().into()
    }
}

impl From<Trs> for ColumnMatrix4<f32> {
    fn from(trs: Trs) -> Self {
        trs.to_mat4().into()
    }
}

/// The matrix must have no shear, perspective or scale of 0.
impl From<ColumnMatrix4<f32>> for Trs {
    fn from(matrix: ColumnMatrix4<f32>) -> Self {
        let (scale, rotation, translation) =
            glam::Mat4::from(matrix).to_scale_rotation_translation();
        Self::new(translation, rotation, scale)
    }
}

/// As [`Color::to_srgba`].
impl From<Color> for Vector4<f32> {
    fn from(color: Color) -> Self {
        color.to_srgba().into()
    }
}

/// As [`Color::srgba`].
impl From<Vector4<f32>> for Color {
    fn from(Vector4 { x, y, z, w }: Vector4<f32>) -> Self {
        Self::srgba(x, y, z, w)
    }
}

/// Methods that convert their values to `$glam`, and the result back.
macro_rules! converting {
    ($glam:ty: $($method:ident[$($other:ident),*]($($number:ident: $kind:ty)?);)*) => {$(
        fn $method(&mut self $(, $other: &Self)* $(, $number: $kind)?) {
            let mut converted = <$glam>::from(*self);
            Animatable::$method(&mut converted $(, &(*$other).into())* $(, $number)?);
            *self = converted.into();
        }
    )*};
}

macro_rules! animated_as {
    ($($mint:ident: $glam:ty $([$($coordinate:ident),*])?;)*) => {$(
        impl Animatable for $mint<f32> {
            converting! {
                $glam:
                set_identity[]();
                add[next]();
                invert[]();
                multiply[](times: i64);
                interpolate[target](amount: f64);
            }

            fn blend(&mut self, step: BlendStep<&Self>) {
                let mut converted = <$glam>::from(*self);
                converted.blend(step.map(|value| <$glam>::from(*value)).as_ref());
                *self = converted.into();
            }

            fn size(&self) -> usize {
                1
            }

            fn validate(&self) -> Result<(), MotionError> {
                <$glam>::from(*self).validate()
            }

            fn visit_fields(&mut self, visitor: &mut impl FieldVisitor) -> bool {
                visit!(self, visitor, $glam $($(, $coordinate)*)?);
                true
            }
        }
    )*};
}

/// A saved score finds a field's moves by its place in memory, so coordinates are shown where they
/// lie. A rotation only moves as a whole, and a converted copy will do.
macro_rules! visit {
    ($value:ident, $visitor:ident, $glam:ty) => {
        let mut converted = <$glam>::from(*$value);
        $visitor.field(&"value", &mut converted);
        *$value = converted.into();
    };
    ($value:ident, $visitor:ident, $glam:ty, $($coordinate:ident),+) => {
        $($visitor.field(&stringify!($coordinate), &mut $value.$coordinate);)+
    };
}

animated_as! {
    Vector2: Vec2 [x, y];
    Vector3: Vec3 [x, y, z];
    Vector4: Vec4 [x, y, z, w];
    Point2: Vec2 [x, y];
    Point3: Vec3 [x, y, z];
    Quaternion: Quat;
}
