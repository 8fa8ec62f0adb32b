//! Whether a property or a machine can cross threads.
//!
//! [`Property`](crate::Property), [`Machine`](crate::machine::Machine) and their parts hide the
//! types of their clips and closures. Their last type parameter says what those must be. It is
//! [`Local`] unless you use the constructors that end in `_sync`, so you seldom need to name it:
//! use the aliases, such as [`SyncProperty`](crate::SyncProperty).

use crate::{Animatable, Clip};

/// Takes any clip or closure, and stays on one thread.
#[derive(Debug)]
pub enum Local {}

/// Takes only clips and closures that are `Send + Sync`, and is so itself if its values are.
#[derive(Debug)]
pub enum Shared {}

/// [`Local`] or [`Shared`].
pub trait Threading: sealed::Erased + 'static {}

/// Says that a clip or closure `F` is fit for this kind of [`Threading`].
pub trait Accepts<F>: Threading + sealed::Erase<F> {}

pub(crate) use sealed::{Erase, Erased};

mod sealed {
    use super::{Animatable, Clip};

    /// The trait objects in which clips and closures are kept.
    pub trait Erased {
        type Clip<T>: ?Sized;
        type Test<A>: ?Sized + Fn(&A) -> bool;
        type Action<A>: ?Sized + Fn(&mut A);
        type Change<A: ?Sized, B>: ?Sized + Fn(&mut A, &B);

        fn as_clip<T: Animatable>(clip: &Self::Clip<T>) -> &dyn Clip<Value = T>;
    }

    pub trait Erase<F>: Erased {
        fn clip(clip: F) -> Box<Self::Clip<F::Value>>
        where
            F: Clip + 'static;

        fn action<A>(action: F) -> Box<Self::Action<A>>
        where
            F: Fn(&mut A) + 'static;

        fn change<A: ?Sized, B>(change: F) -> Box<Self::Change<A, B>>
        where
            F: Fn(&mut A, &B) + 'static;
    }
}

macro_rules! threading {
    ($kind:ty $(: $($bound:ident),*)?) => {
        impl Threading for $kind {}

        impl<F: Sized $($(+ $bound)*)?> Accepts<F> for $kind {}

        impl Erased for $kind {
            type Clip<T> = dyn Clip<Value = T> $($(+ $bound)*)?;
            type Test<A> = dyn Fn(&A) -> bool $($(+ $bound)*)?;
            type Action<A> = dyn Fn(&mut A) $($(+ $bound)*)?;
            type Change<A: ?Sized, B> = dyn Fn(&mut A, &B) $($(+ $bound)*)?;

            #[inline]
            fn as_clip<T: Animatable>(clip: &Self::Clip<T>) -> &dyn Clip<Value = T> {
                clip
            }
        }

        impl<F: Sized $($(+ $bound)*)?> Erase<F> for $kind {
            fn clip(clip: F) -> Box<Self::Clip<F::Value>>
            where
                F: Clip + 'static,
            {
                Box::new(clip)
            }

            fn action<A>(action: F) -> Box<Self::Action<A>>
            where
                F: Fn(&mut A) + 'static,
            {
                Box::new(action)
            }

            fn change<A: ?Sized, B>(change: F) -> Box<Self::Change<A, B>>
            where
                F: Fn(&mut A, &B) + 'static,
            {
                Box::new(change)
            }
        }
    };
}

threading!(Local);
threading!(Shared: Send, Sync);
