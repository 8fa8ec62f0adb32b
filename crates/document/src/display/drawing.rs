//! A display list in the making.

use std::cell::RefCell;

use kurbo::{Affine, Rect};

use super::list::Item;
use super::viewport::Viewport;
use crate::solids::Solids;
use crate::tree::Tree;

pub struct Drawing<'a> {
    pub tree: &'a Tree,
    pub viewport: &'a Viewport<'a>,
    pub solids: Option<&'a Solids>,
    /// From the field to pixels: through the view, and for what is fixed.
    pub screens: [Affine; 2],
    /// While a lens is being filled, the frame that it shows.
    pub lens_frame: Option<u32>,
    /// The bounds of the groups that have been measured, as each member of one asks for them.
    pub measured: RefCell<Vec<(u32, Option<Rect>)>>,
    pub items: Vec<Item>,
}

/// One shape that is about to be drawn.
#[derive(Clone, Copy)]
pub struct Subject {
    pub index: u32,
    /// From its own coordinates to pixels.
    pub transform: Affine,
    /// How much of its turn has passed, where a group's `draw` goes through it.
    pub turn: f64,
}
