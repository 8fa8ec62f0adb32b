//! A document's shapes in their groups, kept at the current time by its score.

use glam::Affine2;

use super::file::within;
use super::limits::{MAX_DEPTH, MAX_SOLIDS, MAX_TEXT_CHARS, MAX_TOTAL_CHARS};
use super::outline::Allowance;
use super::shape::{Coat, Detail, Kind, Number, Property, Shape};
use crate::frame::Theme;
use crate::motion::choreography::{
    self, Goal, Literal, Motion, Sampler, ScoreData, TrackId, Value,
};
use crate::motion::reach;
use crate::scenes::{Error, quoted};

/// A shape is not drawn once its groups have enlarged it, or carried it away, by this much.
const FARTHEST: f32 = 1e12;

/// How the executor's name for a target starts, if it is not a shape.
const PLAIN_OBJECT: &str = "target";

/// What one track moves.
struct Binding {
    shape: u32,
    /// Where its numbers start in the sampler's buffer.
    offset: u32,
    /// Nothing for a track that only the script read.
    property: Option<Property>,
}

/// Where a shape is in the flat field, with its groups' moves included.
#[derive(Clone, Copy)]
pub struct Placed {
    pub transform: Affine2,
    /// Zero when it does not exist.
    pub opacity: f32,
}

pub struct Tree {
    pub shapes: Vec<Shape>,
    pub placed: Vec<Placed>,
    /// The shapes from back to front. A group comes just before what it holds.
    pub order: Vec<u32>,
    pub time: f64,
    /// All the shapes, sorted by their group and then by their `order`.
    siblings: Vec<u32>,
    sampler: Sampler,
    bindings: Vec<Binding>,
}

impl Tree {
    pub fn new(mut shapes: Vec<Shape>, score: ScoreData) -> Result<Self, Error> {
        if score.duration().is_infinite() {
            return Err(Error("a move never ends".into()));
        }
        check_groups(&shapes)?;
        let solids = shapes.iter().filter(|shape| shape.kind.is_solid());
        within(solids.count(), MAX_SOLIDS, "solids")?;
        let bindings = score.tracks().map(|track| bind(&score, track, &shapes));
        let bindings: Vec<_> = bindings.collect::<Result<_, _>>()?;
        check_texts(&shapes, &score, &bindings)?;
        fill_outlines(&mut shapes, &bindings)?;
        let unplaced = Placed {
            transform: Affine2::IDENTITY,
            opacity: 0.0,
        };
        let mut tree = Self {
            placed: vec![unplaced; shapes.len()],
            order: Vec::with_capacity(shapes.len()),
            time: 0.0,
            siblings: (0..shapes.len() as u32).collect(),
            shapes,
            sampler: Sampler::new(score),
            bindings,
        };
        tree.sampler.sample(0.0);
        apply(&tree.bindings, &tree.sampler, &mut tree.shapes);
        tree.sort();
        tree.place();
        Ok(tree)
    }

    pub fn score(&self) -> &ScoreData {
        self.sampler.score()
    }

    pub fn seek(&mut self, time: f64) {
        self.time = time;
        self.sampler.sample(time);
        let mut reordered = false;
        for tracks in self.sampler.changed() {
            let bindings = &self.bindings[tracks.start as usize..tracks.end as usize];
            reordered |= apply(bindings, &self.sampler, &mut self.shapes);
        }
        if reordered {
            self.sort();
        }
        self.place();
    }

    fn sort(&mut self) {
        let shapes = &self.shapes;
        self.siblings.sort_unstable_by(|&a, &b| {
            let (first, second) = (&shapes[a as usize], &shapes[b as usize]);
            // Adding zero turns −0 into 0.
            let [low, high] = [first, second].map(|shape| shape[Number::Order] + 0.0);
            (first.parent.cmp(&second.parent))
                .then(low.total_cmp(&high))
                .then(a.cmp(&b))
        });
        self.order.clear();
        self.list_members(None);
    }

    fn list_members(&mut self, group: Option<u32>) {
        let parent = |&index: &u32| self.shapes[index as usize].parent;
        let first = self.siblings.partition_point(|index| parent(index) < group);
        let end = self
            .siblings
            .partition_point(|index| parent(index) <= group);
        for at in first..end {
            let index = self.siblings[at];
            self.order.push(index);
            if self.shapes[index as usize].kind == Kind::Group {
                self.list_members(Some(index));
            }
        }
    }

    fn place(&mut self) {
        let reached = reach(self.time);
        for &index in &self.order {
            let shape = &self.shapes[index as usize];
            let mut transform = shape.flat_transform();
            let mut opacity = shape[Number::Opacity].clamp(0.0, 1.0);
            let mut exists = shape.life.contains(&reached);
            if let Some(parent) = shape.parent {
                let group = &self.placed[parent as usize];
                (transform, opacity) = (group.transform * transform, group.opacity * opacity);
                exists &= transform
                    .to_cols_array()
                    .iter()
                    .all(|part| part.abs() < FARTHEST);
            }
            let opacity = if exists { opacity } else { 0.0 };
            self.placed[index as usize] = Placed { transform, opacity };
        }
    }
}

