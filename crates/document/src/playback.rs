//! A document at one time.

use gasket_motion_engine::choreography::{Marker, Sampler, Value};
use kurbo::Affine;

use crate::display::{self, DisplayList, Viewport};
use crate::document::{Binding, Document};
use crate::reading::reading;
use crate::schema::{Kind, Property};
use crate::shape::Shape;
use crate::solids::{Solids, Survey};
use crate::theme::{Rgba, Theme};
use crate::tree::{Position, Tree};

/// The times, spread over the show, at which the solids are measured to frame them.
const SURVEYS: u8 = 48;

/// Holds a [`Document`] at one time. That time alone decides its frame, however it was reached.
#[derive(Clone, Debug)]
pub struct Playback {
    document: Document,
    sampler: Sampler,
    /// Where each track's numbers start in the sampler's buffer.
    offsets: Vec<u32>,
    pauses: Vec<Marker>,
    /// The place of each among all the markers.
    pause_markers: Vec<usize>,
    tree: Tree,
    view: Option<u32>,
    survey: Option<Survey>,
}

impl Playback {
    /// At time zero.
    #[must_use]
    pub fn new(document: Document) -> Self {
        let (score, tree) = (&document.score, Tree::new(document.shapes.clone()));
        let mut playback = Self {
            sampler: Sampler::new(score.clone()),
            offsets: score
                .tracks()
                .map(|track| score.offset(track) as u32)
                .collect(),
            pauses: score
                .markers()
                .iter()
                .filter(|marker| marker.pauses())
                .cloned()
                .collect(),
            pause_markers: (0..score.markers().len())
                .filter(|&at| score.markers()[at].pauses())
                .collect(),
            view: tree.find(Kind::View),
            survey: None,
            tree,
            document,
        };
        playback.sampler.sample(0.0);
        playback.apply(0..playback.offsets.len());
        playback.tree.sort();
        if let Some(mut survey) = Survey::new(&playback.tree) {
            for step in (0..=SURVEYS).rev() {
                playback.seek(
                    playback.document.score.duration() * f64::from(step) / f64::from(SURVEYS),
                );
                survey.look(&playback.tree);
            }
            survey.finish();
            playback.survey = Some(survey);
        }
        playback
    }

    /// What it plays.
    #[must_use]
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// In seconds.
    #[must_use]
    pub fn time(&self) -> f64 {
        self.tree.position.time
    }

    /// The markers at which a player stops, in order.
    #[must_use]
    pub fn pauses(&self) -> &[Marker] {
        &self.pauses
    }

    /// Goes to a time in seconds, and shows all that the script did up to and at that time.
    pub fn seek(&mut self, time: f64) {
        let time = time.max(0.0);
        self.sampler.sample(time);
        self.arrive(Position { time, step: None });
    }

    /// Goes to one of the [`pauses`](Self::pauses), and shows only what the script did before it.
    ///
    /// # Panics
    /// If there is no such pause.
    pub fn seek_pause(&mut self, index: usize) {
        let position = self.position_of(index);
        self.sampler.sample_pause(self.pause_markers[index]);
        self.arrive(position);
    }

    /// Each shape with its values at this time.
    #[must_use]
    pub fn shapes(&self) -> &[Shape] {
        &self.tree.shapes
    }

    /// Whether a shape exists, and neither it nor a group around it is hidden or wholly faded.
    ///
    /// # Panics
    /// If there is no such shape.
    #[must_use]
    pub fn is_shown(&self, index: u32) -> bool {
        self.tree.whole_opacity(index) > 0.0
    }

    /// A shape's fill or stroke as it shows. For a gradient that is its middle.
    ///
    /// # Panics
    /// If there is no such shape.
    #[must_use]
    pub fn colour(&self, index: u32, property: Property, theme: Theme) -> Rgba {
        self.tree
            .with_paint(index, property, |paint, _| paint.at(0.5).shown(theme))
            .unwrap_or_default()
    }

    /// The subtitle at this time.
    #[must_use]
    pub fn caption(&self) -> Option<&str> {
        let (captions, position) = (&self.document.captions, self.tree.position);
        let begun = captions
            .partition_point(|caption| position.has_reached(caption.time, || caption.step.into()));
        captions[..begun].last()?.text.as_deref()
    }

    /// What a screen reader can say of this frame: its labels, and the texts that have none around them.
    #[must_use]
    pub fn reading(&self) -> String {
        reading(&self.tree)
    }

    /// Whether the script made, removed, moved or said anything after its last pause.
    #[must_use]
    pub fn changes_after_last_pause(&self) -> bool {
        let Some(last) = self.pauses.len().checked_sub(1) else {
            return true;
        };
        let (position, document) = (self.position_of(last), &self.document);
        let (shapes, score, captions) = (&document.shapes, &document.score, &document.captions);
        let is_later =
            |time: f64, step: f64| time.is_finite() && !position.has_reached(time, || step);
        let lives = [
            (Property::From, Property::FromStep),
            (Property::Until, Property::UntilStep),
        ];
        let last_moves = score
            .tracks()
            .filter_map(|track| Some(score.get(*score.moves(track).last()?)));
        position.time < score.duration()
            || shapes.iter().any(|shape| {
                lives
                    .iter()
                    .any(|&(time, step)| is_later(shape.number(time), shape.number(step)))
            })
            || captions
                .iter()
                .any(|caption| is_later(caption.time, caption.step.into()))
            || last_moves
                .into_iter()
                .any(|last| is_later(last.start.seconds(), last.step.into()))
    }

    /// The solids at this time, if the document has any.
    #[must_use]
    pub fn solids(&self, theme: Theme) -> Option<Solids> {
        self.survey
            .as_ref()
            .map(|survey| survey.solids(&self.tree, theme))
    }

    /// The frame at this time.
    #[must_use]
    pub fn display_list(&self, viewport: &Viewport) -> DisplayList {
        let view = self
            .view
            .map_or(Affine::IDENTITY, |view| self.tree.get(view).transform());
        display::draw(
            &self.tree,
            view,
            self.solids(viewport.theme),
            self.caption(),
            viewport,
        )
    }

    fn position_of(&self, pause: usize) -> Position {
        let ticks = self.pauses[pause].ticks();
        let earlier = self.pauses[..pause]
            .iter()
            .rev()
            .take_while(|other| other.ticks() == ticks);
        Position {
            time: ticks.seconds(),
            step: Some(earlier.count() as u32),
        }
    }

    fn arrive(&mut self, position: Position) {
        self.tree.position = position;
        let mut is_reordered = false;
        for index in 0..self.sampler.changed().len() {
            let tracks = &self.sampler.changed()[index];
            is_reordered |= self.apply(tracks.start as usize..tracks.end as usize);
        }
        if is_reordered {
            self.tree.sort();
        }
    }

    /// Copies the sampler's values to the shapes, and says whether the order of any has changed.
    fn apply(&mut self, tracks: std::ops::Range<usize>) -> bool {
        let Document {
            bindings,
            score,
            literals,
            ..
        } = &mut self.document;
        let (values, mut is_reordered) = (self.sampler.values(), false);
        for (binding, &offset) in bindings[tracks.clone()].iter().zip(&self.offsets[tracks]) {
            let Some(Binding { shape, property }) = *binding else {
                continue;
            };
            let (shape, value) = (
                &mut self.tree.shapes[shape as usize],
                Value::from_slice(&values[offset as usize..]),
            );
            is_reordered |= property == Property::Order && shape.number(property) != value.0[0];
            // The document has read every literal already, so none is refused here.
            shape.apply(property, value, score, literals).ok();
        }
        is_reordered
    }
}
