//! A geometric stroke font, to be drawn with a round pen.
//!
//! Lengths are in capital heights. The origin is on the baseline at the left, and y points up.
//! Small letters are 0.71 high and descend by 0.29.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;

/// The width of pen that the letters are spaced for.
pub const PEN: f32 = 0.16;

/// Outlines lie on a grid with this many cells to a capital's height.
const CELLS: f32 = 14.0;
const BASELINE_CELL: f32 = 4.0;
/// The space on each side of a glyph's strokes, in cells.
const BEARING: f32 = 2.25;
const SPACE_WIDTH: f32 = 2.0;
const SEGMENTS_PER_CURVE: u8 = 6;

/// One character's strokes.
#[derive(Clone, Copy)]
pub struct Glyph(&'static str);

impl Glyph {
    /// The glyph for `character`, if the font has one.
    pub fn of(character: char) -> Option<Self> {
        outline(character).map(Self)
    }

    /// How far the pen moves on to the next character.
    pub fn advance(self) -> f32 {
        let right = self.0.split(' ').flat_map(points).map(|(point, _)| point.x);
        (right.reduce(f32::max).unwrap_or(SPACE_WIDTH) + 2.0 * BEARING) / CELLS
    }

    /// Calls `segment` with the ends of each straight piece. A dot has both ends the same.
    pub fn trace(self, segment: &mut dyn FnMut(Vec2, Vec2)) {
        let place = |cell: Vec2| (cell + Vec2::new(BEARING, -BASELINE_CELL)) / CELLS;
        for stroke in self.0.split(' ') {
            let mut points = points(stroke).peekable();
            let Some((mut pen, _)) = points.next() else {
                continue;
            };
            while let Some((point, is_corner)) = points.next() {
                let start = pen;
                let mut line_to = |end: Vec2| {
                    segment(place(pen), place(end));
                    pen = end;
                };
                match points.peek() {
                    Some(&(next, next_is_corner)) if is_corner => {
                        let end = if next_is_corner {
                            point.midpoint(next)
                        } else {
                            next
                        };
                        for piece in 1..=SEGMENTS_PER_CURVE {
                            let t = f32::from(piece) / f32::from(SEGMENTS_PER_CURVE);
                            line_to(round_corner(start, point, end, t));
                        }
                        points.next_if(|_| !next_is_corner);
                    }
                    _ => line_to(point),
                }
            }
        }
    }
}

/// The glyphs of `text`, with a question mark for each character that the font lacks.
pub fn glyphs(text: &str) -> impl Iterator<Item = Glyph> {
    text.chars()
        .filter_map(|character| Glyph::of(character).or(Glyph::of('?')))
}

/// The width of a line of text.
pub fn width(text: &str) -> f32 {
    glyphs(text).map(Glyph::advance).sum()
}

/// Calls `segment` with the ends of each straight piece of a line of text.
pub fn trace(text: &str, segment: &mut dyn FnMut(Vec2, Vec2)) {
    let mut origin = Vec2::ZERO;
    for glyph in glyphs(text) {
        glyph.trace(&mut |from, to| segment(origin + from, origin + to));
        origin.x += glyph.advance();
    }
}

/// A point on the conic from `start` to `end`: a quarter ellipse when the corner is square.
fn round_corner(start: Vec2, corner: Vec2, end: Vec2, t: f32) -> Vec2 {
    let weights = [
        (1.0 - t) * (1.0 - t),
        2.0 * t * (1.0 - t) * FRAC_1_SQRT_2,
        t * t,
    ];
    (start * weights[0] + corner * weights[1] + end * weights[2]) / weights.iter().sum::<f32>()
}

/// A stroke's points, each with whether it is a corner to be rounded.
fn points(stroke: &str) -> impl Iterator<Item = (Vec2, bool)> {
    let mut digits = stroke.chars().peekable();
    std::iter::from_fn(move || {
        let is_corner = digits.next_if_eq(&'~').is_some();
        let mut cell = || Some(digits.next()?.to_digit(36)? as f32);
        Some((Vec2::new(cell()?, cell()?), is_corner))
    })
}

/// Strokes are separated by spaces. A point is two base-36 digits, x then y: the descender is at
/// `0`, the baseline at `4`, small letters reach `e` and capitals `i`. A point after `~` is a
/// corner that the stroke curves around; between two corners it passes through their midpoint.
fn outline(character: char) -> Option<&'static str> {
    Some(match character {
        ' ' => "",
        'A' => "046ic4 28a8",
        'B' => "040i5i~9i~9b5b0b 6b~ab~a46404 5b6b",
        'C' => "cg~ai7i~0i~0474~a4c6",
        'D' => "040i4i~bi~b44404",
        'E' => "9i0i0494 0b7b",
        'F' => "9i0i04 0b7b",
        'G' => "cg~ai7i~0i~0474~d4db8b",
        'H' => "040i b4bi 0bbb",
        'I' => "040i",
        'J' => "7i78~7434~1406",
        'K' => "040i 9i09 3ca4",
        'L' => "0i0484",
        'M' => "040i77eie4",
        'N' => "040ib4bi",
        'O' => "7i~0i~04~e4~ei7i",
        'P' => "040i5i~9i~9a5a0a",
        'Q' => "7i~0i~04~e4~ei7i 98e3",
        'R' => "040i5i~9i~9a5a0a 5a94",
        'S' => "9g~8i5i~0i~0c~aa~a454~1406",
        'T' => "0ici 6i64",
        'U' => "0i09~04~b4b9bi",
        'V' => "0i64ci",
        'W' => "0i449he4ii",
        'X' => "0ib4 04bi",
        'Y' => "0i6aci 6a64",
        'Z' => "0iai04a4",
        'a' => "aea4 5e~0e~04~a4~ae5e",
        'b' => "0i04 5e~0e~04~a4~ae5e",
        'c' => "8d~7e5e~0e~0454~7485",
        'd' => "aia4 5e~0e~04~a4~ae5e",
        'e' => "09a9~ae~0e~0454~8496",
        'f' => "6i~2i2e24 0e6e",
        'g' => "aea5~a050~2011 5e~0e~05~a5~ae5e",
        'h' => "0i04 0a~0e~8e8a84",
        'i' => "0e04 0i0i",
        'j' => "3e33~3000 3i3i",
        'k' => "0i04 7e07 3a84",
        'l' => "0i07~0424",
        'm' => "0e04 0a~0e~7e7a74 7a~7e~eeeae4",
        'n' => "0e04 0a~0e~8e8a84",
        'o' => "5e~0e~04~a4~ae5e",
        'p' => "0e00 5e~0e~04~a4~ae5e",
        'q' => "aea0 5e~0e~04~a4~ae5e",
        'r' => "0e04 09~0e5e",
        's' => "7d~6e4e~0e~0a~78~7434~1405",
        't' => "2h27~245464 0e6e",
        'u' => "0e08~04~8488 8e84",
        'v' => "0e54ae",
        'w' => "0e347db4ee",
        'x' => "0e84 048e",
        'y' => "0e54 ae42~3010",
        'z' => "0e8e0484",
        '0' => "5i~0i0c0a~04~a4aaac~ai5i",
        '1' => "0f4i44",
        '2' => "0f~1i5i~9i9e~9c7a04a4",
        '3' => "1g~2i5i~9i~9b4b 4b~ab~a454~1406",
        '4' => "848i08b8",
        '5' => "9i2i1c~3d5d~ad~a454~1406",
        '6' => "8i7i~0i0a08 5d~0d~04~a4~ad5d",
        '7' => "0iai44",
        '8' => "5i~1i~1b~9b~9i5i 5b~0b~04~a4~ab5b",
        '9' => "2434~a4acae 5i~0i~09~a9~ai5i",
        '.' => "0404",
        ',' => "1502",
        ':' => "0c0c 0404",
        ';' => "1c1c 1502",
        '!' => "0i09 0404",
        '?' => "0g~1i4i~8i~8d~4b49 4444",
        '\'' | '’' => "0i0e",
        '"' => "0i0e 4i4e",
        '-' | '−' => "0a6a",
        '+' => "0a8a 4e46",
        '=' => "0c8c 0888",
        '_' => "02a2",
        '/' => "027i",
        '(' => "3j~0f0a~0531",
        ')' => "0j~3f3a~3501",
        '<' => "8e0a86",
        '>' => "0e8a06",
        '*' => "3i3c 0h6d 0d6h",
        '#' => "244i 749i 1ebe 08a8",
        '%' => "24ci 3i~0i~0c~6c~6i3i ba~8a~84~e4~eaba",
        '&' => "c43d~1f~2i~8i~8e~0b~0454~94bb",
        '°' => "3i~0i~0c~6c~6i3i",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segments(text: &str) -> Vec<(Vec2, Vec2)> {
        let mut segments = Vec::new();
        trace(text, &mut |from, to| segments.push((from, to)));
        segments
    }

    #[test]
    fn every_letter_and_digit_has_ink_inside_its_own_box() {
        for character in ('0'..='z').filter(char::is_ascii_alphanumeric) {
            let advance = Glyph::of(character).unwrap().advance();
            let ink = segments(&character.to_string());
            assert!(!ink.is_empty(), "{character}");
            for point in ink.iter().flat_map(|(from, to)| [from, to]) {
                assert!(
                    (PEN / 2.0..advance - PEN / 2.0).contains(&point.x),
                    "{character}"
                );
                assert!((-0.3..1.001).contains(&point.y), "{character}");
            }
        }
    }

    #[test]
    fn every_stroke_is_read_to_its_end() {
        for outline in ('\0'..'\u{3000}').filter_map(outline) {
            let digits = outline.chars().filter(char::is_ascii_alphanumeric).count();
            assert_eq!(
                outline.split(' ').flat_map(points).count() * 2,
                digits,
                "{outline}"
            );
        }
    }

    #[test]
    fn a_capital_o_is_a_circle() {
        let centre = Vec2::new(width("O") / 2.0, 0.5);
        for (_, point) in segments("O") {
            assert!((point.distance(centre) - 0.5).abs() < 1e-5);
        }
    }

    #[test]
    fn a_missing_character_shows_as_a_question_mark() {
        assert_eq!(segments("a語"), segments("a?"));
    }
}