/// Copies the sampler's values to the shapes, and says whether the order of any has changed.
fn apply(bindings: &[Binding], sampler: &Sampler, shapes: &mut [Shape]) -> bool {
    let (values, mut reordered) = (sampler.values(), false);
    for binding in bindings {
        let Some(property) = binding.property else {
            continue;
        };
        let (shape, values) = (
            &mut shapes[binding.shape as usize],
            &values[binding.offset as usize..],
        );
        match (property, &mut shape.detail) {
            (Property::Number(Number::Order), _) => {
                let before = shape[Number::Order];
                shape.set(Number::Order, values[0]);
                reordered |= shape[Number::Order] != before;
            }
            (Property::Number(number), _) => shape.set(number, values[0]),
            (Property::Colour(coat, theme), _) => {
                shape.set_colour(coat, theme, Value::from_slice(&values[..4]).color());
            }
            (Property::Count, Detail::Label(label)) => label.count = values[0],
            (Property::Text, Detail::Label(label)) => label.literal = Some(values[0]),
            (Property::Count | Property::Text, _) => {}
        }
    }
    reordered
}

/// A track is named as `circle12.radius` is: the digits are the shape's place in the list.
fn bind(score: &ScoreData, track: TrackId, shapes: &[Shape]) -> Result<Binding, Error> {
    let name = score.name(track);
    let refusal = |cause: &str| Error(format!("the track {} {cause}", quoted(name)));
    let (target, property) = name.split_once('.').unwrap_or((name, ""));
    let offset = score.offset(track) as u32;
    if target.starts_with(PLAIN_OBJECT) {
        return Ok(Binding {
            shape: 0,
            offset,
            property: None,
        });
    }
    let shape = target
        .trim_start_matches(char::is_alphabetic)
        .parse::<u32>()
        .ok();
    let shape = shape.filter(|&index| (index as usize) < shapes.len());
    let shape = shape.ok_or_else(|| refusal("names no shape"))?;
    let property = Property::named(property).ok_or_else(|| refusal("names no property"))?;
    let needed = match property {
        Property::Number(_) | Property::Count => choreography::Kind::Number,
        Property::Colour(..) => choreography::Kind::Color,
        Property::Text => choreography::Kind::Stepped,
    };
    if score.kind(track) != needed {
        return Err(refusal("holds the wrong kind of value"));
    }
    Ok(Binding {
        shape,
        offset,
        property: Some(property),
    })
}

fn check_groups(shapes: &[Shape]) -> Result<(), Error> {
    for (index, shape) in shapes.iter().enumerate() {
        let (mut parent, mut depth) = (shape.parent, 0);
        while let Some(at) = parent {
            let group = shapes
                .get(at as usize)
                .filter(|group| group.kind == Kind::Group);
            let group = group
                .ok_or_else(|| Error(format!("the parent of shape {index} is not a group")))?;
            (parent, depth) = (group.parent, depth + 1);
            within(depth, MAX_DEPTH, "groups inside one another")?;
        }
    }
    Ok(())
}

/// Counts each label at the longest that it gets.
fn check_texts(shapes: &[Shape], score: &ScoreData, bindings: &[Binding]) -> Result<(), Error> {
    let mut longest = vec![0; shapes.len()];
    for (track, binding) in score.tracks().zip(bindings) {
        if binding.property != Some(Property::Text) {
            continue;
        }
        let longest = &mut longest[binding.shape as usize];
        let mut measure = |value: Value| {
            if let Some(Literal::Text(text)) = score.literal(value.0[0]) {
                *longest = text.chars().take(MAX_TEXT_CHARS + 1).count().max(*longest);
            }
        };
        measure(score.initial(track));
        for &id in score.moves(track) {
            match score.get(id).motion {
                Motion::Tween {
                    from,
                    to: Goal::To(to),
                    ..
                }
                | Motion::Spring {
                    from,
                    to: Goal::To(to),
                    ..
                } => {
                    from.into_iter().chain([to]).for_each(&mut measure);
                }
                Motion::Keyframes { keys, .. } => keys.iter().for_each(|key| measure(key.value)),
                _ => {}
            }
        }
    }
    let mut total = 0;
    for (shape, longest) in shapes.iter().zip(longest) {
        if let Detail::Label(label) = &shape.detail {
            let count = |text: &str| text.chars().count();
            let own = label.text.as_deref().map_or(0, count);
            let chars = longest
                .max(own)
                .max(count(&label.prefix) + count(&label.suffix));
            within(chars, MAX_TEXT_CHARS, "characters in one text")?;
            // A count shows at least one digit.
            total += chars.max(1);
        }
    }
    within(total, MAX_TOTAL_CHARS, "characters of text")
}

/// Fills those that have a fill, or will get one.
fn fill_outlines(shapes: &mut [Shape], bindings: &[Binding]) -> Result<(), Error> {
    let is_filled = |shape: &Shape| {
        [Theme::Light, Theme::Dark]
            .iter()
            .any(|&theme| shape.colour(Coat::Fill, theme).is_some())
    };
    let mut filled: Vec<_> = shapes.iter().map(is_filled).collect();
    for binding in bindings {
        if let Some(Property::Colour(Coat::Fill, _)) = binding.property {
            filled[binding.shape as usize] = true;
        }
    }
    let mut allowance = Allowance::default();
    for (shape, filled) in shapes.iter_mut().zip(filled) {
        if let (Detail::Outline(outline), true) = (&mut shape.detail, filled) {
            outline.fill(&mut allowance)?;
        }
    }
    Ok(())
}
