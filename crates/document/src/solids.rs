//! The solids at one time, as plain data for a renderer of three dimensions.

use std::sync::Arc;

use gasket_motion_engine::Transform;
use gasket_motion_engine::glam::{EulerRot, Quat, Vec3, Vec3Swizzles, vec3};

use crate::schema::{Kind, Property};
use crate::shape::Shape;
use crate::theme::{Rgba, Theme};
use crate::tree::Tree;
use crate::values::Paint;

/// A tile's width, thickness and length.
pub const TILE: Vec3 = vec3(1.0, 0.7, 1.34);
/// A solid is hidden once its groups have enlarged it, or carried it away, by this much.
const FARTHEST: f32 = 1e9;
/// The points of a mesh that are looked at to frame it.
const SURVEYED_POINTS: usize = 500;

/// The evenly spaced heights at which an [`Extent`] is measured across.
pub const LEVELS: usize = 17;

/// Every solid, with the camera and the lamp.
#[derive(Clone, Debug, PartialEq)]
pub struct Solids {
    /// In the same order at every time. One that cannot be seen has no opacity.
    pub solids: Vec<Solid>,
    /// Holds the solids throughout the show.
    pub extent: Extent,
    /// Where the picture is taken from.
    pub camera: Camera,
    /// Towards the lamp, of length 1.
    pub light: Vec3,
    /// Whether they stand on a ground at y = 0, which they do unless one is a mesh.
    pub has_ground: bool,
}

/// An upright cylinder.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    /// The centre of its floor.
    pub base: Vec3,
    /// Its radius.
    pub radius: f32,
    /// Its height.
    pub height: f32,
    /// The share of that radius which the solids reach at each level, from the floor up.
    pub taper: [f32; LEVELS],
}

/// A camera that circles the [`Extent`], and at a zoom of 1 just sees all of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// How far its aim is moved.
    pub offset: Vec3,
    /// Radians around the upright axis.
    pub turn: f32,
    /// Radians above the horizon.
    pub tilt: f32,
    /// How many times it enlarges.
    pub zoom: f32,
}

/// One solid.
#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    /// A box, a cylinder, a sphere, a tile or a mesh.
    pub kind: Kind,
    /// With its groups'.
    pub placement: Transform,
    /// Its sides, before it is placed.
    pub size: Vec3,
    /// The most that those were seen to get.
    pub largest: Vec3,
    /// Its colour. That of a mesh may be several, from its lowest point to its highest.
    pub colours: Vec<Rgba>,
    /// With its groups'.
    pub opacity: f32,
    /// The place of a tile's face among the choices of [`Property::Face`].
    pub face: usize,
    /// What only a mesh has.
    pub mesh: Option<Mesh>,
}

/// A surface through a grid of points.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    /// x, y and z, row by row. A point with a NaN leaves out the cells around it.
    pub points: Points,
    /// The points in a row.
    pub columns: usize,
    /// How many cells its lines and its checker mark, across its rows and along them.
    pub grid: [f32; 2],
    /// The colour of every second cell. It may be transparent.
    pub checker: Rgba,
    /// The colour of the lines.
    pub line: Rgba,
    /// Their width, in the field's units.
    pub line_width: f32,
    /// The share of its rows that shows.
    pub draw: f32,
}

/// Coordinates, of which a NaN equals a NaN.
#[derive(Clone, Debug, Default)]
pub struct Points(pub Arc<[f64]>);

impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|points| points.0.iter().map(|part| part.to_bits()));
        Arc::ptr_eq(&self.0, &other.0) || ours.eq(theirs)
    }
}

/// What looking at the whole show has found.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    /// Each solid's index, and the largest that it gets.
    solids: Vec<(u32, Vec3)>,
    /// The centre of each thing that was seen, and how far it reached along each axis.
    seen: Vec<(Vec3, Vec3)>,
    extent: Extent,
    has_ground: bool,
}

