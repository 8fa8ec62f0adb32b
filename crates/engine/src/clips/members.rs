//! The clips inside a sequence, parallel set or blend group.

use std::ops::Deref;

use crate::clips::clip::collect_at_most;
use crate::clips::ending::Ending;
use crate::error::at_most;
use crate::limits::MAX_CLIPS;
use crate::values::value::same_size;
use crate::{Clip, MotionError, Outline};

/// Clips that were found to fit together, with their joint outline at hand.
#[derive(Clone, Debug)]
pub(crate) struct Members<C, T> {
    clips: Vec<C>,
    template: Option<T>,
    releases: bool,
    depth: usize,
}

impl<C: Clip> Members<C, C::Value> {
    pub(crate) fn new(clips: impl IntoIterator<Item = C>) -> Result<Self, MotionError> {
        let clips = collect_at_most("clips", clips, MAX_CLIPS)?;
        let outline = Outline::around(&clips)?;
        Ok(Self {
            template: outline.template.cloned(),
            releases: outline.releases,
            depth: outline.depth,
            clips,
        })
    }

    pub(crate) fn push(&mut self, clip: C) -> Result<(), MotionError> {
        at_most("clips", self.clips.len() + 1, MAX_CLIPS)?;
        let outline = Outline::around(std::slice::from_ref(&clip))?;
        match (&self.template, outline.template) {
            (Some(expected), Some(found)) => same_size(expected, found)?,
            (None, found) => self.template = found.cloned(),
            (_, None) => {}
        }
        self.releases |= outline.releases;
        self.depth = self.depth.max(outline.depth);
        self.clips.push(clip);
        Ok(())
    }

    /// The ending of the clips when they are applied one after another to the same value.
    pub(crate) fn ending(&self) -> Ending<C::Value> {
        let endings = self.clips.iter().map(C::ending);
        endings.fold(Ending::Passes, Ending::then)
    }

    pub(crate) fn outline(&self) -> Outline<'_, C::Value> {
        Outline {
            template: self.template.as_ref(),
            reads_input: true,
            releases: self.releases,
            depth: self.depth,
        }
    }
}

impl<C, T> Deref for Members<C, T> {
    type Target = [C];

    fn deref(&self) -> &[C] {
        &self.clips
    }
}
