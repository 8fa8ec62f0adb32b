//! Values made of other values, each of which moves on its own: tuples and arrays.

use crate::{Animatable, BlendStep};

/// Every method of [`Animatable`] but the sums and the size, passed on to each field.
macro_rules! mix_fields {
    ($($field:tt),*) => {
        #[inline]
        fn interpolate(&mut self, target: &Self, amount: f64) {
            $(self.$field.interpolate(&target.$field, amount);)*
        }

        #[inline(always)]
        fn blend(&mut self, step: $crate::BlendStep<&Self>) {
            $(self.$field.blend(step.map(|value| &value.$field));)*
        }

        fn validate(&self) -> Result<(), $crate::MotionError> {
            $(self.$field.validate()?;)*
            Ok(())
        }

        fn visit_fields(&mut self, visitor: &mut impl $crate::FieldVisitor) -> bool {
            $(visitor.field(&stringify!($field), &mut self.$field);)*
            true
        }
    };
}

/// Every method of [`Animatable`] but the size, passed on to each element of a list.
macro_rules! each_element {
    () => {
        fn set_identity(&mut self) {
            self.iter_mut().for_each(Animatable::set_identity);
        }

        fn add(&mut self, next: &Self) {
            let pairs = self.iter_mut().zip(next.iter());
            pairs.for_each(|(element, next)| element.add(next));
        }

        fn invert(&mut self) {
            self.iter_mut().for_each(Animatable::invert);
        }

        fn multiply(&mut self, times: i64) {
            self.iter_mut().for_each(|element| element.multiply(times));
        }

        fn interpolate(&mut self, target: &Self, amount: f64) {
            let pairs = self.iter_mut().zip(target.iter());
            pairs.for_each(|(element, target)| element.interpolate(target, amount));
        }

        #[inline]
        fn blend(&mut self, step: $crate::BlendStep<&Self>) {
            $crate::values::fields::blend_each(&mut self[..], step.map(|list| &list[..]));
        }

        fn validate(&self) -> Result<(), $crate::MotionError> {
            self.iter().try_for_each(Animatable::validate)
        }

        fn visit_fields(&mut self, visitor: &mut impl $crate::FieldVisitor) -> bool {
            for (index, element) in self.iter_mut().enumerate() {
                visitor.field(&index, element);
            }
            true
        }
    };
}

pub(super) use {each_element, mix_fields};

/// Passes a step on to each element, as far as the shortest list goes.
#[inline(always)]
pub(crate) fn blend_each<T: Animatable>(list: &mut [T], step: BlendStep<&[T]>) {
    let mut shortest = list.len();
    step.map(|other| shortest = shortest.min(other.len()));
    for (index, element) in list[..shortest].iter_mut().enumerate() {
        element.blend(step.map(|other| &other[index]));
    }
}

impl<T: Animatable, const N: usize> Animatable for [T; N] {
    each_element!();

    fn size(&self) -> usize {
        self.iter().map(T::size).sum()
    }
}

macro_rules! tuples {
    ($(($($index:tt $part:ident),*))*) => {$(
        impl<$($part: Animatable),*> Animatable for ($($part,)*) {
            fn set_identity(&mut self) {
                $(self.$index.set_identity();)*
            }

            fn add(&mut self, next: &Self) {
                $(self.$index.add(&next.$index);)*
            }

            fn invert(&mut self) {
                $(self.$index.invert();)*
            }

            fn multiply(&mut self, times: i64) {
                $(self.$index.multiply(times);)*
            }

            fn size(&self) -> usize {
                0 $(+ self.$index.size())*
            }

            mix_fields!($($index),*);
        }
    )*};
}

tuples! {
    (0 A)
    (0 A, 1 B)
    (0 A, 1 B, 2 C)
    (0 A, 1 B, 2 C, 3 D)
    (0 A, 1 B, 2 C, 3 D, 4 E)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G, 7 H)
}