impl Survey {
    /// `None` if there are no solids.
    pub fn new(tree: &Tree) -> Option<Self> {
        let solids =
            (0..tree.shapes.len() as u32).filter(|&index| tree.get(index).kind().is_solid());
        let solids: Vec<_> = solids.map(|index| (index, Vec3::ZERO)).collect();
        (!solids.is_empty()).then(|| Self {
            solids,
            seen: Vec::new(),
            extent: Extent::default(),
            has_ground: tree.find(Kind::Mesh).is_none(),
        })
    }

    /// Notes where the solids are now.
    pub fn look(&mut self, tree: &Tree) {
        for (index, largest) in &mut self.solids {
            let shape = tree.get(*index);
            let size = size(shape);
            *largest = largest.max(size);
            let Some(at) = placement(tree, *index) else {
                continue;
            };
            if shape.kind() != Kind::Mesh {
                let axes = Vec3::AXES.map(|axis| (at.rotation * (axis * size)).abs());
                self.seen
                    .push((at.translation, axes.iter().sum::<Vec3>() * at.scale / 2.0));
            }
            let points = shape
                .list(Property::Vertices)
                .map_or(&[][..], |points| points.as_chunks().0);
            let some = points.iter().step_by(points.len() / SURVEYED_POINTS + 1);
            let placed = some.map(|&[x, y, z]| at.apply(vec3(x as f32, y as f32, z as f32)));
            self.seen.extend(
                placed
                    .filter(|point| point.is_finite())
                    .map(|point| (point, Vec3::ZERO)),
            );
        }
        let pins =
            (0..tree.shapes.len() as u32).filter(|&index| tree.get(index).flag(Property::Pinned));
        self.seen.extend(
            pins.filter_map(|index| Some((placement(tree, index)?.translation, Vec3::ZERO))),
        );
    }

    /// Puts an extent around all that was seen.
    pub fn finish(&mut self) {
        let seen = std::mem::take(&mut self.seen);
        let low = seen
            .iter()
            .map(|(centre, half)| centre - half)
            .reduce(Vec3::min);
        let high = seen
            .iter()
            .map(|(centre, half)| centre + half)
            .reduce(Vec3::max);
        let (low, high) = (low.unwrap_or(Vec3::ZERO), high.unwrap_or(Vec3::ONE));
        let middle = low.midpoint(high).xz();
        let reach =
            |(centre, half): &(Vec3, Vec3)| ((centre.xz() - middle).abs() + half.xz()).length();
        let radius = seen.iter().map(reach).fold(0.01, f32::max);
        let floor = if self.has_ground { 0.0 } else { low.y };
        let height = (high.y - floor).max(radius / 100.0);
        let level = |y: f32| ((y - floor) / height).clamp(0.0, 1.0) * (LEVELS - 1) as f32;
        let mut taper = [0.0; LEVELS];
        for thing @ (centre, half) in &seen {
            let lowest = level(centre.y - half.y).floor() as usize;
            let highest = level(centre.y + half.y).ceil() as usize;
            for share in taper.iter_mut().take(highest + 1).skip(lowest) {
                *share = (reach(thing) / radius).max(*share);
            }
        }
        self.extent = Extent {
            base: vec3(middle.x, floor, middle.y),
            radius,
            height,
            taper,
        };
    }

    pub fn solids(&self, tree: &Tree, theme: Theme) -> Solids {
        let [camera, light] = [Kind::Camera, Kind::Light].map(|kind| {
            tree.find(kind)
                .map_or_else(|| Shape::new(kind), |index| tree.get(index).clone())
        });
        let lowest_tilt = if self.has_ground { 0.0 } else { -90.0 };
        Solids {
            solids: self
                .solids
                .iter()
                .map(|&(index, largest)| solid(tree, index, largest, theme))
                .collect(),
            extent: self.extent,
            camera: Camera {
                offset: position(&camera),
                turn: camera.number(Property::Turn).to_radians() as f32,
                tilt: camera
                    .number(Property::Tilt)
                    .clamp(lowest_tilt, 90.0)
                    .to_radians() as f32,
                zoom: camera.number(Property::Zoom).clamp(0.01, 100.0) as f32,
            },
            light: position(&light).normalize_or(Vec3::Y),
            has_ground: self.has_ground,
        }
    }
}

