//! A clip that moves one part of a larger value.

use crate::clips::ending::Ending;
use crate::values::value::same_size;
use crate::{Animatable, Clip, Crossings, MotionError, Outline};

/// A clip of one part of a larger value, from [`ClipExt::part_of`](crate::ClipExt::part_of).
#[derive(Clone, Debug)]
pub struct Part<C, Whole, Select> {
    clip: C,
    template: Whole,
    select: Select,
}

impl<C: Clip, Whole: Animatable, Select> Part<C, Whole, Select>
where
    Select: Fn(&mut Whole) -> &mut C::Value,
{
    pub(crate) fn new(clip: C, mut template: Whole, select: Select) -> Result<Self, MotionError> {
        if let Some(part) = Outline::around(std::slice::from_ref(&clip))?.template {
            same_size(select(&mut template), part)?;
        }
        Ok(Self {
            clip,
            template,
            select,
        })
    }
}

impl<C: Clip, Whole: Animatable, Select> Clip for Part<C, Whole, Select>
where
    Select: Fn(&mut Whole) -> &mut C::Value,
{
    type Value = Whole;

    fn duration(&self) -> f64 {
        self.clip.duration()
    }

    fn sample(&self, time: f64, value: &mut Whole) {
        self.clip.sample(time, (self.select)(value));
    }

    fn outline(&self) -> Outline<'_, Whole> {
        let part = self.clip.outline().wrapped();
        Outline {
            releases: part.releases,
            depth: part.depth,
            ..Outline::new(&self.template)
        }
    }

    fn ending(&self) -> Ending<Whole> {
        match self.clip.ending() {
            Ending::Passes => Ending::Passes,
            _ => Ending::Unknown,
        }
    }

    fn markers(&self, from: f64, to: f64, found: &mut Crossings) {
        self.clip.markers(from, to, found);
    }
}
