//! The laws of `Animatable`, for every type that has it.

use std::fmt::Debug;

use gasket_motion_engine::glam::{DVec2, DVec3, DVec4, Quat, Vec2, Vec3, Vec3A, Vec4};
use gasket_motion_engine::{Animatable, BlendStep, Color, Pose, Transform, Vector};
use proptest::prelude::*;

use crate::seeded;

trait Lawful: Animatable + Debug + PartialEq {
    /// The rounding error allowed in one law.
    const TOLERANCE: f64;

    fn any() -> impl Strategy<Value = Self>;
    fn gap(&self, other: &Self) -> f64;
}

macro_rules! lawful_vectors {
    ($($vector:ty: $tolerance:expr, $any:expr;)*) => {$(
        impl Lawful for $vector {
            const TOLERANCE: f64 = $tolerance;

            fn any() -> impl Strategy<Value = Self> {
                $any
            }

            fn gap(&self, other: &Self) -> f64 {
                (*self - *other).magnitude()
            }
        }
    )*};
}

fn components<T: Lawful, const N: usize>() -> impl Strategy<Value = [T; N]> {
    prop::array::uniform(T::any())
}

lawful_vectors! {
    f32: 1e-4, -10.0_f32..10.0;
    f64: 1e-12, -10.0..10.0;
    Vec2: 1e-4, components().prop_map(Self::from_array);
    Vec3: 1e-4, components().prop_map(Self::from_array);
    Vec3A: 1e-4, components().prop_map(Self::from_array);
    Vec4: 1e-4, components().prop_map(Self::from_array);
    DVec2: 1e-12, components().prop_map(Self::from_array);
    DVec3: 1e-12, components().prop_map(Self::from_array);
    DVec4: 1e-12, components().prop_map(Self::from_array);
    Color: 1e-5, [0.0_f32..=1.0, 0.0..=1.0, 0.0..=1.0, 0.0..=1.0]
        .prop_map(|[red, green, blue, alpha]| Self::srgba(red, green, blue, alpha));
}

impl Lawful for Quat {
    const TOLERANCE: f64 = 1e-5;

    fn any() -> impl Strategy<Value = Self> {
        let scattered = Vec4::any().prop_map(|raw| Self::from_vec4(raw.normalize_or(Vec4::W)));
        let awkward = [Self::IDENTITY, -Self::IDENTITY, Self::from_rotation_x(1e-6)];
        prop_oneof![6 => scattered, 1 => prop::sample::select(awkward.to_vec())]
    }

    /// `q` and `-q` are one rotation.
    fn gap(&self, other: &Self) -> f64 {
        let (apart, opposed) = (*self - *other, *self + *other);
        apart.length().min(opposed.length()).into()
    }
}

impl Lawful for Transform {
    const TOLERANCE: f64 = 2e-3;

    fn any() -> impl Strategy<Value = Self> {
        (Vec3::any(), Quat::any(), 0.7_f32..1.4)
            .prop_map(|(translation, rotation, scale)| Self::new(translation, rotation, scale))
    }

    fn gap(&self, other: &Self) -> f64 {
        self.translation.gap(&other.translation)
            + self.rotation.gap(&other.rotation)
            + self.scale.gap(&other.scale)
    }
}

impl Lawful for Pose {
    const TOLERANCE: f64 = 3.0 * Transform::TOLERANCE;

    fn any() -> impl Strategy<Value = Self> {
        prop::collection::vec(Transform::any(), 3).prop_map(Self::from)
    }

    fn gap(&self, other: &Self) -> f64 {
        assert_eq!(self.len(), other.len());
        self.iter().zip(&**other).map(|(a, b)| a.gap(b)).sum()
    }
}

fn changed<T: Clone>(value: &T, change: impl FnOnce(&mut T)) -> T {
    let mut copy = value.clone();
    change(&mut copy);
    copy
}

fn sum<T: Animatable>(first: &T, second: &T) -> T {
    changed(first, |first| first.add(second))
}

fn between<T: Animatable>(from: &T, to: &T, amount: f64) -> T {
    changed(from, |from| from.interpolate(to, amount))
}

fn blend<T: Animatable>(parts: &[(&T, f64)]) -> T {
    changed(parts[0].0, |mix| {
        mix.blend(BlendStep::Begin);
        for (part, weight) in parts {
            mix.blend(BlendStep::Add(part, *weight));
        }
        mix.blend(BlendStep::End);
    })
}