fn solid(tree: &Tree, index: u32, largest: Vec3, theme: Theme) -> Solid {
    let (shape, placement) = (tree.get(index), placement(tree, index));
    let colours = tree.with_paint(index, Property::Fill, |paint, _| match paint {
        Paint::Gradient(_, stops) if shape.kind() == Kind::Mesh => {
            stops.iter().map(|stop| stop.shown(theme)).collect()
        }
        _ => vec![paint.at(0.5).shown(theme)],
    });
    let mesh = (shape.kind() == Kind::Mesh).then(|| {
        let checker = shape.paint(Property::Checker).at(0.5).shown(theme);
        let line = tree.with_paint(index, Property::Stroke, |paint, _| {
            paint.at(0.5).shown(theme)
        });
        // A grid that is given no colour of either sort still shows.
        let unpainted = Rgba([0, 0, 0, if checker.alpha() > 0.0 { 0 } else { 0x50 }]);
        Mesh {
            points: Points(shape.list(Property::Vertices).cloned().unwrap_or_default()),
            columns: shape.number(Property::Columns) as usize,
            grid: shape
                .list(Property::Grid)
                .map_or([0.0; 2], |grid| [grid[0] as f32, grid[1] as f32]),
            checker,
            line: line.unwrap_or(unpainted),
            line_width: shape.number(Property::StrokeWidth).max(0.0) as f32,
            draw: shape.number(Property::Draw).clamp(0.0, 1.0) as f32,
        }
    });
    Solid {
        kind: shape.kind(),
        placement: placement.unwrap_or(Transform::IDENTITY),
        size: size(shape),
        largest,
        colours: colours.unwrap_or_default(),
        opacity: placement.map_or(0.0, |_| tree.whole_opacity(index) as f32),
        face: shape.number(Property::Face) as usize,
        mesh,
    }
}

/// Where a shape is among the solids, unless it cannot be seen.
pub(crate) fn placement(tree: &Tree, index: u32) -> Option<Transform> {
    let transforms = tree.lineage(index).map(|index| transform(tree.get(index)));
    let whole = transforms.reduce(|inner, outer| inner.then(&outer))?;
    let is_near = whole.translation.length() < FARTHEST && whole.scale < FARTHEST;
    (is_near && tree.whole_opacity(index) > 0.0).then_some(whole)
}

/// `rotate` turns about the upright axis, after the other two.
fn transform(shape: &Shape) -> Transform {
    let angles = [Property::Rotate, Property::RotateX, Property::RotateZ];
    let [yaw, pitch, roll] = angles.map(|angle| shape.number(angle).to_radians() as f32);
    let rotation = Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
    Transform::new(
        position(shape),
        rotation,
        shape.number(Property::Scale).max(0.0) as f32,
    )
}

fn vector(shape: &Shape, properties: [Property; 3]) -> Vec3 {
    properties
        .map(|property| shape.number(property) as f32)
        .into()
}

fn position(shape: &Shape) -> Vec3 {
    vector(shape, [Property::X, Property::Y, Property::Z])
}

fn size(shape: &Shape) -> Vec3 {
    use Property::{Depth, Height, Radius, Width};
    let size = match shape.kind() {
        Kind::Tile => TILE,
        Kind::Sphere => 2.0 * vector(shape, [Radius; 3]),
        Kind::Cylinder => vec3(2.0, 1.0, 2.0) * vector(shape, [Radius, Height, Radius]),
        Kind::Mesh => Vec3::ONE,
        _ => vector(shape, [Width, Height, Depth]),
    };
    size.max(Vec3::ZERO)
}
