//! Goes through the groups from back to front, and draws what they hold.

use kurbo::{Affine, BezPath, Rect, Shape as _};

use super::drawing::{Drawing, Subject};
use super::list::{DisplayList, gather};
use super::marks::path;
use super::viewport::Viewport;
use crate::outline::FIELD;
use crate::schema::{Kind, Property};
use crate::solids::{Solids, placement};
use crate::tree::Tree;
use crate::values::Curves;

/// A shape is not drawn once its groups have enlarged it, or carried it away, by this much.
const FARTHEST: f64 = 1e12;

/// Where a group has put its members.
#[derive(Clone, Copy, Default)]
struct Place {
    /// From their coordinates to the field.
    in_field: Affine,
    is_fixed: bool,
}

pub fn draw(
    tree: &Tree,
    view: Affine,
    solids: Option<Solids>,
    caption: Option<&str>,
    viewport: &Viewport,
) -> DisplayList {
    let fit = viewport.fit();
    let mut drawing = Drawing {
        tree,
        viewport,
        solids: solids.as_ref(),
        screens: [fit * view, fit],
        lens_frame: None,
        measured: Default::default(),
        items: Vec::with_capacity(tree.members(None).len()),
    };
    drawing.add_members(None, Place::default(), 1.0);
    // Solids fill a picture of any shape. Without them, the bands beside the field stay empty.
    if solids.is_none() && fit.translation().hypot() >= 1.0 {
        let field = Curves::new(fit * FIELD.to_rect().to_path(0.0));
        gather(&mut drawing.items, 0, 1.0, Some(field));
    }
    if let Some(text) = caption.filter(|text| viewport.captions && !text.trim().is_empty()) {
        drawing.add_caption(text);
    }
    DisplayList {
        size: viewport.size,
        theme: viewport.theme,
        background: (!viewport.transparent).then(|| viewport.theme.paper()),
        items: drawing.items,
        solids,
    }
}

impl Drawing<'_> {
    /// `share` is how much of them is drawn, one after another.
    fn add_members(&mut self, group: Option<u32>, place: Place, share: f64) {
        let members = self.tree.members(group);
        if share >= 1.0 {
            return members
                .iter()
                .for_each(|&index| self.add(index, place, 1.0));
        }
        let turns: Vec<_> = members.iter().map(|&index| self.turns(index)).collect();
        let mut left = share * turns.iter().sum::<f64>();
        for (&index, turns) in members.iter().zip(turns) {
            if left > 1e-9 && turns > 0.0 {
                self.add(
                    index,
                    place,
                    if left > turns - 1e-9 {
                        1.0
                    } else {
                        left / turns
                    },
                );
            }
            left -= turns;
        }
    }

    /// A group's `draw` takes one turn for each shape, and for each letter.
    fn turns(&self, index: u32) -> f64 {
        let shape = self.tree.get(index);
        match shape.kind() {
            _ if !(self.tree.exists(shape) && shape.flag(Property::Visible)) => 0.0,
            Kind::Text if !self.tree.is_split(index) => shape
                .words()
                .chars()
                .filter(|letter| !letter.is_whitespace())
                .count() as f64,
            Kind::Group | Kind::Text => self
                .tree
                .members(Some(index))
                .iter()
                .map(|&at| self.turns(at))
                .sum(),
            _ => 1.0,
        }
    }

    fn add(&mut self, index: u32, outer: Place, turn: f64) {
        let shape = self.tree.get(index);
        let opacity = self.tree.opacity(shape);
        if opacity <= 0.0 {
            return;
        }
        let Some(place) = self.place(index, outer) else {
            return;
        };
        let transform = self.screens[usize::from(place.is_fixed)] * place.in_field;
        if transform.determinant() == 0.0
            || !transform
                .as_coeffs()
                .iter()
                .all(|part| part.abs() < FARTHEST)
        {
            return;
        }
        let (subject, start, mut clip) = (
            Subject {
                index,
                transform,
                turn,
            },
            self.items.len(),
            None,
        );
        match shape.kind() {
            Kind::Text if !self.tree.is_split(index) => self.add_text(subject),
            Kind::Group | Kind::Text => {
                self.add_members(
                    Some(index),
                    place,
                    shape.number(Property::Draw).min(1.0) * turn,
                );
                let outline = shape
                    .index(Property::Clip)
                    .filter(|&clip| self.tree.exists(self.tree.get(clip)));
                clip = outline.map(|outline| {
                    let mut region = BezPath::new();
                    self.tree.add_region(outline, transform, &mut region);
                    Curves::new(region)
                });
            }
            Kind::Image => self.add_image(subject),
            Kind::Lens => self.add_lens(subject),
            _ => self.add_outline(subject),
        }
        gather(&mut self.items, start, opacity, clip);
    }

    #[inline]
    fn place(&self, index: u32, outer: Place) -> Option<Place> {
        let shape = self.tree.get(index);
        if shape.kind() != Kind::Group || !shape.flag(Property::Pinned) {
            return Some(Place {
                in_field: outer.in_field * shape.transform(),
                is_fixed: outer.is_fixed || shape.flag(Property::Fixed),
            });
        }
        let pixel = self.viewport.project?(self.solids?, placement(self.tree, index)?.translation);
        let point = self.viewport.fit().inverse() * pixel;
        Some(Place {
            in_field: shape.transform().with_translation(point.to_vec2()),
            is_fixed: true,
        })
    }

    fn add_lens(
        &mut self,
        Subject {
            index, transform, ..
        }: Subject,
    ) {
        let shape = self.tree.get(index);
        let outline = shape.outline().unwrap_or_default();
        // One lens does not show another.
        if self.lens_frame.is_some() || shape.size().is_zero_area() {
            return;
        }
        let start = self.items.len();
        let fill = self.brush(
            index,
            Property::Fill,
            shape.number(Property::FillOpacity).clamp(0.0, 1.0),
            Affine::IDENTITY,
        );
        self.add_mark(transform, path(outline.clone()), fill, None);
        let frame = shape.index(Property::Frame).unwrap_or(index);
        let glass = Rect::from_center_size((0.0, 0.0), shape.size());
        if let Some(seen) = self.unit_square_to(frame) {
            let enlarged = transform * Affine::map_unit_square(glass) * seen.inverse();
            let screens = self.screens;
            (self.screens, self.lens_frame) =
                (screens.map(|screen| enlarged * screen), Some(frame));
            self.add_members(None, Place::default(), 1.0);
            (self.screens, self.lens_frame) = (screens, None);
        }
        gather(
            &mut self.items,
            start,
            1.0,
            Some(Curves::new(transform * outline.clone())),
        );
        let stroke = self.stroke(
            index,
            self.brush(index, Property::Stroke, 1.0, Affine::IDENTITY),
            1.0,
        );
        self.add_mark(transform, path(outline), None, stroke);
    }

    /// From the unit square to the pixels that a shape's box covers, if it covers any.
    fn unit_square_to(&self, index: u32) -> Option<Affine> {
        let lineage: Vec<_> = self.tree.lineage(index).collect();
        let place = lineage
            .iter()
            .rev()
            .try_fold(Place::default(), |outer, &at| self.place(at, outer))?;
        let covered = self.screens[usize::from(place.is_fixed)]
            * place.in_field
            * Affine::map_unit_square(self.bounds(index)?);
        (covered.determinant() != 0.0).then_some(covered)
    }
}
