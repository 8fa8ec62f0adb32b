//! A document's shapes in their groups, as they are at one time.

use gasket_motion_engine::INSTANT;
use kurbo::{Affine, BezPath};

use crate::schema::{Kind, Property};
use crate::shape::Shape;
use crate::theme::{ACCENT, INK, MUTED, PAPER};
use crate::values::{Colour, Paint};

/// A time and, where several steps share it, which one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    pub time: f64,
    /// At a pause: how many others at that time come before it.
    pub step: Option<u32>,
}

impl Position {
    /// Whether something has happened that the script did at `time`, after `step` pauses there.
    #[inline]
    pub fn has_reached(self, time: f64, step: impl FnOnce() -> f64) -> bool {
        let is_held_back = |own: u32| time >= self.time - INSTANT && step() > own.into();
        time <= self.time + INSTANT && !self.step.is_some_and(is_held_back)
    }
}

#[derive(Clone, Debug)]
pub struct Tree {
    pub shapes: Vec<Shape>,
    pub position: Position,
    /// What each shape holds, from back to front, and last what no group holds. Clips are left out.
    members: Vec<Vec<u32>>,
    /// Whether a shape, or a group around it, started with a fill or a stroke.
    is_painted: Vec<bool>,
    /// The colours that shapes fall back on: accent, ink, muted and paper.
    fallbacks: [Paint; 4],
}

impl Tree {
    pub fn new(shapes: Vec<Shape>) -> Self {
        let mut is_clip = vec![false; shapes.len()];
        for clip in shapes
            .iter()
            .filter_map(|shape| shape.index(Property::Clip))
        {
            is_clip[clip as usize] = true;
        }
        let mut tree = Self {
            members: vec![Vec::new(); shapes.len() + 1],
            is_painted: Vec::new(),
            shapes,
            position: Position::default(),
            fallbacks: [ACCENT, INK, MUTED, PAPER].map(|both| Paint::Plain(Colour::themed(both))),
        };
        let has_paint = |shape: &Shape| {
            [Property::Fill, Property::Stroke]
                .iter()
                .any(|&it| *shape.paint(it) != Paint::Inherit)
        };
        for index in 0..tree.shapes.len() as u32 {
            let is_painted = tree.lineage(index).any(|index| has_paint(tree.get(index)));
            tree.is_painted.push(is_painted);
            if tree.get(index).kind().is_flat() && !is_clip[index as usize] {
                let list = tree.list_of(tree.get(index).parent());
                tree.members[list].push(index);
            }
        }
        tree.sort();
        tree
    }

    #[inline]
    pub fn get(&self, index: u32) -> &Shape {
        &self.shapes[index as usize]
    }

    /// The first shape of a kind of which there is meant to be one.
    pub fn find(&self, kind: Kind) -> Option<u32> {
        self.shapes
            .iter()
            .position(|shape| shape.kind() == kind)
            .map(|index| index as u32)
    }

    /// A shape and the groups around it, outwards.
    pub fn lineage(&self, index: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(index), |&index| self.get(index).parent())
    }

    /// The flat shapes in a group, or in none, from back to front.
    pub fn members(&self, group: Option<u32>) -> &[u32] {
        &self.members[self.list_of(group)]
    }

    /// To be called when an `order` has changed.
    pub fn sort(&mut self) {
        // Adding zero turns −0 into 0.
        let order = |index: u32| self.shapes[index as usize].number(Property::Order) + 0.0;
        let turn = |index: u32| {
            let over = self.shapes[index as usize].index(Property::Over);
            (over.unwrap_or(index), over.is_some(), index)
        };
        for members in &mut self.members {
            members.sort_unstable_by(|&a, &b| {
                order(a)
                    .total_cmp(&order(b))
                    .then_with(|| turn(a).cmp(&turn(b)))
            });
        }
    }

    /// Whether it has been made, and not yet removed.
    #[inline]
    pub fn exists(&self, shape: &Shape) -> bool {
        let has_reached = |time, step| {
            self.position
                .has_reached(shape.number(time), || shape.number(step))
        };
        has_reached(Property::From, Property::FromStep)
            && !has_reached(Property::Until, Property::UntilStep)
    }

    /// Its own opacity, which is 0 unless it exists and is visible.
    #[inline]
    pub fn opacity(&self, shape: &Shape) -> f64 {
        if !(self.exists(shape) && shape.flag(Property::Visible)) {
            return 0.0;
        }
        shape.number(Property::Opacity).clamp(0.0, 1.0)
    }

    /// The same, with its groups'.
    pub fn whole_opacity(&self, index: u32) -> f64 {
        self.lineage(index)
            .map(|index| self.opacity(self.get(index)))
            .product()
    }

    /// Whether a text has letters, which are then drawn in its place.
    pub fn is_split(&self, text: u32) -> bool {
        self.members(Some(text)).iter().any(|&member| {
            let shape = self.get(member);
            self.exists(shape) && (shape.kind() == Kind::Text || self.is_split(member))
        })
    }

    /// Hands `take` a shape's fill or stroke, with nothing left to inherit, and the shape that it is from.
    #[inline]
    pub fn with_paint<T>(
        &self,
        index: u32,
        property: Property,
        take: impl FnOnce(&Paint, u32) -> T,
    ) -> Option<T> {
        let owner = self
            .lineage(index)
            .find(|&at| !matches!(self.get(at).paint(property), Paint::Inherit));
        match owner.map(|owner| (self.get(owner).paint(property), owner)) {
            None => self
                .fallback(index, property)
                .map(|paint| take(paint, index)),
            Some((Paint::Partly(..), owner)) => {
                Some(take(&self.blended(index, Some(owner), property), owner))
            }
            Some((paint, owner)) => Some(take(paint, owner)),
        }
    }

    /// The paint that `index` gets from `giver`, which may be on its way from what it inherits.
    fn blended(&self, index: u32, giver: Option<u32>, property: Property) -> Paint {
        let Some(giver) = giver.map(|giver| self.get(giver)) else {
            return self
                .fallback(index, property)
                .cloned()
                .unwrap_or(Paint::Plain(Colour::default()));
        };
        let inherited = || self.blended(index, giver.parent(), property);
        match giver.paint(property) {
            Paint::Inherit => inherited(),
            Paint::Partly(own, share) => inherited().mix(own, *share),
            own => own.clone(),
        }
    }

    #[inline]
    fn fallback(&self, index: u32, property: Property) -> Option<&Paint> {
        let [accent, ink, muted, paper] = &self.fallbacks;
        match (self.get(index).kind(), property) {
            (Kind::Text, Property::Fill) => Some(ink),
            (Kind::Lens, Property::Fill) => Some(paper),
            (Kind::Lens, Property::Stroke) => Some(muted),
            (kind, Property::Fill) if kind.is_solid() => Some(accent),
            _ if self.is_painted[index as usize] => None,
            (kind, _) => {
                let (own, name) = kind.default_paint()?;
                (own == property).then_some(if name == "ink" { ink } else { accent })
            }
        }
    }

    /// Adds what a shape covers, or all that a group holds, to `path`. `place` is where its group is.
    pub fn add_region(&self, index: u32, place: Affine, path: &mut BezPath) {
        let shape = self.get(index);
        let place = place * shape.transform();
        path.extend(shape.region().into_iter().flat_map(|region| place * region));
        for &member in self.members(Some(index)) {
            if self.exists(self.get(member)) {
                self.add_region(member, place, path);
            }
        }
    }

    fn list_of(&self, group: Option<u32>) -> usize {
        group.map_or(self.shapes.len(), |group| group as usize)
    }
}
