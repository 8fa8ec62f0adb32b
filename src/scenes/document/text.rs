//! Labels. Each line is set whole by the platform, which shapes any script, at a size chosen from
//! how large it shows. A count is put together from its digits, so that counting sets nothing new.

use std::fmt::Write;

use glam::{Affine2, Vec2};
use serde::Deserialize;

use super::atlas::{Atlas, Font, MAX_HEIGHT, Patch, Typeset, WIDTH};
use super::shape::{Detail, Number, Shape};
use super::tree::Tree;
use crate::frame::Texture;
use crate::motion::choreography::{Literal, ScoreData};
use crate::paint::sketch::{Ink, Sketch};

/// In ems: from one baseline to the next, and from the middle of a capital to the baseline.
const LEADING: f32 = 1.25;
const DROP: f32 = 0.35;
/// Text is set a little larger than it shows, in ems that are powers of two between these.
/// The shader keeps the edges of still larger text sharp.
const EMS: [u32; 2] = [8, 256];
const OVERSAMPLING: f32 = 1.25;
/// When a picture's text would take more texels than this, all of it is set smaller.
const TEXEL_BUDGET: f32 = (WIDTH * MAX_HEIGHT / 3) as f32;
/// Larger counts are shown as this one.
const LARGEST_COUNT: f64 = 1e15;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    Left,
    #[default]
    #[serde(alias = "centre")]
    Center,
    Right,
}

#[derive(Clone, Default)]
pub struct Label {
    pub text: Option<String>,
    /// Takes the place of `text` when the score changes that: an index into its literals.
    pub literal: Option<f64>,
    pub count: f64,
    pub decimals: usize,
    /// Around the count.
    pub prefix: String,
    pub suffix: String,
    pub font: Font,
    pub align: Align,
}

impl Label {
    /// What it says, unless it shows its count.
    fn words<'a>(&'a self, score: &'a ScoreData) -> Option<&'a str> {
        match self.literal.map(|index| score.literal(index)) {
            None => self.text.as_deref(),
            Some(Some(Literal::Text(text))) => Some(text),
            Some(_) => None,
        }
    }

    /// Spells the count in `digits`, and returns the pieces that it is shown in.
    fn count_pieces<'a>(&'a self, digits: &'a mut String) -> impl Iterator<Item = &'a str> + Clone {
        digits.clear();
        let count = self.count.clamp(-LARGEST_COUNT, LARGEST_COUNT);
        write!(digits, "{count:.*}", self.decimals).expect("a string takes any text");
        let is_zero = !digits.contains(|c| matches!(c, '1'..='9'));
        let digits = if is_zero {
            digits.trim_start_matches('-')
        } else {
            digits
        };
        let characters = (0..digits.len()).map(|at| &digits[at..=at]);
        let pieces = std::iter::once(&*self.prefix)
            .chain(characters)
            .chain([&*self.suffix]);
        pieces.filter(|piece| !piece.is_empty())
    }

    /// All of it, as it reads.
    pub fn reading(&self, score: &ScoreData) -> String {
        let count = || self.count_pieces(&mut String::new()).collect();
        self.words(score).map_or_else(count, String::from)
    }
}

pub struct Lettering {
    atlas: Option<Atlas>,
    /// The shapes that are labels.
    labels: Vec<usize>,
    /// How many times this picture's ems are halved.
    halvings: u32,
    digits: String,
}

impl Lettering {
    pub fn new(tree: &Tree, typeset: Option<Typeset>) -> Self {
        let is_label = |&index: &usize| matches!(tree.shapes[index].detail, Detail::Label(_));
        Self {
            atlas: typeset.map(Atlas::new),
            labels: (0..tree.shapes.len()).filter(is_label).collect(),
            halvings: 0,
            digits: String::with_capacity(32),
        }
    }

    pub fn image(&self) -> Option<&Texture> {
        let atlas = self.atlas.as_ref().filter(|atlas| atlas.height() > 0);
        atlas.map(|atlas| &atlas.texture)
    }

