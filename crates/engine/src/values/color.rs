//! Colour as an animated value.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use color::{AlphaColor, ColorSpace, LinearSrgb, Oklab, PremulColor, Srgb};
use glam::Vec4;

use crate::text::tokens::{QUOTED_CHARACTERS, with_plain_spaces};
use crate::{Animatable, BlendStep, MotionError, ParseError, ParseErrorKind, Vector};

/// A colour, held and mixed in Oklab with premultiplied alpha.
///
/// A mix changes lightness evenly, and a fade to any transparent colour keeps its hue. It converts
/// to and from every `AlphaColor` of the `color` crate. It parses from the names, hex codes and
/// functions of CSS Color 4, and prints as `oklab()`.
///
/// ```
/// use gasket_motion_engine::{Animatable, Color};
///
/// let mut red: Color = "red".parse()?;
/// red.interpolate(&Color::srgba(0.0, 0.0, 1.0, 0.0), 0.5);
/// let [r, _, b, alpha] = red.to_srgba();
/// assert!(r > 0.999 && b < 0.001 && alpha == 0.5);
/// # Ok::<(), gasket_motion_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color(pub(crate) Vec4);

impl Color {
    /// No colour at all: the identity.
    pub const TRANSPARENT: Self = Self(Vec4::ZERO);

    /// From sRGB components and straight alpha, each 0–1.
    #[must_use]
    pub fn srgba(red: f32, green: f32, blue: f32, alpha: f32) -> Self {
        AlphaColor::<Srgb>::new([red, green, blue, alpha]).into()
    }

    /// The opaque sRGB colour `0xRRGGBB`.
    #[must_use]
    pub fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
        Self::srgba(red, green, blue, 1.0)
    }

    /// sRGB components and straight alpha, each clipped to 0–1.
    #[must_use]
    pub fn to_srgba(self) -> [f32; 4] {
        self.clipped::<Srgb>()
    }

    /// Linear-light sRGB components and straight alpha, each clipped to 0–1.
    #[must_use]
    pub fn to_linear_rgba(self) -> [f32; 4] {
        self.clipped::<LinearSrgb>()
    }

    /// The components as they are held: Oklab's L, a and b, each times alpha, and then alpha.
    #[must_use]
    pub fn to_array(self) -> [f32; 4] {
        self.0.into()
    }

    /// From the components that [`to_array`](Self::to_array) gives.
    #[must_use]
    pub fn from_array(components: [f32; 4]) -> Self {
        Self(components.into())
    }

    fn clipped<Space: ColorSpace>(self) -> [f32; 4] {
        let components = AlphaColor::<Space>::from(self).components;
        components.map(|component| component.clamp(0.0, 1.0))
    }
}

impl<Space: ColorSpace> From<AlphaColor<Space>> for Color {
    fn from(color: AlphaColor<Space>) -> Self {
        Self(color.convert::<Oklab>().premultiply().components.into())
    }
}

impl<Space: ColorSpace> From<Color> for AlphaColor<Space> {
    fn from(color: Color) -> Self {
        let premultiplied = PremulColor::<Oklab>::new(color.0.into());
        premultiplied.un_premultiply().convert()
    }
}

impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fault = |reason| ParseError::new("colour", text, 0, ParseErrorKind::Invalid, reason);
        // CSS has both spellings, and the parser only one.
        let plain = with_plain_spaces(text)
            .to_ascii_lowercase()
            .replace("grey", "gray");
        let parsed: AlphaColor<Oklab> = plain.parse().map_err(|error| {
            let quoted: String = text.chars().take(QUOTED_CHARACTERS).collect();
            fault(format!(
                "\"{quoted}\" is not a CSS colour such as tomato, #f63 or rgb(255 99 71): {error}"
            ))
        })?;
        let color = Self::from(parsed);
        color.validate().map_err(|error| fault(error.to_string()))?;
        Ok(color)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [lightness, a, b, alpha] = AlphaColor::<Oklab>::from(*self).components;
        write!(formatter, "oklab({lightness} {a} {b} / {alpha})")
    }
}

impl Add for Color {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Color {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Vector for Color {
    fn scaled(self, factor: f64) -> Self {
        Self(self.0.scaled(factor))
    }

    fn magnitude(self) -> f64 {
        self.0.magnitude()
    }
}

impl Animatable for Color {
    fn set_identity(&mut self) {
        *self = Self::TRANSPARENT;
    }

    fn add(&mut self, next: &Self) {
        self.0 += next.0;
    }

    fn invert(&mut self) {
        self.0.invert();
    }

    fn multiply(&mut self, times: i64) {
        self.0.multiply(times);
    }

    fn interpolate(&mut self, target: &Self, amount: f64) {
        self.0.interpolate(&target.0, amount);
    }

    fn blend(&mut self, step: BlendStep<&Self>) {
        self.0.blend(step.map(|color| &color.0));
    }

    fn size(&self) -> usize {
        1
    }

    fn validate(&self) -> Result<(), MotionError> {
        self.0.validate()
    }
}
