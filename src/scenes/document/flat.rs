//! Paints the flat shapes, in one draw.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine2, Vec2, Vec4};

use super::outline::length_of;
use super::shape::{Coat, Detail, Kind, Number, Shape};
use super::text::Lettering;
use super::tree::Tree;
use crate::frame::{Frame, Theme, View};
use crate::paint::sketch::{Ink, Placement, Sketch};
use crate::scenes::Host;

/// The size of the field that flat shapes lie in.
const FIELD: Vec2 = Vec2::new(800.0, 450.0);
/// The pieces of each rounded corner, in a stroke that is only partly drawn.
const CORNER_PIECES: usize = 45;
const RIM_POINTS: usize = 4 * (CORNER_PIECES + 1) + 1;
/// A text's stroke is this many copies of it, in a ring behind it.
const HALO_COPIES: u8 = 16;

pub struct FlatPainter {
    sketch: Sketch,
    lettering: Lettering,
    /// Whether whatever strays outside the field is covered.
    crops: bool,
}

impl FlatPainter {
    pub fn new(tree: &Tree, host: Host, crops: bool) -> Self {
        let entries = |shape: &Shape| match &shape.detail {
            Detail::Outline(outline) => outline.points() + outline.triangles.len(),
            _ if shape.kind == Kind::Group || shape.kind.is_solid() => 0,
            _ => 1,
        };
        Self {
            sketch: Sketch::with_capacity(
                tree.shapes.iter().map(entries).sum::<usize>() + RIM_POINTS,
            ),
            lettering: Lettering::new(tree, host.typeset),
            crops,
        }
    }

    pub fn draw(&mut self, tree: &Tree, view: &View, frame: &mut dyn Frame) {
        let placement = Placement::fit(Vec2::ZERO, FIELD, view);
        self.lettering.prepare(tree, placement.into());
        let sketch = &mut self.sketch;
        sketch.begin(placement);
        let field = Affine2::from(placement);
        for &index in &tree.order {
            let (shape, placed) = (&tree.shapes[index as usize], &tree.placed[index as usize]);
            if placed.opacity <= 0.0 || placed.transform.matrix2.determinant() == 0.0 {
                continue;
            }
            let to_pixels = field * placed.transform;
            sketch.place(to_pixels);
            let inks = Inks::of(shape, placed.opacity, view.theme);
            match (shape.kind, &shape.detail) {
                (Kind::Rect, _) => {
                    let half_size = shape.pair(Number::Width, Number::Height).abs() / 2.0;
                    rounded_box(sketch, shape, half_size, inks);
                }
                (Kind::Circle, _) if shape[Number::Radius] > 0.0 => {
                    rounded_box(sketch, shape, Vec2::splat(shape[Number::Radius]), inks);
                }
                (Kind::Line | Kind::Arrow, _) => line(sketch, shape, inks),
                (_, Detail::Outline(outline)) => {
                    if let Some(ink) = inks.fill {
                        outline
                            .triangles
                            .iter()
                            .for_each(|&corners| sketch.triangle(corners, ink));
                    }
                    let mut left = reach(shape, outline.length);
                    for contour in &outline.contours {
                        left -= stroke(sketch, &contour.points, contour.closed, left, &inks);
                    }
                }
                (_, Detail::Label(label)) => {
                    let mut write = |offset, ink| {
                        let place = to_pixels * Affine2::from_translation(offset);
                        self.lettering
                            .write(sketch, (shape, label, tree.score()), place, ink);
                    };
                    halo(shape, placed.opacity, view.theme, &mut write);
                    if let Some(ink) = inks.fill {
                        write(Vec2::ZERO, ink);
                    }
                }
                _ => {}
            }
        }
        if self.crops {
            crop(sketch, placement, view);
        }
        sketch.draw_with_image(self.lettering.image(), view, frame);
    }
}

/// A shape's coats, if they can be seen.
struct Inks {
    fill: Option<Ink>,
    /// With its width.
    stroke: Option<(Ink, f32)>,
}

impl Inks {
    #[inline]
    fn of(shape: &Shape, opacity: f32, theme: Theme) -> Self {
        let ink = |colour: Vec4| Ink::new(colour.truncate(), colour.w * opacity);
        let width = Some(shape[Number::StrokeWidth]).filter(|&width| width > 0.0);
        Self {
            fill: shape.colour(Coat::Fill, theme).map(ink),
            stroke: shape.colour(Coat::Stroke, theme).map(ink).zip(width),
        }
    }
}

/// The stroke lies astride the edge, as in SVG.
#[inline]
fn rounded_box(sketch: &mut Sketch, shape: &Shape, half_size: Vec2, inks: Inks) {
    let radius = shape[Number::Radius].max(0.0);
    if let Some(ink) = inks.fill {
        sketch.shape(Vec2::ZERO, Vec2::X, half_size, radius, ink);
    }
    match inks.stroke {
        Some(_) if shape[Number::Draw] < 1.0 => trace_rim(sketch, shape, half_size, &inks),
        Some((ink, width)) => {
            let (outer, radius) = (half_size + width / 2.0, radius + width / 2.0);
            sketch.shape(Vec2::ZERO, Vec2::X, outer, radius, ink.outlined(width));
        }
        None => {}
    }
}

