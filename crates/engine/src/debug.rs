//! Printing a type whose workings, such as its closures, cannot be printed.

/// Implements `Debug` with these fields, and `..` for the rest. Type parameters go first, in brackets.
macro_rules! debug_fields {
    ($([$($bounds:tt)*])? $name:ident $(<$($parameter:ident),*>)?, |$it:ident| $($field:ident: $value:expr),*) => {
        impl $(<$($bounds)*>)? std::fmt::Debug for $name $(<$($parameter),*>)? {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                let $it = self;
                (formatter.debug_struct(stringify!($name)))
                    $(.field(stringify!($field), &$value))*
                    .finish_non_exhaustive()
            }
        }
    };
}

pub(crate) use debug_fields;
