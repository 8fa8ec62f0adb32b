//! Values made of other values, each of which moves on its own: tuples and arrays.

use crate::Animatable;

/// Every method of [`Animatable`] but the sums and the size, passed on to each field.
macro_rules! mix_fields {
    ($($field:tt),*) => {
        #[inline]
        fn interpolate(&mut self, target: &Self, amount: f64) {
            $(self.$field.interpolate(&target.$field, amount);)*
        }

        #[inline]
        fn blend_begin(&mut self) {
            $(self.$field.blend_begin();)*
        }

        #[inline]
        fn blend_next(&mut self, value: &Self, weight: f64) {
            $(self.$field.blend_next(&value.$field, weight);)*
        }

        #[inline]
        fn blend_heaviest(&mut self, value: &Self) {
            $(self.$field.blend_heaviest(&value.$field);)*
        }

        fn add_weighted(&mut self, term: &Self, weight: f64) {
            $(self.$field.add_weighted(&term.$field, weight);)*
        }

        #[inline]
        fn blend_end(&mut self) {
            $(self.$field.blend_end();)*
        }

        fn monotone_handle(&mut self, toward: &Self, opposite: &Self, ratio: f64) {
            $(self.$field.monotone_handle(&toward.$field, &opposite.$field, ratio);)*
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
        each_element! {
            set_identity();
            invert();
            multiply(times: i64);
            blend_begin();
            blend_end();
        }
        each_element! {
            add[next]();
            interpolate[target](amount: f64);
            blend_next[value](weight: f64);
            blend_heaviest[value]();
            add_weighted[term](weight: f64);
        }

        fn monotone_handle(&mut self, toward: &Self, opposite: &Self, ratio: f64) {
            let neighbours = toward.iter().zip(opposite.iter());
            for (key, (toward, opposite)) in self.iter_mut().zip(neighbours) {
                key.monotone_handle(toward, opposite, ratio);
            }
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
    ($($method:ident($($number:ident: $kind:ty)?);)*) => {$(
        fn $method(&mut self $(, $number: $kind)?) {
            for element in self.iter_mut() {
                element.$method($($number)?);
            }
        }
    )*};
    ($($method:ident[$other:ident]($($number:ident: $kind:ty)?);)*) => {$(
        fn $method(&mut self, $other: &Self $(, $number: $kind)?) {
            for (element, $other) in self.iter_mut().zip($other.iter()) {
                element.$method($other $(, $number)?);
            }
        }
    )*};
}

pub(super) use {each_element, mix_fields};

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