/// Clockwise from the middle of the top.
fn trace_rim(sketch: &mut Sketch, shape: &Shape, half_size: Vec2, inks: &Inks) {
    let radius = shape[Number::Radius].min(half_size.min_element()).max(0.0);
    let (mut points, mut count) = ([Vec2::NEG_Y * half_size.y; RIM_POINTS], 1);
    let same = 1e-5 * half_size.max_element();
    for side in [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X] {
        let centre = (side + side.perp()) * (half_size - radius);
        for piece in 0..=CORNER_PIECES {
            let angle = FRAC_PI_2 * piece as f32 / CORNER_PIECES as f32;
            let point = centre + Vec2::from_angle(angle).rotate(side) * radius;
            if point
                .distance(points[count - 1])
                .min(point.distance(points[0]))
                > same
            {
                points[count] = point;
                count += 1;
            }
        }
    }
    let points = &points[..count];
    stroke(
        sketch,
        points,
        true,
        reach(shape, length_of(points, true)),
        inks,
    );
}

/// Has `write` set a text's stroke, which shows as far outside its letters as any stroke would.
fn halo(shape: &Shape, opacity: f32, theme: Theme, write: &mut impl FnMut(Vec2, Ink)) {
    // The copies overlap, so each is fainter than the whole.
    let share = 1.0 - (1.0 - opacity).powf(2.0 / f32::from(HALO_COPIES));
    if let Some((ink, width)) = Inks::of(shape, share, theme).stroke {
        for copy in 0..HALO_COPIES {
            let angle = TAU * f32::from(copy) / f32::from(HALO_COPIES);
            write(Vec2::from_angle(angle) * width / 2.0, ink);
        }
    }
}

/// It has no inside, so its fill stands in for a stroke that it lacks.
fn line(sketch: &mut Sketch, shape: &Shape, mut inks: Inks) {
    let width = shape[Number::StrokeWidth];
    if width <= 0.0 {
        return;
    }
    inks.stroke = inks.stroke.or(inks.fill.map(|ink| (ink, width)));
    let inks = &inks;
    let origin = shape.pair(Number::OriginX, Number::OriginY);
    let from = shape.pair(Number::X1, Number::Y1) - origin;
    let to = shape.pair(Number::X2, Number::Y2) - origin;
    let tip = from.lerp(to, shape[Number::Draw].clamp(0.0, 1.0));
    let length = from.distance(tip);
    if length == 0.0 {
        return;
    }
    stroke(sketch, &[from, tip], false, f32::INFINITY, inks);
    if shape.kind == Kind::Arrow {
        let back = (from - tip) / length * (6.0 + 2.0 * width).min(length);
        let wings = [-0.7, 0.7].map(|side| tip + back + back.perp() * side);
        stroke(
            sketch,
            &[wings[0], tip, wings[1]],
            false,
            f32::INFINITY,
            inks,
        );
    }
}

/// How much of an outline of this length is stroked.
fn reach(shape: &Shape, length: f32) -> f32 {
    match shape[Number::Draw] {
        1.0.. => f32::INFINITY,
        share => share * length,
    }
}

/// Strokes the line through `points`, as far as `reach`, and returns the length stroked.
fn stroke(sketch: &mut Sketch, points: &[Vec2], closed: bool, reach: f32, inks: &Inks) -> f32 {
    let Some((ink, width)) = inks.stroke else {
        return 0.0;
    };
    let count = points.len();
    let pieces = if closed { count } else { count - 1 };
    let step = |piece: usize| points[(piece + 1) % count] - points[piece % count];
    let is_ring = closed && reach.is_infinite();
    let mut before = turn(step(count - 1), step(0), width).filter(|_| is_ring);
    let mut covered = 0.0;
    for (piece, &from) in points[..pieces].iter().enumerate() {
        let (length, left) = (step(piece).length(), reach - covered);
        if left <= 0.0 {
            break;
        }
        let goes_on = length < left && (is_ring || piece + 1 < pieces);
        let after = turn(step(piece), step(piece + 1), width).filter(|_| goes_on);
        let to = from + step(piece) * (left / length).min(1.0);
        sketch.link([from, to], [before, after], width, ink);
        (before, covered) = (after, covered + length);
    }
    covered
}

/// The tangent of half the angle between two steps, unless they are too short to be cut there.
fn turn(first: Vec2, second: Vec2, width: f32) -> Option<f32> {
    const SHARPEST: f32 = 4.0;
    let lengths = Vec2::new(first.length(), second.length());
    let slope = first.perp_dot(second) / (lengths.element_product() + first.dot(second));
    (slope.abs() <= SHARPEST && slope.abs() * width <= lengths.min_element()).then_some(slope)
}

/// Covers the bands that are left when the picture is not the field's shape.
fn crop(sketch: &mut Sketch, placement: Placement, view: &View) {
    /// In pixels: clear of the picture, and of the fade at an edge.
    const BEYOND: f32 = 4.0;
    sketch.place(Affine2::IDENTITY);
    let (low, high) = (Vec2::splat(-BEYOND), view.size + BEYOND);
    let (near, far) = (placement.origin, placement.to_pixels(FIELD));
    let bands = match near.max_element() {
        ..1.0 => return,
        _ if near.x > near.y => [(low, high.with_x(near.x)), (low.with_x(far.x), high)],
        _ => [(low, high.with_y(near.y)), (low.with_y(far.y), high)],
    };
    for (min, max) in bands {
        sketch.rounded_box(min, max, 0.0, view.theme.backdrop().into());
    }
}
