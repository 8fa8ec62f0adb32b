//! The properties that shapes can have.

use gasket_motion_engine::choreography;

use crate::limits::{MAX_COUNT, MAX_MAGNITUDE, MAX_POINTS};

/// What a property holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// A number of at most this size.
    Number(f64),
    /// A whole number from the first to the second.
    Whole(u32, u32),
    /// True or false.
    Flag,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// Another shape, by its index.
    Shape,
    /// Any short text.
    Text,
    /// A colour or a gradient, as text.
    Paint,
    /// One theme's part of a paint. Only a track can hold it.
    Colour,
    /// SVG path data.
    Outline,
    /// The corners of a polygon, as `[[x, y], …]`.
    Corners,
    /// Two numbers.
    Pair,
    /// The points of a mesh, as `[[x, y, z], …]`.
    Vertices,
    /// A picture's name, or rows of colours.
    Source,
}

const NUMBER: Type = Type::Number(MAX_MAGNITUDE);
const LARGE: Type = Type::Number(MAX_COUNT);
const COUNT: Type = Type::Whole(0, u32::MAX);
const ALIGNS: Type = Type::Choice(&["left", "center", "right"]);
const FONTS: Type = Type::Choice(&["sans", "serif", "mono"]);
#[rustfmt::skip]
const FACES: Type = Type::Choice(&[
    "dots-1", "dots-2", "dots-3", "dots-4", "dots-5", "dots-6", "dots-7", "dots-8", "dots-9",
    "bamboo-1", "bamboo-2", "bamboo-3", "bamboo-4", "bamboo-5", "bamboo-6", "bamboo-7", "bamboo-8", "bamboo-9",
    "characters-1", "characters-2", "characters-3", "characters-4", "characters-5", "characters-6",
    "characters-7", "characters-8", "characters-9",
    "wind-east", "wind-south", "wind-west", "wind-north", "dragon-red", "dragon-green", "dragon-white",
    "flower-plum", "flower-orchid", "flower-chrysanthemum", "flower-bamboo",
    "season-spring", "season-summer", "season-autumn", "season-winter",
]);

/// Whether a track can move a property, and whether a script can name it.
type Access = (bool, bool);
const MOVES: Access = (true, true);
const FIXED: Access = (false, true);
const MOVES_UNSEEN: Access = (true, false);
const UNSEEN: Access = (false, false);

/// A shape's index where there is none.
const NONE: f64 = -1.0;

