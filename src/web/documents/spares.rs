//! Canvases out of sight, each kept for as long as every frame uses it.

use std::sync::Arc;

use gasket_motion_document::Theme;
use gasket_motion_document::display::Cells;
use glam::UVec2;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::pen::context_of;
use crate::scenes::Error;
use crate::web::{new_canvas, screen::set_buffer_size};

/// What a canvas is for.
#[derive(Clone)]
pub enum Purpose {
    /// Any layer of this size.
    Layer(UVec2),
    Cells(Arc<Cells>, Theme),
}

impl Purpose {
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Layer(ours), Self::Layer(theirs)) => ours == theirs,
            (Self::Cells(ours, theme), Self::Cells(theirs, other)) => {
                Arc::ptr_eq(ours, theirs) && theme == other
            }
            _ => false,
        }
    }
}

pub struct Spare {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    purpose: Purpose,
}

impl Spare {
    pub fn new(purpose: Purpose, size: UVec2) -> Result<Self, Error> {
        let canvas = new_canvas()?;
        set_buffer_size(&canvas, size);
        let context = context_of(&canvas)?;
        Ok(Self {
            canvas,
            context,
            purpose,
        })
    }
}

impl Drop for Spare {
    /// A browser may otherwise keep its pixels until it next collects garbage.
    fn drop(&mut self) {
        set_buffer_size(&self.canvas, UVec2::ZERO);
    }
}

#[derive(Default)]
pub struct Spares {
    /// Those that this frame has used.
    used: Vec<Spare>,
    /// Those that only the frame before has.
    idle: Vec<Spare>,
}

impl Spares {
    pub fn take(&mut self, purpose: &Purpose) -> Option<Spare> {
        [&mut self.used, &mut self.idle]
            .into_iter()
            .find_map(|spares| {
                let index = spares.iter().rposition(|spare| spare.purpose.is(purpose))?;
                Some(spares.swap_remove(index))
            })
    }

    pub fn give_back(&mut self, spare: Spare) {
        self.used.push(spare);
    }

    pub fn end_frame(&mut self) {
        self.idle = std::mem::take(&mut self.used);
    }
}
