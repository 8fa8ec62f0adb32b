//! A machine as a Mermaid diagram.

use super::Machine;
use crate::Animatable;

/// Words that Mermaid reads as keywords, in any letter case, so they cannot identify a state.
const KEYWORDS: [&str; 12] = [
    "accDescr",
    "accTitle",
    "class",
    "classDef",
    "click",
    "default",
    "direction",
    "href",
    "note",
    "scale",
    "state",
    "style",
];

impl<T: Animatable, D> Machine<T, D> {
    /// The source of a Mermaid state diagram, with an arrow for each way out of each state.
    #[must_use]
    pub fn to_mermaid(&self) -> String {
        let mut text = String::from("stateDiagram-v2\n");
        let mut ids = Vec::new();
        for (index, name) in self.states().enumerate() {
            if is_identifier(name) {
                ids.push(name.to_owned());
            } else {
                text += &format!("    state \"{}\" as s_{index}\n", escaped(name));
                ids.push(format!("s_{index}"));
            }
        }
        text += &format!("    [*] --> {}\n", ids[0]);
        for (from, exits) in ids.iter().zip(&self.0.exits) {
            for exit in exits {
                let row = &self.rows()[exit.row];
                let mut label = row.label();
                if let Some(action) = row.action_label() {
                    label = label + " / " + action;
                }
                text += &format!("    {from} --> {}: {}\n", ids[exit.to], escaped(&label));
            }
        }
        text
    }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !KEYWORDS
            .iter()
            .any(|keyword| keyword.eq_ignore_ascii_case(name))
}

/// Writes what Mermaid would take for syntax or markup as entity codes.
fn escaped(label: &str) -> String {
    let mut text = String::new();
    for character in label.chars() {
        if character.is_ascii_control() || "\"#%&:;<>[]`{}".contains(character) {
            text += &format!("#{};", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}
