//! The steps by which values are mixed.

/// One step of [`Animatable::blend`](crate::Animatable::blend), with the values `V` that it brings.
///
/// A blend is `Begin`, then `Add` for each value, with `Heaviest` after that of the greatest
/// weight, and then `End`. A type ignores the steps that mean nothing to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlendStep<V> {
    /// Become the empty sum.
    Begin,
    /// Take in a value with this weight. The weights of one blend are positive and sum to 1.
    Add(V, f64),
    /// Take in a term of a [Hermite curve](crate::Interpolation::Hermite), component by component.
    /// The weight has either sign, and the term may be a tangent.
    AddTerm(V, f64),
    /// This value has the greatest weight. A type whose values cannot be mixed becomes it.
    Heaviest(V),
    /// Turn the sum into a value again, for example by normalising it.
    End,
    /// Turn a key of a [monotone curve](crate::Interpolation::Monotone) into its Bézier handle. If
    /// this is ignored, the curve pauses at each key.
    Handle {
        /// The neighbouring key on the handle's side.
        toward: V,
        /// The neighbouring key on the other side.
        opposite: V,
        /// How many times as far off in time `toward` is as `opposite`.
        ratio: f64,
    },
}

impl<V> BlendStep<V> {
    /// The same step for one field, as in `self.turn.blend(step.map(|value| &value.turn))`.
    #[inline(always)]
    pub fn map<F>(self, mut field: impl FnMut(V) -> F) -> BlendStep<F> {
        match self {
            Self::Begin => BlendStep::Begin,
            Self::Add(value, weight) => BlendStep::Add(field(value), weight),
            Self::AddTerm(term, weight) => BlendStep::AddTerm(field(term), weight),
            Self::Heaviest(value) => BlendStep::Heaviest(field(value)),
            Self::End => BlendStep::End,
            Self::Handle {
                toward,
                opposite,
                ratio,
            } => BlendStep::Handle {
                toward: field(toward),
                opposite: field(opposite),
                ratio,
            },
        }
    }

    /// The same step with its values borrowed, for when [`map`](Self::map) has converted them.
    pub fn as_ref(&self) -> BlendStep<&V> {
        match *self {
            Self::Begin => BlendStep::Begin,
            Self::Add(ref value, weight) => BlendStep::Add(value, weight),
            Self::AddTerm(ref term, weight) => BlendStep::AddTerm(term, weight),
            Self::Heaviest(ref value) => BlendStep::Heaviest(value),
            Self::End => BlendStep::End,
            Self::Handle {
                ref toward,
                ref opposite,
                ratio,
            } => BlendStep::Handle {
                toward,
                opposite,
                ratio,
            },
        }
    }
}
