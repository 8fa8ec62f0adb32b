//! The size and colours of the picture.

use glam::{Vec2, Vec3};

/// What a scene is told about the canvas.
#[derive(Clone, Copy)]
pub struct View {
    /// The drawing buffer's size in device pixels, each side at least 1. Scale everything by
    /// it, line widths too, so that an export looks the same at any size.
    pub size: Vec2,
    pub theme: Theme,
}

/// The colours around a scene. `package/shared/theme.css` gives the page the same ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    /// Whichever of the two suits this theme.
    pub fn pick<T>(self, light: T, dark: T) -> T {
        match self {
            Self::Light => light,
            Self::Dark => dark,
        }
    }

    /// What the picture is cleared to.
    pub fn backdrop(self) -> Vec3 {
        rgb(self.pick(0xfffdf8, 0x151823))
    }

    /// Text and strong lines.
    pub fn ink(self) -> Vec3 {
        rgb(self.pick(0x1f2230, 0xeceef5))
    }

    /// The one accent colour.
    pub fn accent(self) -> Vec3 {
        rgb(self.pick(0xc2410c, 0xff8f5e))
    }
}

/// The sRGB colour `0xRRGGBB`, with components of 0–1.
pub const fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
    )
}
