//! Finds the numbers, vectors, rotations, colours and switches that a value is made of.

use std::any::{Any, type_name};
use std::fmt::{Display, Write};

use glam::{DVec2, DVec3, DVec4, Quat, Vec2, Vec3, Vec3A, Vec4};

use super::value::{Kind, Literal, Value};
use crate::choreography::error::DataError;
use crate::{Animatable, Color, FieldVisitor, Stepped};

/// The value of a [`Leaf`].
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Numbers(Value),
    Literal(Literal),
}

/// A type that one track of data can hold.
pub trait Leaf {
    fn kind(&self) -> Kind;

    fn get(&self) -> Datum;

    fn set_numbers(&mut self, _: Value) {}

    /// False if the literal does not fit this type.
    fn set_literal(&mut self, _: &Literal) -> bool {
        false
    }

    /// Whether it passes through whole numbers, which a stepped track's own moves do not.
    fn counts(&self) -> bool {
        false
    }
}

macro_rules! numeric_leaves {
    ($($type:ty: $kind:ident, $get:expr, $set:expr;)*) => {$(
        impl Leaf for $type {
            fn kind(&self) -> Kind {
                Kind::$kind
            }

            fn get(&self) -> Datum {
                Datum::Numbers($get(*self).into())
            }

            fn set_numbers(&mut self, value: Value) {
                *self = $set(value);
            }
        }
    )*};
}

numeric_leaves! {
    f64: Number, f64::from, |value: Value| value.0[0];
    f32: Number, f64::from, |value: Value| value.0[0] as f32;
    DVec2: Vector2, DVec2::from, |value: Value| DVec2::from_slice(&value.0);
    Vec2: Vector2, DVec2::from, |value: Value| DVec2::from_slice(&value.0).as_vec2();
    DVec3: Vector3, DVec3::from, |value: Value| DVec3::from_slice(&value.0);
    Vec3: Vector3, DVec3::from, |value: Value| DVec3::from_slice(&value.0).as_vec3();
    Vec3A: Vector3, |it: Vec3A| it.as_dvec3(), |value: Value| DVec3::from_slice(&value.0).as_vec3a();
    DVec4: Vector4, DVec4::from, Value::vector;
    Vec4: Vector4, DVec4::from, |value: Value| value.vector().as_vec4();
    Quat: Rotation, Value::from, Value::rotation;
    Color: Color, Value::from, Value::color;
}

/// A type whose values are literals.
trait Plain: Sized {
    fn literal(&self) -> Literal;

    fn set(&mut self, literal: &Literal) -> Option<()>;
}

impl Plain for bool {
    fn literal(&self) -> Literal {
        Literal::Bool(*self)
    }

    fn set(&mut self, literal: &Literal) -> Option<()> {
        let Literal::Bool(on) = literal else {
            return None;
        };
        *self = *on;
        Some(())
    }
}

impl Plain for String {
    fn literal(&self) -> Literal {
        Literal::Text(self.clone())
    }

    fn set(&mut self, literal: &Literal) -> Option<()> {
        let Literal::Text(text) = literal else {
            return None;
        };
        self.clone_from(text);
        Some(())
    }
}

/// It can be saved, and read back as a `String`.
impl Plain for &'static str {
    fn literal(&self) -> Literal {
        Literal::Text((*self).into())
    }

    fn set(&mut self, _: &Literal) -> Option<()> {
        None
    }
}

impl<T: Plain> Plain for Stepped<T> {
    fn literal(&self) -> Literal {
        self.0.literal()
    }

    fn set(&mut self, literal: &Literal) -> Option<()> {
        self.0.set(literal)
    }
}

macro_rules! stepped_leaves {
    ($counts:literal: $($type:ty),*) => {$(
        impl Leaf for $type {
            fn kind(&self) -> Kind {
                Kind::Stepped
            }

            fn get(&self) -> Datum {
                Datum::Literal(self.literal())
            }

            fn set_literal(&mut self, literal: &Literal) -> bool {
                self.set(literal).is_some()
            }

            fn counts(&self) -> bool {
                $counts
            }
        }
    )*};
}

macro_rules! leaves {
    (whole: $($whole:ty),*; switches: $($switch:ty),*; numeric: $($numeric:ty),*) => {
        $(impl Plain for $whole {
            fn literal(&self) -> Literal {
                Literal::Number(*self as f64)
            }

            fn set(&mut self, literal: &Literal) -> Option<()> {
                let Literal::Number(number) = *literal else { return None };
                *self = Some(number as Self).filter(|&whole| whole as f64 == number)?;
                Some(())
            }
        })*
        stepped_leaves!(true: $($whole),*);
        stepped_leaves!(false: $(Stepped<$whole>,)* $($switch),*);

        /// For a given `T` this comes down to one answer when it is compiled.
        #[inline]
        fn as_leaf<T: Any>(value: &mut T) -> Option<&mut dyn Leaf> {
            let value: &mut dyn Any = value;
            leaves!(@find value: $($numeric,)* $($switch,)* $($whole, Stepped<$whole>),*);
            None
        }
    };
    (@find $value:ident: $($type:ty),*) => {$(
        if $value.is::<$type>() {
            return $value.downcast_mut::<$type>().map(|leaf| leaf as &mut dyn Leaf);
        }
    )*};
}

leaves! {
    whole: u8, u16, u32, u64, usize, i8, i16, i32, i64, isize;
    switches: bool, Stepped<bool>, Stepped<String>, Stepped<&'static str>;
    numeric: f32, f64, Vec2, Vec3, Vec3A, Vec4, DVec2, DVec3, DVec4, Quat, Color
}

/// Calls `visit` for each leaf of a value, in order. A part that is neither a leaf nor made of
/// fields is passed over.
pub fn each_leaf<T: Animatable>(value: &mut T, visit: &mut dyn FnMut(&mut dyn Leaf)) {
    struct Leaves<'a>(&'a mut dyn FnMut(&mut dyn Leaf));

    impl FieldVisitor for Leaves<'_> {
        fn field<T: Animatable>(&mut self, _: &dyn Display, value: &mut T) {
            match as_leaf(value) {
                Some(leaf) => (self.0)(leaf),
                None => _ = value.visit_fields(self),
            }
        }
    }

    Leaves(visit).field(&"", value);
}

/// The name of each leaf of a value that is called `name`, in order.
pub fn leaf_names<T: Animatable>(name: &str, value: &mut T) -> Result<Vec<String>, DataError> {
    struct Names {
        path: String,
        found: Result<Vec<String>, DataError>,
    }

    impl FieldVisitor for Names {
        fn field<T: Animatable>(&mut self, name: &dyn Display, value: &mut T) {
            let outer = self.path.len();
            let dot = if outer == 0 { "" } else { "." };
            write!(self.path, "{dot}{name}").expect("a string takes any text");
            if as_leaf(value).is_some() {
                if let Ok(names) = &mut self.found {
                    names.push(self.path.clone());
                }
            } else if !value.visit_fields(self) && self.found.is_ok() {
                let (track, of_type) = (self.path.clone(), type_name::<T>());
                self.found = Err(DataError::UnknownType { track, of_type });
            }
            self.path.truncate(outer);
        }
    }

    let (path, found) = (String::new(), Ok(Vec::new()));
    let mut names = Names { path, found };
    names.field(&name, value);
    names.found
}
