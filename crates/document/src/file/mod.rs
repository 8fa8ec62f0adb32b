//! A document's JSON, which may come from anyone. `docs/document.md` describes the format.

mod format1;

use gasket_motion_engine::choreography::ScoreData;

use crate::document::{Binding, Caption, Document};
use crate::error::{Error, Result, quoted, within};
use crate::images::{self, Image};
use crate::limits::{MAX_BYTES, MAX_SHAPES};
use crate::schema::Property;
use crate::shape::Shape;
use crate::values::{Members, Value, damaged, items, members, read, string};

const FORMAT: &str = "gasket-motion-document";
const VERSION: f64 = 2.0;

impl Document {
    /// Reads a file of any version so far. The text need not be trusted.
    ///
    /// # Errors
    /// If the text is damaged, is not a document, is of a newer version, or is past one of the
    /// [`limits`](crate::limits).
    pub fn from_json(text: &str) -> Result<Self> {
        check_size(text)?;
        let file = members(text.trim_start_matches('\u{feff}'));
        let file = file.map_err(|error| error.at(&"the document is damaged"))?;
        let is_ours = text_of(&file, "format").is_ok_and(|format| format == FORMAT);
        let version = file
            .get("version")
            .and_then(|json| json.parse::<f64>().ok());
        match version.filter(|_| is_ours) {
            Some(version @ (1.0 | VERSION)) => {
                contents(&file, version).map_err(|error| error.at(&"the document cannot be used"))
            }
            Some(newer) if newer > VERSION => Err(Error(format!(
                "the document has version {newer}, which is newer than this player: it reads versions up to {VERSION}"
            ))),
            _ => Err(Error(format!(
                "this is not a playground document, which has \"format\": \"{FORMAT}\" and a \"version\""
            ))),
        }
    }

    /// Its file, in the latest format. What is empty is left out, so that a caller can add a name,
    /// a script or pictures of its own.
    ///
    /// # Errors
    /// If the text would be too large to be read back.
    pub fn to_json(&self) -> Result<String> {
        let list = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(",");
        let mut json = format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION}");
        let mut add = |name: &str, value: &str| json.extend([",\n\"", name, "\":", value]);
        for (name, text) in [("name", &self.name), ("summary", &self.summary)] {
            if !text.is_empty() {
                add(name, &string(text));
            }
        }
        add(
            "shapes",
            &format!("[{}]", list(&mut self.shapes.iter().map(Shape::to_json))),
        );
        let binding = |binding: &Option<Binding>| match binding {
            Some(Binding { shape, property }) => format!("[{shape},\"{}\"]", property.name()),
            None => "null".into(),
        };
        add(
            "tracks",
            &format!("[{}]", list(&mut self.bindings.iter().map(binding))),
        );
        add(
            "score",
            &self
                .score
                .to_json()
                .map_err(|error| Error(error.to_string()))?,
        );
        if !self.captions.is_empty() {
            let caption = |Caption { time, step, text }: &Caption| {
                let text = text.as_deref().map_or("null".into(), string);
                format!("{{\"time\":{time},\"step\":{step},\"text\":{text}}}")
            };
            add(
                "captions",
                &format!("[{}]", list(&mut self.captions.iter().map(caption))),
            );
        }
        if !self.images.is_empty() {
            let image = |image: &Image| format!("{}:\"{}\"", string(&image.name), image.url);
            add(
                "images",
                &format!("{{{}}}", list(&mut self.images.iter().map(image))),
            );
        }
        json.push('}');
        check_size(&json)?;
        Ok(json)
    }
}

fn check_size(text: &str) -> Result<()> {
    if text.len() > MAX_BYTES {
        let megabytes = MAX_BYTES / 1_000_000;
        return Err(Error(format!(
            "the document is larger than the limit of {megabytes} MB"
        )));
    }
    Ok(())
}

fn contents(file: &Members, version: f64) -> Result<Document> {
    let entries = items("shapes", file.required("shapes")?)?;
    within(entries.len(), MAX_SHAPES, "shapes")?;
    let read_shape = if version == 1.0 {
        format1::shape
    } else {
        Shape::from_json
    };
    let mut shapes = Vec::with_capacity(entries.len());
    for (index, entry) in entries.into_iter().enumerate() {
        shapes.push(read_shape(entry).map_err(|error| error.at(&format_args!("shape {index}")))?);
    }
    let score: ScoreData =
        serde_json::from_str(file.required("score")?).map_err(|it| damaged(it).at(&"the score"))?;
    let mut bindings = Vec::new();
    if version == 1.0 {
        format1::loosen_deepest_groups(&mut shapes)?;
        bindings = format1::bindings(&score, &shapes)?;
    } else {
        for (index, entry) in list_of(file, "tracks")?.into_iter().enumerate() {
            bindings.push(
                binding(entry, &shapes)
                    .map_err(|error| error.at(&format_args!("track {index}")))?,
            );
        }
    }
    let captions = list_of(file, "captions")?
        .into_iter()
        .map(caption)
        .collect::<Result<_>>()?;
    let mut document = Document::new(shapes, bindings, score, captions)?;
    document.name = text_of(file, "name")?;
    document.summary = text_of(file, "summary")?;
    document.images = pictures(file, &document.shapes)?;
    Ok(document)
}

fn text_of(object: &Members, name: &str) -> Result<String> {
    read(name, "text", object.get(name).unwrap_or("\"\""))
}

fn list_of<'a>(object: &Members<'a>, name: &str) -> Result<Vec<&'a str>> {
    items(name, object.get(name).unwrap_or("[]"))
}

fn binding(json: &str, shapes: &[Shape]) -> Result<Option<Binding>> {
    if json == "null" {
        return Ok(None);
    }
    let [index, name] = items("it", json)?[..] else {
        return Err(Error(
            "it must be a shape's index and a property's name".into(),
        ));
    };
    let shape = index
        .parse::<u32>()
        .ok()
        .filter(|&index| (index as usize) < shapes.len());
    let shape = shape.ok_or_else(|| Error("it names no shape".into()))?;
    let property =
        shapes[shape as usize]
            .kind()
            .property(&read::<String>("its property", "text", name)?)?;
    Ok(Some(Binding { shape, property }))
}

fn caption(json: &str) -> Result<Caption> {
    let caption = members(json)?;
    let number = |name, json| read::<f64>(name, "a number", json);
    Ok(Caption {
        time: number("a caption's time", caption.required("time")?)?,
        step: number("a caption's step", caption.get("step").unwrap_or("0"))? as u32,
        text: caption
            .get("text")
            .map(|_| text_of(&caption, "text"))
            .transpose()?,
    })
}

fn pictures(file: &Members, shapes: &[Shape]) -> Result<Vec<Image>> {
    let mut images = Vec::new();
    for (name, json) in members(file.get("images").unwrap_or("{}"))?.0 {
        let url = read::<String>("a picture", "a data: URL", json)?.into();
        images.push(Image { name, url });
    }
    images::check(&images)?;
    for shape in shapes {
        if let Some(Value::Text(name)) = shape.value(Property::Source)
            && !images.iter().any(|image| image.name == **name)
        {
            return Err(Error(format!("it lacks the picture {}", quoted(name))));
        }
    }
    Ok(images)
}