    /// Puts all that the picture says in the atlas. The sizes depend on this picture alone, and
    /// not on those before it.
    pub fn prepare(&mut self, tree: &Tree, field: Affine2) {
        let Some(atlas) = &mut self.atlas else { return };
        let shown = self.labels.iter().filter_map(|&index| {
            let (shape, placed) = (&tree.shapes[index], &tree.placed[index]);
            let Detail::Label(label) = &shape.detail else {
                return None;
            };
            (placed.opacity > 0.0).then(|| (&**label, em(shape, field * placed.transform)))
        });
        let texels = |(label, em): (&Label, u32)| {
            let around = || label.prefix.chars().count() + label.suffix.chars().count();
            let words = label.words(tree.score());
            (words.map_or_else(around, |words| words.chars().count()) + 1) as f32 * (em * em) as f32
        };
        let needed: f32 = shown.clone().map(texels).sum();
        self.halvings = (needed / TEXEL_BUDGET).log(4.0).ceil().clamp(0.0, 8.0) as u32;

        let (digits, halvings) = (&mut self.digits, self.halvings);
        let mut add_all = |atlas: &mut Atlas, max_height| {
            shown.clone().all(|(label, em)| {
                let add = |piece| atlas.add(piece, label.font, halved(em, halvings), max_height);
                match label.words(tree.score()) {
                    Some(words) => words.lines().all(add),
                    None => label.count_pieces(digits).chain(["0"]).all(add),
                }
            })
        };
        // Old text is dropped before it makes the texture much larger than this picture needs.
        let roomy = ((3.0 * needed) as u32 / WIDTH)
            .max(atlas.height())
            .clamp(512, MAX_HEIGHT);
        if !add_all(atlas, roomy) {
            atlas.clear();
            add_all(atlas, MAX_HEIGHT);
        }
    }

    pub fn write(
        &mut self,
        sketch: &mut Sketch,
        (shape, label, score): (&Shape, &Label, &ScoreData),
        to_pixels: Affine2,
        ink: Ink,
    ) {
        let (Some(atlas), size @ 1e-6..) = (&self.atlas, shape[Number::Size]) else {
            return;
        };
        let em = halved(em(shape, to_pixels), self.halvings);
        let find = |piece| atlas.get(piece, label.font, em);
        let advance = |patch: Patch| patch.metrics.advance / patch.metrics.em;
        let start = |width: f32| match label.align {
            Align::Left => 0.0,
            Align::Center => -width / 2.0,
            Align::Right => -width,
        };
        // `pen` is in ems.
        let mut put = |Patch { metrics, corner }, pen: Vec2| {
            let scale = Vec2::splat(size / metrics.em);
            sketch.place(to_pixels * Affine2::from_scale_angle_translation(scale, 0.0, pen * size));
            sketch.patch(-metrics.pen, metrics.size.as_vec2(), corner.as_vec2(), ink);
        };
        if let Some(words) = label.words(score) {
            let top = DROP - LEADING * (words.lines().count() as f32 - 1.0) / 2.0;
            for (row, line) in words.lines().enumerate() {
                if let Some(patch) = find(line) {
                    put(
                        patch,
                        Vec2::new(start(advance(patch)), top + LEADING * row as f32),
                    );
                }
            }
            return;
        }
        // Every digit takes the width of a zero, so that a count does not jitter.
        let cells = label.count_pieces(&mut self.digits).filter_map(|piece| {
            let is_digit = matches!(piece.as_bytes(), [b'0'..=b'9']);
            Some((
                find(piece)?,
                advance(find(if is_digit { "0" } else { piece })?),
            ))
        });
        let mut left = start(cells.clone().map(|(_, width)| width).sum());
        for (patch, width) in cells {
            put(
                patch,
                Vec2::new(left + (width - advance(patch)) / 2.0, DROP),
            );
            left += width;
        }
    }
}

/// The size, in texels, at which a label would best be set.
fn em(shape: &Shape, to_pixels: Affine2) -> u32 {
    let scale = to_pixels.x_axis.length().max(to_pixels.y_axis.length());
    let wanted = (shape[Number::Size] * scale * OVERSAMPLING).ceil() as u32;
    wanted.clamp(EMS[0], EMS[1]).next_power_of_two()
}

fn halved(em: u32, halvings: u32) -> u32 {
    (em >> halvings).max(EMS[0])
}
