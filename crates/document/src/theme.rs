//! The two themes, and the colours that follow them.

use std::fmt;

use gasket_motion_engine::Color;

/// Which of its two looks a picture has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Dark ink on light paper.
    #[default]
    Light,
    /// Light ink on dark paper.
    Dark,
}

/// Each colour that follows the theme, as `0xRRGGBB` in the light one and in the dark one.
pub const THEMED: [(&str, [u32; 2]); 10] = [
    ("ink", INK),
    ("muted", MUTED),
    ("faint", [0xe9e3d5, 0x292e40]),
    ("paper", PAPER),
    ("accent", ACCENT),
    ("amber", [0xeba417, 0xffcb5c]),
    ("jade", [0x1f9e7a, 0x4fd6a8]),
    ("sky", [0x2b87d9, 0x63b8ff]),
    ("iris", [0x6d5bd8, 0xa596ff]),
    ("rose", [0xd9437c, 0xff7fae]),
];
pub const INK: [u32; 2] = [0x1f2230, 0xeceef5];
pub const MUTED: [u32; 2] = [0x6b6f80, 0xa0a6ba];
pub const PAPER: [u32; 2] = [0xfffdf8, 0x151823];
pub const ACCENT: [u32; 2] = [0xe0561c, 0xff8f5e];

impl Theme {
    /// The colour behind the picture.
    #[must_use]
    pub fn paper(self) -> Rgba {
        Rgba::opaque(PAPER[self as usize])
    }
}

/// A colour as it is shown: sRGB, and straight alpha. It prints as `#rrggbbaa`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    /// From `0xRRGGBB`.
    #[must_use]
    pub fn opaque(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// From 0 to 1.
    #[must_use]
    pub fn alpha(self) -> f64 {
        f64::from(self.0[3]) / 255.0
    }

    /// The same colour with another alpha.
    #[must_use]
    pub fn with_alpha(mut self, alpha: f64) -> Self {
        self.0[3] = (alpha * 255.0 + 0.5) as u8;
        self
    }

    /// As `#rrggbb`, without its alpha.
    #[must_use]
    pub fn hex(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}

impl From<Color> for Rgba {
    fn from(color: Color) -> Self {
        Self(color.to_srgba().map(|part| (part * 255.0 + 0.5) as u8))
    }
}

impl fmt::Display for Rgba {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:08x}", u32::from_be_bytes(self.0))
    }
}
