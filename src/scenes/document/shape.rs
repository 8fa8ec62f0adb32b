//! One shape of a document, and the properties that a score can move.

use std::ops::{Index, IndexMut, Range};

use glam::{Affine2, EulerRot, Mat2, Quat, Vec2, Vec3, Vec4};
use serde::Deserialize;

use super::limits::MAX_MAGNITUDE;
use super::outline::Outline;
use super::text::Label;
use crate::frame::Theme;
use crate::motion::{Color, Transform};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rect,
    Circle,
    Line,
    Arrow,
    Polygon,
    Path,
    Text,
    Group,
    Box,
    Cylinder,
    Sphere,
    Tile,
    Camera,
}

impl Kind {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Box | Self::Cylinder | Self::Sphere | Self::Tile)
    }
}

macro_rules! numbers {
    ($($variant:ident $name:literal),* $(,)?) => {
        /// The properties that are plain numbers. Those that every flat shape reads come first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Number { $($variant),* }

        const NAMES: &[&str] = &[$($name),*];

        impl Number {
            fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

numbers! {
    X "x", Y "y", Rotate "rotate", Scale "scale", ScaleX "scaleX", ScaleY "scaleY",
    Opacity "opacity", Width "width", Height "height", Radius "radius",
    StrokeWidth "strokeWidth", Draw "draw", Order "order", Size "size",
    X1 "x1", Y1 "y1", X2 "x2", Y2 "y2", OriginX "originX", OriginY "originY",
    Z "z", Depth "depth", RotateX "rotateX", RotateZ "rotateZ",
    Turn "turn", Tilt "tilt", Zoom "zoom",
}

/// The two ways in which a shape is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coat {
    Fill,
    Stroke,
}

/// What a track can be bound to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Number(Number),
    /// Each theme has its own, so that a colour such as "ink" suits both while it changes.
    Colour(Coat, Theme),
    Text,
    /// What a label shows while it has no text.
    Count,
}

impl Property {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "fill" => Self::Colour(Coat::Fill, Theme::Light),
            "darkFill" => Self::Colour(Coat::Fill, Theme::Dark),
            "stroke" => Self::Colour(Coat::Stroke, Theme::Light),
            "darkStroke" => Self::Colour(Coat::Stroke, Theme::Dark),
            "text" => Self::Text,
            "count" => Self::Count,
            _ => Self::Number(Number::named(name)?),
        })
    }
}

/// What only some kinds have.
#[derive(Clone)]
pub enum Detail {
    None,
    Outline(Box<Outline>),
    Label(Box<Label>),
    /// The index of a tile's face.
    Face(usize),
}

/// A shape at the current time.
#[derive(Clone)]
pub struct Shape {
    pub kind: Kind,
    /// The group that it is in.
    pub parent: Option<u32>,
    /// The seconds in which it exists.
    pub life: Range<f64>,
    pub detail: Detail,
    /// In sRGB, by coat and then by theme.
    colours: [[[u8; 4]; 2]; 2],
    numbers: [f32; NAMES.len()],
}

impl Shape {
    /// Colourless and of no size, at the origin.
    pub fn new(kind: Kind) -> Self {
        use Number::{Draw, Opacity, Scale, ScaleX, ScaleY, Zoom};
        let mut shape = Self {
            kind,
            parent: None,
            life: 0.0..f64::INFINITY,
            detail: Detail::None,
            colours: Default::default(),
            numbers: [0.0; NAMES.len()],
        };
        for factor in [Scale, ScaleX, ScaleY, Opacity, Draw, Zoom] {
            shape[factor] = 1.0;
        }
        shape
    }

    /// Any number is safe to draw once it has been through here.
    #[inline]
    pub fn set(&mut self, number: Number, value: f64) {
        let value = value as f32;
        self[number] = if value.abs() <= MAX_MAGNITUDE {
            value
        } else {
            MAX_MAGNITUDE.copysign(value)
        };
    }

    pub fn numbers(&self) -> impl Iterator<Item = (&'static str, f32)> {
        NAMES.iter().copied().zip(self.numbers)
    }

    pub fn set_colour(&mut self, coat: Coat, theme: Theme, colour: Color) {
        let bytes = colour.to_srgba().map(|part| (part * 255.0 + 0.5) as u8);
        self.colours[coat as usize][theme.pick(0, 1)] = bytes;
    }

    pub fn colour_bytes(&self, coat: Coat, theme: Theme) -> [u8; 4] {
        self.colours[coat as usize][theme.pick(0, 1)]
    }

    /// sRGB and opacity, unless it cannot be seen.
    #[inline]
    pub fn colour(&self, coat: Coat, theme: Theme) -> Option<Vec4> {
        let [red, green, blue, alpha] = self.colour_bytes(coat, theme);
        let parts = || Vec4::new(red.into(), green.into(), blue.into(), alpha.into());
        (alpha > 0).then(|| parts() * (1.0 / 255.0))
    }

    #[inline]
    pub fn pair(&self, x: Number, y: Number) -> Vec2 {
        Vec2::new(self[x], self[y])
    }

    pub fn position(&self) -> Vec3 {
        self.pair(Number::X, Number::Y).extend(self[Number::Z])
    }

    /// From its own units to its group's, in the flat field.
    #[inline]
    pub fn flat_transform(&self) -> Affine2 {
        let scale = self.pair(Number::ScaleX, Number::ScaleY) * self[Number::Scale];
        let along = match self[Number::Rotate] {
            0.0 => Vec2::X,
            degrees => Vec2::from_angle(degrees.to_radians()),
        };
        Affine2 {
            matrix2: Mat2::from_cols(along * scale.x, along.perp() * scale.y),
            translation: self.pair(Number::X, Number::Y),
        }
    }

    /// The same on the stage, where `rotate` turns about the upright axis, after the other two.
    pub fn solid_transform(&self) -> Transform {
        let angles = [Number::Rotate, Number::RotateX, Number::RotateZ];
        let [yaw, pitch, roll] = angles.map(|angle| self[angle].to_radians());
        let rotation = Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
        Transform::new(self.position(), rotation, self[Number::Scale].max(0.0))
    }
}

impl Index<Number> for Shape {
    type Output = f32;

    #[inline]
    fn index(&self, number: Number) -> &f32 {
        &self.numbers[number as usize]
    }
}

impl IndexMut<Number> for Shape {
    #[inline]
    fn index_mut(&mut self, number: Number) -> &mut f32 {
        &mut self.numbers[number as usize]
    }
}
