//! Draws documents: the shapes and the score that a playground script leaves. It runs no code.

mod atlas;
mod file;
mod flat;
mod limits;
mod outline;
mod shape;
mod solids;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod text;
mod tree;

pub use atlas::{Family, Font, Metrics, Printed, Typeset};
pub use file::face_named;
pub use outline::path_centre;

use super::{Data, Definition, Error, Host, Params, Scene, timeline};
use crate::frame::{Frame, Theme, View};
use crate::motion::Ticks;
use crate::motion::choreography::Marker;
use file::File;
use flat::FlatPainter;
use shape::{Coat, Detail, Shape};
use solids::SolidPainter;
use tree::{Placed, Tree};

pub fn open(text: &str, _: Host) -> Result<Definition, Error> {
    let File {
        name,
        summary,
        shapes,
        score,
    } = File::read(text)?;
    let or = |given: String, otherwise: &str| {
        if given.is_empty() {
            otherwise.into()
        } else {
            given
        }
    };
    let name = or(name, "Untitled");
    Ok(Definition {
        summary: or(summary, &format!("An animation: {name}")).into(),
        ..Definition::new("document", name, move |_, host| {
            Ok(Box::new(Document::new(
                Tree::new(shapes.clone(), score.clone())?,
                host,
            )))
        })
    })
}

struct Document {
    tree: Tree,
    solids: Option<SolidPainter>,
    flat: FlatPainter,
    pauses: Vec<Marker>,
}

impl Document {
    fn new(mut tree: Tree, host: Host) -> Self {
        let solids = SolidPainter::new(&mut tree);
        let pauses = tree
            .score()
            .markers()
            .iter()
            .filter(|marker| marker.pauses());
        Self {
            pauses: pauses.cloned().collect(),
            flat: FlatPainter::new(&tree, host, solids.is_none()),
            solids,
            tree,
        }
    }

    fn shape_state(&self, shape: &Shape, placed: &Placed) -> Data {
        let colour = |coat| {
            let rgba = u32::from_be_bytes(shape.colour_bytes(coat, Theme::Light));
            format!("#{rgba:08x}").into()
        };
        let text = match &shape.detail {
            Detail::Label(label) => Some(label.reading(self.tree.score())),
            _ => None,
        };
        let mut fields = vec![
            ("kind", format!("{:?}", shape.kind).to_lowercase().into()),
            ("visible", (placed.opacity > 0.0).into()),
            ("fill", colour(Coat::Fill)),
            ("stroke", colour(Coat::Stroke)),
            ("text", text.into()),
        ];
        fields.extend(shape.numbers().map(|(name, number)| (name, number.into())));
        Data::Record(fields)
    }
}

impl Scene for Document {
    fn configure(&mut self, _: &Params, _: &str) -> Result<(), Error> {
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.tree.seek(time.seconds());
        Ok(())
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        if let Some(solids) = &mut self.solids {
            solids.draw(&self.tree, view, frame);
        }
        self.flat.draw(&self.tree, view, frame);
    }

    fn state(&self) -> Data {
        let shapes = self.tree.shapes.iter().zip(&self.tree.placed);
        let shapes = shapes.map(|(shape, placed)| self.shape_state(shape, placed));
        Data::record([("shapes", Data::list(shapes))])
    }

    fn period(&self) -> f64 {
        self.duration()
    }

    fn duration(&self) -> f64 {
        self.tree.score().duration()
    }

    fn pauses(&self) -> &[Marker] {
        &self.pauses
    }

    fn inspect(&self, topic: &str, _: &str) -> Result<Data, Error> {
        let score = self.tree.score();
        let tally = |span| timeline::tally(score.tally(span, self.tree.time));
        Ok(match topic {
            "tallies" => Data::list(score.spans().iter().map(tally)),
            _ => timeline::outline_of(self.period(), score.spans(), score.markers()),
        })
    }
}
