//! Letters, lines and counts over the figure. They are part of the picture, so embeds and exports have them.

use std::fmt::{self, Arguments, Display, Write};

use glam::{Vec2, Vec3};

use super::{geometry::FACES, lens::Lens};
use crate::{
    frame::{Frame, Theme, View},
    paint::{
        font,
        sketch::{Ink, Placement, Sketch},
    },
};

pub const CORNERS: [&str; 4] = ["A", "B", "C", "D"];
/// Kept between frames, so that a frame allocates nothing.
pub struct Notes {
    sketch: Sketch,
    text: String,
}

/// One frame's notes. Lengths are in hundredths of the picture's shorter side.
pub struct Page<'a> {
    sketch: &'a mut Sketch,
    text: &'a mut String,
    lens: Lens,
    view: &'a View,
    unit: f32,
}

impl Notes {
    pub fn new() -> Self {
        Self {
            sketch: Sketch::with_capacity(1024),
            text: String::with_capacity(32),
        }
    }

    pub fn begin<'a>(&'a mut self, lens: Lens, view: &'a View) -> Page<'a> {
        let unit = view.size.min_element() / 100.0;
        self.sketch.begin(Placement {
            origin: Vec2::ZERO,
            scale: unit,
        });
        Page {
            sketch: &mut self.sketch,
            text: &mut self.text,
            lens,
            view,
            unit,
        }
    }
}

impl Page<'_> {
    pub fn theme(&self) -> Theme {
        self.view.theme
    }

    pub fn finish(self, frame: &mut dyn Frame) {
        self.sketch.draw(self.view, frame);
    }

    pub fn disc(&mut self, point: Vec3, radius: f32, ink: Ink) {
        self.sketch.disc(self.place(point), radius, ink);
    }

    fn place(&self, point: Vec3) -> Vec2 {
        self.lens.pixel(point) / self.unit
    }

    pub fn line(&mut self, from: Vec3, to: Vec3, width: f32, ink: Ink) {
        self.sketch
            .stroke(self.place(from), self.place(to), width, ink);
    }

    /// The dashes are counted from `from`.
    pub fn dashes(&mut self, from: Vec3, to: Vec3, ink: Ink) {
        const PITCH: f32 = 1.8;
        let (from, to) = (self.place(from), self.place(to));
        let along = |dashes: f32| from.move_towards(to, dashes * PITCH);
        for dash in 0..(from.distance(to) / PITCH).ceil() as u32 {
            self.sketch
                .stroke(along(dash as f32), along(dash as f32 + 0.45), 0.28, ink);
        }
    }

    /// 1 for a corner that shows, fading to 0 as it goes behind the opposite face of a tetrahedron.
    pub fn in_sight(&self, whole: &[Vec3], corner: usize) -> f32 {
        let opposite = FACES.iter().find(|face| !face.contains(&(corner as u32)));
        let (Some(face), 4) = (opposite, whole.len()) else {
            return 1.0;
        };
        let [a, b, c] = face.map(|index| self.place(whole[index as usize]));
        let at = self.place(whole[corner]);
        let inside =
            |(from, to): (Vec2, Vec2)| (at - from).perp_dot((to - from).normalize_or_zero());
        let [x, y, z] = [(a, b), (b, c), (c, a)].map(inside);
        1.0 - ramp([0.0, 2.0], x.min(y).min(z))
    }

    /// A dot of `radius`, with its name on the side away from the figure's centre.
    pub fn landmark(&mut self, point: Vec3, name: &str, colour: Vec3, radius: f32, opacity: f32) {
        const HEIGHT: f32 = 3.0;
        let (at, theme) = (self.place(point), self.view.theme);
        let ink = |colour| Ink::new(colour, opacity);
        self.sketch.disc(at, radius + 0.35, ink(theme.backdrop()));
        self.sketch.disc(at, radius, ink(colour));
        let outward = (at - self.place(Vec3::ZERO)).normalize_or(Vec2::NEG_Y);
        let origin = at + outward * 4.8 + Vec2::new(-font::width(name), 1.0) * HEIGHT / 2.0;
        self.sketch.text(name, origin, HEIGHT, ink(theme.ink()));
    }

    /// Where a line `width` long starts, in one of the top corners, which the figure leaves free.
    fn margin(&self, side: Side, width: f32) -> f32 {
        let size = self.view.size / self.unit;
        let reach = (size.x / 2.0 - 3.0).min(62.0);
        match side {
            Side::Left => size.x / 2.0 - reach,
            Side::Right => size.x / 2.0 + reach - width,
        }
    }

    /// Large figures.
    pub fn headline(&mut self, side: Side, text: Arguments) {
        self.write(side, 11.0, &[(text, 5.2, 0.0, self.theme().ink())]);
    }

    /// Under a headline, with `power` raised between the other two.
    pub fn caption(&mut self, side: Side, [before, power, after]: [Arguments; 3]) {
        const HEIGHT: f32 = 2.4;
        let muted = self.theme().ink().lerp(self.theme().backdrop(), 0.25);
        let power = (power, 0.8 * HEIGHT, 0.55 * HEIGHT, self.theme().accent());
        self.write(
            side,
            17.0,
            &[
                (before, HEIGHT, 0.0, muted),
                power,
                (after, HEIGHT, 0.0, muted),
            ],
        );
    }

    /// One line, of parts that each have a height, a rise above the baseline and a colour.
    fn write(&mut self, side: Side, baseline: f32, parts: &[(Arguments, f32, f32, Vec3)]) {
        let width = parts.iter().map(|part| self.spell(part.0) * part.1).sum();
        let mut x = self.margin(side, width);
        for &(text, height, rise, colour) in parts {
            let width = self.spell(text) * height;
            self.sketch.text(
                self.text,
                Vec2::new(x, baseline - rise),
                height,
                colour.into(),
            );
            x += width;
        }
    }

    /// Puts `text` in the buffer, and returns its width.
    fn spell(&mut self, text: Arguments) -> f32 {
        self.text.clear();
        // Writing to a string cannot fail.
        let _ = self.text.write_fmt(text);
        font::width(self.text)
    }
}

/// A count below a million, shown with a comma after its thousands.
pub struct Count(pub usize);

impl Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(out, "{}", self.0),
            thousands => write!(out, "{thousands},{:03}", self.0 % 1000),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

/// From 0 to 1, smoothly, as `value` crosses the range.
pub fn ramp([from, to]: [f32; 2], value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
