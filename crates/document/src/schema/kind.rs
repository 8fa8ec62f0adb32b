//! The kinds of shape, and the properties of each.

use super::property::NUMBERS;
use super::property::Property::{self, *};
use crate::error::{Error, Result, quoted};

const EVERY: &[Property] = &[Parent, From, FromStep, Until, UntilStep];
#[rustfmt::skip]
const FLAT: &[Property] = &[X, Y, Rotate, Scale, ScaleX, ScaleY, Opacity, Order, Visible, Fixed, Label];
const PAINTED: &[Property] = &[Fill, Stroke, StrokeWidth, FillOpacity];
const TRACED: &[Property] = &[Draw, Dash, DashOffset, Paired, OriginX, OriginY];
/// An outline that is worked out from other properties.
const FORMED: &[Property] = &[Bent];
const SOLID: &[Property] = &[X, Y, Z, Rotate, RotateX, RotateZ, Scale, Opacity, Visible];
const ENDS: &[Property] = &[X1, Y1, X2, Y2];
const WORDS: &[Property] = &[Text, Size, Draw, Align, Font, Bold, Italic, WrapWidth];
const COUNTER: &[Property] = &[Count, Decimals, Prefix, Suffix];
const BY_THEME: &[Property] = &[LightFill, DarkFill, LightStroke, DarkStroke];

macro_rules! kinds {
    ($($kind:ident $name:literal [$($list:expr),*] {$($property:ident: $default:expr),*} $help:literal;)*) => {
        /// What a [`Shape`](crate::Shape) is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind { $(#[doc = $help] $kind),* }

        impl Kind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];
        }

        const NAMES: &[&str] = &[$($name),*];
        const PROPERTIES: &[&[&[Property]]] = &[$(&[$($list,)* EVERY]),*];
        /// Where a kind's default is not the property's own.
        const DEFAULTS: &[&[(Property, f64)]] = &[$(&[$(($property, $default)),*]),*];
        const HELP: &[&str] = &[$($help),*];
    };
}

kinds! {
    Rect "rect" [&[Width, Height, Radius], FLAT, PAINTED, TRACED, FORMED] {Width: 120.0, Height: 80.0} "A rectangle";
    Circle "circle" [&[Radius], FLAT, PAINTED, TRACED, FORMED] {Radius: 40.0} "A circle";
    Line "line" [ENDS, FLAT, PAINTED, TRACED, FORMED] {} "A straight line";
    Arrow "arrow" [ENDS, FLAT, PAINTED, TRACED, FORMED] {} "A line with a head at its end";
    Arc "arc" [&[Radius, StartAngle, EndAngle], FLAT, PAINTED, TRACED, FORMED] {Radius: 40.0} "A part of a circle. Its fill is the sector";
    Polygon "polygon" [&[Points], FLAT, PAINTED, TRACED, FORMED] {} "A closed outline of straight sides";
    Path "path" [&[D], FLAT, PAINTED, TRACED] {} "Any outline";
    Text "text" [WORDS, COUNTER, FLAT, PAINTED] {} "Words, or a number";
    Image "image" [&[Source, Width, Height], FLAT] {Width: 120.0, Height: 80.0} "A picture, or a grid of colours";
    Group "group" [FLAT, &[Fill, Stroke, Draw, Clip, Over, Z, RotateX, RotateZ, Pinned]] {} "Moves, paints and fades the shapes in it";
    Lens "lens" [&[Frame, Width, Height, Radius], FLAT, PAINTED] {Width: 240.0, Height: 160.0, StrokeWidth: 2.0} "Shows, enlarged, what lies within another shape";
    View "view" [&[X, Y, Zoom, Rotate]] {X: 400.0, Y: 225.0} "The flat camera. Its x and y show at the centre";
    Value "value" [&[Value]] {} "A number to move, which is not drawn";
    Box "box" [&[Width, Height, Depth, Fill], SOLID] {Width: 1.0, Height: 1.0} "A solid box";
    Cylinder "cylinder" [&[Radius, Height, Fill], SOLID] {Radius: 0.5, Height: 1.0} "An upright cylinder";
    Sphere "sphere" [&[Radius, Fill], SOLID] {Radius: 0.5} "A ball";
    Tile "tile" [&[Face], SOLID] {} "A Mah-Jongg tile";
    Mesh "mesh" [&[Vertices, Columns, Grid, Fill, Checker, Stroke, StrokeWidth, Draw], SOLID] {StrokeWidth: 1.0} "A smooth surface through a grid of points. A gradient colours it by height";
    Camera "camera" [&[Turn, Tilt, Zoom, X, Y, Z]] {} "Looks at the solids";
    Light "light" [&[X, Y, Z]] {X: -0.45, Y: 1.0, Z: 0.5} "The lamp, which shines on the solids from this direction";
}

impl Kind {
    /// The kind of this name.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.iter().find(|kind| kind.name() == name);
        found
            .copied()
            .ok_or_else(|| Error(format!("there is no kind of shape {}", quoted(name))))
    }

    /// Its name in a script and in a file.
    #[must_use]
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// What it is, in a line.
    #[must_use]
    pub fn help(self) -> &'static str {
        HELP[self as usize]
    }

    /// Its properties, with its own first.
    pub fn properties(self) -> impl Iterator<Item = Property> {
        PROPERTIES[self as usize].iter().copied().flatten().copied()
    }

    /// Its property of this name.
    ///
    /// # Errors
    /// If it has none.
    pub fn property(self, name: &str) -> Result<Property> {
        let mut all = self.properties().chain(BY_THEME.iter().copied());
        let found = all.find(|property| property.name() == name);
        found
            .filter(|&found| self.has(found))
            .ok_or_else(|| self.lacks(name))
    }

    /// Whether a shape of this kind has the property.
    #[must_use]
    pub fn has(self, property: Property) -> bool {
        let whole = match property {
            LightFill | DarkFill => Fill,
            LightStroke | DarkStroke => Stroke,
            _ => property,
        };
        self.properties().any(|own| own == whole)
    }

    /// Whether it lies in the field.
    #[must_use]
    pub fn is_flat(self) -> bool {
        self as u8 <= Self::Lens as u8
    }

    /// Whether it stands in three dimensions, and is lit.
    #[must_use]
    pub fn is_solid(self) -> bool {
        matches!(
            self,
            Self::Box | Self::Cylinder | Self::Sphere | Self::Tile | Self::Mesh
        )
    }

    /// The paint that it falls back on, and the name of that colour.
    #[must_use]
    pub fn default_paint(self) -> Option<(Property, &'static str)> {
        match self {
            Self::Line | Self::Arrow | Self::Arc | Self::Path => Some((Stroke, "ink")),
            Self::Text => Some((Fill, "ink")),
            Self::Lens => Some((Stroke, "muted")),
            Self::Group => None,
            _ => self.has(Fill).then_some((Fill, "accent")),
        }
    }

    /// The defaults of the properties that are held as numbers.
    pub(crate) fn numbers(self) -> [f64; NUMBERS.len()] {
        let mut numbers = std::array::from_fn(|index| NUMBERS[index]);
        for &(property, default) in DEFAULTS[self as usize] {
            numbers[property as usize] = default;
        }
        numbers
    }

    pub(crate) fn lacks(self, name: &str) -> Error {
        let article = if self.name().starts_with(['a', 'i']) {
            "an"
        } else {
            "a"
        };
        Error(format!(
            "{article} {} has no property {}",
            self.name(),
            quoted(name)
        ))
    }
}
