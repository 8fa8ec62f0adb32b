//! The plain data of a display list.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use crate::solids::Solids;
use crate::text::{Align, Font, runs_leftwards};
use crate::theme::{Rgba, Theme};
use crate::values::{Cells, Curves};

/// One frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DisplayList {
    /// In pixels.
    pub size: Size,
    /// The theme that its colours are in.
    pub theme: Theme,
    /// What lies behind everything, unless that is left clear.
    pub background: Option<Rgba>,
    /// These lie under the items.
    pub solids: Option<Solids>,
    /// From back to front.
    pub items: Vec<Item>,
}

/// Something to paint.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// One form.
    Mark(Mark),
    /// Several, as one picture.
    Layer(Layer),
}

/// Items that are painted together, and then cut and faded as one.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// From back to front.
    pub items: Vec<Item>,
    /// From 0 to 1.
    pub opacity: f64,
    /// An outline in pixels, outside which nothing shows.
    pub clip: Option<Arc<Curves>>,
    /// A box of pixels that holds all that shows of it.
    pub reach: Rect,
}

/// A form with its paint. Its stroke lies over its fill.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// From the form's coordinates to pixels.
    pub transform: Affine,
    /// What is painted.
    pub form: Form,
    /// By the non-zero rule. An image has none.
    pub fill: Option<Brush>,
    /// Its joins are round.
    pub stroke: Option<Stroke>,
    /// From 0 to 1. It is 1 if there is both a fill and a stroke.
    pub opacity: f64,
}

/// What a [`Mark`] paints.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// Of this radius, about the origin.
    Circle(f64),
    /// Of this size, about the origin.
    Rect(Size),
    /// Any outline.
    Path(Arc<Curves>),
    /// One line of text.
    Text(Box<Line>),
    /// The picture of this name, stretched to a size about the origin.
    Image(Arc<str>, Size),
    /// Squares of colour with sharp edges, likewise.
    Cells(Arc<Cells>, Size),
}

/// A line of text, with its anchor and its baseline at the origin. An em is [`Line::EM`] units.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// All of it, which decides where each letter lies.
    pub text: Arc<str>,
    /// The bytes that are painted.
    pub shown: Range<usize>,
    /// Its face.
    pub font: Font,
    /// Which part of it lies at the origin.
    pub align: Align,
    /// The direction of its paragraph.
    pub is_right_to_left: bool,
}

impl Line {
    /// Text is set at one size and scaled, so that its letters do not shift as it grows.
    /// At this size the mono font's letters are a whole number wide, where a browser rounds them.
    pub const EM: f64 = 20.0;

    /// Whether a part of it would look or lie otherwise on its own, as where letters join or run leftwards.
    #[must_use]
    pub fn is_indivisible(&self) -> bool {
        self.text.chars().any(runs_leftwards)
    }
}

/// How a line is drawn along a form.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    /// Its paint.
    pub brush: Brush,
    /// In the form's units.
    pub width: f64,
    /// Unless it is unbroken.
    pub dash: Option<Box<Dash>>,
}

impl Stroke {
    /// Ends are round, except those of a dash, which would otherwise be longer than it says.
    #[must_use]
    pub fn has_round_ends(&self) -> bool {
        self.dash.as_ref().is_none_or(|dash| dash.on == 0.0)
    }
}

/// A pattern of dashes, which starts afresh on each contour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dash {
    /// The length of a dash. With 0 it is a dot.
    pub on: f64,
    /// The length of a gap.
    pub off: f64,
    /// How far into the pattern it starts.
    pub offset: f64,
}

/// A paint, in one theme.
#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    /// One colour.
    Plain(Rgba),
    /// Several.
    Gradient(Box<Gradient>),
}

/// Evenly spaced colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Gradient {
    /// Two or more.
    pub stops: Vec<Rgba>,
    /// Where the first and the last lie, in the form's coordinates.
    pub spread: Spread,
}

/// Where a [`Gradient`] lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    /// From one point to another.
    Linear(Point, Point),
    /// From a centre to a radius.
    Radial(Point, f64),
}

impl Item {
    /// A box of pixels that holds all of it.
    #[must_use]
    pub fn reach(&self) -> Rect {
        let mark = match self {
            Self::Layer(layer) => return layer.reach,
            Self::Mark(mark) => mark,
        };
        let own = match &mark.form {
            Form::Circle(radius) => Rect::ZERO.inflate(*radius, *radius),
            Form::Rect(size) | Form::Image(_, size) | Form::Cells(_, size) => {
                Rect::from_center_size(Point::ZERO, *size)
            }
            Form::Path(curves) => curves.reach,
            // No font's letters are this wide on average, or its accents this high.
            Form::Text(line) => {
                let width = Line::EM * (1.5 * line.text.chars().count() as f64 + 1.0);
                let left = -width * line.align.share();
                Rect::new(left, -Line::EM, left + width, 0.0).inflate(Line::EM, Line::EM)
            }
        };
        let margin = mark
            .stroke
            .as_ref()
            .map_or(0.0, |stroke| stroke.width / 2.0);
        mark.transform
            .transform_rect_bbox(own.inflate(margin, margin))
            .inflate(1.0, 1.0)
    }
}

/// Fades and cuts the items from `start` on, as one picture.
pub fn gather(items: &mut Vec<Item>, start: usize, opacity: f64, clip: Option<Arc<Curves>>) {
    if opacity >= 1.0 && clip.is_none() {
        return;
    }
    match (&mut items[start..], &clip) {
        ([], _) => {}
        // One coat of paint cannot show through itself. The strokes of two letters can.
        ([Item::Mark(mark)], None)
            if mark.stroke.is_none()
                || (mark.fill.is_none() && !matches!(mark.form, Form::Text(_))) =>
        {
            mark.opacity *= opacity;
        }
        ([Item::Layer(layer)], None) => layer.opacity *= opacity,
        (inside, _) => {
            let all = inside
                .iter()
                .map(Item::reach)
                .reduce(|a, b| a.union(b))
                .unwrap_or_default();
            let reach = clip
                .as_ref()
                .map_or(all, |clip| all.intersect(clip.reach.inflate(1.0, 1.0)));
            let layer = Layer {
                items: items.split_off(start),
                opacity,
                clip,
                reach,
            };
            items.push(Item::Layer(layer));
        }
    }
}
