//! What makes a type animatable.

use std::fmt::Display;

use super::blend_step::BlendStep;
use crate::MotionError;

/// A type whose values can be animated.
///
/// Derive it for a struct of your own, with the `derive` feature. By hand, either give the methods
/// arithmetic of your own, or pass each on to every field. All are required, so that none can be
/// forgotten:
///
/// ```compile_fail,E0046
/// # use gasket_motion_engine::{Animatable, MotionError, glam::Quat};
/// #[derive(Clone)]
/// struct Head(Quat);
///
/// impl Animatable for Head {
///     fn interpolate(&mut self, to: &Self, amount: f64) { self.0.interpolate(&to.0, amount) }
/// #   fn set_identity(&mut self) { self.0.set_identity() }
/// #   fn add(&mut self, next: &Self) { Animatable::add(&mut self.0, &next.0) }
/// #   fn invert(&mut self) { self.0.invert() }
/// #   fn multiply(&mut self, times: i64) { self.0.multiply(times) }
/// #   fn size(&self) -> usize { 1 }
/// #   fn validate(&self) -> Result<(), MotionError> { self.0.validate() }
///     // … and every other method but `blend`.
/// }
/// ```
///
/// Every operation works in place, and copies go through [`Clone::clone_from`], so a value that
/// lives on the heap is allocated once and then reused. Such a type should implement `clone_from`
/// itself, since the derived one allocates.
///
/// Identity, [`add`](Self::add) and [`invert`](Self::invert) form a group, which need not commute.
/// [`Stepped`](crate::Stepped) values, which have no sums, are left alone by all three.
///
/// ```
/// use gasket_motion_engine::{Animatable, glam::{Quat, Vec3}};
///
/// let mut turn = Quat::from_rotation_z(90_f32.to_radians());
/// turn.add(&Quat::from_rotation_x(90_f32.to_radians()));
/// assert!((turn * Vec3::X).abs_diff_eq(Vec3::Z, 1e-6)); // first to Y, then to Z
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be animated",
    label = "this type is not `Animatable`",
    note = "a struct of animatable fields can `#[derive(Clone, Animatable)]`",
    note = "a value that can only switch, such as an enum or a string, goes in `Stepped<{Self}>`"
)]
pub trait Animatable: Clone + 'static {
    /// Becomes the value that changes nothing when added. The [`size`](Self::size) stays.
    fn set_identity(&mut self);

    /// Becomes "`self`, then `next`".
    fn add(&mut self, next: &Self);

    /// Becomes the value that undoes `self`.
    fn invert(&mut self);

    /// Becomes the sum of `times` copies of `self`, or of its inverse if `times` is negative.
    fn multiply(&mut self, times: i64);

    /// Moves `amount` of the way to `target`: 0 stays and 1 arrives, exactly. An easing that
    /// overshoots asks for amounts outside 0–1.
    fn interpolate(&mut self, target: &Self, amount: f64);

    /// Takes one step of a weighted blend or of a smooth curve. A struct passes it on to each
    /// field, with [`BlendStep::map`].
    fn blend(&mut self, step: BlendStep<&Self>);

    /// The number of parts: 1, unless the type's values vary in size. Constructors refuse to
    /// combine values of different sizes.
    fn size(&self) -> usize;

    /// Checks a value that is handed to a constructor.
    ///
    /// # Errors
    /// If the value cannot be animated, typically with [`MotionError::NotFinite`].
    fn validate(&self) -> Result<(), MotionError>;

    /// Shows `visitor` each field, and says whether the value is exactly those fields, each
    /// interpolated on its own. A saved score finds its tracks' numbers this way.
    #[doc(hidden)]
    fn visit_fields(&mut self, visitor: &mut impl FieldVisitor) -> bool {
        let _ = visitor;
        false
    }

    /// Shows `visitor` this value as a field. The derive calls this, and not the visitor, so that
    /// a field that is not animatable is reported once.
    #[doc(hidden)]
    fn visit_as_field(&mut self, name: &str, visitor: &mut impl FieldVisitor) {
        visitor.field(&name, self);
    }
}

/// See [`Animatable::visit_fields`].
#[doc(hidden)]
pub trait FieldVisitor {
    /// Receives one field.
    fn field<T: Animatable>(&mut self, name: &dyn Display, value: &mut T);
}

pub(crate) fn finite(is_finite: bool) -> Result<(), MotionError> {
    is_finite.then_some(()).ok_or(MotionError::NotFinite)
}

pub(crate) fn same_size<T: Animatable>(expected: &T, found: &T) -> Result<(), MotionError> {
    let (expected, found) = (expected.size(), found.size());
    if expected == found {
        Ok(())
    } else {
        Err(MotionError::SizeMismatch {
            what: "parts in every value",
            expected,
            found,
        })
    }
}
