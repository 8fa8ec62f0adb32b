//! A document: shapes, and the score that moves them.

use gasket_motion_engine::choreography::{self, Motion, ScoreData, TrackId};

use crate::error::{Error, Result, within};
use crate::images::Image;
use crate::limits::{
    MAX_DEPTH, MAX_LENSES, MAX_SHAPES, MAX_SOLIDS, MAX_TEXT_CHARS, MAX_TOTAL_CHARS,
};
use crate::schema::{Kind, Property, Type};
use crate::shape::Shape;
use crate::values::{Literals, Value};

/// What one track of the score moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    /// The shape's index.
    pub shape: u32,
    /// One of its properties that can move.
    pub property: Property,
}

/// A subtitle, which shows until the next one.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// In seconds.
    pub time: f64,
    /// How many pauses at that time come before it.
    pub step: u32,
    /// `None` clears the one before.
    pub text: Option<String>,
}

/// A drawing that moves. Every part of it has been checked, so any frame of it can be drawn.
#[derive(Clone, Debug)]
pub struct Document {
    /// The script's name, which may be empty.
    pub name: String,
    /// A sentence that says what the picture shows, which may be empty.
    pub summary: String,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) bindings: Vec<Option<Binding>>,
    pub(crate) score: ScoreData,
    pub(crate) captions: Vec<Caption>,
    pub(crate) images: Vec<Image>,
    pub(crate) literals: Literals,
}

impl Document {
    /// From the shapes' first values, a binding for each track of the score, and captions in order.
    /// It holds no pictures: whoever has their files adds `images` to its JSON.
    ///
    /// # Errors
    /// If the parts do not fit together, a move never ends, or one of the [`limits`](crate::limits) is passed.
    pub fn new(
        shapes: Vec<Shape>,
        bindings: Vec<Option<Binding>>,
        score: ScoreData,
        captions: Vec<Caption>,
    ) -> Result<Self> {
        let mut document = Self {
            name: String::new(),
            summary: String::new(),
            shapes,
            bindings,
            score,
            captions,
            images: Vec::new(),
            literals: Literals::default(),
        };
        document.check_shapes()?;
        document.check_tracks()?;
        document.check_captions()?;
        Ok(document)
    }

    /// Each shape with its first values.
    #[must_use]
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// What each track of the score moves, if anything.
    #[must_use]
    pub fn bindings(&self) -> &[Option<Binding>] {
        &self.bindings
    }

    /// Its moves, spans and pauses.
    #[must_use]
    pub fn score(&self) -> &ScoreData {
        &self.score
    }

    /// In order of time.
    #[must_use]
    pub fn captions(&self) -> &[Caption] {
        &self.captions
    }

    /// The pictures that it holds.
    #[must_use]
    pub fn images(&self) -> &[Image] {
        &self.images
    }

    fn check_shapes(&self) -> Result<()> {
        let count =
            |test: fn(Kind) -> bool| self.shapes.iter().filter(|it| test(it.kind())).count();
        within(self.shapes.len(), MAX_SHAPES, "shapes")?;
        within(count(Kind::is_solid), MAX_SOLIDS, "solids")?;
        within(count(|kind| kind == Kind::Lens), MAX_LENSES, "lenses")?;
        for (index, shape) in self.shapes.iter().enumerate() {
            self.check_links(index as u32, shape)
                .map_err(|error| error.at(&format_args!("shape {index}")))?;
        }
        Ok(())
    }