#[track_caller]
fn assert_same<T: Lawful>(a: &T, b: &T) {
    assert!(a.gap(b) <= T::TOLERANCE, "{a:?} differs from {b:?}");
}

fn group_laws<T: Lawful>([a, b, c]: [T; 3]) {
    let (identity, inverse) = (changed(&a, T::set_identity), changed(&a, T::invert));
    assert_eq!(identity.size(), a.size());
    assert_same(&sum(&a, &identity), &a);
    assert_same(&sum(&identity, &a), &a);
    assert_same(&sum(&a, &inverse), &identity);
    assert_same(&sum(&inverse, &a), &identity);
    assert_same(&sum(&sum(&a, &b), &c), &sum(&a, &sum(&b, &c)));
}

fn multiplying_laws<T: Lawful>(a: &T, times: i64) {
    let term = if times < 0 {
        changed(a, T::invert)
    } else {
        a.clone()
    };
    let added = (0..times.abs()).fold(changed(a, T::set_identity), |total, _| sum(&total, &term));
    assert_same(&changed(a, |a| a.multiply(times)), &added);
}

fn interpolating_laws<T: Lawful>([a, b]: [T; 2], amount: f64) {
    assert_eq!(between(&a, &b, 0.0), a);
    assert_eq!(between(&a, &b, 1.0), b);
    assert_eq!(between(&a, &a, amount), a);
    assert_same(&between(&a, &b, amount), &between(&b, &a, 1.0 - amount));
    assert_eq!(between(&a, &b, amount).validate(), Ok(()));
    // An even pace: a quarter of the way is half of half the way.
    let halfway = between(&a, &b, 0.5);
    assert_same(&between(&a, &halfway, 0.5), &between(&a, &b, 0.25));
}

fn blending_laws<T: Lawful>([a, b, c]: [T; 3], weight: f64) {
    let rest = 1.0 - weight;
    assert_same(&blend(&[(&a, 1.0)]), &a);
    assert_same(&blend(&[(&a, weight), (&a, rest)]), &a);
    assert_same(&blend(&[(&a, 0.5), (&b, 0.5)]), &between(&a, &b, 0.5));
    let two = blend(&[(&a, weight), (&b, rest)]);
    assert_same(&two, &blend(&[(&b, rest), (&a, weight)]));
    let three = blend(&[(&a, weight), (&b, rest / 2.0), (&c, rest / 2.0)]);
    assert_eq!(three.validate(), Ok(()));
}

macro_rules! laws {
    ($($name:ident: $type:ty),*) => {$(
        mod $name {
            use super::*;

            proptest! {
                #![proptest_config(seeded(3))]

                #[test]
                fn adding_forms_a_group(values in components::<$type, 3>()) {
                    group_laws(values);
                }

                #[test]
                fn multiplying_is_repeated_adding(value in <$type>::any(), times in -6_i64..=6) {
                    multiplying_laws(&value, times);
                }

                #[test]
                fn interpolating_is_exact_at_the_ends_and_even_between(
                    values in components::<$type, 2>(),
                    amount in -0.5..1.5,
                ) {
                    interpolating_laws(values, amount);
                }

                #[test]
                fn blending_is_a_weighted_mean(values in components::<$type, 3>(), weight in 0.01..0.99) {
                    blending_laws(values, weight);
                }
            }
        }
    )*};
}

laws!(
    single: f32, double: f64, vec2: Vec2, vec3: Vec3, vec3a: Vec3A, vec4: Vec4, dvec2: DVec2,
    dvec3: DVec3, dvec4: DVec4, color: Color, rotation: Quat, transform: Transform, pose: Pose
);

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_sum_of_transforms_applies_the_first_then_the_second(
        [a, b] in components::<Transform, 2>(),
        point in Vec3::any(),
    ) {
        let by_matrices = (b.to_mat4() * a.to_mat4()).transform_point3(point);
        assert_same(&sum(&a, &b).apply(point), &by_matrices);
    }

    #[test]
    fn the_sign_of_a_quaternion_changes_no_mix([a, b, c] in components::<Quat, 3>(), amount in 0.0..1.0) {
        assert_same(&between(&a, &-b, amount), &between(&a, &b, amount));
        let mix = |a, b, c| blend(&[(&a, 0.5), (&b, 0.3), (&c, 0.2)]);
        assert_same(&mix(-a, b, -c), &mix(a, b, c));
    }
}
