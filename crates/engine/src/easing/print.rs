//! An easing as text that parses back.

use std::fmt;

use super::names::{FAMILIES, MODES};
use super::{CSS_CURVES, Curve, Easing, Steps};

impl fmt::Display for Easing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.curve() {
            Curve::Linear => formatter.write_str("linear"),
            Curve::Named(family, mode) => {
                let (side, name) = (name_of(&MODES, mode), name_of(&FAMILIES, family));
                write!(formatter, "ease{side}{name}")
            }
            Curve::Keyword(index) => formatter.write_str(CSS_CURVES[usize::from(*index)].0),
            Curve::Bezier(bezier) => {
                let [x1, y1, x2, y2] = bezier.controls;
                write!(formatter, "cubic-bezier({x1}, {y1}, {x2}, {y2})")
            }
            Curve::Steps(Steps { count, position }) => {
                write!(formatter, "steps({count}, {})", position.name())
            }
            Curve::Stops(stops) => formatter.write_str(&stops.text),
            Curve::Ported(ported) => formatter.write_str(&ported.text),
        }
    }
}

impl fmt::Debug for Easing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Easing({self})")
    }
}

fn name_of<T: PartialEq>(table: &[(&'static str, T)], wanted: &T) -> &'static str {
    let row = table.iter().find(|(_, entry)| entry == wanted);
    row.map_or("", |(name, _)| name)
}