macro_rules! properties {
    (
        numbers { $($number:ident $name:literal $type:expr, $default:expr, $access:ident, $help:literal;)* }
        others { $($other:ident $other_name:literal $other_type:expr, $json:literal, $other_access:ident, $other_help:literal;)* }
    ) => {
        /// A property of a [`Shape`](crate::Shape). Its [`Kind`](crate::Kind) says which it has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Property {
            $(#[doc = $help] $number,)*
            $(#[doc = $other_help] $other,)*
        }

        /// The defaults of the properties that are held as numbers, which come first.
        pub const NUMBERS: &[f64] = &[$($default),*];
        const NAMES: &[&str] = &[$($name,)* $($other_name),*];
        const TYPES: &[Type] = &[$($type,)* $($other_type),*];
        const ACCESS: &[Access] = &[$($access,)* $($other_access),*];
        const OTHER_DEFAULTS: &[&str] = &[$($json),*];
        const HELP: &[&str] = &[$($help,)* $($other_help),*];
    };
}

properties! {
    numbers {
        // Those that every frame reads lie together.
        From "from" LARGE, 0.0, UNSEEN, "The second at which it appears";
        Until "until" LARGE, f64::INFINITY, UNSEEN, "The second at which it disappears";
        Visible "visible" Type::Flag, 1.0, MOVES, "Whether it is drawn";
        Opacity "opacity" NUMBER, 1.0, MOVES, "Fades it as one picture, from 0 to 1";
        Parent "parent" Type::Shape, NONE, UNSEEN, "The group that it is in";
        Fixed "fixed" Type::Flag, 0.0, FIXED, "Whether it ignores the view";
        X "x" NUMBER, 0.0, MOVES, "Where its centre is, from left to right";
        Y "y" NUMBER, 0.0, MOVES, "Where its centre is: downwards if it is flat, and upwards for a solid";
        Rotate "rotate" NUMBER, 0.0, MOVES, "Degrees clockwise, or for a solid about its upright axis";
        Scale "scale" NUMBER, 1.0, MOVES, "How many times its size it is drawn";
        ScaleX "scaleX" NUMBER, 1.0, MOVES, "The same, for its width alone";
        ScaleY "scaleY" NUMBER, 1.0, MOVES, "The same, for its height alone";
        Radius "radius" NUMBER, 0.0, MOVES, "Its radius, or that of its corners";
        Draw "draw" NUMBER, 1.0, MOVES, "How much of its stroke, its letters or its members is drawn, from 0 to 1";
        FillOpacity "fillOpacity" NUMBER, 1.0, MOVES, "Fades its fill alone, from 0 to 1";
        StrokeWidth "strokeWidth" NUMBER, 3.0, MOVES, "How wide its stroke is";
        Width "width" NUMBER, 0.0, MOVES, "How wide it is";
        Height "height" NUMBER, 0.0, MOVES, "How high it is";
        Order "order" NUMBER, 0.0, MOVES, "A higher order is drawn over a lower one in the same group";
        DashOffset "dashOffset" NUMBER, 0.0, MOVES, "How far into the pattern the dashes start";
        X1 "x1" NUMBER, 300.0, MOVES, "Where it starts, from left to right";
        Y1 "y1" NUMBER, 225.0, MOVES, "Where it starts, downwards";
        X2 "x2" NUMBER, 500.0, MOVES, "Where it ends, from left to right";
        Y2 "y2" NUMBER, 225.0, MOVES, "Where it ends, downwards";
        OriginX "originX" NUMBER, 0.0, MOVES_UNSEEN, "The point of its outline that x places";
        OriginY "originY" NUMBER, 0.0, MOVES_UNSEEN, "The point of its outline that y places";
        StartAngle "startAngle" NUMBER, 0.0, MOVES, "Where it starts, in degrees clockwise from the right";
        EndAngle "endAngle" NUMBER, 90.0, MOVES, "Where it ends, in degrees clockwise from the right";
        Paired "paired" Type::Flag, 0.0, FIXED, "Whether outlines with the same commands mix point by point";
        Size "size" NUMBER, 28.0, MOVES, "The size of its font";
        Count "count" LARGE, 0.0, MOVES_UNSEEN, "The number that it shows while its text is false";
        Decimals "decimals" Type::Whole(0, 10), 0.0, FIXED, "The digits after the point, when it shows a number";
        Align "align" ALIGNS, 1.0, FIXED, "Which part of each line lies at x";
        Font "font" FONTS, 0.0, FIXED, "The family of its font";
        Bold "bold" Type::Flag, 0.0, FIXED, "Whether it is bold";
        Italic "italic" Type::Flag, 0.0, FIXED, "Whether it is italic";
        WrapWidth "width" NUMBER, 0.0, FIXED, "The width to wrap at";
        Clip "clip" Type::Shape, NONE, FIXED, "A shape in its coordinates, outside which it is cut off";
        Over "over" Type::Shape, NONE, UNSEEN, "A shape in its own group, just over which it is drawn if their orders are equal";
        Pinned "pinned" Type::Flag, 0.0, FIXED, "Whether x, y and z are a point among the solids, where its members are drawn flat";
        Frame "frame" Type::Shape, NONE, FIXED, "The shape whose inside it shows";
        Zoom "zoom" NUMBER, 1.0, MOVES, "How many times it enlarges the picture";
        Value "value" LARGE, 0.0, MOVES, "Its number";
        Z "z" NUMBER, 0.0, MOVES, "Where its centre is, towards the viewer";
        RotateX "rotateX" NUMBER, 0.0, MOVES, "Degrees about the x axis";
        RotateZ "rotateZ" NUMBER, 0.0, MOVES, "Degrees about the z axis";
        Depth "depth" NUMBER, 1.0, MOVES, "How deep it is";
        Face "face" FACES, 31.0, FIXED, "The picture on it";
        Columns "columns" Type::Whole(2, MAX_POINTS as u32), 2.0, FIXED, "How many points each row has";
        Turn "turn" NUMBER, 0.0, MOVES, "Degrees around the solids";
        Tilt "tilt" NUMBER, 25.0, MOVES, "Degrees above the horizon";
        FromStep "fromStep" COUNT, 0.0, UNSEEN, "How many pauses at that second come before it appears";
        UntilStep "untilStep" COUNT, 0.0, UNSEEN, "How many pauses at that second come before it disappears";
    }
    others {
        Fill "fill" Type::Paint, "\"inherit\"", MOVES, "The colour or gradient of its inside";
        Stroke "stroke" Type::Paint, "\"inherit\"", MOVES, "The colour or gradient of its outline";
        Checker "checker" Type::Paint, "\"none\"", MOVES, "The colour of every second cell of its grid";
        Dash "dash" Type::Pair, "[0,0]", MOVES, "The lengths [on, off] of its stroke's dashes";
        D "d" Type::Outline, "\"\"", MOVES, "Its outline, as SVG path data";
        Bent "d" Type::Outline, "\"\"", MOVES_UNSEEN, "Unless it is empty, an outline that takes the place of its own";
        Points "points" Type::Corners, "[]", MOVES, "Its corners, as [[x, y], …]";
        Text "text" Type::Text, "\"\"", MOVES, "Its words, or a number, which counts when it is moved";
        Prefix "prefix" Type::Text, "\"\"", FIXED, "What comes before its number";
        Suffix "suffix" Type::Text, "\"\"", FIXED, "What comes after its number";
        Label "label" Type::Text, "\"\"", FIXED, "What a screen reader says for it";
        Source "source" Type::Source, "[]", FIXED, "A picture's name, or rows of colours";
        Vertices "points" Type::Vertices, "[]", MOVES, "Its points, row by row, as [[x, y, z], …]";
        Grid "grid" Type::Pair, "[0,0]", FIXED, "How many cells its lines mark, [across, along] its rows";
        // Format 1 moved a paint with a track for each theme.
        LightFill "lightFill" Type::Colour, "null", MOVES_UNSEEN, "Its fill in the light theme";
        DarkFill "darkFill" Type::Colour, "null", MOVES_UNSEEN, "Its fill in the dark theme";
        LightStroke "lightStroke" Type::Colour, "null", MOVES_UNSEEN, "Its stroke in the light theme";
        DarkStroke "darkStroke" Type::Colour, "null", MOVES_UNSEEN, "Its stroke in the dark theme";
    }
}

impl Property {
    /// Its name in a script and in a file.
    #[must_use]
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// What it holds.
    #[must_use]
    pub fn value_type(self) -> Type {
        TYPES[self as usize]
    }

    /// Whether a track can be bound to it.
    #[must_use]
    pub fn moves(self) -> bool {
        ACCESS[self as usize].0
    }

    /// Whether it belongs to the file alone, and a script does not name it.
    #[must_use]
    pub fn is_hidden(self) -> bool {
        !ACCESS[self as usize].1
    }

    /// What it means, in a line.
    #[must_use]
    pub fn help(self) -> &'static str {
        HELP[self as usize]
    }

    /// The kind of track that moves it, if one can.
    #[must_use]
    pub fn track_kind(self) -> Option<choreography::Kind> {
        self.moves().then(|| match self.value_type() {
            Type::Number(_) => choreography::Kind::Number,
            Type::Flag | Type::Text => choreography::Kind::Stepped,
            Type::Colour => choreography::Kind::Color,
            _ => choreography::Kind::Css,
        })
    }

    /// The JSON of its default, unless it is held as a number.
    pub(crate) fn default_json(self) -> Option<&'static str> {
        let index = (self as usize).checked_sub(NUMBERS.len())?;
        Some(OTHER_DEFAULTS[index])
    }

    /// The JSON of a value that is held as a number.
    pub(crate) fn number_json(self, number: f64) -> String {
        match self.value_type() {
            Type::Flag => (number != 0.0).to_string(),
            Type::Choice(words) => format!("\"{}\"", words[number as usize]),
            Type::Shape if number == NONE => "null".into(),
            _ if number.is_infinite() => "null".into(),
            // Adding zero turns −0 into 0.
            _ => (number + 0.0).to_string(),
        }
    }
}
