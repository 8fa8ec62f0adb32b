//! The grammar of SVG path data.
//!
//! kurbo's own reader does not say where a fault is, and lets infinite coordinates through.

use kurbo::{Arc, BezPath, PathEl, Point, SvgArc, Vec2};

use crate::limits::{MAX_PATH_BYTES, MAX_PATH_COORDINATE};
use crate::{ParseError, ParseErrorKind};

/// How far the curves that stand in for an arc may stray from it, as a share of its radius.
const ARC_TOLERANCE: f64 = 1e-6;
/// Between closer ends than this, the arithmetic for an arc underflows.
const SHORTEST_CHORD: f64 = 1e-12;

pub(crate) fn parse(text: &str) -> Result<BezPath, ParseError> {
    let mut reader = Reader { text, at: 0 };
    if text.len() > MAX_PATH_BYTES {
        reader.at = MAX_PATH_BYTES;
        let reason = format!("the text is longer than the limit of {MAX_PATH_BYTES} bytes");
        return Err(reader.fault(ParseErrorKind::TooLarge, reason));
    }
    if !matches!(reader.peek(), Some(b'M' | b'm')) {
        return Err(reader.expected("M or m to start the path"));
    }
    let mut pen = Pen::default();
    let mut repeated = None;
    while let Some(next) = reader.peek() {
        let command = match repeated {
            _ if b"MLHVCSQTAZ".contains(&next.to_ascii_uppercase()) => {
                reader.at += 1;
                next
            }
            Some(command) if !next.is_ascii_alphabetic() => command,
            _ => return Err(reader.expected("a command: one of M, L, H, V, C, S, Q, T, A or Z")),
        };
        pen.draw(command, &mut reader)?;
        repeated = match command {
            b'M' => Some(b'L'),
            b'm' => Some(b'l'),
            b'Z' | b'z' => None,
            other => Some(other),
        };
    }
    Ok(pen.path)
}

/// Text that was saved or copied may hold a byte-order mark or a zero-width space.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// As much of the start of `text` as can be one number. The next may follow with no space, as in
/// `1.5.5` or `1-2`.
fn leading_number(text: &str) -> &str {
    fn unsigned(text: &str) -> &str {
        text.strip_prefix(['+', '-']).unwrap_or(text)
    }
    let is_digit = |character: char| character.is_ascii_digit();
    let rest = unsigned(text).trim_start_matches(is_digit);
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    let rest = rest.trim_start_matches(is_digit);
    let exponent = rest.strip_prefix(['e', 'E']).map(unsigned);
    let exponent = exponent.filter(|digits| digits.starts_with(is_digit));
    let rest = exponent.map_or(rest, |digits| digits.trim_start_matches(is_digit));
    &text[..text.len() - rest.len()]
}

#[derive(Default)]
struct Pen {
    path: BezPath,
    position: Point,
    subpath_start: Point,
    /// The degree and last control point of the curve just drawn, for S and T to mirror.
    handle: Option<(u8, Point)>,
}

impl Pen {
    fn draw(&mut self, command: u8, reader: &mut Reader<'_>) -> Result<(), ParseError> {
        let here = self.position;
        let origin = if command.is_ascii_lowercase() {
            here
        } else {
            Point::ZERO
        };
        let handle = self.handle.take();
        let mirrored = |degree| match handle {
            Some((previous, point)) if previous == degree => here + (here - point),
            _ => here,
        };
        match command.to_ascii_uppercase() {
            b'M' => {
                self.subpath_start = origin + reader.pair()?;
                self.path.move_to(self.subpath_start);
            }
            b'L' => self.path.line_to(origin + reader.pair()?),
            b'H' => self.path.line_to((origin.x + reader.number()?, here.y)),
            b'V' => self.path.line_to((here.x, origin.y + reader.number()?)),
            letter @ (b'C' | b'S') => {
                let first = if letter == b'C' {
                    origin + reader.pair()?
                } else {
                    mirrored(3)
                };
                let second = origin + reader.pair()?;
                self.path.curve_to(first, second, origin + reader.pair()?);
                self.handle = Some((3, second));
            }
            letter @ (b'Q' | b'T') => {
                let control = if letter == b'Q' {
                    origin + reader.pair()?
                } else {
                    mirrored(2)
                };
                self.path.quad_to(control, origin + reader.pair()?);
                self.handle = Some((2, control));
            }
            b'A' => self.arc(SvgArc {
                from: here,
                radii: reader.pair()?,
                x_rotation: reader.number()?.to_radians(),
                large_arc: reader.flag()?,
                sweep: reader.flag()?,
                to: origin + reader.pair()?,
            }),
            _ => self.path.line_to(self.subpath_start),
        }
        self.position = self.path.current_position().unwrap_or(here);
        Ok(())
    }

    /// As SVG asks, an arc that has no ellipse to follow is a straight line.
    fn arc(&mut self, written: SvgArc) {
        let chord = written.to - written.from;
        let arc = (chord.hypot() > SHORTEST_CHORD).then(|| Arc::from_svg_arc(&written));
        let curves = self.path.elements().len();
        if let Some(arc) = arc.flatten().filter(|arc| arc.center.is_finite()) {
            let tolerance = ARC_TOLERANCE * arc.radii.x.max(arc.radii.y);
            arc.to_cubic_beziers(tolerance, |a, b, end| self.path.curve_to(a, b, end));
        }
        // The arc's own end has rounding errors, which the next command must not inherit.
        match self.path.elements_mut()[curves..].last_mut() {
            Some(PathEl::CurveTo(_, _, end)) => *end = written.to,
            _ => self.path.line_to(written.to),
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl Reader<'_> {
    /// The next byte that is not a space.
    fn peek(&mut self) -> Option<u8> {
        let rest = self.text[self.at..].trim_start_matches(is_space);
        self.at = self.text.len() - rest.len();
        rest.bytes().next()
    }

    fn skip_comma(&mut self) {
        if self.peek() == Some(b',') {
            self.at += 1;
        }
    }

    fn number(&mut self) -> Result<f64, ParseError> {
        self.peek();
        let written = leading_number(&self.text[self.at..]);
        let number: f64 = written.parse().map_err(|_| self.expected("a number"))?;
        if number.abs() > MAX_PATH_COORDINATE {
            let reason = format!("the number is beyond the limit of ±{MAX_PATH_COORDINATE}");
            return Err(self.fault(ParseErrorKind::TooLarge, reason));
        }
        self.at += written.len();
        self.skip_comma();
        Ok(number)
    }

    fn pair(&mut self) -> Result<Vec2, ParseError> {
        Ok(Vec2::new(self.number()?, self.number()?))
    }

    fn flag(&mut self) -> Result<bool, ParseError> {
        let Some(flag @ (b'0' | b'1')) = self.peek() else {
            return Err(self.expected("an arc's flag, 0 or 1"));
        };
        self.at += 1;
        self.skip_comma();
        Ok(flag == b'1')
    }

    fn expected(&self, name: &str) -> ParseError {
        let reason = match self.text[self.at..].chars().next() {
            Some(found) => format!("expected {name}, but found \"{found}\""),
            None => format!("expected {name}, but the text ends"),
        };
        self.fault(ParseErrorKind::Invalid, reason)
    }

    fn fault(&self, kind: ParseErrorKind, reason: String) -> ParseError {
        ParseError::new("path", self.text, self.at, kind, reason)
    }
}
