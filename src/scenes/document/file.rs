//! Reads a document's JSON, which may come from anyone. `docs/playground.md` describes the format.

use std::{fmt, marker::PhantomData};

use glam::Vec2;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::limits::{MAX_BYTES, MAX_DECIMALS, MAX_POINTS, MAX_SHAPES};
use super::outline::Outline;
use super::shape::{Detail, Kind, Number, Property, Shape};
use super::text::Label;
use crate::motion::{Color, choreography::ScoreData};
use crate::scenes::mahjong::{FACE_COUNT, Face};
use crate::scenes::{Error, quoted};

const FORMAT: &str = "gasket-motion-document";
const VERSION: f64 = 1.0;

/// What is read first, since a newer version may mean something else by the rest.
#[derive(serde::Deserialize)]
#[serde(expecting = "an object")]
struct Heading {
    format: Option<String>,
    version: Option<f64>,
}

/// The parts of a document that its picture needs. Its source and its controls are passed over.
#[derive(serde::Deserialize)]
pub struct File {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub summary: String,
    #[serde(deserialize_with = "shapes")]
    pub shapes: Vec<Shape>,
    pub score: ScoreData,
}

impl File {
    pub fn read(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            let megabytes = MAX_BYTES / 1_000_000;
            return Err(Error(format!(
                "the document is larger than the limit of {megabytes} MB"
            )));
        }
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error| Error(format!("the document is damaged: {error}"));
        let Heading { format, version } = serde_json::from_str(text).map_err(damaged)?;
        match version.filter(|_| format.as_deref() == Some(FORMAT)) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                return Err(Error(format!(
                    "the document has version {newer}, which is newer than this player: it reads version {VERSION}"
                )));
            }
            _ => {
                return Err(Error(format!(
                    "this is not a playground document, which has \"format\": \"{FORMAT}\" and a \"version\""
                )));
            }
        }
        serde_json::from_str(text)
            .map_err(|error| Error(format!("the document cannot be used: {error}")))
    }
}

/// The index of the face with a name such as `bamboo-3`.
pub fn face_named(name: &str) -> Result<usize, Error> {
    let found = (0..FACE_COUNT).find(|&index| Face::from_index(index).name() == name);
    found.ok_or_else(|| Error(format!("no tile has the face {}", quoted(name))))
}

fn shapes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Shape>, D::Error> {
    let (mut shapes, mut points) = (Vec::new(), 0);
    deserializer.deserialize_seq(Each::new("a list of shapes", |shape: Shape| {
        if let Detail::Outline(outline) = &shape.detail {
            points += outline.points();
        }
        shapes.push(shape);
        within(shapes.len(), MAX_SHAPES, "shapes")?;
        within(points, MAX_POINTS, "points in polygons and paths")
    }))?;
    Ok(shapes)
}

pub fn within(count: usize, limit: usize, things: &str) -> Result<(), Error> {
    if count > limit {
        return Err(Error(format!("there are more than {limit} {things}")));
    }
    Ok(())
}

/// Hands over a list's items one at a time, so that a limit stops the reading at once.
struct Each<T, F> {
    expected: &'static str,
    take: F,
    item: PhantomData<T>,
}

impl<T, F: FnMut(T) -> Result<(), Error>> Each<T, F> {
    fn new(expected: &'static str, take: F) -> Self {
        Self {
            expected,
            take,
            item: PhantomData,
        }
    }
}

impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Result<(), Error>> Visitor<'de> for Each<T, F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.expected)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            (self.take)(item).map_err(refusal)?;
        }
        Ok(())
    }
}

fn refusal<E: de::Error>(error: impl Into<Error>) -> E {
    E::custom(error.into().0)
}

struct Points(Vec<Vec2>);

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut points = Vec::new();
        deserializer.deserialize_seq(Each::new("a list of points", |point: [f32; 2]| {
            points.push(point.into());
            within(points.len(), MAX_POINTS, "points in a polygon")
        }))?;
        Ok(Self(points))
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ShapeVisitor)
    }
}

struct ShapeVisitor;

impl<'de> Visitor<'de> for ShapeVisitor {
    type Value = Shape;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a shape")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Shape, A::Error> {
        let (mut shape, mut label) = (Shape::new(Kind::Group), Label::default());
        let (mut kind, mut outline, mut face) = (None, None, None);
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "kind" => kind = Some(map.next_value()?),
                "parent" => shape.parent = map.next_value()?,
                "from" => shape.life.start = map.next_value()?,
                "until" => shape.life.end = map.next_value()?,
                "points" => outline = Some(Outline::polygon(map.next_value::<Points>()?.0)),
                "d" => outline = Some(Outline::path(&map.next_value::<String>()?)),
                "face" => face = Some(face_named(&map.next_value::<String>()?).map_err(refusal)?),
                "font" => label.font.family = map.next_value()?,
                "bold" => label.font.bold = map.next_value()?,
                "align" => label.align = map.next_value()?,
                "prefix" => label.prefix = map.next_value()?,
                "suffix" => label.suffix = map.next_value()?,
                "decimals" => {
                    label.decimals = map.next_value()?;
                    within(label.decimals, MAX_DECIMALS, "decimals").map_err(refusal)?;
                }
                name => match Property::named(name) {
                    Some(Property::Number(number)) => shape.set(number, map.next_value()?),
                    Some(Property::Colour(coat, theme)) => {
                        let colour: Color = map.next_value::<String>()?.parse().map_err(refusal)?;
                        shape.set_colour(coat, theme, colour);
                    }
                    Some(Property::Text) => label.text = Some(map.next_value()?),
                    Some(Property::Count) => label.count = map.next_value()?,
                    None => {
                        let message = format!("a shape has no property {}", quoted(name));
                        return Err(de::Error::custom(message));
                    }
                },
            }
        }
        let missing = de::Error::missing_field;
        shape.kind = kind.ok_or_else(|| missing("kind"))?;
        shape.detail = match shape.kind {
            Kind::Polygon | Kind::Path => {
                let field = if shape.kind == Kind::Path {
                    "d"
                } else {
                    "points"
                };
                let outline = outline.ok_or_else(|| missing(field))?.map_err(refusal)?;
                let origin = shape.pair(Number::OriginX, Number::OriginY);
                Detail::Outline(Box::new(outline.about(origin)))
            }
            Kind::Text => Detail::Label(Box::new(label)),
            Kind::Tile => Detail::Face(face.ok_or_else(|| missing("face"))?),
            _ => Detail::None,
        };
        Ok(shape)
    }
}
