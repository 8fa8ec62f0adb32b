//! Draws texts and the caption.

use std::ops::Range;

use kurbo::{Affine, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::drawing::{Drawing, Subject};
use super::list::{Brush, Form, Line, Stroke, gather};
use super::marks::path;
use crate::outline::{FIELD, rounded_rect};
use crate::schema::Property;
use crate::text::{Align, DROP, Font, LEADING, lines};
use crate::theme::{INK, Rgba};

/// In the field's units: the size of a caption's font, its widest line, and the space around it.
const CAPTION_SIZE: f64 = 16.0;
const CAPTION_WIDTH: f64 = 700.0;
const CAPTION_PADDING: Size = Size::new(20.0, 6.0);
const CAPTION_MARGIN: f64 = 6.0;

impl Drawing<'_> {
    pub fn add_text(&mut self, subject: Subject) {
        let shape = self.tree.get(subject.index);
        let words = shape.words();
        let share = shape.number(Property::Draw).clamp(0.0, 1.0) * subject.turn;
        if share >= 1.0 {
            return self.add_letters(subject, &words, 0..words.len());
        }
        // The letters before this one are whole, and it is fading in.
        let letters: Vec<_> = words
            .grapheme_indices(true)
            .filter(|(_, letter)| !letter.trim().is_empty())
            .collect();
        let progress = share * letters.len() as f64;
        let Some(&(at, letter)) = letters.get(progress as usize) else {
            return;
        };
        self.add_letters(subject, &words, 0..at);
        if progress.fract() > 1e-9 {
            let start = self.items.len();
            self.add_letters(subject, &words, at..at + letter.len());
            gather(&mut self.items, start, progress.fract(), None);
        }
    }

    /// Its stroke lies behind all its letters.
    fn add_letters(&mut self, subject: Subject, words: &str, shown: Range<usize>) {
        let (index, transform) = (subject.index, subject.transform);
        let shape = self.tree.get(index);
        let (size, lines) = (shape.number(Property::Size), lines(words));
        if size <= 0.0 {
            return;
        }
        let mut forms = Vec::new();
        for (row, (bytes, is_right_to_left)) in lines.iter().enumerate() {
            let [start, end] =
                [shown.start, shown.end].map(|at| at.clamp(bytes.start, bytes.end) - bytes.start);
            let line = Line {
                text: words[bytes.clone()].into(),
                shown: start..end,
                font: shape.font(),
                align: shape.align(),
                is_right_to_left: *is_right_to_left,
            };
            if start < end {
                forms.push((
                    line_place(size, row, lines.len()),
                    Form::Text(Box::new(line)),
                ));
            }
        }
        // A translucent stroke is faded as a whole, as that of one letter overlaps that of the next.
        let (start, mut alpha) = (self.items.len(), 1.0);
        for (place, form) in &forms {
            let mut brush = self.brush(index, Property::Stroke, 1.0, *place);
            if let Some(Brush::Plain(colour)) = &mut brush {
                (alpha, *colour) = (colour.alpha(), colour.with_alpha(1.0));
            }
            if let Some(stroke) = self.stroke(index, brush, 1.0) {
                let width = stroke.width * Line::EM / size;
                self.add_mark(
                    transform * *place,
                    form.clone(),
                    None,
                    Some(Stroke { width, ..stroke }),
                );
            }
        }
        gather(&mut self.items, start, alpha, None);
        let fill_opacity = shape.number(Property::FillOpacity).clamp(0.0, 1.0);
        for (place, form) in forms {
            let fill = self.brush(index, Property::Fill, fill_opacity, place);
            self.add_mark(transform * place, form, fill, None);
        }
    }

    /// At the foot of the field, on a plate of the paper's colour.
    pub fn add_caption(&mut self, text: &str) {
        let (font, theme) = (Font::default(), self.viewport.theme);
        let width_of = |line: &str| CAPTION_SIZE * self.viewport.width_of(font, line.trim_end());
        let mut rows = Vec::new();
        for (bytes, is_right_to_left) in lines(text) {
            rows.extend(
                wrapped(&text[bytes], &width_of)
                    .into_iter()
                    .map(|row| (row, is_right_to_left)),
            );
        }
        let width = rows
            .iter()
            .map(|(row, _)| width_of(row))
            .fold(0.0, f64::max);
        let plate = Size::new(width, CAPTION_SIZE * LEADING * rows.len() as f64) + CAPTION_PADDING;
        let centre = (
            FIELD.width / 2.0,
            FIELD.height - CAPTION_MARGIN - plate.height / 2.0,
        );
        let transform = self.viewport.fit() * Affine::translate(centre);
        let paper = Brush::Plain(theme.paper().with_alpha(0.88));
        self.add_mark(transform, path(rounded_rect(plate, 6.0)), Some(paper), None);
        for (row, &(text, is_right_to_left)) in rows.iter().enumerate() {
            let line = Line {
                text: text.into(),
                shown: 0..text.len(),
                font,
                align: Align::Center,
                is_right_to_left,
            };
            let (place, ink) = (
                line_place(CAPTION_SIZE, row, rows.len()),
                Rgba::opaque(INK[theme as usize]),
            );
            self.add_mark(
                transform * place,
                Form::Text(Box::new(line)),
                Some(Brush::Plain(ink)),
                None,
            );
        }
    }
}

/// From a [`Line`]'s coordinates to its text's.
fn line_place(size: f64, row: usize, rows: usize) -> Affine {
    let baseline = DROP + LEADING * (row as f64 - (rows as f64 - 1.0) / 2.0);
    Affine::scale(size / Line::EM).then_translate((0.0, size * baseline).into())
}

/// Breaks after a space, or between two letters where a line has no space.
fn wrapped<'a>(mut rest: &'a str, width_of: &dyn Fn(&str) -> f64) -> Vec<&'a str> {
    let mut rows = Vec::new();
    while width_of(rest) > CAPTION_WIDTH {
        let starts: Vec<_> = rest
            .grapheme_indices(true)
            .map(|(at, _)| at)
            .skip(1)
            .collect();
        let fitting = starts.partition_point(|&end| width_of(&rest[..end]) <= CAPTION_WIDTH);
        let Some(&most) = starts.get(fitting.saturating_sub(1)) else {
            break;
        };
        let end = rest[..most].rfind(' ').map_or(most, |space| space + 1);
        rows.push(rest[..end].trim_end());
        rest = &rest[end..];
    }
    rows.push(rest);
    rows
}