    fn check_links(&self, index: u32, shape: &Shape) -> Result<()> {
        let refusal = |message: &str| Err(Error(message.into()));
        let kind_of = |index: u32| self.shapes.get(index as usize).map(Shape::kind);
        let clip = shape.index(Property::Clip);
        let (mut inner, mut at, mut depth) =
            (shape, index, usize::from(shape.kind() == Kind::Group));
        loop {
            if clip == Some(at) {
                return refusal("a group cannot be clipped by itself, or by a group that it is in");
            }
            let Some(parent) = inner.parent() else { break };
            match (kind_of(parent), inner.kind()) {
                // A text holds its letters, or groups of them.
                (Some(Kind::Group), _) | (Some(Kind::Text), Kind::Text | Kind::Group) => depth += 1,
                _ => return refusal("its parent is not a group"),
            }
            within(depth, MAX_DEPTH, "groups inside one another")?;
            (inner, at) = (&self.shapes[parent as usize], parent);
        }
        if clip.is_some_and(|clip| {
            !kind_of(clip).is_some_and(|kind| kind.is_flat() && kind != Kind::Text)
        }) {
            return refusal("its clip must be a flat shape with an outline, which text has not");
        }
        let frame = shape.index(Property::Frame).and_then(kind_of);
        if shape.kind() == Kind::Lens && !frame.is_some_and(Kind::is_flat) {
            return refusal("a lens needs a flat shape as its frame");
        }
        Ok(())
    }

    fn check_tracks(&mut self) -> Result<()> {
        if self.score.duration().is_infinite() {
            return Err(Error("a move never ends".into()));
        }
        let (tracks, bindings) = (self.score.tracks().len(), self.bindings.len());
        if tracks != bindings {
            return Err(Error(format!(
                "the score has {tracks} tracks, but \"tracks\" lists {bindings}"
            )));
        }
        let count = |text: &str| text.chars().count();
        let around = |shape: &Shape| {
            count(shape.text(Property::Prefix)) + count(shape.text(Property::Suffix))
        };
        let own = |shape: &Shape| count(shape.text(Property::Text)).max(around(shape));
        let mut longest: Vec<_> = self.shapes.iter().map(own).collect();
        for track in self.score.tracks() {
            if let Some(binding) = self.bindings[track.0 as usize] {
                let checked = self.check_track(track, binding);
                let chars =
                    checked.map_err(|error| error.at(&format_args!("track {}", track.0)))?;
                longest[binding.shape as usize] = chars.max(longest[binding.shape as usize]);
            }
        }
        within(longest.iter().sum(), MAX_TOTAL_CHARS, "characters of text")
    }

    /// Gives the length of the longest text that it shows.
    fn check_track(
        &mut self,
        track: TrackId,
        Binding { shape, property }: Binding,
    ) -> Result<usize> {
        let shape = self
            .shapes
            .get(shape as usize)
            .ok_or_else(|| Error("it names no shape".into()))?;
        if !shape.kind().has(property) {
            return Err(shape.kind().lacks(property.name()));
        }
        if property.track_kind() != Some(self.score.kind(track)) {
            let cause = if property.moves() {
                "needs another kind of track"
            } else {
                "cannot move"
            };
            return Err(Error(format!("{} {cause}", property.name())));
        }
        let mut longest = 0;
        if !matches!(
            property.value_type(),
            Type::Number(_) | Type::Flag | Type::Colour
        ) {
            for index in literals_of(&self.score, track) {
                if let Value::Text(text) = self.literals.get(property, index, &self.score)? {
                    longest = text.chars().count().max(longest);
                }
            }
        }
        Ok(longest)
    }

    fn check_captions(&self) -> Result<()> {
        let mut before = 0.0;
        for Caption { time, text, .. } in &self.captions {
            if !(before..f64::INFINITY).contains(time) {
                return Err(Error(
                    "the captions must be in order of time, from 0".into(),
                ));
            }
            before = *time;
            let chars = text.as_deref().map_or(0, |text| text.chars().count());
            within(chars, MAX_TEXT_CHARS, "characters in one caption")?;
        }
        Ok(())
    }
}

/// The index of every literal that a stepped or CSS track can show.
pub fn literals_of(score: &ScoreData, track: TrackId) -> Vec<f64> {
    let mut values: Vec<choreography::Value> = vec![score.initial(track)];
    for &id in score.moves(track) {
        match score.get(id).motion {
            Motion::Tween { from, to, .. } | Motion::Spring { from, to, .. } => {
                values.extend(from.into_iter().chain([to.value()]));
            }
            Motion::Keyframes { keys, .. } => values.extend(keys.iter().map(|key| key.value)),
            Motion::Path { .. } => {}
        }
    }
    values.iter().map(|value| value.0[0]).collect()
}
