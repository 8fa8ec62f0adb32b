//! Tracks of a score as a clip, so that a script can be looped, nested and blended.

use std::iter;

use super::fields::{Leaf, each_leaf, leaf_names};
use super::motion::{Motion, TrackId};
use super::score::ScoreData;
use super::value::{Kind, Value};
use crate::choreography::error::DataError;
use crate::{Animatable, Clip, Outline};

/// One value of a [`ScoreData`] as a [`Clip`], from [`ScoreData::clip`]. It lasts as long as the
/// score, which it shares.
#[derive(Clone, Debug)]
pub struct TrackClip<T> {
    score: ScoreData,
    /// One for each number, vector, rotation, colour or switch of the value.
    tracks: Vec<TrackId>,
    template: T,
}

impl ScoreData {
    /// The value of this name, as a clip. For a struct, that is the tracks `name.field`.
    ///
    /// `like` is any value of the type, and of the size, that is wanted.
    ///
    /// ```
    /// use gasket_motion_engine::choreography::Cast;
    /// use gasket_motion_engine::{ClipExt, Loop};
    ///
    /// let mut cast = Cast::new();
    /// let height = cast.named("height", 0.0);
    /// let score = cast.record(async |stage| {
    ///     stage.tween(height, 8.0, 0.5).await;
    ///     stage.tween(height, 0.0, 0.5).await;
    /// })?;
    ///
    /// let hops = score.to_data(0.001)?.clip("height", 0.0)?.forever(Loop::Cycle)?;
    /// assert_eq!(hops.at(1000.25), 4.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a track is missing, or holds something that its field cannot.
    pub fn clip<T: Animatable>(&self, name: &str, mut like: T) -> Result<TrackClip<T>, DataError> {
        let find = |name: String| self.find(&name).ok_or(DataError::NoSuchTrack(name));
        let tracks = leaf_names(name, &mut like)?.into_iter().map(find);
        let tracks: Vec<TrackId> = tracks.collect::<Result<_, _>>()?;
        let (mut unchecked, mut misfit) = (tracks.iter(), None);
        each_leaf(&mut like, &mut |leaf| {
            misfit = misfit.or(unchecked.next().filter(|&&track| !self.fits(track, leaf)));
        });
        if let Some(&track) = misfit {
            return Err(DataError::WrongType(self.name(track).into()));
        }
        Ok(TrackClip {
            score: self.clone(),
            tracks,
            template: like,
        })
    }

    fn fits(&self, track: TrackId, leaf: &mut dyn Leaf) -> bool {
        let kind = self.kind(track);
        if kind != Kind::Stepped || kind != leaf.kind() {
            return kind == leaf.kind();
        }
        let values_of = |&id| match self.get(id).motion {
            Motion::Tween { from, to, .. } | Motion::Spring { from, to, .. } => {
                from.into_iter().chain([to.value()]).collect()
            }
            Motion::Keyframes { keys, .. } => keys.iter().map(|key| key.value).collect(),
            Motion::Path { .. } => Vec::new(),
        };
        let moved = self.moves(track).iter().flat_map(values_of);
        iter::once(self.initial(track))
            .chain(moved)
            .all(|value| self.set(leaf, value))
    }

    fn set(&self, leaf: &mut dyn Leaf, value: Value) -> bool {
        if leaf.kind() == Kind::Stepped {
            return self
                .literal(value.0[0])
                .is_some_and(|literal| leaf.set_literal(literal));
        }
        leaf.set_numbers(value);
        true
    }
}

impl<T: Animatable> Clip for TrackClip<T> {
    type Value = T;

    fn duration(&self) -> f64 {
        self.score.duration()
    }

    fn sample(&self, time: f64, value: &mut T) {
        if value.size() != self.template.size() {
            value.clone_from(&self.template);
        }
        let mut tracks = self.tracks.iter();
        each_leaf(value, &mut |leaf| {
            if let Some(&track) = tracks.next() {
                self.score.set(leaf, self.score.value(track, time));
            }
        });
    }

    fn outline(&self) -> Outline<'_, T> {
        Outline::new(&self.template).reading_input(false)
    }
}
