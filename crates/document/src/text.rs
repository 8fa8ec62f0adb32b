//! What a text says, and where its lines lie. The script that recorded it has wrapped it already.

use std::ops::Range;
use std::sync::Arc;

use kurbo::Rect;

use crate::schema::Property;
use crate::shape::Shape;
use crate::values::Value;

/// In ems: from one baseline to the next, and from the middle of a capital to the baseline.
pub const LEADING: f64 = 1.25;
pub const DROP: f64 = 0.35;
/// Where a paragraph was wrapped.
pub const SOFT_BREAK: char = '\u{2028}';

/// One of the bundled families.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    /// Without serifs.
    #[default]
    Sans,
    /// With serifs.
    Serif,
    /// With letters of one width.
    Mono,
}

impl Family {
    /// As a text's `font` names it.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["sans", "serif", "mono"][self as usize]
    }

    /// As CSS names it: the bundled font, and then the viewer's own.
    #[must_use]
    pub fn css(self) -> &'static str {
        [
            "'Gasket Sans', sans-serif",
            "'Gasket Serif', serif",
            "'Gasket Mono', monospace",
        ][self as usize]
    }
}

/// A face of one of the families.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Font {
    /// Its family.
    pub family: Family,
    /// Whether its weight is 700, and not 400.
    pub bold: bool,
    /// Whether it slants.
    pub italic: bool,
}

/// Which part of a line lies at its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

impl Align {
    /// The share of a line that lies to the left of its anchor.
    #[must_use]
    pub fn share(self) -> f64 {
        f64::from(self as u8) / 2.0
    }
}

impl Shape {
    /// What a text reads: its words, or its number between its prefix and its suffix.
    #[must_use]
    pub fn words(&self) -> Arc<str> {
        match self.value(Property::Text) {
            Some(Value::Text(words)) => words.clone(),
            Some(Value::Count) => {
                let digits = format!(
                    "{:.*}",
                    self.number(Property::Decimals) as usize,
                    self.number(Property::Count)
                );
                let is_zero = !digits.contains(|digit| matches!(digit, '1'..='9'));
                let digits = if is_zero {
                    digits.trim_start_matches('-')
                } else {
                    &digits
                };
                [
                    self.text(Property::Prefix),
                    digits,
                    self.text(Property::Suffix),
                ]
                .concat()
                .into()
            }
            _ => "".into(),
        }
    }

    /// A text's face.
    #[must_use]
    pub fn font(&self) -> Font {
        Font {
            family: [Family::Sans, Family::Serif, Family::Mono]
                [self.number(Property::Font) as usize],
            bold: self.flag(Property::Bold),
            italic: self.flag(Property::Italic),
        }
    }

    /// A text's alignment.
    #[must_use]
    pub fn align(&self) -> Align {
        [Align::Left, Align::Center, Align::Right][self.number(Property::Align) as usize]
    }

    /// The box of a text in its own coordinates, from the width of each line in ems. One line is an em high.
    #[must_use]
    pub fn text_box(&self, widths: &[f64]) -> Rect {
        let size = self.number(Property::Size).max(0.0);
        let width = size * widths.iter().fold(0.0, |widest, &width| width.max(widest));
        let height = size * (1.0 + LEADING * widths.len().saturating_sub(1) as f64);
        Rect::from_origin_size(
            (-width * self.align().share(), -height / 2.0),
            (width, height),
        )
    }
}

/// The bytes of each line, and whether its paragraph runs from right to left.
pub fn lines(words: &str) -> Vec<(Range<usize>, bool)> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for paragraph in words.split_inclusive('\n') {
        let is_right_to_left = paragraph
            .chars()
            .find(|letter| letter.is_alphabetic())
            .is_some_and(runs_leftwards);
        for line in paragraph.split_inclusive(SOFT_BREAK) {
            let shown = line.trim_end_matches(['\n', '\r', SOFT_BREAK]);
            lines.push((start..start + shown.len(), is_right_to_left));
            start += line.len();
        }
    }
    lines
}

/// The blocks that Unicode keeps for Hebrew, Arabic and the other scripts of their direction.
pub fn runs_leftwards(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfeff | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}
