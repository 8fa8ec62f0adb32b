//! A value that is not a number.

use std::fmt::Write;
use std::sync::Arc;

use gasket_motion_engine::Path;
use kurbo::{BezPath, PathEl, Point, Rect};

use super::json::{self, items, read, refusal};
use super::paint::{Colour, Paint};
use crate::error::{Error, Result, within};
use crate::limits::{MAX_CELLS, MAX_CELLS_ALONG, MAX_MAGNITUDE, MAX_POINTS, MAX_TEXT_CHARS};
use crate::pairing::Pairing;
use crate::schema::{Property, Type};
use crate::theme::{Rgba, Theme};

/// An outline, with a box that holds it.
#[derive(Debug, PartialEq)]
pub struct Curves {
    /// It is filled by the non-zero rule.
    pub path: BezPath,
    /// The box around its points and their controls.
    pub reach: Rect,
}

impl Curves {
    pub(crate) fn new(path: BezPath) -> Arc<Self> {
        let reach = path.control_box();
        Arc::new(Self { path, reach })
    }
}

/// An image that was given as rows of colours.
#[derive(Debug, PartialEq)]
pub struct Cells {
    /// The length of a row.
    pub columns: usize,
    colours: Vec<[Rgba; 2]>,
}

impl Cells {
    /// Row by row, from the top.
    pub fn colours(&self, theme: Theme) -> impl ExactSizeIterator<Item = Rgba> {
        self.colours.iter().map(move |both| both[theme as usize])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(Arc<str>),
    /// The text of a shape that shows its count.
    Count,
    Paint(Paint),
    Outline(Arc<Curves>),
    /// NaN stands for `null`.
    List(Arc<[f64]>),
    Cells(Arc<Cells>),
}

impl Value {
    /// From a track's text, which for a list is its JSON.
    pub fn parse(property: Property, text: &str) -> Result<Self> {
        let name = property.name();
        Ok(match property.value_type() {
            Type::Paint => Self::Paint(Paint::parse(text)?),
            Type::Outline if text.trim().is_empty() => Self::Outline(Curves::new(BezPath::new())),
            Type::Outline => outline(Path::elements(text)?)?,
            Type::Corners => outline(polygon(&numbers(property, text, 2)?))?,
            Type::Vertices => Self::List(numbers(property, text, 3)?.into()),
            Type::Pair => match numbers(property, text, 2).as_deref() {
                Ok(&[first, second]) if first.min(second) >= 0.0 => {
                    Self::List([first, second].into())
                }
                _ => {
                    return Err(refusal(
                        name,
                        "two numbers of 0 or more, such as [8, 4]",
                        text,
                    ));
                }
            },
            Type::Text | Type::Source => {
                within(
                    text.chars().count(),
                    MAX_TEXT_CHARS,
                    "characters in one text",
                )?;
                Self::Text(text.into())
            }
            _ => {
                return Err(refusal(
                    name,
                    property.wanted().as_str(),
                    &json::string(text),
                ));
            }
        })
    }

    pub fn from_json(property: Property, json: &str) -> Result<Self> {
        match property.value_type() {
            Type::Text if property == Property::Text && json == "false" => Ok(Self::Count),
            Type::Source if json.starts_with('[') => cells(json),
            _ if property.is_list() => Self::parse(property, json),
            _ => Self::parse(
                property,
                &read::<String>(property.name(), &property.wanted(), json)?,
            ),
        }
    }

    /// How two outlines turn into each other.
    pub fn pairing(&self, to: &Self, is_paired: bool) -> Option<Pairing> {
        let (Self::Outline(from), Self::Outline(to)) = (self, to) else {
            return None;
        };
        let given = is_paired.then(|| Pairing::point_by_point(&from.path, &to.path));
        Some(
            given
                .flatten()
                .unwrap_or_else(|| Pairing::new(&from.path, &to.path)),
        )
    }

    /// What cannot be mixed switches halfway. Outlines need their [`pairing`](Self::pairing).
    pub fn mix(&self, to: &Self, progress: f64, pairing: Option<&Pairing>) -> Self {
        match (self, to, pairing) {
            (.., Some(pairing)) => Self::Outline(Curves::new(pairing.at(progress))),
            (Self::Paint(from), Self::Paint(to), _) => Self::Paint(from.mix(to, progress)),
            (Self::List(from), Self::List(to), _) if from.len() == to.len() => {
                let mixed = from
                    .iter()
                    .zip(&**to)
                    .map(|(from, to)| from + (to - from) * progress);
                Self::List(mixed.collect::<Vec<_>>().into())
            }
            _ if progress < 0.5 => self.clone(),
            _ => to.clone(),
        }
    }

