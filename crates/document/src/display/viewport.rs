//! What a frame is drawn for.

use gasket_motion_engine::glam::Vec3;
use kurbo::{Affine, Point, Size};

use crate::outline::FIELD;
use crate::solids::Solids;
use crate::text::{Family, Font};
use crate::theme::Theme;

/// Gives the width of a line in ems.
type Measure<'a> = &'a dyn Fn(Font, &str) -> f64;
/// Gives the pixel at which a point among the solids shows.
type Project<'a> = &'a dyn Fn(&Solids, Vec3) -> Point;

/// The picture that a frame is to fill, and what its painter can tell.
#[derive(Clone, Copy)]
pub struct Viewport<'a> {
    /// In pixels. The field is fitted into it.
    pub size: Size,
    /// Which colours are used.
    pub theme: Theme,
    /// Whether the background is left clear.
    pub transparent: bool,
    /// Whether the caption is part of the picture.
    pub captions: bool,
    /// Measures text, for a gradient across it and for a caption's box. Without it, widths are estimated.
    pub measure: Option<Measure<'a>>,
    /// Places pinned groups. Without it they are left out.
    pub project: Option<Project<'a>>,
}

impl Viewport<'_> {
    /// In the light theme, with its background and its captions.
    #[must_use]
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            size: Size::new(width, height),
            theme: Theme::Light,
            transparent: false,
            captions: true,
            measure: None,
            project: None,
        }
    }

    /// From the field to pixels.
    #[must_use]
    pub fn fit(&self) -> Affine {
        let scale = (self.size.width / FIELD.width).min(self.size.height / FIELD.height);
        Affine::scale(scale).then_translate((self.size - FIELD * scale).to_vec2() / 2.0)
    }

    pub(super) fn width_of(&self, font: Font, line: &str) -> f64 {
        let average = if font.family == Family::Mono {
            0.6
        } else {
            0.54
        };
        self.measure.map_or_else(
            || average * line.chars().count() as f64,
            |measure| measure(font, line),
        )
    }
}
