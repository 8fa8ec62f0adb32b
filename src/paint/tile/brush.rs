//! Paints antialiased ink on one cell of a texture.

use glam::{Vec2, Vec3, vec2};

use crate::paint::font;

/// Paints in a cell's own units, with y downwards.
pub(super) struct Brush<'a> {
    /// Premultiplied sRGB pixels, from the cell's top left corner to the end of the image.
    pub pixels: &'a mut [[u8; 4]],
    /// Pixels from one row of the image to the next.
    pub stride: usize,
    /// The cell's size in pixels.
    pub size: Vec2,
    pub pixels_per_unit: f32,
    pub ink: Vec3,
}

/// Straight pieces in one sweep.
const SWEEP_PIECES: usize = 6;

impl Brush<'_> {
    pub fn dip(&mut self, ink: Vec3) -> &mut Self {
        self.ink = ink;
        self
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32) {
        self.line(centre, centre, radius);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, radius: f32) {
        self.taper(from, to, [radius; 2]);
    }

    /// A line with round ends, whose half-width changes from one radius to the other.
    pub fn taper(&mut self, from: Vec2, to: Vec2, radii: [f32; 2]) {
        let (from, to) = (from * self.pixels_per_unit, to * self.pixels_per_unit);
        let [first, last] = radii.map(|radius| radius * self.pixels_per_unit);
        let reach = first.max(last) + 1.0;
        let low = (from.min(to) - reach).max(Vec2::ZERO);
        let high = (from.max(to) + reach).min(self.size);
        let along = to - from;
        let per_length = along / along.length_squared().max(f32::EPSILON);
        let ink = (self.ink.extend(1.0) * 255.0).to_array();
        for y in low.y as usize..high.y as usize {
            for x in low.x as usize..high.x as usize {
                let offset = vec2(x as f32 + 0.5, y as f32 + 0.5) - from;
                let part = offset.dot(per_length).clamp(0.0, 1.0);
                let depth = first + (last - first) * part - (offset - along * part).length();
                let coverage = (depth + 0.5).min(1.0);
                if coverage > 0.0 {
                    for (channel, ink) in self.pixels[y * self.stride + x].iter_mut().zip(ink) {
                        let under = f32::from(*channel);
                        *channel = (under + (ink - under) * coverage + 0.5) as u8;
                    }
                }
            }
        }
    }

    /// A leaf or petal: pointed at both ends, and widest at `belly`, a part of the way along.
    pub fn leaf(&mut self, from: Vec2, to: Vec2, belly: f32, radius: f32) {
        let widest = from.lerp(to, belly);
        self.taper(from, widest, [1.0, radius]);
        self.taper(widest, to, [radius, 1.0]);
    }

    /// Writes `strokes` into the box at `corner`.
    ///
    /// Strokes are separated by `;`, and their points are `x,y` in hundredths of the box. One that
    /// starts with `~` is a sweep: it bends towards its middle point and thins as the brush lifts.
    pub fn write(&mut self, strokes: &str, corner: Vec2, size: Vec2, radius: f32) {
        for stroke in strokes.split(';') {
            let points = stroke.split(' ').filter_map(point);
            let points: Vec<Vec2> = points.map(|at| corner + size * at / 100.0).collect();
            match points[..] {
                [from, bend, to] if stroke.contains('~') => self.sweep([from, bend, to], radius),
                _ => (points.windows(2))
                    .for_each(|ends| self.taper(ends[0], ends[1], [1.08 * radius, 0.88 * radius])),
            }
        }
    }

    /// Latin letters and digits, in bold, whose capitals are `height` high and start at `corner`.
    pub fn letter(&mut self, text: &str, corner: Vec2, height: f32) {
        let place = |point: Vec2| corner + height * vec2(point.x, 1.0 - point.y);
        font::trace(text, &mut |from, to| {
            self.line(place(from), place(to), 0.7 * font::PEN * height)
        });
    }

    fn sweep(&mut self, [from, bend, to]: [Vec2; 3], radius: f32) {
        let point = |part: f32| from.lerp(bend, part).lerp(bend.lerp(to, part), part);
        for piece in 0..SWEEP_PIECES {
            let parts = [piece, piece + 1].map(|end| end as f32 / SWEEP_PIECES as f32);
            let radii = parts.map(|part| radius * (1.15 - 0.6 * part * part));
            self.taper(point(parts[0]), point(parts[1]), radii);
        }
    }
}

/// Reads `x,y` in whole numbers, passing over any other mark.
pub(super) fn point(text: &str) -> Option<Vec2> {
    let number = |text: &str| {
        let digits = text.bytes().filter(u8::is_ascii_digit);
        digits.fold(0.0, |sum, digit| 10.0 * sum + f32::from(digit - b'0'))
    };
    text.split_once(',')
        .map(|(x, y)| vec2(number(x), number(y)))
}
