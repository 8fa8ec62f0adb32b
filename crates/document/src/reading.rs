//! What a screen reader can say of a frame.

use crate::limits::MAX_TEXT_CHARS;
use crate::schema::{Kind, Property};
use crate::text::SOFT_BREAK;
use crate::tree::Tree;

/// A line for each label, and for each text with no label around it, of which something can be seen.
pub fn reading(tree: &Tree) -> String {
    let speaks = |index: u32| {
        let shape = tree.get(index);
        shape.kind() == Kind::Text || !shape.text(Property::Label).is_empty()
    };
    let indices = 0..tree.shapes.len() as u32;
    let mut is_heard = vec![false; tree.shapes.len()];
    for index in indices.clone().filter(|&index| is_seen(tree, index)) {
        if let Some(outermost) = tree.lineage(index).filter(|&at| speaks(at)).last() {
            is_heard[outermost as usize] = true;
        }
    }
    let mut reading = String::new();
    for index in indices.filter(|&index| is_heard[index as usize]) {
        let shape = tree.get(index);
        match shape.text(Property::Label) {
            _ if reading.len() >= MAX_TEXT_CHARS => break,
            "" => reading.push_str(&shape.words()),
            label => reading.push_str(label),
        }
        reading.push('\n');
    }
    reading.trim_end().replace(SOFT_BREAK, " ")
}

/// Whether a shape shows something of its own. A group exists before its members do, and never does.
fn is_seen(tree: &Tree, index: u32) -> bool {
    let is_begun = |at: u32| tree.get(at).number(Property::Draw) > 0.0;
    tree.get(index).kind() != Kind::Group
        && !tree.is_split(index)
        && tree.whole_opacity(index) > 0.0
        && tree.lineage(index).all(is_begun)
}
