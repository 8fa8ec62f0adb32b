//! What must be loaded before a document's first frame.

use gasket_motion_engine::choreography::Literal;

use crate::document::{Document, literals_of};
use crate::images::Image;
use crate::schema::{Kind, Property};
use crate::text::Font;
use crate::values::Value;

const DIGITS: &str = "-.0123456789";

/// The parts that some frame of a document shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    /// Each face, with every character that is set in it, in order.
    pub fonts: Vec<(Font, Vec<char>)>,
    /// Whether it has solids.
    pub solids: bool,
    /// The pictures that its shapes name.
    pub images: Vec<Image>,
}

impl Needs {
    fn add_text(&mut self, font: Font, text: &str) {
        for character in text
            .chars()
            .filter(|character| !matches!(character, '\n' | '\r' | '\u{2028}'))
        {
            let known = self.fonts.iter().position(|(own, _)| *own == font);
            let index = known.unwrap_or_else(|| {
                self.fonts.push((font, Vec::new()));
                self.fonts.len() - 1
            });
            let characters = &mut self.fonts[index].1;
            if let Err(place) = characters.binary_search(&character) {
                characters.insert(place, character);
            }
        }
    }
}

impl Document {
    /// What must be loaded before its first frame.
    #[must_use]
    pub fn needs(&self) -> Needs {
        let mut needs = Needs::default();
        for shape in &self.shapes {
            needs.solids |= shape.kind().is_solid();
            for property in [Property::Text, Property::Prefix, Property::Suffix] {
                needs.add_text(shape.font(), shape.text(property));
            }
            if shape.value(Property::Text) == Some(&Value::Count) {
                needs.add_text(shape.font(), DIGITS);
            }
        }
        for (track, binding) in self.score.tracks().zip(&self.bindings) {
            let Some(binding) = binding.filter(|binding| binding.property == Property::Text) else {
                continue;
            };
            for index in literals_of(&self.score, track) {
                let text = match self.score.literal(index) {
                    Some(Literal::Text(text)) => text,
                    _ => DIGITS,
                };
                needs.add_text(self.shapes[binding.shape as usize].font(), text);
            }
        }
        for text in self
            .captions
            .iter()
            .filter_map(|caption| caption.text.as_deref())
        {
            needs.add_text(Font::default(), text);
        }
        let is_named = |image: &&Image| {
            let mut images = self
                .shapes
                .iter()
                .filter(|shape| shape.kind() == Kind::Image);
            images.any(|shape| shape.text(Property::Source) == image.name)
        };
        needs.images = self.images.iter().filter(is_named).cloned().collect();
        needs
    }
}
