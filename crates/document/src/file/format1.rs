//! Brings the parts of a format 1 file up to date.

use gasket_motion_engine::choreography::ScoreData;

use crate::document::Binding;
use crate::error::{Error, Result, quoted};
use crate::limits::MAX_DEPTH;
use crate::schema::{Kind, Property, Type};
use crate::shape::Shape;
use crate::values::{members, read};

/// Any shape could have any of these, whether it used them or not.
const NAMES: &str = "x y rotate scale scaleX scaleY opacity width height radius strokeWidth draw order size \
    x1 y1 x2 y2 originX originY z depth rotateX rotateZ turn tilt zoom count parent from until points d face \
    font bold align prefix suffix decimals text fill darkFill stroke darkStroke kind";
/// These were 0 if they were left out.
const ZEROED: &str = "width height radius strokeWidth size x1 y1 x2 y2 depth tilt";

/// The property that a name stood for, if that had any effect on this kind.
fn property(kind: Kind, name: &str) -> Result<Option<Property>> {
    if !NAMES.split(' ').any(|known| known == name) {
        return Err(kind.lacks(name));
    }
    let is_new = |property: &Property| match kind {
        Kind::Text => matches!(property, Property::WrapWidth | Property::Draw),
        Kind::Group => {
            matches!(property.value_type(), Type::Paint | Type::Colour)
                || *property == Property::Draw
        }
        _ => *property == Property::Bent,
    };
    Ok(kind
        .property(name)
        .ok()
        .filter(|property| !is_new(property)))
}

pub fn shape(json: &str) -> Result<Shape> {
    let entry = members(json)?;
    let kind = Shape::kind_of(&entry)?;
    let mut shape = Shape::new(kind);
    for name in ZEROED.split(' ') {
        if let Some(property) = property(kind, name)? {
            shape.set(property, 0.0)?;
        }
    }
    if kind == Kind::Text {
        shape.set(Property::Text, false)?;
    }
    for (name, json) in &entry.0 {
        let Some(property) = property(kind, name)? else {
            continue;
        };
        match (property.value_type(), json.parse::<f64>()) {
            (Type::Number(most), Ok(number)) => shape.set(property, number.clamp(-most, most))?,
            (Type::Paint | Type::Colour, _) => {}
            _ => shape.set_json(property, json)?,
        }
    }
    for (light, dark) in [("fill", "darkFill"), ("stroke", "darkStroke")] {
        if let Some(property) = property(kind, light)? {
            let colour = |name| {
                read::<String>(
                    name,
                    "a colour",
                    entry.get(name).or(entry.get(light)).unwrap_or("\"none\""),
                )
            };
            shape.set(
                property,
                &*format!("light-dark({}, {})", colour(light)?, colour(dark)?),
            )?;
        }
    }
    Ok(shape)
}

/// An empty group could lie one deeper than the limit. It draws nothing, wherever it is.
pub fn loosen_deepest_groups(shapes: &mut [Shape]) -> Result<()> {
    for index in 0..shapes.len() {
        let parent = |&index: &u32| shapes.get(index as usize)?.parent();
        let depth = std::iter::successors(shapes[index].parent(), parent)
            .take(MAX_DEPTH + 1)
            .count();
        let is_empty = || {
            shapes
                .iter()
                .all(|shape| shape.parent() != Some(index as u32))
        };
        if shapes[index].kind() == Kind::Group && depth == MAX_DEPTH && is_empty() {
            shapes[index].set_json(Property::Parent, "null")?;
        }
    }
    Ok(())
}

/// A track was named as `circle12.radius` is: the digits are the shape's index.
pub fn bindings(score: &ScoreData, shapes: &[Shape]) -> Result<Vec<Option<Binding>>> {
    let binding = |track| {
        let name = score.name(track);
        let refusal = |cause: &str| Error(format!("the track {} {cause}", quoted(name)));
        let (target, name) = name.split_once('.').unwrap_or((name, ""));
        // A plain object, which only the script read.
        if target.starts_with("target") {
            return Ok(None);
        }
        let shape = target
            .trim_start_matches(|letter: char| letter.is_ascii_alphabetic())
            .parse::<u32>()
            .ok();
        let shape = shape.filter(|&index| (index as usize) < shapes.len());
        let shape = shape.ok_or_else(|| refusal("names no shape"))?;
        let found = property(shapes[shape as usize].kind(), name)
            .map_err(|_| refusal("names no property"))?;
        let property = found.map(|property| match property {
            Property::Fill => Property::LightFill,
            Property::Stroke => Property::LightStroke,
            other => other,
        });
        Ok(property.map(|property| Binding { shape, property }))
    };
    score.tracks().map(binding).collect()
}
