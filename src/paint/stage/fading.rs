//! Parts that are tinted, and may be translucent.

use std::ops::Range;

use glam::Vec4;

use super::{Shot, Stage};
use crate::frame::{Draw, Frame, Shader, Uniform, glsl};

const FADED_CASTERS: Shader = Shader {
    name: "stage_depth, faded",
    vertex: glsl!(define "FADED"; "stage_part.glsl", "stage_depth.vert"),
    fragment: glsl!("stage_depth_faded.frag"),
};
const FADED: Shader = Shader {
    name: "stage, faded",
    vertex: glsl!(define "DECALS", "FADED"; "stage_part.glsl", "stage_lift.glsl", "stage.vert"),
    fragment: glsl!(define "DECALS", "FADED"; "stage_shadow.glsl", "stage_light.glsl", "stage.frag"),
};

impl Stage {
    /// Multiplies a part's paint, in sRGB. With an opacity below 1, [`draw_parts`](Self::draw_parts) leaves it out.
    pub fn tint(&mut self, part: usize, by: Vec4) {
        self.restyled |= by != Vec4::ONE;
        self.write(part, 3, by);
    }

    /// Draws the shadow map, in which a translucent part lets its share of the light through.
    pub fn cast_faded_shadows(&self, shot: &Shot, frame: &mut dyn Frame) {
        self.cast_shadows(&FADED_CASTERS, shot, frame);
    }

    /// Lays one translucent part over what has been drawn. The parts must have been added in order.
    pub fn draw_faded(
        &self,
        part: usize,
        lighting: &[(&'static str, Uniform)],
        frame: &mut dyn Frame,
    ) {
        for run in [&self.decal_run, &self.bare_run] {
            let draw = Draw {
                common: lighting,
                translucent: true,
                ..Draw::new(&FADED, self.run_of(part, run))
            };
            self.submit(draw, frame);
        }
    }

    fn run_of(&self, part: usize, run: &Range<usize>) -> Range<usize> {
        let indices = &self.indices[run.clone()];
        let first_of = |part| {
            run.start
                + indices.partition_point(|&index| self.vertices[index as usize].part() < part)
        };
        first_of(part)..first_of(part + 1)
    }
}
