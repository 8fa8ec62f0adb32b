//! A smooth surface through a grid of points, lit on whichever side is seen.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use gasket_motion_document::solids::{Mesh, Points, Solid};
use gasket_motion_document::{FIELD, Rgba};
use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use crate::frame::{Buffer, Draw, Format, Frame, Shader, Stream, Uniform, View, glsl};
use crate::paint::stage::Bounds;

const SHADER: Shader = Shader {
    name: "surface",
    vertex: glsl!("surface.vert"),
    fragment: glsl!(
        "stage_shadow.glsl",
        "stage_lift.glsl",
        "stage_light.glsl",
        "surface.frag"
    ),
};
const LAYOUT: &[(&str, Format)] = &[
    ("position", Format::Floats(3)),
    ("normal", Format::Floats(3)),
    ("share", Format::Floats(2)),
    ("paint", Format::Rgba8),
];
/// Points at the rim that are closer than this share of the surface's size are one.
const WELD: f32 = 1e-4;
/// In clip space: enough for the depth buffer to tell a surface from itself.
const SETBACK: f32 = 2e-5;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    share: Vec2,
    pub paint: [u8; 4],
}

pub struct Surface {
    pub(super) vertices: Buffer<Vertex>,
    pub(super) indices: Buffer<u32>,
    /// The middle of its bounds.
    pub centre: Vec3,
    /// What those were made from.
    source: (Points, usize, Vec<Rgba>),
}

impl Surface {
    pub fn new() -> Self {
        Self {
            vertices: Buffer::new(Vec::new()),
            indices: Buffer::new(Vec::new()),
            centre: Vec3::ZERO,
            source: Default::default(),
        }
    }

    /// Makes its triangles anew, if the points or their colours have changed.
    pub fn follow(&mut self, mesh: &Mesh, colours: &[Rgba]) {
        let source = (mesh.points.clone(), mesh.columns, colours.to_vec());
        if source == self.source {
            return;
        }
        self.source = source;
        let (columns, rows) = (mesh.columns, mesh.points.0.len() / 3 / mesh.columns);
        let point = |&[x, y, z]: &[f64; 3]| vec3(x as f32, y as f32, z as f32);
        let points: Vec<_> = mesh.points.0.as_chunks().0[..rows * columns]
            .iter()
            .map(point)
            .collect();
        let Bounds { low, high } =
            Bounds::around(points.iter().copied().filter(|point| point.is_finite()));
        let vertex = |(index, &position): (usize, &Vec3)| Vertex {
            position,
            normal: Vec3::ZERO,
            share: vec2((index % columns) as f32, (index / columns) as f32)
                / (vec2(columns as f32, rows as f32) - 1.0),
            paint: colour_at(colours, (position.y - low.y) / (high.y - low.y)),
        };
        let (vertices, indices) = (self.vertices.edit(), self.indices.edit());
        *vertices = points.iter().enumerate().map(vertex).collect();
        indices.clear();
        for at in (0..rows.saturating_sub(1) * columns).filter(|at| (at + 1) % columns > 0) {
            let corners = [at, at + columns, at + columns + 1, at + 1];
            let [a, b, c, d] = corners.map(|corner| points[corner]);
            // The diagonals give a normal even where a side has no length, as at a pole.
            let normal = (c - a).cross(d - b);
            if normal.is_finite() {
                corners
                    .iter()
                    .for_each(|&corner| vertices[corner].normal += normal.normalize_or_zero());
                indices.extend([0, 1, 2, 0, 2, 3].map(|corner| corners[corner] as u32));
            }
        }
        weld_rim(vertices, columns, WELD * (high - low).max_element());
        self.centre = low.midpoint(high);
    }

    pub fn draw(
        &self,
        solid: &Solid,
        mesh: &Mesh,
        lighting: &[(&'static str, Uniform)],
        view: &View,
        frame: &mut dyn Frame,
    ) {
        let (checker, line) = (channels(mesh.checker), channels(mesh.line));
        let pixels_per_unit =
            (view.size / vec2(FIELD.width as f32, FIELD.height as f32)).min_element();
        let is_translucent = is_translucent(solid);
        // Its depth goes first, so that where it lies over itself only the nearest sheet shows.
        let passes = [(0.0, SETBACK), (solid.opacity, 0.0)];
        for &(opacity, setback) in &passes[usize::from(!is_translucent)..] {
            frame.draw(&Draw {
                indices: Some(&self.indices),
                streams: &[Stream {
                    bytes: self.vertices.bytes(),
                    offset: 0,
                    layout: LAYOUT,
                }],
                common: lighting,
                uniforms: &[
                    ("toWorld", Uniform::Mat4(solid.placement.to_mat4())),
                    ("setback", Uniform::Float(setback)),
                    ("grid", Uniform::Vec2(mesh.grid.into())),
                    ("checker", Uniform::Vec3(checker.truncate())),
                    ("line", Uniform::Vec3(line.truncate())),
                    ("opacities", Uniform::Vec3(vec3(checker.w, line.w, opacity))),
                    (
                        "lineWidth",
                        Uniform::Float(mesh.line_width * pixels_per_unit),
                    ),
                    (
                        "drawn",
                        Uniform::Float(if mesh.draw < 1.0 { mesh.draw } else { 2.0 }),
                    ),
                ],
                solid: true,
                two_sided: true,
                translucent: is_translucent,
                ..Draw::new(&SHADER, 0..self.indices.len())
            });
        }
    }
}

pub fn is_translucent(solid: &Solid) -> bool {
    solid.opacity < 1.0 || solid.colours.iter().any(|colour| colour.alpha() < 1.0)
}

pub fn channels(colour: Rgba) -> Vec4 {
    Vec4::from(colour.0.map(f32::from)) / 255.0
}

/// A surface with no height takes its middle colour.
fn colour_at(colours: &[Rgba], share: f32) -> [u8; 4] {
    let place =
        if share.is_finite() { share } else { 0.5 } * colours.len().saturating_sub(1) as f32;
    let [below, above] = [place.floor(), place.ceil()].map(|at| {
        colours
            .get(at as usize)
            .copied()
            .map(channels)
            .unwrap_or_default()
    });
    (below.lerp(above, place.fract()) * 255.0)
        .round()
        .to_array()
        .map(|channel| channel as u8)
}

/// Gives one normal to the points where a surface meets itself, so that no seam or pole shows.
fn weld_rim(vertices: &mut [Vertex], columns: usize, tolerance: f32) {
    let count = vertices.len();
    let rim =
        (0..count).filter(|at| *at < columns || at + columns >= count || (at + 1) % columns < 2);
    let place = |vertex: &Vertex| (vertex.position / tolerance).round().as_ivec3();
    // The two ends of a band with a twist face opposite ways.
    let facing = |normal: Vec3, way: Vec3| {
        if normal.dot(way) < 0.0 {
            -normal
        } else {
            normal
        }
    };
    let mut sums = HashMap::new();
    for vertex in rim.clone().map(|at| &vertices[at]) {
        let sum = sums.entry(place(vertex)).or_insert(Vec3::ZERO);
        *sum += facing(vertex.normal, *sum);
    }
    for at in rim {
        vertices[at].normal = facing(sums[&place(&vertices[at])], vertices[at].normal);
    }
    for vertex in vertices {
        vertex.normal = vertex.normal.normalize_or_zero();
    }
}