    /// The text that [`parse`](Self::parse) reads.
    pub fn text(&self, property: Property) -> String {
        let rounded = |number: f64| (number * 1e6).round() / 1e6 + 0.0;
        let list = |numbers: &[f64]| {
            let json = |&number: &f64| {
                if number.is_nan() {
                    "null".into()
                } else {
                    rounded(number).to_string()
                }
            };
            format!(
                "[{}]",
                numbers.iter().map(json).collect::<Vec<_>>().join(",")
            )
        };
        let rows = |rows: &mut dyn Iterator<Item = String>| {
            format!("[{}]", rows.collect::<Vec<_>>().join(","))
        };
        match self {
            Self::Text(text) => text.to_string(),
            Self::Count | Self::Cells(_) => String::new(),
            Self::Paint(paint) => paint.to_string(),
            Self::List(pair) if property.value_type() == Type::Pair => {
                list(&[pair[0].max(0.0), pair[1].max(0.0)])
            }
            Self::List(points) => rows(&mut points.chunks(3).map(list)),
            Self::Outline(curves) if property.is_list() => {
                let mut corners: Vec<_> =
                    curves.path.iter().filter_map(|it| it.end_point()).collect();
                if corners.len() > 1 && corners.first() == corners.last() {
                    corners.pop();
                }
                rows(&mut corners.iter().map(|corner| list(&[corner.x, corner.y])))
            }
            Self::Outline(curves) => path_data(&curves.path, &|number| rounded(number).to_string()),
        }
    }
}

/// As SVG writes it, with absolute coordinates.
pub fn path_data(path: &BezPath, number: &dyn Fn(f64) -> String) -> String {
    let mut data = String::new();
    for element in path.iter() {
        let (command, points): (_, &[Point]) = match element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(control, to) => ('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        data.push(command);
        for (index, point) in points.iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            let _ = write!(data, "{gap}{} {}", number(point.x), number(point.y));
        }
    }
    data
}

fn outline(path: BezPath) -> Result<Value> {
    let points = path.iter().filter(|&element| element != PathEl::ClosePath);
    within(points.count(), MAX_POINTS, "points in one outline")?;
    let curves = Curves::new(path);
    let Rect { x0, y0, x1, y1 } = curves.reach;
    if x0.min(y0) < -MAX_MAGNITUDE || x1.max(y1) > MAX_MAGNITUDE {
        return Err(too_far());
    }
    Ok(Value::Outline(curves))
}

fn too_far() -> Error {
    Error(format!("a point lies further out than {MAX_MAGNITUDE}"))
}

fn polygon(numbers: &[f64]) -> BezPath {
    let mut corners = numbers
        .chunks(2)
        .map(|corner| Point::new(corner[0], corner[1]));
    let Some(first) = corners.next() else {
        return BezPath::new();
    };
    let sides = corners.map(PathEl::LineTo);
    [PathEl::MoveTo(first)]
        .into_iter()
        .chain(sides)
        .chain([PathEl::ClosePath])
        .collect()
}

/// A list of rows of this width, or the same numbers in one list. Only a mesh may have gaps.
fn numbers(property: Property, json: &str, width: usize) -> Result<Vec<f64>> {
    let refused = |json| refusal(property.name(), &property.wanted(), json);
    let rows = items(property.name(), json).map_err(|_| refused(json))?;
    let is_nested = rows.iter().any(|row| row.starts_with('['));
    let mut numbers = Vec::new();
    for row in rows {
        let parts = match row {
            "null" if is_nested => vec![row; width],
            _ if is_nested => items("", row)
                .ok()
                .filter(|parts| parts.len() == width)
                .ok_or_else(|| refused(row))?,
            _ => vec![row],
        };
        for part in parts {
            numbers.push(match part.parse::<f64>() {
                Ok(number) if number.abs() <= MAX_MAGNITUDE => number,
                Ok(_) => return Err(too_far()),
                Err(_) if part == "null" && property == Property::Vertices => f64::NAN,
                Err(_) => return Err(refused(row)),
            });
        }
        within(numbers.len() / width, MAX_POINTS, "points in one shape")?;
    }
    if !numbers.len().is_multiple_of(width) {
        return Err(refused(json));
    }
    Ok(numbers)
}

fn cells(json: &str) -> Result<Value> {
    let (mut columns, mut colours) = (None, Vec::new());
    for row in items("source", json)? {
        let row = items("each row of an image", row)?;
        if *columns.get_or_insert(row.len()) != row.len() {
            return Err(Error(
                "the rows of an image must all be of one length".into(),
            ));
        }
        within(colours.len() + row.len(), MAX_CELLS, "colours in one image")?;
        for cell in row {
            let colour =
                Colour::parse(&read::<String>("each cell of an image", "a colour", cell)?)?;
            colours.push([Theme::Light, Theme::Dark].map(|theme| colour.shown(theme)));
        }
    }
    let columns = columns.unwrap_or(0);
    let longest = columns.max(colours.len() / columns.max(1));
    within(
        longest,
        MAX_CELLS_ALONG,
        "colours along one side of an image",
    )?;
    Ok(Value::Cells(Arc::new(Cells { columns, colours })))
}

impl Property {
    /// Whether its text is JSON.
    pub(crate) fn is_list(self) -> bool {
        matches!(
            self.value_type(),
            Type::Corners | Type::Pair | Type::Vertices
        )
    }

    /// What a value must be, for a refusal.
    pub(crate) fn wanted(self) -> String {
        match self.value_type() {
            Type::Number(most) => return format!("a number from -{most} to {most}"),
            Type::Whole(min, max) => return format!("a whole number from {min} to {max}"),
            Type::Choice(_) if self == Self::Face => {
                "a face such as dots-1, bamboo-3, characters-9, wind-east or dragon-red"
            }
            Type::Choice(words) => return format!("one of {}", words.join(", ")),
            Type::Flag => "true or false",
            Type::Shape => "the index of a shape",
            Type::Text => "text",
            Type::Paint => "a colour, such as \"tomato\"",
            Type::Colour => "moved by a track",
            Type::Outline => "SVG path data",
            Type::Corners => "a list of [x, y] pairs",
            Type::Pair => "two numbers",
            Type::Vertices => "a list of [x, y, z] points",
            Type::Source => "a picture's name, or rows of colours",
        }
        .into()
    }
}
