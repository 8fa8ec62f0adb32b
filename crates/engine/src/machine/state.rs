//! A state: a name, a clip, and what happens on the way in and out.

use super::blend::Blend;
use crate::debug::debug_fields;
use crate::{Animatable, BoxedClip, Clip, ClipExt, MotionError};

pub(super) type Action<D> = Box<dyn Fn(&mut D) + Send + Sync>;
type ExitAction<D, T> = Box<dyn Fn(&mut D, &T) + Send + Sync>;

/// One state of a [`Machine`](super::Machine) that animates a `T`, for actors with data `D`.
pub struct State<T, D = ()> {
    pub(super) name: String,
    pub(super) motion: Motion<T, D>,
    pub(super) entry: Option<Action<D>>,
    pub(super) exit: Option<ExitAction<D, T>>,
}

/// What a state plays.
pub(super) enum Motion<T, D> {
    Clip(BoxedClip<T>),
    Blend(Blend<T, D>),
}

impl<T: Animatable, D> State<T, D> {
    /// A state that plays `clip`, or a blend group, from its start each time it is entered.
    #[must_use]
    pub fn new(name: &str, clip: impl Clip<Value = T> + Send + Sync + 'static) -> Self {
        Self::playing(name, Motion::Clip(Box::new(clip)))
    }

    /// A state that loops `clips` in step and mixes them by the actor's own data, as a
    /// [synchronised blend group](crate::BlendGroup::synchronised) does.
    ///
    /// `weigh` is given one weight per clip, all 0, and fills them in. It runs on entering the
    /// state and after each [`update`](super::Actor::update), which leaves the phase where it is.
    /// Weights are normalised. One that is negative or NaN counts as 0, and while all are 0 the
    /// state shows the base value.
    ///
    /// ```
    /// use gasket_motion_engine::machine::{Machine, State};
    /// use gasket_motion_engine::Tween;
    ///
    /// let (walk, run) = (Tween::new(0.0, 1.0, 1.0)?, Tween::new(0.0, 3.0, 0.5)?);
    /// let gait = State::blend("Move", [walk, run], |weights, haste: &f64| {
    ///     weights.copy_from_slice(&[1.0 - haste, *haste]);
    /// })?;
    /// let mut runner = Machine::new(0.0, vec![gait], vec![])?.spawn(1.0)?;
    /// runner.advance(0.25)?;
    /// let mut stride = 0.0;
    /// runner.sample(&mut stride);
    /// assert_eq!(stride, 1.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no clip or more than [`MAX_BLENDED_CLIPS`](super::MAX_BLENDED_CLIPS), a clip
    /// takes no time or is endless, or their values differ in size.
    pub fn blend(
        name: &str,
        clips: impl IntoIterator<Item: Clip<Value = T> + Send + Sync + 'static>,
        weigh: impl Fn(&mut [f64], &D) + Send + Sync + 'static,
    ) -> Result<Self, MotionError> {
        let blend = Blend::new(clips.into_iter().map(ClipExt::boxed), Box::new(weigh))?;
        Ok(Self::playing(name, Motion::Blend(blend)))
    }

    pub(super) fn duration(&self) -> f64 {
        match &self.motion {
            Motion::Clip(clip) => clip.duration(),
            Motion::Blend(_) => f64::INFINITY,
        }
    }

    /// A value of the size that the state gives, if its clips name one.
    pub(super) fn template(&self) -> Option<&T> {
        match &self.motion {
            Motion::Clip(clip) => clip.outline().template,
            Motion::Blend(blend) => blend.template(),
        }
    }

    fn playing(name: &str, motion: Motion<T, D>) -> Self {
        Self {
            name: name.into(),
            motion,
            entry: None,
            exit: None,
        }
    }

    /// Sets what runs once on each entry, after the row's action.
    #[must_use]
    pub fn on_entry(mut self, action: impl Fn(&mut D) + Send + Sync + 'static) -> Self {
        self.entry = Some(Box::new(action));
        self
    }

    /// Sets what runs once on each exit, before the row's action. It is given the value that
    /// this state's clip has at that instant.
    #[must_use]
    pub fn on_exit(mut self, action: impl Fn(&mut D, &T) + Send + Sync + 'static) -> Self {
        self.exit = Some(Box::new(action));
        self
    }
}

debug_fields!([T, D] State<T, D>, |it| name: it.name);
