//! Plays a document: the shapes and the score that a playground script leaves. It runs no code.

use gasket_motion_document::{Document, Kind, Needs, Playback, Property, Shape, Theme, Type};

use super::{Data, Definition, Error, Params, Scene, timeline};
use crate::frame::{Frame, View};
use crate::motion::Ticks;
use crate::motion::choreography::Marker;

pub fn define(document: Document) -> Definition {
    let name = if document.name.is_empty() {
        "Untitled"
    } else {
        &document.name
    }
    .to_owned();
    let summary = match &*document.summary {
        "" => format!("An animation: {name}"),
        given => given.into(),
    };
    Definition {
        summary: summary.into(),
        ..Definition::new("document", name, move |_, _| {
            Ok(Box::new(DocumentScene(Playback::new(document.clone()))))
        })
    }
}

/// What JavaScript must load before the first frame.
pub fn needs(document: &Document) -> Data {
    let Needs {
        fonts,
        solids,
        images,
    } = document.needs();
    let texts = fonts.into_iter().map(|(font, characters)| {
        Data::record([
            ("font", font.family.name().into()),
            ("bold", font.bold.into()),
            ("italic", font.italic.into()),
            ("text", String::from_iter(characters).into()),
        ])
    });
    let images = images.into_iter().map(|image| {
        Data::record([
            ("name", image.name.into()),
            ("url", String::from(&*image.url).into()),
        ])
    });
    Data::record([
        ("texts", Data::list(texts)),
        ("solids", solids.into()),
        ("images", Data::list(images)),
    ])
}

struct DocumentScene(Playback);

impl DocumentScene {
    fn shape_state(&self, index: u32, shape: &Shape) -> Data {
        let colour = |property| {
            self.0
                .colour(index, property, Theme::Light)
                .to_string()
                .into()
        };
        let words = (shape.kind() == Kind::Text).then(|| shape.words().replace('\u{2028}', " "));
        let label = Some(shape.text(Property::Label)).filter(|label| !label.is_empty());
        let mut fields = vec![
            ("kind", shape.kind().name().into()),
            ("visible", self.0.is_shown(index).into()),
            ("fill", colour(Property::Fill)),
            ("stroke", colour(Property::Stroke)),
            ("text", words.into()),
            ("label", label.map(String::from).into()),
        ];
        let numbers = shape
            .kind()
            .properties()
            .filter(|it| it.moves() && matches!(it.value_type(), Type::Number(_)));
        fields.extend(numbers.map(|property| (property.name(), shape.number(property).into())));
        Data::Record(fields)
    }
}

impl Scene for DocumentScene {
    fn configure(&mut self, _: &Params, _: &str) -> Result<(), Error> {
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.0.seek(time.seconds());
        Ok(())
    }

    fn draw(&mut self, _: &View, _: &mut dyn Frame) {}

    fn playback(&self) -> Option<&Playback> {
        Some(&self.0)
    }

    fn state(&self) -> Data {
        let shapes = (0..)
            .zip(self.0.shapes())
            .map(|(index, shape)| self.shape_state(index, shape));
        Data::record([("shapes", Data::list(shapes))])
    }

    fn period(&self) -> f64 {
        self.duration()
    }

    fn duration(&self) -> f64 {
        self.0.document().score().duration()
    }

    fn pauses(&self) -> &[Marker] {
        self.0.pauses()
    }

    fn seek_pause(&mut self, index: usize) -> Result<(), Error> {
        self.0.seek_pause(index);
        Ok(())
    }

    fn changes_after_last_pause(&self) -> bool {
        self.0.changes_after_last_pause()
    }

    fn caption(&self) -> Option<&str> {
        self.0.caption()
    }

    fn inspect(&self, topic: &str, _: &str) -> Result<Data, Error> {
        let score = self.0.document().score();
        let tally = |span| timeline::tally(score.tally(span, self.0.time()));
        Ok(match topic {
            "needs" => needs(self.0.document()),
            "tallies" => Data::list(score.spans().iter().map(tally)),
            _ => timeline::outline_of(self.period(), score.spans(), score.markers()),
        })
    }
}
