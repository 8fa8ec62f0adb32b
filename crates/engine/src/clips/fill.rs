//! What a clip does outside its own time.

use crate::clips::ending::Ending;
use crate::time::reached;
use crate::{Clip, Crossings, MotionError, Outline};

/// What a clip does before its start and after its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Fill {
    /// Keeps its first and last value, as every clip does unless told otherwise.
    #[default]
    Hold,
    /// Lets go, so that its input shows through.
    Release,
}

/// A clip with a chosen [`Fill`], from [`ClipExt::fill`](crate::ClipExt::fill).
#[derive(Clone, Debug)]
pub struct Filled<C> {
    clip: C,
    fill: Fill,
}

impl<C: Clip> Filled<C> {
    pub(crate) fn new(clip: C, fill: Fill) -> Result<Self, MotionError> {
        Outline::around(std::slice::from_ref(&clip))?;
        Ok(Self { clip, fill })
    }
}

impl<C: Clip> Clip for Filled<C> {
    type Value = C::Value;

    fn duration(&self) -> f64 {
        self.clip.duration()
    }

    fn sample(&self, time: f64, value: &mut C::Value) {
        let duration = self.duration();
        match self.fill {
            Fill::Hold => self.clip.sample(time.max(0.0).min(duration), value),
            Fill::Release if reached(time, 0.0) && reached(duration, time) => {
                self.clip.sample(time, value);
            }
            Fill::Release => {}
        }
    }

    fn outline(&self) -> Outline<'_, C::Value> {
        let mut outline = self.clip.outline().wrapped();
        outline.releases |= self.fill == Fill::Release;
        outline.reads_input |= self.fill == Fill::Release;
        outline
    }

    fn ending(&self) -> Ending<C::Value> {
        match self.fill {
            Fill::Release => Ending::Passes,
            // What is held is the value at the end itself, before anything inside lets go.
            Fill::Hold if self.clip.outline().releases => Ending::Unknown,
            Fill::Hold => self.clip.ending(),
        }
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        self.clip.markers(from, to, found);
    }
}
