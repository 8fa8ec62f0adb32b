//! The gasket's parameters, and what they come to in each mode.

use glam::Vec3;

use super::{
    geometry::{TETRAHEDRON, TRIANGLE},
    mapping::Mapping,
    morph::Morph,
    palette::{self, Palette},
};
use crate::scenes::{Param, Params};

/// The share of the picture's width or height that the figure fills: bare, and with letters around it.
const FILL: [f32; 2] = [0.88, 0.82];
/// Its first jumps visit every corner, and none twice running, in two dimensions and in three.
const FIRST_GAME: u32 = 2089;

pub const PARAMS: &[Param] = &[
    Param::whole("dimensions", "Dimensions", [2, 3], 2),
    Param::choice("method", "Method", &["subdivide", "chaos"], 0),
    Param::whole("depth", "Depth", [0, Morph::deepest(3)], 5).applies_when(subdivides),
    Param::choice("mapping", "Mapping", &Mapping::NAMES, 2).applies_when(moves),
    Param::choice("palette", "Palette", &palette::NAMES, 0),
    Param::toggle("cascade", "Cascade, level by level", false).applies_when(moves),
    Param::toggle("labels", "Letters and counts", false).applies_when(subdivides),
    Param::whole("seed", "Seed", [0, u32::MAX], FIRST_GAME)
        .applies_when(|params| !subdivides(params)),
    start("x1", "Start 1, x", -1.2),
    start("y1", "Start 1, y", 0.9),
    start("x2", "Start 2, x", -0.1),
    start("y2", "Start 2, y", -0.3),
    angle("turn", "Turn", [-180.0, 180.0], 42.0),
    angle("tilt", "Tilt", [0.0, 90.0], 14.0),
];

/// A coordinate of a start point of the custom mapping.
const fn start(name: &'static str, label: &'static str, default: f64) -> Param {
    Param::number(name, label, [-4.0, 4.0], default)
        .secondary()
        .applies_when(|params| moves(params) && params.text("mapping") == "custom")
}

const fn angle(name: &'static str, label: &'static str, range: [f64; 2], default: f64) -> Param {
    Param::number(name, label, range, default)
        .unit("°")
        .secondary()
        .applies_when(is_solid)
}

fn subdivides(params: &Params) -> bool {
    params.text("method") == "subdivide"
}

/// At depth 0 there is no inner vertex to move.
fn moves(params: &Params) -> bool {
    subdivides(params) && params.number("depth") > 0.0
}

fn is_solid(params: &Params) -> bool {
    params.number("dimensions") == 3.0
}

fn whole(params: &Params) -> &'static [Vec3] {
    if is_solid(params) {
        &TETRAHEDRON
    } else {
        &TRIANGLE
    }
}

/// The parameters that decide the vertices.
#[derive(Clone, Copy, PartialEq)]
pub enum Recipe {
    Subdivide(Morph),
    Chaos { whole: &'static [Vec3], seed: u32 },
}

impl Recipe {
    pub fn of(params: &Params) -> Self {
        let (whole, depth) = (whole(params), params.number("depth") as u32);
        if !subdivides(params) {
            let seed = params.number("seed") as u32;
            return Self::Chaos { whole, seed };
        }
        Self::Subdivide(Morph {
            corners: whole.len(),
            depth: depth.min(Morph::deepest(whole.len())),
            mapping: Mapping::of(params),
            cascade: params.toggle("cascade") && depth > 0,
        })
    }
}

/// The parameters that decide how the vertices are shown. Angles are in degrees.
#[derive(Clone, Copy)]
pub struct Look {
    /// The corners of the whole figure.
    pub whole: &'static [Vec3],
    pub palette: Palette,
    pub annotated: bool,
    pub fill: f32,
    pub turn: f64,
    pub tilt: f64,
}

impl Look {
    pub fn is_flat(&self) -> bool {
        self.whole.len() == 3
    }

    pub fn of(params: &Params) -> Self {
        let annotated = params.toggle("labels") || !subdivides(params);
        Self {
            whole: whole(params),
            palette: Palette::new(params.choice("palette"), whole(params)),
            annotated,
            fill: FILL[usize::from(annotated)],
            turn: params.number("turn"),
            tilt: params.number("tilt"),
        }
    }
}
