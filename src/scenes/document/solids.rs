//! Puts the solids on the lit stage, and points the camera at them.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::shape::{Coat, Detail, Kind, Number, Shape};
use super::tree::Tree;
use crate::frame::{Frame, View, rgb};
use crate::motion::Transform;
use crate::paint::stage::{self, Camera, Ground, Light, Mesh, Paint, Shot, Stage, Volume};
use crate::scenes::mahjong;

/// The times, spread over the show, at which the solids are measured to frame them.
const SURVEYS: u8 = 48;
/// The degrees above the horizon that a document with no camera is seen from.
const TILT: f32 = 25.0;
const WHITE: Paint = Paint::new(0xffffff, 0.4);
/// No side of a solid is built or stretched thinner than this.
const THINNEST: f32 = 1e-4;
/// A solid is hidden once its groups have enlarged it, or carried it away, by this much.
const FARTHEST: f32 = 1e9;

struct Part {
    shape: usize,
    /// The size of its mesh: the largest that it was seen to get.
    built: Vec3,
}

pub struct SolidPainter {
    stage: Stage,
    parts: Vec<Part>,
    camera: Option<usize>,
    /// Holds the solids throughout the show.
    extent: Volume,
}

impl SolidPainter {
    /// `None` if there are no solids. It leaves the tree at time zero.
    pub fn new(tree: &mut Tree) -> Option<Self> {
        let solids = (0..tree.shapes.len()).filter(|&index| tree.shapes[index].kind.is_solid());
        let mut parts: Vec<_> = solids
            .map(|shape| Part {
                shape,
                built: Vec3::splat(THINNEST),
            })
            .collect();
        if parts.is_empty() {
            return None;
        }
        let extent = survey(tree, &mut parts);
        let mut mesh = Mesh::default();
        for (index, part) in parts.iter().enumerate() {
            build(&mut mesh, index, &tree.shapes[part.shape], part.built);
        }
        let has_tiles = tree.shapes.iter().any(|shape| shape.kind == Kind::Tile);
        Some(Self {
            stage: Stage::new(mesh, has_tiles.then(mahjong::tile_faces)),
            parts,
            camera: tree
                .shapes
                .iter()
                .position(|shape| shape.kind == Kind::Camera),
            extent,
        })
    }

    pub fn draw(&mut self, tree: &Tree, view: &View, frame: &mut dyn Frame) {
        for (index, part) in self.parts.iter().enumerate() {
            let shape = &tree.shapes[part.shape];
            let hidden = Transform {
                scale: 0.0,
                ..Transform::IDENTITY
            };
            self.stage
                .place(index, &placement(tree, part.shape).unwrap_or(hidden));
            if shape.kind != Kind::Tile {
                let colour = shape.colour(Coat::Fill, view.theme).unwrap_or_default();
                self.stage.tint(index, colour.truncate());
                self.stage
                    .stretch(index, size(shape).max(Vec3::splat(THINNEST)) / part.built);
            }
        }
        let extent = self.extent;
        let reach = extent.radius.max(extent.height);
        let shot = Shot {
            camera: self.camera(tree),
            light: Light {
                direction: Vec3::new(-0.45, 1.0, 0.5),
                casters: Volume {
                    radius: 1.2 * extent.radius,
                    height: 1.2 * extent.height,
                    ..extent
                },
                softness: reach / 50.0,
            },
            ground: Ground {
                colour: rgb(view.theme.pick(0xefe8da, 0x232838)),
                radius: 2.4 * (reach + extent.base.length()),
                footprint: 0.0,
                square: 0.0,
                travelled: 0.0,
            },
        };
        self.stage.draw(&shot, view, frame);
    }

    fn camera(&self, tree: &Tree) -> Camera {
        let mut camera = Camera {
            subject: self.extent,
            yaw: 0.0,
            pitch: TILT.to_radians(),
            zoom: 1.0,
        };
        if let Some(shape) = self.camera.map(|index| &tree.shapes[index]) {
            camera.subject.base += shape.position();
            camera.yaw = shape[Number::Turn].to_radians();
            camera.pitch = shape[Number::Tilt].clamp(0.0, 90.0).to_radians();
            camera.zoom = shape[Number::Zoom].clamp(0.01, 100.0);
        }
        camera
    }
}

/// Where a solid is on the stage, unless it cannot be seen.
fn placement(tree: &Tree, index: usize) -> Option<Transform> {
    let mut shape = &tree.shapes[index];
    let mut transform = shape.solid_transform();
    while let Some(parent) = shape.parent {
        shape = &tree.shapes[parent as usize];
        transform = transform.then(&shape.solid_transform());
    }
    let is_near = transform.translation.length() < FARTHEST && transform.scale < FARTHEST;
    (tree.placed[index].opacity > 0.0 && is_near).then_some(transform)
}

fn size(shape: &Shape) -> Vec3 {
    let across = 2.0 * shape[Number::Radius];
    match shape.kind {
        Kind::Tile => mahjong::TILE,
        Kind::Sphere => Vec3::splat(across),
        Kind::Cylinder => Vec3::new(across, shape[Number::Height], across),
        _ => shape
            .pair(Number::Width, Number::Height)
            .extend(shape[Number::Depth]),
    }
}

/// Notes how large each part gets, and returns an upright cylinder on the ground around them all.
fn survey(tree: &mut Tree, parts: &mut [Part]) -> Volume {
    let (duration, mut boxes) = (tree.score().duration(), Vec::new());
    for step in (0..=SURVEYS).rev() {
        tree.seek(duration * f64::from(step) / f64::from(SURVEYS));
        for part in &mut *parts {
            let size = size(&tree.shapes[part.shape]).max(Vec3::ZERO);
            part.built = part.built.max(size);
            if let Some(at) = placement(tree, part.shape) {
                let axes = Vec3::AXES.map(|axis| (at.rotation * (axis * size)).abs());
                boxes.push((at.translation, axes.iter().sum::<Vec3>() * at.scale / 2.0));
            }
        }
    }
    let low = boxes
        .iter()
        .map(|(centre, half)| centre - half)
        .reduce(Vec3::min);
    let high = boxes
        .iter()
        .map(|(centre, half)| centre + half)
        .reduce(Vec3::max);
    let (low, high) = (low.unwrap_or(Vec3::ZERO), high.unwrap_or(Vec3::ONE));
    let middle: Vec2 = low.midpoint(high).xz();
    let reaches = boxes
        .iter()
        .map(|(centre, half)| ((centre.xz() - middle).abs() + half.xz()).length());
    let radius = reaches.fold(0.01, f32::max);
    Volume {
        base: Vec3::new(middle.x, 0.0, middle.y),
        radius,
        height: high.y.max(radius / 100.0),
    }
}

fn build(mesh: &mut Mesh, part: usize, shape: &Shape, size: Vec3) {
    let bevel = 0.1 * size.min_element();
    let solid = match (shape.kind, &shape.detail) {
        (_, &Detail::Face(face)) => return mahjong::add_tile(mesh, part, face),
        (Kind::Sphere, _) => stage::Shape::ellipsoid(size / 2.0, 8),
        (Kind::Cylinder, _) => stage::Shape::slab(size, size.x / 2.0, 2.0 * bevel, 10),
        _ => stage::Shape::rounded_box(size, bevel.min(0.02 * size.max_element()), 2),
    };
    mesh.add(part, WHITE, &solid);
    // Once tiles have stand-ins, only stand-ins cast shadows.
    mesh.add_stand_in(part, &solid);
}
